import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { RETIRED } from "../../base/turns.js";
import { findCycle } from "../../search/find-cycle.js";
import { type Folding, stateOf } from "../symmetric/folding.js";
import { anneal } from "./anneal.js";
import { suitsRegions, tourByRegions } from "./regions.js";
import { siftedTours, suitsSifting } from "./sift.js";
import { walkedTours } from "./walked-tours.js";

/** Only walking every first half can refute them. Up to this size it may finish, so it gets half of the time. */
const MOST_WALKABLE_SQUARES = 100;
/** Up to this size it is over at once. */
const MOST_GLANCED_SQUARES = 24;
const WIDEST_WALKED = 6;

/** One turn at a tour that meets `halves` and `magic`: its vertices in the order of their numbers. See `Method`. */
export function tryNumbered(
  folding: Folding,
  steps: number,
  budget: Budget,
  random: Random,
): Int32Array | typeof RETIRED | undefined {
  const byRegions = (stint: Budget): Int32Array => {
    for (;;) {
      const tour = tourByRegions(folding, stint, random);
      if (tour) return tour;
    }
  };
  const byReshaping = (stint: Budget): Int32Array | typeof RETIRED => {
    const cycle = findCycle(folding.quotient, stint, random);
    return cycle ? anneal(folding, stateOf(folding, cycle), stint, random) : RETIRED;
  };
  const byWalking = (stint: Budget): Int32Array | typeof RETIRED => walkedTours(folding, stint).next().value ?? RETIRED;
  const bySifting = (stint: Budget): Int32Array | typeof RETIRED => {
    const cycle = findCycle(folding.quotient, stint, random);
    return (cycle && siftedTours(folding, stint, stateOf(folding, cycle)).next().value) ?? RETIRED;
  };
  const { order, problem } = folding.moves;
  const { magic } = problem;
  // So few drawings have a magic numbering that going through them in order beats reshaping one.
  if (magic && suitsSifting(folding)) return withinSteps(budget, 12 * steps, bySifting);
  // Only a refutation is taken from this, since its tour would not vary with the seed.
  if (order <= MOST_GLANCED_SQUARES && withinSteps(budget, steps / 4, byWalking) === RETIRED) return RETIRED;
  // Reshaping soon makes the lines of one direction magic, where a board is too wide for its halves to meet.
  const isWide = Math.min(problem.board.rows, problem.board.cols) > WIDEST_WALKED;
  const reshapings = isWide && (magic === "rows" || magic === "columns") ? 40 : 2;
  return (
    (!magic && suitsRegions(folding) ? withinSteps(budget, 3 * steps, byRegions) : undefined) ??
    withinSteps(budget, reshapings * steps, byReshaping) ??
    withinSteps(budget, order <= MOST_WALKABLE_SQUARES ? 6 * steps : steps, byWalking)
  );
}
