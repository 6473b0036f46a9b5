import type { Budget } from "../../base/budget.js";
import type { Unsolvable } from "../../board/verdict.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { countPaths } from "../../paths/count-paths.js";
import { searchPath } from "../../paths/search-path.js";
import { nameOf } from "../../rules/problem.js";
import { refuted } from "../refuted.js";
import { quotasOf } from "./numbering.js";
import { pathThroughPart } from "./part-path.js";

/** By vertex, 1 if it is in the tour's first half, where the split leaves no choice of squares. */
function fixedParts(moves: MoveGraph): Uint8Array | undefined {
  const half = moves.order >> 1;
  return quotasOf(moves)
    .filter(({ wanted }) => wanted === 0 || wanted === half)
    .map(({ wanted, inside }) => inside.map((mark) => (wanted === 0 ? 1 - mark : mark)))
    .find((marks) => marks.reduce((sum, mark) => sum + mark, 0) === half);
}

/** Why there is no tour, if the split leaves no choice of squares and no path covers a part from its given end. */
export function halfBoardReason(moves: MoveGraph, budget: Budget): Unsolvable | null {
  const { problem } = moves;
  const parts = fixedParts(moves);
  for (const rule of ["start", "end"] as const) {
    const square = problem[rule];
    if (!parts || !square) continue;
    const part = pathThroughPart(moves, parts, moves.vertex(square), -1);
    if (searchPath(part, budget)) continue;
    const fixed = `This split makes half of the tour cover one side's ${part.squares} squares`;
    return refuted(problem, "search", `${fixed}, and no path through them ${rule}s on ${nameOf(problem, square)}.`);
  }
  return null;
}

/**
 * Where a split leaves no choice of squares, a tour is a path through each part, so their counts multiply.
 * Null if it does leave a choice. There is no symmetry, and the quotas are known to agree with each other.
 */
export function countHalfBoardTours(moves: MoveGraph, budget: Budget): bigint | null {
  const parts = fixedParts(moves);
  if (!parts) return null;
  const { start, end, problem } = moves;
  if (parts[start] === 0 || parts[end] === 1) return 0n;

  const known = new Map<string, bigint>();
  /** `outer` is an end of the whole tour, or -1 for any. */
  const pathsBetween = (inner: number, outer: number): bigint => {
    if (inner === outer) return 0n;
    const key = [inner, outer].sort().join();
    const paths = known.get(key) ?? countPaths(pathThroughPart(moves, parts, inner, outer), budget).count;
    known.set(key, paths);
    return paths;
  };

  // The moves from the first part to the second. The tour makes one, and another if it closes.
  const ends = moves.moves;
  const links: Link[] = [];
  for (let at = 0; at < ends.length; at++)
    if (parts[ends[at]] > parts[ends[at ^ 1]]) links.push([ends[at], ends[at ^ 1], at >> 1]);
  const required = moves.required.filter((edge) => parts[ends[2 * edge]] !== parts[ends[2 * edge + 1]]);
  const closings = links.filter(([first, last]) => (start < 0 || first === start) && (end < 0 || last === end));
  let total = 0n;
  for (const [first, last, closing] of problem.closed ? closings : [[start, end, -1]]) {
    for (const [from, to, link] of links) {
      if (required.every((edge) => edge === link || edge === closing))
        total += pathsBetween(from, first) * pathsBetween(to, last);
    }
  }
  return total;
}

type Link = readonly [from: number, to: number, edge: number];
