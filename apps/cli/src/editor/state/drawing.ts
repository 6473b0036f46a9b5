// Changes to a board. Each makes a new one, so that undoing is only going back to the old.
import { type Board, hasSquare, InputError, type Size, type Square, squareCount } from "@knight/core";
import { sameSquare } from "@knight/core/internal";

const MOST_SQUARES = 1_000_000;

export const cellAt = ([row, col]: Square, { cols }: Size): number => row * cols + col;
export const squareAt = (cell: number, { cols }: Size): Square => [Math.floor(cell / cols), cell % cols];
export const squaresAt = (cells: ArrayLike<number>, size: Size): Square[] =>
  Array.from(cells, (cell) => squareAt(cell, size));

export const isKnightAt = ({ knight }: Board, square: Square): boolean => knight !== null && sameSquare(knight, square);
export const isPawnAt = (board: Board, square: Square): boolean =>
  hasSquare(board, square) && !isKnightAt(board, square);
export const pawnCount = (board: Board): number => squareCount(board) - (board.knight ? 1 : 0);
export const isBlank = ({ mask }: Board): boolean => mask !== null && !mask.includes(1);
/** Some squares and no knight: something to tour rather than a puzzle. */
export const isShape = ({ knight, mask }: Board): boolean => knight === null && mask?.includes(1) === true;

export function expectEditable({ rows, cols }: Size): void {
  if (rows * cols <= MOST_SQUARES) return;
  throw new InputError("too-large", `The editor takes up to 1,000,000 squares; ${rows}x${cols} has more.`);
}

export function sameBoard(a: Board, b: Board): boolean {
  if (a === b) return true;
  if (a.rows !== b.rows || a.cols !== b.cols || String(a.knight) !== String(b.knight)) return false;
  return a.mask && b.mask ? Buffer.compare(a.mask, b.mask) === 0 : a.mask === b.mask;
}

function maskOf({ rows, cols, mask }: Board): Uint8Array {
  return mask?.slice() ?? new Uint8Array(rows * cols).fill(1);
}

function boardOf({ rows, cols }: Size, mask: Uint8Array, knight: Square | null): Board {
  if (knight) mask[knight[0] * cols + knight[1]] = 1;
  return { rows, cols, mask: mask.includes(0) ? mask : null, knight };
}

export const blankBoard = (size: Size): Board => boardOf(size, new Uint8Array(size.rows * size.cols), null);

export const filled = (board: Board): Board => ({ ...board, mask: null });

/** Puts pawns on the squares, or takes them off. The knight stays. */
export function withPawns(board: Board, squares: readonly Square[], present: boolean): Board {
  const mask = maskOf(board);
  for (const square of squares) mask[cellAt(square, board)] = present ? 1 : 0;
  return boardOf(board, mask, board.knight);
}

/** The knight leaves an empty square, and takes the place of any pawn. */
export function withKnight(board: Board, square: Square | null): Board {
  const mask = maskOf(board);
  if (board.knight) mask[cellAt(board.knight, board)] = 0;
  return boardOf(board, mask, square);
}

/** Pieces keep their squares' names, so a board grows and shrinks at the top and the right. A full one stays full. */
export function resized(board: Board, size: Size): Board {
  expectEditable(size);
  const shift = size.rows - board.rows;
  const old = board.knight;
  const knight: Square | null = old && old[0] + shift >= 0 && old[1] < size.cols ? [old[0] + shift, old[1]] : null;
  const mask = new Uint8Array(size.rows * size.cols).fill(board.mask ? 0 : 1);
  const width = Math.min(size.cols, board.cols);
  for (let row = Math.max(0, -shift); board.mask && row < board.rows; row++) {
    mask.set(board.mask.subarray(row * board.cols, row * board.cols + width), (row + shift) * size.cols);
  }
  return boardOf(size, mask, knight);
}
