// Every numbered tour that meets `halves` and `magic`: walk each possible first half, then finish it in every way.
//
// Take the open tours of 3x4 with left=3: three of the first six squares are to lie in the left two columns.
//
//   1 4 . .    `startingOn` poses the problem from the top left square. `firstHalves` walks on from there, taking each
//   . . 2 5    move in the search, so that propagation turns back a walk that strands a square, and spending the
//   3 6 . .    allowances, which turn back this one at its 6: a fourth square on the left.
//
// A walk that gets to its sixth square has met the quota, whatever follows. Its moves are still taken in the search, so
// the search's cycles are then just the ways to finish it. Under `magic` they must also make up each line's sum, so the
// second halves are tallied by what they lack, and a first half looks up what it gives.

import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { Backtracking } from "../../search/backtracking.js";
import { type Folding, foldedMoves, unfold } from "../symmetric/folding.js";
import { firstHalves } from "./first-halves.js";
import { LineSums } from "./line-sums.js";
import { alikeStartsOf, someStartsOf, startingOn, startsOf } from "./starts.js";

/** The entries about second halves that are remembered at once. Each takes about 100 bytes, and a few a line. */
const MOST_REMEMBERED = 1 << 21;

/** Each tour's vertices in the order of their numbers. `known` is one of them: it comes first, with no search. */
export function walkedTours(base: Folding, budget: Budget, known: Int32Array): Iterable<Int32Array> {
  return toursFrom(new Set([known[0], ...startsOf(base)]), base, budget, known);
}

/** Null if there is none. */
export function walkedTour(base: Folding, budget: Budget, random: Random): Int32Array | null {
  return toursFrom(someStartsOf(base, random), base, budget).next().value ?? null;
}

function* toursFrom(
  starts: Iterable<number>,
  base: Folding,
  budget: Budget,
  known?: Int32Array,
): Generator<Int32Array, undefined> {
  const seconds = new SecondHalves(base, budget);
  const { lines } = seconds;
  for (const start of starts) {
    const posed = posedOn(base, start, budget);
    if (!posed) continue;
    let guide = known?.[0] === start ? known : undefined;
    const preferred = guide && foldedMoves(posed.folding, guide);
    for (const walk of firstHalves(posed.folding, posed.search, lines, budget, guide)) {
      if (lines && !guide && seconds.after(walk, posed) === 0) continue;
      guide = undefined;
      const given = lines?.given(walk);
      for (const tour of finishes(walk, posed, preferred)) if (lines?.lacking(tour) === given) yield tour.slice();
    }
  }
}

export function countWalkedTours(base: Folding, budget: Budget): bigint {
  const seconds = new SecondHalves(base, budget);
  let total = 0n;
  for (const alike of alikeStartsOf(base)) {
    const posed = posedOn(base, alike[0], budget);
    if (!posed) continue;
    for (const walk of firstHalves(posed.folding, posed.search, seconds.lines, budget)) {
      const ways = seconds.after(walk, posed);
      if (ways > 0) total += BigInt(ways) * BigInt(alike.length);
    }
  }
  return total;
}

interface Posed {
  readonly folding: Folding;
  readonly search: Backtracking;
}

/** Each tour that begins with the walk, whose moves are taken in the search. It may yield one array again. */
function* finishes(walk: Int32Array, { folding, search }: Posed, preferred?: Int32Array): Generator<Int32Array> {
  const ring = new Int32Array(folding.moves.order);
  for (const state of search.cycles(preferred)) {
    unfold(folding, state, ring, walk[0]);
    if (ring[0] !== walk[0] || ring[1] !== walk[1]) ring.subarray(Number(folding.moves.problem.closed)).reverse();
    yield ring;
  }
}

/** Without a symmetry, first halves that cover the same squares and stop on the same one are finished only once. */
class SecondHalves {
  readonly lines: LineSums | null;
  private readonly known = new Map<string, number | ReadonlyMap<string, number>>();
  private readonly visited: Uint16Array;
  private readonly room: number;
  private entries = 0;

  constructor({ moves }: Folding, budget: Budget) {
    this.lines = moves.problem.magic && new LineSums(moves);
    this.visited = new Uint16Array((moves.order >> 4) + 1);
    const bytes = 100 + moves.order / 8 + 4 * (this.lines?.wanted.length ?? 0);
    this.room = Math.min(MOST_REMEMBERED, budget.memoryBytes / bytes);
  }

  /** How many there are that make a tour of the walk, under every rule. */
  after(walk: Int32Array, posed: Posed): number {
    const key = posed.folding.group.length === 1 ? this.keyOf(walk, posed) : "";
    const ways = this.known.get(key) ?? this.tally(walk, posed, key);
    return typeof ways === "number" ? ways : (ways.get(this.lines?.given(walk) ?? "") ?? 0);
  }

  private tally(walk: Int32Array, posed: Posed, key: string): number | ReadonlyMap<string, number> {
    const { lines, known } = this;
    const byLack = new Map<string, number>();
    for (const tour of lines ? finishes(walk, posed) : []) {
      const lack = lines?.lacking(tour) ?? "";
      if (byLack.size < this.room || lack === lines?.given(walk)) byLack.set(lack, (byLack.get(lack) ?? 0) + 1);
    }
    const ways = lines ? byLack.size && byLack : posed.search.count();
    if (!key || byLack.size >= this.room) return ways;
    this.entries += 1 + byLack.size;
    if (this.entries > this.room) {
      known.clear();
      this.entries = 1 + byLack.size;
    }
    known.set(key, ways);
    return ways;
  }

  /** A closed tour must also come back to its start. */
  private keyOf(walk: Int32Array, { folding }: Posed): string {
    const visited = this.visited.fill(0);
    for (const vertex of walk) visited[vertex >> 4] |= 1 << (vertex & 15);
    return `${folding.moves.problem.closed ? walk[0] : ""} ${walk[walk.length - 1]} ${visited.join()}`;
  }
}

function posedOn(base: Folding, start: number, budget: Budget): Posed | null {
  const folding = startingOn(base, start, budget);
  const search = folding && Backtracking.begin(folding.quotient, budget);
  return search && { folding, search };
}
