import { refuseClues } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { Verdict } from "../board/verdict.js";
import type { ExplainOptions } from "../puzzle/grade.js";
import * as grading from "../puzzle/grade.js";
import type { HintOptions } from "../puzzle/hint.js";
import * as hints from "../puzzle/hint.js";
import * as play from "../puzzle/play.js";
import * as recursion from "../puzzle/recursion.js";
import * as solving from "../puzzle/solve-captures.js";
import * as suggestions from "../puzzle/suggest/suggest.js";
import type { Grade, Hint, Suggestions } from "../puzzle/types.js";
import { type BoardLike, pose, readBoard } from "./board-like.js";
import { readSquares, type SquareLike } from "./names.js";
import { asIs, asSquares, LIMITS, type Named, type Readers } from "./options.js";
import { sizeOf } from "./size-like.js";

const NONE: Readers<object> = {};
const EXPLAIN: Readers<ExplainOptions> = { ...LIMITS, notation: asIs, lang: asIs };
const CAPTURE: Readers<solving.CaptureOptions> = { ...EXPLAIN, seed: asIs };
const HINT: Readers<HintOptions> = { ...EXPLAIN, played: asSquares };

/** `solve` for a capture puzzle with no rules. It leaves the code of tours out of a bundle. */
export function solveCaptures(board: BoardLike, options: solving.CaptureOptions = {}): Verdict {
  return solving.solveCaptures(...pose(board, options, CAPTURE));
}

/** The pawns that the knight can capture next, in reading order. `played` lists the captures so far. */
export function legalCaptures(given: BoardLike, played: readonly SquareLike[] = []): Square[] {
  const [board] = pose(given, {}, NONE);
  return play.legalCaptures(board, readSquares("played", played, sizeOf(board)));
}

/** A capture that keeps the puzzle solvable and why, or else the first capture that lost it. */
export function hint(given: BoardLike, options: Named<HintOptions> = {}): Hint {
  const board = readBoard(given);
  refuseClues(board, "gridHint");
  return hints.hint(...pose(given, options, HINT, board));
}

/** The level of a puzzle that has one solution, and the reasoning for each capture. */
export function grade(given: BoardLike, options: ExplainOptions = {}): Grade {
  const board = readBoard(given);
  refuseClues(board, "gradeGrid");
  return grading.grade(...pose(given, options, EXPLAIN, board));
}

/** The plain recursion of a first course, a step at a time. */
export function traceRecursion(puzzle: BoardLike): Generator<recursion.RecursionStep> {
  return recursion.traceRecursion(pose(puzzle, {}, NONE)[0]);
}

/** What `traceRecursion` ends with: the first solution that it finds, or null. */
export function solveByRecursion(puzzle: BoardLike): Square[] | null {
  return recursion.solveByRecursion(pose(puzzle, {}, NONE)[0]);
}

/** For an unsolvable puzzle: the reason, its longest run of captures, and the single changes that mend it. */
export function suggest(board: BoardLike, options: ExplainOptions = {}): Suggestions {
  return suggestions.suggest(...pose(board, options, EXPLAIN));
}
