import { Budget } from "../base/budget.js";
import type { Board, BoardSpec } from "../board/board.js";
import { type Square, squaresOf } from "../board/square.js";
import { isClued, poseKeepingClues } from "../rules/clues.js";
import type { Problem } from "../rules/problem.js";
import { asksForBest, asTours, bestFields } from "../tour/best/best.js";
import { listCompletions } from "../tour/complete/completions.js";
import { leaderTest } from "../tour/distinct/leaders.js";
import { listTours } from "../tour/methods.js";
import { rectangleRefusal } from "../tour/rectangle/rectangle.js";
import { type CountOptions, limitOf } from "./limit.js";

export function solutions(board: Board | BoardSpec, options: CountOptions = {}): IterableIterator<Square[]> {
  const problem = poseKeepingClues(board, options);
  const limit = limitOf(options);
  const budget = new Budget(options);
  return (function* (): Generator<Square[]> {
    budget.check();
    let listed = 0n;
    for (const cells of listSolutions(problem, budget)) {
      yield squaresOf(cells, problem.board);
      if (limit && ++listed === limit) return;
    }
  })();
}

export function* listSolutions(posed: Problem, budget: Budget): Generator<Uint32Array> {
  const problem = asTours(posed, budget);
  if (rectangleRefusal(problem)) return;
  let isLeader: ((cells: Uint32Array) => boolean) | undefined;
  for (const cells of listEach(problem, budget)) {
    if (problem.distinct) isLeader ??= leaderTest(problem, cells);
    if (isLeader?.(cells) ?? true) yield cells;
  }
}

function* listEach(problem: Problem, budget: Budget): Generator<Uint32Array> {
  if (asksForBest(problem)) for (const field of bestFields(problem, budget)) yield* field.fresh();
  else yield* isClued(problem) ? listCompletions(problem, budget) : listTours(problem, budget);
}
