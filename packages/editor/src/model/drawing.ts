// Changes to a board. Each makes a new one, so that undoing is only going back to the old.

import {
  type Board,
  GUARD_PIECES,
  type Guard,
  type GuardPiece,
  hasSquare,
  InputError,
  type Size,
  type Square,
  sameSquare,
  squareCount,
} from "@knight/core";
import {
  asRouteBoard,
  cellOf,
  complaintWords,
  isOnBoard,
  type KindName,
  kindOf,
  type Ruled,
  sizeName,
} from "@knight/core/internal";

const MOST_SQUARES = 1_000_000;

type Obstacle = "blocker" | `guard-${GuardPiece}`;
export type Piece = "knight" | "pawn" | Obstacle;
/** A grid is made or read, and not drawn. */
export type DrawnKind = Exclude<KindName, "grid">;
export type Tool = Piece | "end" | "eraser";

/** A board taken apart, to be changed in place. */
interface Draft extends Size {
  mask: Uint8Array;
  knight: Square | null;
  obstacles: Map<number, { readonly piece: Obstacle; readonly square: Square }>;
  end: Square | undefined;
  safe: boolean | undefined;
  isRoute: boolean;
}

function obstaclesOf(board: Board): Draft["obstacles"] {
  const { blocked = [], guards = [] } = board;
  const all = [
    ...blocked.map((square) => ({ piece: "blocker", square }) as const),
    ...guards.map(({ piece, square }) => ({ piece: `guard-${piece}`, square }) as const),
  ];
  return new Map(all.map((obstacle) => [cellOf(obstacle.square, board), obstacle]));
}

function draftOf(board: Board): Draft {
  const { rows, cols, knight, end, safe } = board;
  const mask = board.mask?.slice() ?? new Uint8Array(rows * cols).fill(1);
  return { rows, cols, mask, knight, obstacles: obstaclesOf(board), end, safe, isRoute: board.kind === "route" };
}

function boardOf({ rows, cols, mask, knight, obstacles, end, safe, isRoute }: Draft): Board {
  if (knight) mask[knight[0] * cols + knight[1]] = 1;
  const board = { rows, cols, mask: mask.includes(0) ? mask : null, knight };
  if (!isRoute && obstacles.size === 0 && !end) return board;
  const blocked: Square[] = [];
  const guards: Guard[] = [];
  for (const { piece, square } of obstacles.values()) {
    const guard = GUARD_PIECES.find((name) => piece === `guard-${name}`);
    if (guard) guards.push({ piece: guard, square });
    else blocked.push(square);
  }
  return asRouteBoard({ ...board, blocked, guards, end, safe });
}

/** What stands on each square. */
export function piecesOf(board: Board): (square: Square) => Piece | undefined {
  const obstacles = obstaclesOf(board);
  return (square) => {
    if (isKnightAt(board, square)) return "knight";
    return hasSquare(board, square) ? "pawn" : obstacles.get(cellOf(square, board))?.piece;
  };
}

export const isKnightAt = ({ knight }: Board, square: Square): boolean => knight !== null && sameSquare(knight, square);
export const isEndAt = ({ end }: Board, square: Square): boolean => end !== undefined && sameSquare(end, square);
export const pawnCount = (board: Board): number => squareCount(board) - (board.knight ? 1 : 0);
export const hasPieces = ({ mask }: Board): boolean => mask === null || mask.includes(1);
export const isBlank = (board: Board): boolean => !hasPieces(board) && !board.blocked && !board.guards && !board.end;
/** Some squares and no knight: something to tour rather than a puzzle. */
export const isShape = ({ knight, mask, kind }: Board): boolean => !knight && !kind && mask?.includes(1) === true;
/** Numbers to fill in, or a knight and something for it to do. */
export const isPuzzle = (board: Board): boolean =>
  board.clues ? kindOf(board) === "grid" : board.knight !== null && (!!board.end || pawnCount(board) > 0);

export function expectEditable(size: Size): void {
  const { rows, cols } = size;
  if (![rows, cols].every((length) => Number.isInteger(length) && length > 0))
    throw new InputError("invalid", `A size is two whole numbers, each at least 1, and not ${sizeName(size)}.`);
  if (rows * cols > MOST_SQUARES)
    throw new InputError("too-large", (spoken) =>
      complaintWords(spoken).largeForEditor({ most: MOST_SQUARES, size: sizeName(size) }),
    );
}

