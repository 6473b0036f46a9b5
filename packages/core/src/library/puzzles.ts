import type { Board } from "../board/board.js";
import type { Square } from "../board/square.js";
import type { Verdict } from "../board/verdict.js";
import * as game from "../puzzle/game.js";
import type { ExplainOptions } from "../puzzle/grade.js";
import * as grading from "../puzzle/grade.js";
import * as grids from "../puzzle/grid/hint.js";
import type { GridGrade, GridHint } from "../puzzle/grid/types.js";
import type { HintOptions } from "../puzzle/hint.js";
import * as hints from "../puzzle/hint.js";
import type { MoveFault, MoveOptions, Played } from "../puzzle/kind.js";
import * as play from "../puzzle/play.js";
import * as recursion from "../puzzle/recursion.js";
import * as solving from "../puzzle/solve-captures.js";
import * as suggestions from "../puzzle/suggest/suggest.js";
import type { Grade, Hint, Suggestions } from "../puzzle/types.js";
import { type BoardLike, pose } from "./board-like.js";
import { readPuzzle } from "./boards.js";
import { refuseHeldRules } from "./held-rules.js";
import { readSquares, readTurn, type SquareLike, type TurnLike } from "./names.js";
import {
  asIs,
  asSquares,
  LIMITS,
  type Named,
  type Options,
  type Reader,
  type Readers,
  readOptions,
} from "./options.js";
import { sizeOf } from "./size-like.js";

const NONE: Readers<object> = {};
const EXPLAIN: Readers<ExplainOptions> = { ...LIMITS, notation: asIs, lang: asIs };
const CAPTURE: Readers<solving.CaptureOptions> = { ...EXPLAIN, seed: asIs };
const asTurns: Reader = (played, field, size) =>
  Array.isArray(played) ? played.map((turn) => readTurn(field, turn, size)) : asSquares(played, field, size);
const MOVE: Readers<MoveOptions> = { notation: asIs, lang: asIs, played: asTurns };
const GRID_HINT: Readers<ExplainOptions & Played> = { ...LIMITS, ...MOVE };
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

/** `pose` for a puzzle that may be a grid, whose piece and `closed` stay with its board. */
function poseAny<T>(given: BoardLike, options: NoInfer<Named<T>>, readers: Readers<T> & Options<T>): [Board, T] {
  const board = readPuzzle(given, "A puzzle has its own rules");
  const read = readOptions<T>(options, readers, board);
  refuseHeldRules(given, options);
  return [board, read];
}

/** Why the knight may not land on the square next or, in a grid, the number may not go there. Null if it may. */
export function checkMove(given: BoardLike, turn: TurnLike, options: Named<MoveOptions> = {}): MoveFault | null {
  const [board, read] = poseAny(given, options, MOVE);
  return game.checkMove(board, readTurn("square", turn, board), read);
}

/** The number that the weakest reasoning finds next and why, or else the first number played that is wrong. */
export function gridHint(grid: BoardLike, options: Named<ExplainOptions & Played> = {}): GridHint {
  return grids.gridHint(...poseAny(grid, options, GRID_HINT));
}

/** The level of a grid that has one completion, and the reasoning for each number. */
export function gradeGrid(grid: BoardLike, options: ExplainOptions = {}): GridGrade {
  return grids.gradeGrid(...poseAny(grid, options, EXPLAIN));
}

/** A capture that keeps the puzzle solvable and why, or else the first capture that lost it. */
export function hint(board: BoardLike, options: Named<HintOptions> = {}): Hint {
  return hints.hint(...pose(board, options, HINT));
}

/** The level of a puzzle that has one solution, and the reasoning for each capture. */
export function grade(board: BoardLike, options: ExplainOptions = {}): Grade {
  return grading.grade(...pose(board, options, EXPLAIN));
}

/** For an unsolvable puzzle: the reason, its longest run of captures, and the single changes that mend it. */
export function suggest(board: BoardLike, options: ExplainOptions = {}): Suggestions {
  return suggestions.suggest(...pose(board, options, EXPLAIN));
}

/** The plain recursion of a first course, a step at a time. */
export function traceRecursion(puzzle: BoardLike): Generator<recursion.RecursionStep> {
  return recursion.traceRecursion(pose(puzzle, {}, NONE)[0]);
}

/** What `traceRecursion` ends with: the first solution that it finds, or null. */
export function solveByRecursion(puzzle: BoardLike): Square[] | null {
  return recursion.solveByRecursion(pose(puzzle, {}, NONE)[0]);
}
