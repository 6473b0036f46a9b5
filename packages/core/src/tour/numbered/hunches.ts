// On a large grid an early wrong choice shows late. So beside the search, which alone can prove anything, the marks that
// beliefs find unlikely are struck out, and the smaller puzzle that this leaves is searched for a while.
import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import type { Search } from "../../base/turns.js";
import { Beliefs, type Hunch } from "./beliefs.js";
import { Candidates } from "./candidates.js";
import { fillings } from "./filling.js";
import { endings, lastRunOf } from "./last-run.js";
import type { Filled, Ring } from "./ring.js";
import { type Trellis, trellisOf } from "./trellis.js";

/** With fewer blanks, the search does better alone. */
const LEAST_BLANKS = 150;
/** The steps for hunches to each of the search's. They dwindle, as there may be no tour to find. */
const FIRST_SHARE = 60;
/** The rounds of beliefs before the first hunch, how fast they grow, and the steps for its search to each of theirs. */
const FIRST_ROUNDS = 50;
const ROUNDS_GROWTH = 1.5;
const SEARCH_SHARE = 0.7;
/** The rounds after which the first beliefs are dropped. Each fresh start has longer. */
const FIRST_MOST_ROUNDS = 900;
/** The odds that a mark needs. They fall by this factor when a puzzle is refuted, and rise when one is too hard. */
const ODDS = { first: 0.05, least: 1e-5, most: 0.5, factor: 3 };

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
type Hunches = Generator<undefined, Search<Filled> | undefined>;

function* hunches(ring: Ring, budget: Budget, random: Random): Hunches {
  const candidates = new Candidates(ring, budget);
  const trellis = candidates.settle() && trellisOf(candidates, budget);
  if (!trellis) return;
  for (let most = FIRST_MOST_ROUNDS; ; most *= ROUNDS_GROWTH) {
    const tours = yield* pursue({ ring, trellis, budget, random }, most);
    if (tours) return tours;
  }
}

/** Follows fresh beliefs for so many rounds. Some come to rest about a mistake, and more rounds would not move them. */
function* pursue(puzzle: Puzzle, mostRounds: number): Hunches {
  const { trellis, budget, random } = puzzle;
  const beliefs = new Beliefs(trellis, random);
  let odds = ODDS.first;
  for (let rounds = FIRST_ROUNDS; rounds <= mostRounds; rounds *= ROUNDS_GROWTH) {
    const before = budget.steps;
    for (; beliefs.round < rounds; yield) beliefs.ponder(budget);
    const { hunch } = beliefs;
    const end = budget.steps + SEARCH_SHARE * (budget.steps - before);
    for (; odds > ODDS.least; odds /= ODDS.factor) {
      const search = likelyTours(puzzle, hunch, odds);
      let turn = search.next();
      for (; turn.value === null && budget.steps < end; turn = search.next()) yield;
      if (turn.value) return outwards(puzzle, { ...hunch, likeliest: turn.value.slice() }, odds);
      if (!turn.done) break;
    }
    odds = Math.min(ODDS.most, odds * ODDS.factor);
  }
  return undefined;
}

interface Puzzle {
  readonly ring: Ring;
  readonly trellis: Trellis;
  readonly budget: Budget;
  readonly random: Random;
}

/** The tours whose every place has at least these odds. */
function likelyTours({ ring, trellis, budget, random }: Puzzle, hunch: Hunch, least: number): Search<Filled> {
  const { firstNode, vertexOf } = trellis;
  const candidates = new Candidates(ring, budget, (mark) => {
    for (let place = 0; place < ring.clues.length; place++) {
      for (let node = firstNode[place]; node < firstNode[place + 1]; node++)
        if (hunch.odds[node] >= least) mark(vertexOf[node], place);
    }
  });
  return fillings(candidates, budget, random, hunch.likeliest);
}

/** The tours of ever larger puzzles about one, and at last of the whole. Each leaves out those of the one before. */
function* outwards(puzzle: Puzzle, hunch: Hunch, first: number): Search<Filled> {
  const { ring, trellis, budget, random } = puzzle;
  const oddsOf = (vertex: number, place: number): number =>
    hunch.odds[trellis.vertexOf.indexOf(vertex, trellis.firstNode[place])];
  let inner = Infinity;
  const isNew = (tour: Filled): boolean =>
    !tour.every((vertex, place) => ring.clues[place] >= 0 || oddsOf(vertex, place) >= inner);
  for (let odds = first; odds > ODDS.least; odds /= ODDS.factor) {
    for (const tour of likelyTours(puzzle, hunch, odds)) if (!tour || isNew(tour)) yield tour;
    inner = odds;
  }
  const whole = fillings(new Candidates(ring, budget), budget, random, hunch.likeliest);
  for (const tour of whole) if (!tour || isNew(tour)) yield tour;
}
