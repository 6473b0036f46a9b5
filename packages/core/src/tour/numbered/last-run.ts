import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { type Move, moveKey } from "../../board/movement.js";
import { listPaths } from "../../paths/list-paths.js";
import { searchPath } from "../../paths/search-path.js";
import { partOf } from "../../rules/part.js";
import type { Problem } from "../../rules/problem.js";
import { isPatterned } from "../../rules/table.js";
import type { Filled, Ring } from "./ring.js";
import { MADE, SHUNNED } from "./sheet.js";

/** A run of blanks this long is quicker for the main engine than for pencil marks. */
const LONG_RUN = 17;

/**
 * Once the blank places are one run, they are just a path through the blank squares, which the main engine can find.
 * Null unless it can take over, and would be quicker. `decided` has each edge's marks.
 */
export function lastRunOf(ring: Ring, filled: Filled, decided?: Int32Array): Problem | null {
  const { moves } = ring.folding;
  const { problem, cells, graph } = moves;
  const [first, last] = [filled.indexOf(-1), filled.lastIndexOf(-1)];
  if (last - first + 1 < LONG_RUN || (problem.closed && filled[first - 1] === filled[last + 1])) return null;
  for (let place = first; place < last; place++) if (filled[place] >= 0) return null;
  if (isPatterned(problem)) return null;

  const ends = [filled[first - 1], filled[last + 1]];
  const placeOf = new Int32Array(moves.order + 1).fill(-1);
  for (const [place, vertex] of filled.entries()) if (vertex >= 0) placeOf[vertex] = place;
  const isInside = (vertex: number): boolean => placeOf[vertex] < 0 || ends.includes(vertex);
  const [required, forbidden] = [new Map<string, Move>(), new Map<string, Move>()];
  const wanted = new Set(moves.required);
  for (let edge = 0; edge < graph.edges; edge++) {
    const [a, b] = [graph.ends[2 * edge], graph.ends[2 * edge + 1]];
    const fate = wanted.has(edge) ? MADE : decided?.[edge];
    if (fate !== MADE && fate !== SHUNNED) continue;
    const move: Move = [moves.square(a), moves.square(b)];
    if (isInside(a) && isInside(b) && Math.min(placeOf[a], placeOf[b]) < 0) {
      (fate === MADE ? required : forbidden).set(moveKey(...move), move);
    } else if (fate === MADE && filled[placeOf[a] - 1] !== b && filled[placeOf[b] - 1] !== a) return null;
  }
  const mask = new Uint8Array(problem.board.rows * problem.board.cols);
  for (const [vertex, cell] of cells.entries()) mask[cell] = Number(isInside(vertex));
  for (const [key, move] of problem.movement.forbidden) {
    if (move.every((square) => isInside(moves.vertex(square)))) forbidden.set(key, move);
  }
  const [start, end] = ends.map((vertex) => (ring.isApex(vertex) ? null : moves.square(vertex)));
  const movement = { ...problem.movement, required, forbidden };
  return partOf({ ...problem, movement }, mask, { start, end, closed: false });
}

/** Each way to fill the last run. One that is picked at random comes first. */
export function* endings(ring: Ring, filled: Filled, run: Problem, budget: Budget, random: Random): Generator<Filled> {
  const first = filled.indexOf(-1) - Number(run.start !== null);
  const tourWith = (cells: Uint32Array): Filled => {
    const tour = filled.slice();
    tour.set(ring.folding.moves.verticesAt(cells), first);
    return tour;
  };
  const picked = searchPath(run, budget, random.below(2 ** 30));
  if (!picked) return;
  yield tourWith(picked);
  for (const cells of listPaths(run, budget))
    if (cells.some((cell, step) => cell !== picked[step])) yield tourWith(cells);
}
