// What stands on each square, in each mode. Every tint comes with a character, so nothing depends on colour.
import { type Board, type Fix, hasSquare, type Square, validMoves } from "@knight/core";
import type { Findings } from "../analysis/questions.js";
import { cellAt, isKnightAt } from "../state/drawing.js";
import { capturesOf, knightInPlay } from "../state/play.js";
import type { State } from "../state/state.js";
import { boardToTour } from "../state/tours.js";
import { momentOf } from "../state/watch.js";

export type Tint = "knight" | "good" | "bad" | "trail" | "first-half" | "second-half" | "hole";

export interface Face {
  readonly piece?: "♞" | "♟" | "·";
  readonly number?: number;
  readonly mark?: string;
  readonly tint?: Tint;
}

export interface Scene {
  readonly faceOf: (square: Square) => Face;
  /** No square's number is larger. */
  readonly highestNumber: number;
}

const KNIGHT: Face = { piece: "♞", tint: "knight" };
const BARE: Face = {};
const PAWN: Face = { piece: "♟" };

export const MARKS = {
  guilty: { mark: "!", tint: "bad" },
  move: { mark: "•", tint: "good" },
  start: { mark: "*", tint: "good" },
  "add-pawn": { mark: "+", tint: "good" },
  "remove-pawn": { mark: "-", tint: "good" },
  "move-knight": { mark: "*", tint: "good" },
  hint: { mark: "✓", tint: "knight" },
  undone: { mark: "✗", tint: "bad" },
} as const satisfies Record<string, Face> & Record<Fix["change"], Face>;

/** Whatever the upper face says covers the lower's. */
function over(lower: Face, upper: Face, number = upper.number ?? lower.number): Face {
  return { piece: upper.piece ?? lower.piece, number, mark: upper.mark ?? lower.mark, tint: upper.tint ?? lower.tint };
}

function pieceOn(board: Board, square: Square): Face {
  if (isKnightAt(board, square)) return KNIGHT;
  return hasSquare(board, square) ? PAWN : BARE;
}

/** Faces to lay over some squares. A later layer covers an earlier. */
function overlaid(board: Board, layers: readonly (readonly [readonly Square[], Face])[]): (square: Square) => Face {
  const faces = new Map<number, Face>();
  for (const [squares, face] of layers) for (const square of squares) faces.set(cellAt(square, board), face);
  return (square) => faces.get(cellAt(square, board)) ?? BARE;
}

export const movesShown = ({ board, cursor }: State): Square[] => validMoves(board.knight ?? cursor, board);

function editScene(state: State, { verdict, starts = [], fixes }: Findings): Scene {
  const { board, overlay, showsPath } = state;
  const marksOn = overlaid(board, [
    [verdict?.status === "unsolvable" ? verdict.reason.squares : [], MARKS.guilty],
    [overlay === "moves" ? movesShown(state) : [], MARKS.move],
    [starts, MARKS.start],
    ...(fixes?.list ?? []).toReversed().map(({ square, change }) => [[square], MARKS[change]] as const),
  ]);
  const route = showsPath && verdict?.status === "solved" ? verdict : null;
  // Captures count from the knight; a shape's squares count from 1.
  const skipped = board.knight ? 1 : 0;
  return {
    highestNumber: route ? route.cells.length - skipped : 0,
    faceOf(square) {
      const piece = pieceOn(board, square);
      const number = route && piece === PAWN ? route.places[cellAt(square, board)] - skipped : undefined;
      return over(piece, marksOn(square), number);
    },
  };
}

function playScene(state: State, { hint }: Findings): Scene {
  const { board, play } = state;
  const knight = knightInPlay(state);
  const standing = overlaid(board, [
    [board.knight ? [board.knight, ...play.played] : [], { piece: "·", tint: "trail" }],
    [knight ? [knight] : [], KNIGHT],
    ...capturesOf(state).map((square, at) => [[square], { number: at + 1, tint: "good" }] as const),
  ]);
  const marksOn = overlaid(board, [
    [hint?.status === "move" ? [hint.square] : [], MARKS.hint],
    [hint?.status === "mistake" ? [hint.square] : [], MARKS.guilty],
    [hint?.status === "unsolvable" ? hint.reason.squares : [], MARKS.guilty],
  ]);
  return {
    highestNumber: 8,
    faceOf: (square) => over(over(pieceOn(board, square), standing(square)), marksOn(square)),
  };
}

function watchScene(state: State): Scene {
  const { board } = state;
  const moment = momentOf(state);
  if (!moment) return { highestNumber: 0, faceOf: (square) => pieceOn(board, square) };
  const skipped = board.knight ? 1 : 0;
  const faceOf = (square: Square): Face => {
    const cell = cellAt(square, board);
    const place = moment.placeOf(cell);
    if (place === moment.path.length) return KNIGHT;
    if (place > 0) return { number: place - skipped, tint: "trail" };
    return over(pieceOn(board, square), cell === moment.undone ? MARKS.undone : BARE);
  };
  return { highestNumber: moment.path.length - 1 - skipped, faceOf };
}

function tourScene(state: State, { tour }: Findings): Scene {
  const board = boardToTour(state);
  const { start } = state.tour;
  const route = tour?.status === "solved" ? tour : null;
  const marksOn = overlaid(board, [
    [start && !route ? [start] : [], KNIGHT],
    [tour?.status === "unsolvable" ? tour.reason.squares : [], MARKS.guilty],
  ]);
  const faceOf = (square: Square): Face => {
    if (!hasSquare(board, square)) return { mark: "#", tint: "hole" };
    if (!route) return marksOn(square);
    const number = route.places[cellAt(square, board)];
    if (number === 1) return { number, tint: "good" };
    return { number, tint: number <= route.cells.length >> 1 ? "first-half" : "second-half" };
  };
  return { highestNumber: route?.cells.length ?? 0, faceOf };
}

const SCENES = { edit: editScene, play: playScene, watch: watchScene, tours: tourScene };

export const sceneOf = (state: State, known: Findings): Scene => SCENES[state.mode](state, known);
