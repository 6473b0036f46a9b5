import { Budget, type Limits, type Unknown, withinLimits } from "../base/budget.js";
import { InputError } from "../base/errors.js";
import { unexpected } from "../base/expect.js";
import type { Seed } from "../base/random.js";
import { type Board, type BoardSpec, createBoard, MAX_SHAPED_SQUARES } from "../board/board.js";
import {
  CHESSBOARD,
  expectSize,
  expectSquare,
  type Notation,
  type Size,
  type Square,
  squaresOf,
} from "../board/square.js";
import type { Decision, SolvedPacked, Unsolvable, Verdict } from "../board/verdict.js";
import { poseKeepingClues } from "../rules/clues.js";
import type { Rules } from "../rules/names.js";
import { bareProblem, type Problem } from "../rules/problem.js";
import { asksForBest, findBest } from "../tour/best/best.js";
import { findTour } from "../tour/methods.js";
import { expectScramble, scrambleTour } from "../tour/scramble/scramble.js";
import { findWhole } from "../tour/whole-paths.js";
import type { Spoken } from "../words/language.js";

export interface SolveOptions extends Rules, Limits, Spoken {
  /** Picks among the solutions: the same seed gives the same one. */
  readonly seed?: Seed;
  /** Hides the repeated blocks of a large rectangle's tour. It goes with `start`, `end` and `closed`, and no other rule. */
  readonly scramble?: boolean;
  /** How a reason's message names squares. Default: "algebraic". */
  readonly notation?: Notation;
}

/** Finds a path through every square of the board, or the reason that there is none, or gives up at a limit. */
export function solve(board: Board | BoardSpec, options: SolveOptions = {}): Verdict {
  const problem = poseKeepingClues(board, options);
  const verdict = answer(problem, options);
  if (verdict.status !== "solved") return verdict;
  if (problem.squares > MAX_SHAPED_SQUARES) {
    const message = `A path of ${problem.squares} squares is too long for an array of pairs; use solvePacked.`;
    throw new InputError("too-large", message, { field: "board" });
  }
  const path = squaresOf(verdict.cells, problem.board);
  if (!("value" in verdict)) return { status: "solved", path };
  const { status, cells, ...score } = verdict;
  return { status, path, ...score };
}

/** `solve` for large boards: the path comes as a typed array. */
export function solvePacked(board: Board | BoardSpec, options: SolveOptions = {}): SolvedPacked | Unsolvable | Unknown {
  const problem = poseKeepingClues(board, options);
  return answer(problem, options);
}

/** Whether the knight can capture every pawn, each move a capture. It has no limits, so it never guesses. */
export function solveable(pawns: Iterable<Square>, knight: Square, size: Size = CHESSBOARD): boolean {
  if (pawns === undefined) throw unexpected("pawns", "a list of squares", pawns);
  const board = createBoard({ ...expectSize(size), knight: expectSquare("knight", knight, size), pawns });
  return findTour(bareProblem(board), new Budget()).status === "solved";
}

function answer(problem: Problem, options: SolveOptions): Decision | Unknown {
  const scrambles = expectScramble(problem, options.scramble);
  return withinLimits(options, (budget) => {
    const decision = (asksForBest(problem) ? findBest : findWhole)(problem, budget, options.seed);
    if (scrambles && decision.status === "solved") scrambleTour(problem, decision.cells, budget, options.seed);
    return decision;
  });
}
