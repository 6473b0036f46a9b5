import type { Budget } from "../../base/budget.js";
import { isOutOfMemory } from "../../base/errors.js";
import type { Random } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { RETIRED } from "../../base/turns.js";
import { findCycle } from "../../search/find-cycle.js";
import { type Folding, stateOf } from "../symmetric/folding.js";
import { anneal } from "./anneal.js";
import { tourFromAnyStart } from "./numbered-tours.js";
import { suitsRegions, tourByRegions } from "./regions.js";
import { siftedTours, suitsSifting } from "./sift.js";
import { walkedTour } from "./walked-tours.js";

/** A tour's vertices in the order of their numbers, or null if there is none. It goes on until it knows. */
type Finder = (folding: Folding, budget: Budget, random: Random) => Int32Array | null;

/** Up to this size, walking every first half may finish. */
const MOST_WALKABLE_SQUARES = 100;
const WIDEST_WALKED = 6;

/** One turn at a tour that meets `halves` and `magic`: its vertices in the order of their numbers. See `Method`. */
export function tryNumbered(
  folding: Folding,
  steps: number,
  budget: Budget,
  random: Random,
): Int32Array | typeof RETIRED | undefined {
  for (const [find, share] of sharesFor(folding)) {
    try {
      const tour = share > 0 ? withinSteps(budget, share * steps, (stint) => find(folding, stint, random)) : undefined;
      if (tour !== undefined) return tour ?? RETIRED;
    } catch (error) {
      // Pencil marks grow with the square of the board. The short cuts need no such room.
      if (find !== tourFromAnyStart || !isOutOfMemory(error)) throw error;
    }
  }
  return undefined;
}

/** The search, which decides any such problem, and the short cuts that suit this one, each with its share of a turn. */
function sharesFor(folding: Folding): [Finder, number][] {
  const { order, problem } = folding.moves;
  const { magic, board } = problem;
  // So few drawings have a magic numbering that going through them in order beats reshaping one.
  const isSifted = magic && suitsSifting(folding);
  // Reshaping soon makes the lines of one direction magic, where a board is too wide for its halves to meet.
  const isWide = Math.min(board.rows, board.cols) > WIDEST_WALKED && (magic === "rows" || magic === "columns");
  return [
    [byRegions, !magic && suitsRegions(folding) ? 3 : 0],
    isSifted ? [bySifting, 12] : [byReshaping, isWide ? 40 : 2],
    [tourFromAnyStart, magic ? 1 : 2],
    [walkedTour, isSifted ? 0 : order <= MOST_WALKABLE_SQUARES ? 6 : 1],
  ];
}

const byRegions: Finder = (folding, budget, random) => {
  for (;;) {
    const tour = tourByRegions(folding, budget, random);
    if (tour) return tour;
  }
};

const byReshaping: Finder = (folding, budget, random) => {
  const cycle = findCycle(folding.quotient, budget, random);
  return cycle && anneal(folding, stateOf(folding, cycle), budget, random);
};

const bySifting: Finder = (folding, budget, random) => {
  const cycle = findCycle(folding.quotient, budget, random);
  return cycle && (siftedTours(folding, budget, stateOf(folding, cycle)).next().value ?? null);
};
