import { Budget } from "../base/budget.js";
import type { Board, BoardSpec } from "../board/board.js";
import { type Square, squaresOf } from "../board/square.js";
import { poseKeepingClues } from "../rules/clues.js";
import type { Problem } from "../rules/problem.js";
import { asksForBest, asTours, bestFields } from "../tour/best/best.js";
import { leaderTest } from "../tour/distinct/leaders.js";
import { rectangleRefusal } from "../tour/rectangle/rectangle.js";
import { listWhole } from "../tour/whole-paths.js";
import { type CountOptions, limitOf } from "./limit.js";

export function solutions(board: Board | BoardSpec, options: CountOptions = {}): IterableIterator<Square[]> {
  const problem = poseKeepingClues(board, options);
  const limit = limitOf(options);
  const budget = new Budget(options);
  return (function* (): Generator<Square[]> {
    budget.check();
    let listed = 0n;
    for (const cells of listSolutions(asTours(problem, budget), budget)) {
      yield squaresOf(cells, problem.board);
      if (limit && ++listed === limit) return;
    }
  })();
}

export function* listSolutions(problem: Problem, budget: Budget): Generator<Uint32Array> {
  if (rectangleRefusal(problem)) return;
  let isLeader: ((cells: Uint32Array) => boolean) | undefined;
  for (const cells of listEach(problem, budget)) {
    if (problem.distinct) isLeader ??= leaderTest(problem, cells);
    if (isLeader?.(cells) ?? true) yield cells;
  }
}

function* listEach(problem: Problem, budget: Budget): Generator<Uint32Array> {
  if (asksForBest(problem)) for (const field of bestFields(problem, budget)) yield* field.fresh();
  else yield* listWhole(problem, budget);
}
