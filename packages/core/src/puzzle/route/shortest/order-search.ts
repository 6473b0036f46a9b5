// A search that makes the captures one after another, so it can follow rules that depend on their order.
import type { Budget } from "../../../base/budget.js";
import { type Ending, endingsOf } from "./ending.js";
import { measureLegs } from "./legs.js";
import { type Terrain, UNREACHED } from "./terrain.js";
import { ROUNDING } from "./tree-bound.js";
import { waysBetween } from "./ways.js";

const PATIENCE = 1;
/** A rough size of one entry in a Map with short texts as keys. */
const BYTES_AN_ENTRY = 200;
const MOST_ENTRIES = 4_000_000;

interface Capture {
  readonly pawn: number;
  readonly moves: number;
}

/** A search among the routes that can have so many moves. There must be a pawn, and such a route. */
function searchFor(terrain: Terrain, moves: number, budget: Budget): OrderSearch {
  const [ending] = endingsOf(terrain, measureLegs(terrain, budget)).filter((each) => each.below(moves + 1) === moves);
  return new OrderSearch(terrain, ending);
}

/** How many routes have `moves`, which must be the fewest. From `enough` on, it may stop counting. */
export function countShortest(terrain: Terrain, moves: number, enough: bigint | undefined, budget: Budget): bigint {
  if (terrain.pawns.length > 0) return searchFor(terrain, moves, budget).count(moves, enough, budget);
  return terrain.end < 0 ? 1n : waysBetween(terrain, terrain.start, terrain.end, budget);
}

/** The orders of capture that take `moves`, which must be the fewest. */
export function* shortestOrders(terrain: Terrain, moves: number, budget: Budget): Generator<readonly number[]> {
  if (terrain.pawns.length === 0) yield [];
  else for (const { order } of searchFor(terrain, moves, budget).within(moves, budget)) yield order;
}

/** Finds the routes of one ending. It remembers what it has proved, so it can be stopped and asked again cheaply. */
export class OrderSearch {
  private readonly terrain: Terrain;
  private readonly ending: Ending;
  /** By position, moves that are known to be too few to finish from it. */
  private readonly tooFew = new Map<string, number>();
  private readonly order: number[] = [];
  /** A bit for each pawn that has been taken, then the last of them: the position. */
  private readonly key: number[];

  constructor(terrain: Terrain, ending: Ending) {
    this.terrain = terrain;
    this.ending = ending;
    this.key = new Array<number>((terrain.pawns.length >> 4) + 2).fill(0);
  }

  /** The orders of capture that take at most `most` moves. */
  within(most: number, budget: Budget): Generator<{ order: number[]; moves: number }> {
    const { terrain, order } = this;
    const search = this;
    function* visit(spot: number, left: number): Generator<{ order: number[]; moves: number }, boolean> {
      if (order.length === terrain.pawns.length) {
        const spare = left - search.movesToFinish();
        if (spare >= 0) yield { order: order.slice(), moves: most - spare };
        return spare >= 0;
      }
      let isAnyFound = false;
      for (const { pawn, moves } of search.tryCaptures(spot, left, budget)) {
        if (yield* visit(terrain.pawns[pawn], left - moves)) isAnyFound = true;
      }
      if (!isAnyFound) search.noteTooFew(left, budget);
      return isAnyFound;
    }
    return visit(terrain.start, most);
  }

  /** How many routes have `fewest` moves, or any number from `enough` up. No route may be shorter. */
  count(fewest: number, enough: bigint | undefined, budget: Budget): bigint {
    const { terrain, order } = this;
    /** By position and moves left. */
    const known = new Map<string, bigint>();
    const visit = (spot: number, left: number): bigint => {
      if (order.length === terrain.pawns.length) {
        if (left < this.movesToFinish()) return 0n;
        return terrain.end < 0 ? 1n : waysBetween(terrain, spot, terrain.end, budget);
      }
      const key = this.position() + left;
      let ways = known.get(key) ?? 0n;
      if (ways > 0n) return ways;
      for (const { pawn, moves } of this.tryCaptures(spot, left, budget)) {
        const onward = visit(terrain.pawns[pawn], left - moves);
        if (onward === 0n) continue;
        terrain.restore(pawn);
        ways += onward * waysBetween(terrain, spot, terrain.pawns[pawn], budget);
        terrain.take(pawn);
        if (enough && ways >= enough) return ways;
      }
      if (ways === 0n) this.noteTooFew(left, budget);
      else remember(known, key, ways, budget);
      return ways;
    };
    return visit(terrain.start, fewest);
  }

  private position(): string {
    return String.fromCharCode(...this.key);
  }

  private movesToFinish(): number {
    const { weight, legs } = this.ending.tree;
    return weight[this.order[this.order.length - 1] * legs.stops + legs.finish];
  }

  private noteTooFew(left: number, budget: Budget): void {
    const position = this.position();
    remember(this.tooFew, position, Math.max(left, this.tooFew.get(position) ?? 0), budget);
  }

  /** Makes each capture that may lead to a route, and takes it back when the next is asked for. */
  private *tryCaptures(spot: number, left: number, budget: Budget): Generator<Capture> {
    const { toll } = this.ending.tree;
    budget.spend(10);
    if (left <= (this.tooFew.get(this.position()) ?? -1)) return;
    const captures = this.capturesFrom(spot, left, budget);
    const tolls = captures.length > 1 ? toll.slice() : null;
    for (const capture of captures) {
      this.take(capture.pawn);
      try {
        yield capture;
      } finally {
        this.takeBack();
      }
      if (tolls) toll.set(tolls);
    }
  }

  /** The next captures that the bound allows within `left` moves, the most promising first. */
  private capturesFrom(spot: number, left: number, budget: Budget): Capture[] {
    const { terrain } = this;
    const { tree } = this.ending;
    const { weight, toll, parent } = tree;
    const { knight, stops } = tree.legs;
    terrain.floodToPawns(spot);
    budget.spend(terrain.flooded);
    const captures: Capture[] = [];
    tree.count = 0;
    for (let pawn = 0; pawn < terrain.pawns.length; pawn++) {
      if (!terrain.stands(pawn)) continue;
      const moves = terrain.distance[terrain.pawns[pawn]];
      tree.pawns[tree.count++] = pawn;
      weight[knight * stops + pawn] = moves === UNREACHED ? Infinity : moves;
      if (moves !== UNREACHED) captures.push({ pawn, moves });
    }
    const slack = left + ROUNDING - tree.ascend(left, PATIENCE, budget);
    if (slack < 0) return [];
    const costOf = (pawn: number): number => weight[knight * stops + pawn] + toll[pawn];
    const allowed = captures.filter(({ pawn }) => costOf(pawn) - costOf(parent[knight]) <= slack);
    return allowed.sort((a, b) => costOf(a.pawn) - costOf(b.pawn));
  }

  private take(pawn: number): void {
    this.terrain.take(pawn);
    this.order.push(pawn);
    this.key[pawn >> 4] ^= 1 << (pawn & 15);
    this.key[this.key.length - 1] = pawn;
  }

  private takeBack(): void {
    const [pawn] = this.order.splice(-1);
    this.terrain.restore(pawn);
    this.key[pawn >> 4] ^= 1 << (pawn & 15);
    this.key[this.key.length - 1] = this.order.at(-1) ?? 0;
  }
}

/** A full table is emptied, which costs only time. */
function remember<Value>(table: Map<string, Value>, key: string, value: Value, budget: Budget): void {
  if (table.size >= Math.min(MOST_ENTRIES, budget.memoryBytes / BYTES_AN_ENTRY / 2)) table.clear();
  table.set(key, value);
}
