// On a large grid an early wrong choice shows late. So beside the search, which alone can prove anything, the places that
// beliefs are surest of are taken as clues, and the smaller puzzle that this leaves is searched for a while.
import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import type { Search } from "../../base/turns.js";
import { Beliefs, type Hunch } from "./beliefs.js";
import { Candidates } from "./candidates.js";
import { fillings } from "./filling.js";
import { endings, lastRunOf } from "./last-run.js";
import type { Filled, Ring } from "./ring.js";
import { trellisOf } from "./trellis.js";

/** With fewer blanks, the search does better alone. */
const LEAST_BLANKS = 150;
/** The steps for hunches to each of the search's. They dwindle, as there may be no tour to find. */
const FIRST_SHARE = 60;
/** A hunch's puzzle has this many blanks at first, and more by this factor for as long as it is refuted within so many turns. */
const FIRST_BLANKS = 60;
const WIDENING = 1.25;
const TURNS_A_HUNCH = 6;

/** Every tour that bears the ring's clues. It may yield one array again. */
export function* toursOn(ring: Ring, budget: Budget, random: Random): Search<Filled> {
  const lastRun = lastRunOf(ring, ring.clues);
  if (lastRun) return yield* endings(ring, ring.clues, lastRun, budget, random);
  const candidates = new Candidates(ring, budget);
  const { placing } = candidates;
  const search = fillings(candidates, budget, random);
  const { symmetry, magic } = ring.folding.moves.problem;
  const isLarge = !symmetry && !magic && candidates.settle() && placing.blanks >= LEAST_BLANKS && !placing.hasLongRuns;
  const guessing = isLarge ? hunches(ring, budget, random) : undefined;
  for (let turns = 1; guessing; turns++) {
    const before = budget.steps;
    const { done, value } = search.next();
    if (done) return;
    yield value;
    if (value) break;
    const share = Math.max(1, FIRST_SHARE / Math.sqrt(turns));
    for (const end = budget.steps + share * (budget.steps - before); budget.steps < end; ) {
      const turn = guessing.next();
      if (turn.value) return yield* turn.value;
      if (turn.done) break;
    }
  }
  yield* search;
}

/** Pauses often. If a hunch leads to a tour, it returns a search of every tour that sets out from there. */
function* hunches(ring: Ring, budget: Budget, random: Random): Generator<undefined, Search<Filled> | undefined> {
  const candidates = new Candidates(ring, budget);
  const trellis = candidates.settle() && trellisOf(candidates, budget);
  if (!trellis) return;
  const beliefs = new Beliefs(trellis, random);
  for (let blanks = FIRST_BLANKS; ; yield) {
    const hunch = beliefs.ponder(budget);
    if (!hunch) continue;
    for (blanks = Math.max(FIRST_BLANKS, blanks / WIDENING); blanks < hunch.doubtful.length; blanks *= WIDENING) {
      const near = new Candidates(ring.with(cluesOf(hunch, blanks)), budget);
      const search = fillings(near, budget, random, hunch.likeliest);
      let turn = search.next();
      for (let turns = 1; turn.value === null && turns < TURNS_A_HUNCH; turns++) turn = search.next();
      if (turn.done) continue;
      if (!turn.value) break;
      return outwards(ring, { ...hunch, likeliest: turn.value.slice() }, blanks, budget, random);
    }
  }
}

/** The tours of ever larger puzzles about one, and at last of the whole. Each leaves out those of the one before. */
function* outwards(ring: Ring, hunch: Hunch, first: number, budget: Budget, random: Random): Search<Filled> {
  let inner: Filled | undefined;
  for (let blanks = first; ; blanks *= WIDENING) {
    const clues = blanks < hunch.doubtful.length ? cluesOf(hunch, blanks) : ring.clues;
    for (const tour of fillings(new Candidates(ring.with(clues), budget), budget, random, hunch.likeliest)) {
      if (!tour || !inner?.every((vertex, place) => vertex < 0 || vertex === tour[place])) yield tour;
    }
    if (clues === ring.clues) return;
    inner = clues;
  }
}

function cluesOf({ likeliest, doubtful }: Hunch, blanks: number): Filled {
  const clues = likeliest.slice();
  for (const place of doubtful.slice(0, blanks)) clues[place] = -1;
  return clues;
}
