// What the board shows in each mode, in words that any kind of screen can draw.

import { type Board, type Fix, hasSquare, type Square, sameSquare, squareCount, validMoves } from "@knight/core";
import { boardToShow, cellOf, type Game, gameAfter, guardedSquares, kindOf } from "@knight/core/internal";
import { agendaOf } from "../model/agenda.js";
import { isEndAt, type Piece, piecesOf } from "../model/drawing.js";
import { boardToTour, gameOf } from "../model/game.js";
import type { Model } from "../model/model.js";
import { anchorOf, pageOf, penOf } from "../model/pen.js";
import { momentOf } from "../model/watch.js";
import type { Findings } from "../questions/questions.js";
import { hintOf, losingMove } from "./hint.js";

/** `guilty`: named by a reason, or the losing move. `look`, `why` and `hint` are the three stages of a hint. `pen`: a grid goes on from it. */
export type Mark = "guilty" | "move" | "start" | Fix["change"] | "look" | "why" | "hint" | "undone" | "pen";

/** `barred`: an enemy attacks it. `first`: a tour starts on it. `given`: a clue stands on it. */
export type Ground = "hole" | "trail" | "barred" | "given" | "first" | "first-half" | "second-half";

export interface Face {
  readonly piece?: Piece;
  /** Its place in the path. */
  readonly number?: number;
  readonly mark?: Mark;
  readonly ground?: Ground;
  /** The route must finish here. */
  readonly isEnd?: boolean;
}

export interface Arrow {
  readonly from: Square;
  readonly to: Square;
  /** A `line` has no direction. */
  readonly kind: "line" | "hint" | "mistake";
}

export interface Scene {
  readonly faceOf: (square: Square) => Face;
  /** No square's number is larger. */
  readonly highestNumber: number;
  /** The line to draw, each square as `row * cols + col`. */
  readonly path: ArrayLike<number>;
  readonly arrows: readonly Arrow[];
}

type Layers<T> = readonly (readonly [readonly Square[], T])[];

/** What lies on top on each square. A later layer covers an earlier. */
function layered<T>(board: Board, layers: Layers<T>): (square: Square) => T | undefined {
  const values = new Map<number, T>();
  for (const [squares, value] of layers) for (const square of squares) values.set(cellOf(square, board), value);
  return values.size === 0 ? () => undefined : (square) => values.get(cellOf(square, board));
}

/** The squares of the overlay `moves`. */
export const movesShown = ({ board, cursor }: Model): Square[] => validMoves(board.knight ?? cursor, board);

function barredOn(board: Board): readonly Square[] {
  return board.kind === "route" && board.knight ? gameAfter(board, []).barred : guardedSquares(board);
}

/** The board before any move. */
function openingOf(board: Board, barred = barredOn(board)): (square: Square) => Face {
  if (kindOf(board) === "grid") return numbersScene(board, () => null, []).faceOf;
  const pieceAt = piecesOf(board);
  const groundAt = layered<Ground>(board, [[barred, "barred"]]);
  return (square) => ({ piece: pieceAt(square), ground: groundAt(square), isEnd: isEndAt(board, square) });
}

const still = (board: Board): Scene => ({
  faceOf: openingOf(board),
  highestNumber: board.clues ? squareCount(board) : 0,
  path: [],
  arrows: [],
});

function piecesScene(model: Model, { verdict, starts = [], fixes }: Findings): Scene {
  const { board, overlay, showsPath } = model;
  const opening = openingOf(board);
  const markAt = layered<Mark>(board, [
    [verdict?.status === "unsolvable" ? verdict.reason.squares : [], "guilty"],
    [overlay === "moves" ? movesShown(model) : [], "move"],
    [starts, "start"],
    ...(fixes?.list ?? []).toReversed().map(({ square, change }) => [[square], change] as const),
  ]);
  const solution = showsPath && verdict?.status === "solved" ? verdict : null;
  // Moves count from the knight; a shape's squares count from 1.
  const skipped = board.knight ? 1 : 0;
  const faceOf = (square: Square): Face => {
    const { piece, ground, isEnd } = opening(square);
    const place = solution ? solution.places[cellOf(square, board)] - skipped : 0;
    return { piece, ground, isEnd, mark: markAt(square), number: place > 0 ? place : undefined };
  };
  const path = solution?.cells ?? [];
  return { faceOf, highestNumber: Math.max(0, path.length - skipped), path, arrows: [] };
}

const HINT_MARKS = { look: "look", why: "why", move: "hint" } as const;

/** What a player is shown over the pieces: the legal moves, the move that lost, and the hint. */
function adviceOf(model: Model, game: Game, known: Findings): Pick<Scene, "arrows"> & { layers: Layers<Mark> } {
  const hint = hintOf(model, known);
  const lost = losingMove(model, known);
  // A tour's steps count its first square, and a puzzle's do not.
  const from = lost && game.path.at(lost.step - (model.mode === "tours" ? 2 : 1));
  const { verdict } = known;
  const isRefuted = model.play.claimsImpossible && verdict?.status === "unsolvable";
  const kind = hint?.kind === "move" ? "hint" : "line";
  return {
    layers: [
      [model.showsMoves ? game.moves : [], "move"],
      [isRefuted ? verdict.reason.squares : [], "guilty"],
      [lost ? [lost.square] : [], "guilty"],
      [hint?.squares ?? [], HINT_MARKS[hint?.kind ?? "look"]],
    ],
    arrows: [
      ...(lost && from ? [{ from, to: lost.square, kind: "mistake" } as const] : []),
      ...(hint?.moves ?? []).map(([from, to]) => ({ from, to, kind }) as const),
    ],
  };
}

