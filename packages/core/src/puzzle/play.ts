import { InputError } from "../base/errors.js";
import { unexpected } from "../base/expect.js";
import { type Board, type BoardSpec, boardFromMask, hasSquare } from "../board/board.js";
import { isKnightMove, validMoves } from "../board/moves.js";
import { cellOf, expectSquare, type Square, sameSquare } from "../board/square.js";
import { type Naming, nameOf } from "../rules/problem.js";
import { moveWords } from "../words/language.js";
import { type PuzzleProblem, posePuzzle } from "./pose.js";

/** The pawns that the knight can capture next, in reading order. `played` lists the captures so far. */
export function legalCaptures(board: Board | BoardSpec, played: readonly Square[] = []): Square[] {
  const problem = posePuzzle(board);
  return capturesAfter(problem.board, checkPlayed(problem, played));
}

/** `legalCaptures`, after a path that has been checked. */
export function capturesAfter(board: Board, path: readonly Square[]): Square[] {
  const now = boardAfter(board, path);
  return validMoves(path[path.length - 1], now).filter((square) => hasSquare(now, square));
}

/** The knight's square and then the captures, each checked. `played` may itself start with the knight's square. */
export function checkPlayed(problem: Pick<PuzzleProblem, "start"> & Naming, played: readonly Square[]): Square[] {
  if (!Array.isArray(played)) throw unexpected("played", "a list of squares", played);
  const { board, start } = problem;
  const say = moveWords(problem);
  const path = [start];
  const emptied = new Set([cellOf(start, board)]);
  for (const [at, given] of played.entries()) {
    const square = expectSquare("played", given, board);
    if (at === 0 && sameSquare(square, start)) continue;
    const knight = path[path.length - 1];
    const fault = (bar: string): InputError => {
      const message = say.badCapture({ step: path.length, square: nameOf(problem, square), bar });
      return new InputError("invalid", message, { field: "played" });
    };
    if (!isKnightMove(knight, square)) throw fault(say.whichIsNoMove({ from: nameOf(problem, knight) }));
    if (!hasSquare(board, square) || emptied.has(cellOf(square, board))) throw fault(say.whichIsEmpty());
    emptied.add(cellOf(square, board));
    path.push(square);
  }
  return path;
}

/** The puzzle that is left when the knight has followed the path. */
export function boardAfter(board: Board, path: readonly Square[]): Board {
  const mask = maskOf(board);
  for (const square of path) mask[cellOf(square, board)] = 0;
  return boardFromMask(board, mask, path[path.length - 1]);
}

/** A copy of the board's mask, made even for a full board. */
export function maskOf({ rows, cols, mask }: Board): Uint8Array {
  return mask?.slice() ?? new Uint8Array(rows * cols).fill(1);
}
