import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { inTurns, RETIRED } from "../../base/turns.js";
import { findCycle } from "../../search/find-cycle.js";
import { type Folding, stateOf } from "../symmetric/folding.js";
import { anneal } from "./anneal.js";
import { numberedTours } from "./numbered-tours.js";
import { suitsRegions, tourByRegions } from "./regions.js";
import { siftedTours, suitsSifting } from "./sift.js";
import { eachStart, orbitsIn, walkedTours } from "./walked-tours.js";

/** Only walking every first half can refute them. Up to this size it may finish, so it gets more of the time. */
const MOST_WALKABLE_SQUARES = 100;
const MOST_GLANCED_SQUARES = 24;
/** Past this, pencil marks for every start cost too much. */
const MOST_LEARNED_SQUARES = 256;

/** One turn at a tour that meets `halves` and `magic`: its vertices in the order of their numbers. See `Method`. */
export function tryNumbered(
  folding: Folding,
  steps: number,
  budget: Budget,
  random: Random,
): Int32Array | typeof RETIRED | undefined {
  const {
    order,
    problem: { magic },
  } = folding.moves;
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
  const byLearning = (stint: Budget): Int32Array | typeof RETIRED => {
    const searches = Array.from(eachStart(folding, stint, orbitsIn(folding)), ({ folding: { moves } }) => {
      const ends = new Map([[1, moves.start]]);
      return numberedTours(moves, [folding], moves.end < 0 ? ends : ends.set(order, moves.end), stint, random);
    });
    for (const tour of inTurns(searches)) if (tour) return tour;
    return RETIRED;
  };
  const bySifting = (stint: Budget): Int32Array | typeof RETIRED => {
    const cycle = findCycle(folding.quotient, stint, random);
    return (cycle && siftedTours(folding, stint, stateOf(folding, cycle)).next().value) ?? RETIRED;
  };
  // So few drawings have a magic numbering that going through them in order beats reshaping one.
  if (magic && suitsSifting(folding)) return withinSteps(budget, 12 * steps, bySifting);
  // On a tiny board a refutation is quicker than any attempt. A tour that it finds instead would not vary with the seed.
  if (order <= MOST_GLANCED_SQUARES && withinSteps(budget, steps >> 2, byWalking) === RETIRED) return RETIRED;
  return (
    (!magic && suitsRegions(folding) ? withinSteps(budget, 3 * steps, byRegions) : undefined) ??
    withinSteps(budget, 2 * steps, byReshaping) ??
    withinSteps(budget, order <= MOST_WALKABLE_SQUARES ? 6 * steps : steps, byWalking) ??
    (order <= MOST_LEARNED_SQUARES ? withinSteps(budget, (magic ? 6 : 1) * steps, byLearning) : undefined)
  );
}