export function sameBoard(a: Board, b: Board): boolean {
  if (a === b) return true;
  const outline = ({ rows, cols, knight, kind, blocked, guards, end, safe, clues, rules }: Ruled<Board>): string =>
    JSON.stringify([rows, cols, knight, kind, blocked, guards, end, safe, clues, rules]);
  return outline(a) === outline(b) && (a.mask && b.mask ? sameBytes(a.mask, b.mask) : a.mask === b.mask);
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** It is a route puzzle if `like` is one. */
export function blankBoard(like: Size & Pick<Board, "kind">): Board {
  const { rows, cols, kind } = like;
  return { rows, cols, mask: new Uint8Array(rows * cols), knight: null, ...(kind && { kind }) };
}

/** Pawns on every empty square. */
export function filled(board: Board): Board {
  const draft = draftOf(board);
  draft.mask.fill(1);
  for (const cell of draft.obstacles.keys()) draft.mask[cell] = 0;
  return boardOf(draft);
}

/** Uses a tool on each square. A piece takes the place of any other, but only the eraser and the knight move the knight. */
export function painted(board: Board, tool: Tool, squares: readonly Square[]): Board {
  const draft = draftOf(board);
  for (const square of squares) {
    const cell = cellOf(square, board);
    const isKnights = draft.knight !== null && sameSquare(draft.knight, square);
    if (isKnights && tool !== "eraser" && tool !== "end") continue;
    draft.obstacles.delete(cell);
    if (tool === "end") {
      draft.end = square;
    } else if (tool === "knight") {
      if (draft.knight) draft.mask[cellOf(draft.knight, board)] = 0;
      draft.knight = square;
    } else if (tool === "pawn") {
      draft.mask[cell] = 1;
    } else {
      draft.mask[cell] = 0;
      if (isKnights) draft.knight = null;
      if (isEndAt(board, square)) draft.end = undefined;
      if (tool !== "eraser") draft.obstacles.set(cell, { piece: tool, square });
    }
  }
  return boardOf(draft);
}

/** Takes away what the tool makes, from those of the squares that have it. */
export function unpainted(board: Board, tool: Tool, squares: readonly Square[]): Board {
  const pieceAt = piecesOf(board);
  const draft = draftOf(board);
  for (const square of squares) {
    if (tool === "end" && isEndAt(board, square)) draft.end = undefined;
    if (pieceAt(square) !== tool) continue;
    draft.mask[cellOf(square, board)] = 0;
    draft.obstacles.delete(cellOf(square, board));
  }
  return boardOf(draft);
}

/** A capture puzzle has no blockers, guards, end or `safe`, so it loses them. */
export function withKind(board: Board, kind: DrawnKind): Board {
  const { rows, cols, mask, knight } = board;
  return kind === "route" ? asRouteBoard(board) : { rows, cols, mask, knight };
}

/** Where a square is after resizing, or null if it falls off. It keeps its name. */
function renamed([row, col]: Square, from: Size, to: Size): Square | null {
  const square: Square = [row + to.rows - from.rows, col];
  return isOnBoard(square, to) ? square : null;
}

/** Pieces keep their squares' names, so a board grows and shrinks at the top and the right. A full one stays full. */
export function resized(board: Board, size: Size): Board {
  expectEditable(size);
  const { rows, cols } = size;
  const shift = rows - board.rows;
  const mask = new Uint8Array(rows * cols).fill(board.mask ? 0 : 1);
  const width = Math.min(cols, board.cols);
  for (let row = Math.max(0, -shift); board.mask && row < board.rows; row++) {
    mask.set(board.mask.subarray(row * board.cols, row * board.cols + width), (row + shift) * cols);
  }
  const obstacles: Draft["obstacles"] = new Map();
  for (const { piece, square: old } of obstaclesOf(board).values()) {
    const square = renamed(old, board, size);
    if (square) obstacles.set(cellOf(square, size), { piece, square });
  }
  const knight = board.knight && renamed(board.knight, board, size);
  const end = (board.end && renamed(board.end, board, size)) ?? undefined;
  return boardOf({ rows, cols, mask, knight, obstacles, end, safe: board.safe, isRoute: board.kind === "route" });
}

/** Everything that has been put on the board, the end among it. */
export function pieceCount(board: Board): number {
  const { blocked = [], guards = [], end } = board;
  return squareCount(board) + blocked.length + guards.length + (end ? 1 : 0);
}
