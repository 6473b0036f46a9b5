import { type Budget, type Unknown, withinLimits } from "../base/budget.js";
import type { Board, BoardSpec } from "../board/board.js";
import { totalOf } from "../paths/sum.js";
import { poseKeepingClues } from "../rules/clues.js";
import { asTours } from "../tour/best/best.js";
import { bestValueOf, countUpTo, sumOf } from "./count-sum.js";
import { type CountOptions, limitOf } from "./limit.js";

export interface Counted {
  /** `at-least` if there are `limit` solutions or more: then `count` is the limit. */
  readonly status: "counted" | "at-least";
  /** Each drawing once: a path and its reverse are one, and so is a closed tour wherever it starts. With clues, each numbering. */
  readonly count: bigint;
  /** Each direction that the rules allow. With `distinct`, two directions that are images of each other are one. */
  readonly directed: bigint;
  /** Under `fewest`, `most` or `longest`, the best value, which all that were counted have. For routes, their moves. */
  readonly value?: number;
}

export type Count = Counted | Unknown;

/** The exact number of solutions under the rules, or `unknown` at a limit of time or memory. */
export function count(board: Board | BoardSpec, options: CountOptions = {}): Count {
  const posed = poseKeepingClues(board, options);
  const limit = limitOf(options);
  return withinLimits(options, (budget: Budget): Counted => {
    const problem = asTours(posed, budget);
    const { count, directed, exact } = limit
      ? countUpTo(problem, budget, limit)
      : totalOf(sumOf(problem, budget), budget);
    return { status: exact ? "counted" : "at-least", count, directed, ...bestValueOf(budget) };
  });
}
