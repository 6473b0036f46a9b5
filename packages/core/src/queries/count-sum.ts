// Picks the method of a count, for a problem that has been through `asTours`.

import type { Budget } from "../base/budget.js";
import { fitsGraph, MoveGraph } from "../graph/move-graph.js";
import { drawingsOf } from "../paths/count-paths.js";
import { directionsOf, type PathCount, pathCount, type Sum, sumOfOne, totalOf } from "../paths/sum.js";
import { isClued } from "../rules/clues.js";
import type { Problem } from "../rules/problem.js";
import type { Trunks } from "../search/sweep/trunks.js";
import { asksForBest, bestFields } from "../tour/best/best.js";
import { countCompletions } from "../tour/complete/completions.js";
import { foldedSum } from "../tour/count-folded.js";
import { isNumbered } from "../tour/distinct/leaders.js";
import { ruleSymmetries } from "../tour/distinct/rule-symmetries.js";
import { countTours, methodFor } from "../tour/methods.js";
import { rectangleTour } from "../tour/rectangle/rectangle.js";
import { MOST_TINY_SQUARES } from "../tour/sifting.js";
import { listSolutions } from "./solutions.js";

const MOST_SYMMETRIES = 8n;

/** The whole count, with any long sweeps still to do. */
export function sumOf(problem: Problem, budget: Budget, trunks?: Trunks): Sum {
  if (asksForBest(problem)) {
    if (problem.distinct) return listedSum(problem, budget);
    const { count, directed } = countBest(problem, budget);
    return { terms: [{ drawings: count, times: 1, timesDirected: directed > count ? 2 : 1 }], divisor: 1 };
  }
  if (isNumbered(problem)) {
    // No symmetry leaves a numbering as it is.
    const { count } = countEach(problem, budget);
    const divisor = problem.distinct && count > 0n ? ruleSymmetries(new MoveGraph(problem)).length : 1;
    return { terms: [{ drawings: count, times: 1, timesDirected: 1 }], divisor };
  }
  if (problem.squares <= MOST_TINY_SQUARES || methodFor(problem) === "sifted") return listedSum(problem, budget);
  const built = rectangleTour(problem, budget);
  if (built?.status === "unsolvable") return sumOfOne(problem, 0n);
  const options = { known: built?.cells, trunks };
  if (problem.symmetry || problem.distinct) return foldedSum(problem, budget, problem.distinct, options);
  return sumOfOne(problem, drawingsOf(problem, budget, options));
}

export function countUpTo(problem: Problem, budget: Budget, limit: bigint): PathCount {
  if (!problem.distinct || limit === 1n) return countEach(problem, budget, limit);
  const mostAlike = fitsGraph(problem) ? BigInt(ruleSymmetries(new MoveGraph(problem)).length) : MOST_SYMMETRIES;
  const isPassed = !countEach(problem, budget, mostAlike * (limit - 1n) + 1n).exact;
  const total = isPassed ? undefined : totalOf(sumOf(problem, budget), budget);
  return total && total.count < limit ? total : atLeast(problem, limit);
}

/** After a count of the best paths. */
export function bestValueOf({ standing }: Budget): { readonly value?: number } {
  return standing ? { value: standing().value } : {};
}

/** A distinct drawing may have only one distinct direction. */
function atLeast(problem: Problem, limit: bigint): PathCount {
  return { ...pathCount(problem, limit, limit), directed: limit };
}

/** Counts every solution, whatever `distinct` says. */
function countEach(problem: Problem, budget: Budget, limit?: bigint): PathCount {
  if (asksForBest(problem)) return countBest(problem, budget, limit);
  if (isClued(problem)) return countCompletions(problem, budget, limit);
  const built = rectangleTour(problem, budget);
  if (built?.status === "unsolvable") return pathCount(problem, 0n);
  if (built && limit === 1n) return pathCount(problem, 1n, limit);
  return countTours(problem, budget, limit, built?.cells);
}

function countBest(problem: Problem, budget: Budget, limit?: bigint): PathCount {
  let [found, squares] = [0n, problem.squares];
  for (const field of bestFields(problem, budget)) {
    [found, squares] = [field.count, field.at(0n).length];
    if (limit && found >= limit) break;
  }
  const counted = pathCount({ ...problem, squares }, found, limit);
  return isNumbered(problem) ? { ...counted, directed: counted.count } : counted;
}

/** For what cannot be folded or swept. */
function listedSum(problem: Problem, budget: Budget): Sum {
  const moves = new MoveGraph(problem);
  const images = problem.distinct ? ruleSymmetries(moves) : [];
  const oneWay = { drawings: 0n, times: 1, timesDirected: 1 };
  const others = { drawings: 0n, times: 1, timesDirected: isNumbered(problem) ? 1 : directionsOf(problem) };
  for (const cells of listSolutions(problem, budget)) {
    const tour = moves.verticesAt(cells);
    const turned = images.map((image) => tour.map((vertex) => image[vertex]));
    (turned.some((image) => isReversal(tour, image, problem.closed)) ? oneWay : others).drawings++;
  }
  return { terms: [oneWay, others], divisor: 1 };
}

function isReversal(tour: Int32Array, image: Int32Array, isClosed: boolean): boolean {
  const { length } = tour;
  const last = isClosed ? tour.indexOf(image[0]) : length - 1;
  return image.every((vertex, step) => vertex === tour[(last - step + length) % length]);
}
