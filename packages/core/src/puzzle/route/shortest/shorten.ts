import type { Budget } from "../../../base/budget.js";
import { GaveUpError } from "../../../base/errors.js";
import { withinSteps } from "../../../base/stint.js";
import { type Ending, endingsOf } from "./ending.js";
import { searchLegs } from "./leg-search.js";
import { type Legs, measureLegs } from "./legs.js";
import { OrderSearch } from "./order-search.js";
import { Polisher } from "./polisher.js";
import type { RouteRecord } from "./record.js";
import type { Terrain } from "./terrain.js";

/** The searches keep tables with an entry for each pair of pawns, and recurse once a pawn. */
const MOST_PAWNS = 2000;
const BYTES_A_PAIR = 40;
const PATIENCE = 8;
const FIRST_TURN_STEPS = 20_000;

/** Improves the record and its bound until they meet, or a limit unwinds it. */
export function shorten(terrain: Terrain, record: RouteRecord, budget: Budget): void {
  if (record.moves <= record.atLeast) return;
  const pawns = terrain.pawns.length;
  if (pawns > MOST_PAWNS || pawns * pawns * BYTES_A_PAIR > budget.memoryBytes) throw new GaveUpError("memory");
  const legs = measureLegs(terrain, budget);
  const endings = endingsOf(terrain, legs);
  for (const ending of endings) ending.raise(record.atLeast);
  try {
    if (terrain.board.safe) shortenSafely(terrain, endings, record, budget);
    else shortenFreely(legs, endings, record, budget);
  } finally {
    noteBound(endings, record);
  }
}

function noteBound(endings: readonly Ending[], record: RouteRecord): void {
  record.atLeast = endings.reduce((least, { atLeast }) => Math.min(least, atLeast), record.moves);
}

function mayBeat(ending: Ending, record: RouteRecord): boolean {
  return ending.atLeast < record.moves;
}

function raiseBound(ending: Ending, record: RouteRecord, budget: Budget): void {
  if (mayBeat(ending, record)) ending.raise(ending.tree.ascend(ending.below(record.moves), PATIENCE, budget));
}

function shortenFreely(legs: Legs, endings: Ending[], record: RouteRecord, budget: Budget): void {
  // One tree with no tolls often proves the first route, or tells the polisher when to stop.
  for (const ending of endings) if (mayBeat(ending, record)) ending.raise(ending.tree.grow());
  noteBound(endings, record);
  if (record.moves <= record.atLeast) return;
  const polisher = new Polisher(legs, record, budget);
  polisher.polish(legs.pawns >> 2);
  for (const ending of endings) raiseBound(ending, record, budget);
  for (const ending of endings.sort((a, b) => a.atLeast - b.atLeast)) {
    if (mayBeat(ending, record)) searchLegs(ending, record, polisher, budget);
    ending.raise(record.moves);
  }
}

/** Each ending is searched from above, for a better route, and from below, for a better bound, in turns that grow. */
function shortenSafely(terrain: Terrain, endings: Ending[], record: RouteRecord, budget: Budget): void {
  for (const ending of endings) raiseBound(ending, record, budget);
  const searches = endings.map((ending) => new OrderSearch(terrain, ending));
  for (let steps = FIRST_TURN_STEPS; endings.some((ending) => mayBeat(ending, record)); steps *= 2) {
    for (const [at, ending] of endings.entries()) {
      for (const aim of [() => ending.atLeast, () => ending.below(record.moves)]) {
        withinSteps(budget, steps, (stint) => {
          while (mayBeat(ending, record)) {
            const most = aim();
            const [found] = searches[at].within(most, stint);
            if (found) Object.assign(record, found);
            else ending.raise(most + 1);
          }
        });
      }
    }
  }
}
