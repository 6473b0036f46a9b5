import type { Budget } from "../../base/budget.js";
import type { Problem } from "../../board/rules.js";
import { countPaths } from "../../plain/count-paths.js";
import type { Shape } from "../shape.js";
import { quotasOf } from "./numbering.js";

/**
 * Where a split leaves no choice of squares, a tour is a path through each part, so their counts multiply.
 * Null if it does leave a choice. There is no symmetry, and the quotas are known to agree with each other.
 */
export function countHalfBoardTours(problem: Problem, shape: Shape, budget: Budget): bigint | null {
  const half = shape.order >> 1;
  const parts = quotasOf(problem, shape)
    .filter(({ wanted }) => wanted === 0 || wanted === half)
    .map(({ wanted, inside }) => inside.map((mark) => (wanted === 0 ? 1 - mark : mark)))
    .find((marks) => marks.reduce((sum, mark) => sum + mark, 0) === half);
  if (!parts) return null;
  const [start, end] = [shape.vertex(problem.start), shape.vertex(problem.end)];
  if (parts[start] === 0 || parts[end] === 1) return 0n;

  const known = new Map<string, bigint>();
  /** `outer` is an end of the whole tour, or -1 for any. */
  const pathsBetween = (inner: number, outer: number): bigint => {
    if (inner === outer) return 0n;
    const key = [inner, outer].sort().join();
    const paths = known.get(key) ?? countPaths(shape.pathProblem(problem, parts, inner, outer), budget).count;
    known.set(key, paths);
    return paths;
  };

  // The moves from the first part to the second.
  const links: [number, number][] = [];
  for (let at = 0; at < shape.moves.length; at++) {
    if (parts[shape.moves[at]] > parts[shape.moves[at ^ 1]]) links.push([shape.moves[at], shape.moves[at ^ 1]]);
  }
  const closings = links.filter(([first, last]) => (start < 0 || first === start) && (end < 0 || last === end));
  let total = 0n;
  for (const [first, last] of problem.closed ? closings : [[start, end]]) {
    for (const [from, to] of links) total += pathsBetween(from, first) * pathsBetween(to, last);
  }
  return total;
}
