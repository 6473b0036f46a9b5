// Of the solutions that are images of each other, one leads: the most like a model, and then the least when written out.

import { MoveGraph } from "../../graph/move-graph.js";
import { isClued } from "../../rules/clues.js";
import type { Problem } from "../../rules/problem.js";
import { hasNumberedRule } from "../../rules/table.js";
import { ruleSymmetries } from "./rule-symmetries.js";

/** Whether each numbering of a drawing is a solution of its own. */
export function isNumbered(problem: Problem): boolean {
  return hasNumberedRule(problem) || isClued(problem);
}

/**
 * Tells, from its cells, whether a solution is the one that stands for its images under `distinct`. A listing strays
 * slowly from its first solution, so with that as the `model` nearly all that come early are leaders.
 */
export function leaderTest(problem: Problem, model: Uint32Array = new Uint32Array()): (cells: Uint32Array) => boolean {
  const moves = new MoveGraph(problem);
  const [, ...images] = ruleSymmetries(moves);
  const numbered = isNumbered(problem);
  const written = (tour: Int32Array): Int32Array => (numbered ? tour : asDrawing(tour, problem.closed));
  const next = new Int32Array(problem.squares).fill(-1);
  const modelled = moves.verticesAt(model);
  for (let step = 1; step < modelled.length; step++) next[modelled[step - 1]] = modelled[step];
  const likeness = (tour: Int32Array): number => {
    let shared = 0;
    for (let step = problem.closed ? 0 : 1; step < tour.length; step++) {
      const [from, to] = [tour[(step || tour.length) - 1], tour[step]];
      if (next[from] === to || next[to] === from) shared++;
    }
    return shared;
  };
  return (cells) => {
    const tour = moves.verticesAt(cells);
    const own = likeness(tour);
    let drawn: Int32Array | undefined;
    return images.every((image) => {
      const turned = tour.map((vertex) => image[vertex]);
      const lead = own - likeness(turned);
      if (lead !== 0) return lead > 0;
      drawn ??= written(tour);
      return !isBefore(written(turned), drawn);
    });
  };
}

/** From its lesser end; or, if it is closed, from its least vertex towards the lesser of its neighbours. */
function asDrawing(tour: Int32Array, isClosed: boolean): Int32Array {
  const { length } = tour;
  if (!isClosed) return tour[0] <= tour[length - 1] ? tour : tour.toReversed();
  const first = tour.indexOf(tour.reduce((least, vertex) => Math.min(least, vertex)));
  const way = tour[(first + 1) % length] < tour[(first + length - 1) % length] ? 1 : length - 1;
  return tour.map((_, step) => tour[(first + way * step) % length]);
}

function isBefore(a: Int32Array, b: Int32Array): boolean {
  const at = a.findIndex((vertex, step) => vertex !== b[step]);
  return at >= 0 && a[at] < b[at];
}
