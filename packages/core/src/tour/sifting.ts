// The method of last resort, which handles every rule: list the tours with no pattern, and test each.
import type { Budget } from "../base/budget.js";
import { cellOf, squaresOf } from "../board/square.js";
import { listPaths } from "../paths/list-paths.js";
import { isClued } from "../rules/clues.js";
import { NO_PATTERN, type Problem } from "../rules/problem.js";
import { hasNumberedRule, ruleFaults } from "../rules/table.js";

/** So few squares fold into a single vertex, or have halves too short to give a direction. */
export const MOST_TINY_SQUARES = 4;

export function* siftTours(problem: Problem, budget: Budget): Generator<Uint32Array> {
  const clues = isClued(problem) ? [...problem.clues] : [];
  const isNumbered = hasNumberedRule(problem) || clues.length > 0;
  for (const drawing of listPaths({ ...problem, ...NO_PATTERN }, budget)) {
    for (const cells of isNumbered ? numberingsOf(drawing, problem.closed) : [drawing]) {
      budget.spend(cells.length);
      if (clues.some(([number, [square]]) => cells[number - 1] !== cellOf(square, problem.board))) continue;
      if (ruleFaults(squaresOf(cells, problem.board), problem).length === 0) yield cells;
    }
  }
}

function* numberingsOf(drawing: Uint32Array, isClosed: boolean): Generator<Uint32Array> {
  const { length } = drawing;
  for (let first = 0; first < (isClosed ? length : 1); first++) {
    const cells = drawing.map((_, step) => drawing[(first + step) % length]);
    yield cells;
    // Any shorter, and its reverse is one of these already.
    if (length > (isClosed ? 2 : 1)) yield cells.toReversed();
  }
}
