// Squares by name. Whatever is not text passes as it is, for the function behind to check.
import { InputError } from "../base/errors.js";
import type { Size, Square } from "../board/square.js";
import { parseSquare } from "../formats/list/square-text.js";
import { parseTurn } from "../formats/list/turn-text.js";
import type { Turn } from "../puzzle/turn.js";

/** `[row, col]`, or a name such as `"d5"`. */
export type SquareLike = Square | string;

export function readSquare(field: string, square: SquareLike, size: Size | undefined): Square {
  return typeof square === "string" ? inField(field, () => parseSquare(square, size)) : square;
}

export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `In \`${field}\`: ${error.message}`, { field });
  }
}

/** A list with no name in it is not copied: it may have millions of squares. */
export function readSquares(field: string, list: readonly SquareLike[], size: Size | undefined): Square[] {
  return hasNoNames(list) ? list : list.map((square) => readSquare(field, square, size));
}

function hasNoNames(list: readonly SquareLike[]): list is Square[] {
  return !Array.isArray(list) || !list.some((square) => typeof square === "string");
}

/** A square or, in a grid, a square and its number: `[row, col, 12]`, or `"d5=12"`. */
export type TurnLike = Turn | string;

export function readTurn(field: string, turn: TurnLike, size: Size | undefined): Turn {
  return typeof turn === "string" ? inField(field, () => parseTurn(turn, size)) : turn;
}