function playScene(model: Model, known: Findings): Scene {
  const game = gameOf(model);
  return game ? KINDS[kindOf(model.board)].play(model, game, known) : still(model.board);
}

function knightScene(model: Model, game: Game, known: Findings): Scene {
  const { board } = model;
  const opening = openingOf(board, game.barred);
  const { layers, arrows } = adviceOf(model, game, known);
  const markAt = layered(board, layers);
  const isVisited = layered(board, [[game.path, true]]);
  const faceOf = (square: Square): Face => {
    const face = { ...opening(square), mark: markAt(square) };
    if (game.knight && sameSquare(square, game.knight)) return { ...face, piece: "knight" };
    return isVisited(square) ? { ...face, piece: undefined, ground: face.ground ?? "trail" } : face;
  };
  return { faceOf, highestNumber: 0, path: game.path.map((square) => cellOf(square, board)), arrows };
}

function watchScene(model: Model): Scene {
  const { board } = model;
  const moment = momentOf(model);
  if (!moment) return still(board);
  const { path, placeOf, undone } = moment;
  const opening = openingOf(board, guardedSquares(board));
  const skipped = boardToShow(board).knight ? 1 : 0;
  const faceOf = (square: Square): Face => {
    const cell = cellOf(square, board);
    const face = opening(square);
    if (cell === path[path.length - 1]) return { piece: "knight", isEnd: face.isEnd };
    if (placeOf(cell) > 0) return { number: placeOf(cell) - skipped, ground: "trail", isEnd: face.isEnd };
    return cell === undone ? { ...face, mark: "undone" } : face;
  };
  return { faceOf, highestNumber: board.clues ? squareCount(board) : path.length - 1 - skipped, path, arrows: [] };
}

const HOLE: Face = { ground: "hole" };

/** A grid's clues, and on its blanks whatever `numberAt` gives. */
function numbersScene(board: Board, numberAt: (square: Square) => number | null, marks: Layers<Mark>): Scene {
  const markAt = layered(board, marks);
  const faceOf = (square: Square): Face => {
    const clue = board.clues?.[square[0]][square[1]];
    if (clue === null) return HOLE;
    return { number: clue || numberAt(square) || undefined, ground: clue ? "given" : undefined, mark: markAt(square) };
  };
  return { faceOf, highestNumber: squareCount(board), path: [], arrows: [] };
}

function cluesScene({ board, showsPath }: Model, { verdict }: Findings): Scene {
  const places = showsPath && verdict?.status === "solved" ? verdict.places : [];
  const guilty = verdict?.status === "unsolvable" ? verdict.reason.squares : [];
  return numbersScene(board, (square) => places[cellOf(square, board)], [[guilty, "guilty"]]);
}

function fillingScene(model: Model, game: Game, known: Findings): Scene {
  const { board } = model;
  const page = pageOf(model);
  const pen = penOf(model, page);
  const anchor = pen && anchorOf(page, pen);
  const { layers, arrows } = adviceOf(model, { ...game, moves: pen ? page.squaresFor(pen.number) : [] }, known);
  const scene = numbersScene(board, ([row, col]) => page.numbers[row][col], [
    [anchor ? [anchor] : [], "pen"],
    ...layers,
  ]);
  return { ...scene, path: game.path.map((square) => cellOf(square, board)), arrows };
}

const KNIGHTS = { edit: piecesScene, play: knightScene };
const KINDS = { capture: KNIGHTS, route: KNIGHTS, grid: { edit: cluesScene, play: fillingScene } };

const editScene = (model: Model, known: Findings): Scene => KINDS[kindOf(model.board)].edit(model, known);

function tourScene(model: Model, known: Findings): Scene {
  const { tour } = known;
  const game = gameOf(model);
  if (game) return byHandScene(model, game, known);
  const board = boardToTour(model);
  const { start } = model.tour.rules;
  const found = tour?.status === "solved" ? tour : null;
  const markAt = layered<Mark>(board, [[tour?.status === "unsolvable" ? tour.reason.squares : [], "guilty"]]);
  const faceOf = (square: Square): Face => {
    if (!hasSquare(board, square)) return HOLE;
    if (!found) return { piece: start && sameSquare(start, square) ? "knight" : undefined, mark: markAt(square) };
    const number = found.places[cellOf(square, board)];
    if (number === 0) return {};
    if (number === 1) return { number, ground: "first" };
    return { number, ground: number <= found.cells.length >> 1 ? "first-half" : "second-half" };
  };
  return { faceOf, highestNumber: found?.cells.length ?? 0, path: found?.cells ?? [], arrows: [] };
}

function byHandScene(model: Model, game: Game, known: Findings): Scene {
  const board = boardToTour(model);
  const path = game.path.map((square) => cellOf(square, board));
  const places = new Map(path.map((cell, at) => [cell, at + 1]));
  const { layers, arrows } = adviceOf(model, game, known);
  const markAt = layered(board, layers);
  const faceOf = (square: Square): Face => {
    if (!hasSquare(board, square)) return HOLE;
    const number = places.get(cellOf(square, board));
    const mark = markAt(square);
    if (number === undefined) return { mark };
    return number === path.length ? { piece: "knight", mark } : { number, mark, ground: "trail" };
  };
  return { faceOf, highestNumber: path.length, path, arrows };
}

const SCENES = { edit: editScene, play: playScene, watch: watchScene, tours: tourScene };

export function sceneOf(model: Model, known: Findings = agendaOf(model).known): Scene {
  return SCENES[model.mode](model, known);
}
