import { InputError, shown } from "../base/errors.js";
import { expectInteger, unexpected } from "../base/expect.js";
import { inputWords, type Spoken } from "../words/language.js";

/** `[row, col]`, from 0 at the top left. */
export type Square = readonly [row: number, col: number];

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** How squares are written for people: `f6`, with a1 at the bottom left, or `(2,5)`. */
export type Notation = "algebraic" | "tuple";

export const CHESSBOARD: Size = { rows: 8, cols: 8 };

/** Inside the engine a square is a cell: its index when the board is read row by row. */
export function cellOf(square: Square, size: Size): number {
  return square[0] * size.cols + square[1];
}

export function squareOf(cell: number, { cols }: Size): Square {
  const row = Math.floor(cell / cols);
  return [row, cell - row * cols];
}

export function squaresOf(cells: ArrayLike<number>, size: Size): Square[] {
  const squares: Square[] = [];
  for (let at = 0; at < cells.length; at++) squares.push(squareOf(cells[at], size));
  return squares;
}

export function isOnBoard(square: Square, { rows, cols }: Size): boolean {
  return square[0] >= 0 && square[0] < rows && square[1] >= 0 && square[1] < cols;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.rows === b.rows && a.cols === b.cols;
}

export function sameSquare(a: Square, b: Square): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** As on a chessboard, the bottom left square is dark. */
export function isDark([row, col]: Square, { rows }: Size): boolean {
  return darkness(row, col, rows) === 1;
}

/** `isDark` as 1 or 0, for loops over a board of so many rows. */
export function darkness(row: number, col: number, rows: number): number {
  return (rows - row + col) & 1;
}

/** a to z, then aa, ab and so on, like a spreadsheet's columns. */
export function fileName(col: number): string {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : fileName(Math.floor(col / 26) - 1) + letter;
}

export function squareName(square: Square, size: Size = CHESSBOARD, notation: Notation = "algebraic"): string {
  const { 0: row, 1: col } = square;
  return notation === "tuple" ? `(${row},${col})` : `${fileName(col)}${size.rows - row}`;
}

export function sizeName({ rows, cols }: Size): string {
  return `${rows}x${cols}`;
}

export function expectSize(size: Partial<Size>): Size {
  if (typeof size !== "object" || size === null) throw unexpected("size", "{ rows, cols }", size);
  return { rows: expectInteger("rows", size.rows, 1), cols: expectInteger("cols", size.cols, 1) };
}

/** Checks that `value` is a square of the board, and copies it. `field` is the argument that it came from. */
export function expectSquare(field: string, value: unknown, size: Size): Square {
  if (!Array.isArray(value) || value.length !== 2 || !Number.isInteger(value[0]) || !Number.isInteger(value[1])) {
    const message = `A square in \`${field}\` must be two whole numbers, [row, col], but got ${shown(value)}.`;
    throw new InputError("invalid", message, { field });
  }
  // Adding 0 turns -0 into 0.
  const square: Square = [value[0] + 0, value[1] + 0];
  if (isOnBoard(square, size)) return square;
  const message = offBoardMessage({}, `(${square[0]}, ${square[1]}) in \`${field}\``, size, true);
  throw new InputError("off-board", message, { field });
}

/** Gives the board's range as pairs or as names, whichever way the square was written. */
export function offBoardMessage(spoken: Spoken, square: string, size: Size, isPair: boolean): string {
  const [row, col] = [size.rows - 1, size.cols - 1];
  return inputWords(spoken).offBoard({
    square,
    size: sizeName(size),
    isPair,
    row,
    col,
    last: fileName(col) + size.rows,
  });
}
