// Each file of this folder gives public functions their lenient arguments, and leaves the work to the layers below.

import { expectOneOf } from "../base/expect.js";
import type { Board } from "../board/board.js";
import * as boards from "../board/board.js";
import type { MoveRules } from "../board/movement.js";
import * as moves from "../board/moves.js";
import * as squares from "../board/square.js";
import { CHESSBOARD, type Notation, type Square } from "../board/square.js";
import * as transforms from "../board/transform.js";
import * as squareText from "../formats/list/square-text.js";
import { GRID_RULES, gridRules } from "../puzzle/grid/rules.js";
import * as ids from "../puzzle/id.js";
import { kindOf } from "../puzzle/kind.js";
import type { Ruled } from "../rules/held.js";
import { ALL_RULES } from "../rules/names.js";
import { refuseRules } from "../rules/refuse.js";
import { type BoardLike, readBoard, readSpec } from "./board-like.js";
import { refuseHeldRules, withRulesOf } from "./held-rules.js";
import { readSquare, type SquareLike } from "./names.js";
import { asIs, asMoves, type Named, type Readers, readFields, readOptions } from "./options.js";
import { isHolder, readSize, type SizeLike } from "./size-like.js";

/** A checked `Board`, with any rules that came with it. With no argument, it is the chessboard as a shape to tour. */
export function createBoard(given: BoardLike = {}): Ruled<Board> {
  if (typeof given === "object" && given !== null && !isHolder(given)) refuseHeldRules(given);
  const [board, rules] = [checkedBoard(given), withRulesOf(given, {})];
  return Object.keys(rules).length > 0 ? { ...board, rules } : board;
}

function checkedBoard(given: BoardLike): Board {
  // In `{ ...board, pawns }`, the pawns replace the mask.
  if (typeof given === "object" && given !== null && "pawns" in given) return boards.createBoard(readSpec(given));
  const board = readBoard(given);
  return isBoard(board) ? boards.asAnyBoard(board) : boards.createBoard(board);
}

const isBoard = (board: unknown): board is Board => typeof board === "object" && board !== null && "mask" in board;

/** Unlike `createBoard`, it does not check a `Board` again, since a view may ask about every square. */
function boardOf(given: BoardLike): Board {
  const board = readBoard(given);
  return isBoard(board) ? board : boards.createBoard(board);
}

/** Whether the square is one to visit: a pawn's or the knight's. */
export function hasSquare(given: BoardLike, square: SquareLike): boolean {
  const board = boardOf(given);
  return boards.hasSquare(board, readSquare("square", square, board));
}

/** The number of squares to visit, the knight's included. */
export function squareCount(board: BoardLike): number {
  return boards.squareCount(boardOf(board));
}

/** Every square to visit but the knight's, in reading order. */
export function pawnsOf(board: BoardLike): Square[] {
  return boards.pawnsOf(boardOf(board));
}

/** A fill-in puzzle keeps its piece and whether it is closed. Any other rule is refused, `because` of a clause. */
export function readPuzzle(given: BoardLike, because: string): Ruled<Board> {
  const board = boards.asAnyBoard(readBoard(given));
  const rules = withRulesOf(given, {});
  const kept: readonly string[] = kindOf(board) === "grid" ? GRID_RULES : [];
  refuseRules(
    rules,
    ALL_RULES.filter((name) => !kept.includes(name)),
    because,
  );
  return kept.length > 0 ? { ...board, ...gridRules(rules) } : board;
}

/** The board, turned or mirrored. */
export function transformBoard(board: BoardLike, transform: transforms.Transform): Board {
  return transforms.transformBoard(
    readPuzzle(board, "Only the board is turned"),
    expectOneOf("transform", transform, transforms.TRANSFORMS),
  );
}

/** A short name that holds the whole board, is safe in URLs and shells, and opens in every later release. */
export function puzzleId(board: BoardLike): string {
  return ids.puzzleId(readPuzzle(board, "An id holds only the board"));
}

/** Where the square lies once its board is turned or mirrored. */
export function transformSquare(square: SquareLike, size: SizeLike, transform: transforms.Transform): Square {
  const on = readSize(size);
  const checked = squares.expectSquare("square", readSquare("square", square, on), on);
  return transforms.transformSquare(checked, on, expectOneOf("transform", transform, transforms.TRANSFORMS));
}

/** Whether they are one square. `size` matters only where one is a name. */
export function sameSquare(a: SquareLike, b: SquareLike, size: SizeLike = CHESSBOARD): boolean {
  const on = readSize(size);
  return squares.sameSquare(readSquare("a", a, on), readSquare("b", b, on));
}

/** As on a chessboard, the bottom left square is dark. */
export function isDark(square: SquareLike, size: SizeLike = CHESSBOARD): boolean {
  const on = readSize(size);
  return squares.isDark(readSquare("square", square, on), on);
}

/** Names are those of a chessboard. */
export function isKnightMove(from: SquareLike, to: SquareLike): boolean {
  return moves.isKnightMove(readSquare("from", from, CHESSBOARD), readSquare("to", to, CHESSBOARD));
}

type PieceRules = Omit<MoveRules, "require">;
const PIECE_RULES: Readers<PieceRules> = { leaper: asIs, wrap: asIs, forbid: asMoves };

/** The squares that the piece on `square` can move to, in reading order. */
export function validMoves(square: SquareLike, size: SizeLike = CHESSBOARD, rules: Named<PieceRules> = {}): Square[] {
  const on = readSize(size);
  const given = readOptions(rules, PIECE_RULES, on);
  refuseHeldRules(size, given);
  // A board's other rules are about its tours.
  const { leaper, wrap, forbid } = readFields<PieceRules>(withRulesOf(size, given), PIECE_RULES, on);
  return moves.validMoves(readSquare("square", square, on), on, { leaper, wrap, forbid });
}

/** `f6`, with a1 at the bottom left, or in the notation `tuple`, `(2,5)`. */
export function squareName(square: SquareLike, size: SizeLike = CHESSBOARD, notation?: Notation): string {
  const on = readSize(size);
  return squares.squareName(readSquare("square", square, on), on, notation);
}

/** Reads `d5`, with a1 at the bottom left, or `3,3`: the row and the column, from 0 at the top left. */
export function parseSquare(text: string, size: SizeLike = CHESSBOARD): Square {
  return squareText.parseSquare(text, readSize(size));
}
