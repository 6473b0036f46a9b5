// Keeps true: a vertex with one place has it, a place with one vertex has that, and two places in a row are a move apart.
import { ints } from "../../base/ints.js";
import type { Cause, Marks } from "./marks.js";
import { type Filled, runsOf } from "./ring.js";
import { SHUNNED, type Sheet } from "./sheet.js";

/** On average. Such runs leave so much open that a failure teaches little, and a hunch is no guide. */
const LONG_RUN = 9;

const placeAt = (at: number, marks: number): number => 32 * at + 31 - Math.clz32(marks);

export class Placing {
  readonly filled: Filled;
  /** By vertex, its place, or -1. */
  readonly placeOf: Int32Array;
  blanks = 0;
  /** By word of a set of places, 1 if some vertex's has changed since `shareOut`. */
  readonly isStale: Int32Array;
  private readonly sheet: Sheet;
  private readonly marks: Marks;
  /** By word of a set of places: those that are blank, and the vertices' words that had any of them. */
  private readonly blank: Int32Array;
  private readonly holders: number[][];
  /** Pairs of a vertex that has got a place, and the change that did it. */
  private readonly placed: number[] = [];

  constructor(sheet: Sheet) {
    const { ring, words, rows, bits } = sheet;
    const { cover, moves } = ring.folding;
    this.sheet = sheet;
    this.marks = sheet.marks;
    this.filled = ring.clues.slice();
    this.placeOf = ints(cover.order).fill(-1, 0, moves.order);
    this.isStale = ints(words).fill(1);
    this.blank = sheet.placesWhere((place) => ring.clues[place] < 0);
    this.holders = Array.from(this.blank, (): number[] => []);
    for (let place = 0; place <= ring.length; place++) {
      if (ring.clues[place] < 0) this.blanks++;
      else this.placeOf[ring.clues[place]] = place;
    }
    for (let vertex = 0; vertex < moves.order; vertex++) {
      for (let at = 0; at < words && this.placeOf[vertex] < 0; at++) {
        if (bits[rows[vertex] + at] !== 0) this.holders[at].push(rows[vertex] + at);
      }
    }
    for (let vertex = 0; vertex < moves.order; vertex++) {
      if (this.placeOf[vertex] > 0) this.joinUp(vertex);
      else this.fillIfSingle(vertex, -1);
    }
  }

  get hasLongRuns(): boolean {
    return this.blanks > LONG_RUN * runsOf(this.filled).length;
  }

  /** The first end of a run with the least cost, and the arcs to the vertices that may have it. Some place is blank. */
  bestEnd(costOf: (blanks: number, ways: number) => number): { place: number; ways: number[] } {
    let best = { place: 0, ways: [0], cost: Infinity };
    const weigh = (from: number, place: number, blanks: number): void => {
      if (this.sheet.ring.isApex(from)) return;
      const ways = this.sheet.waysOn(from, place);
      const cost = costOf(blanks, ways.length);
      if (cost < best.cost) best = { place, ways, cost };
    };
    for (const { first, last } of runsOf(this.filled)) {
      weigh(this.filled[first - 1], first, last - first + 1);
      weigh(this.filled[last + 1], last, last - first + 1);
    }
    return best;
  }

  /** Call after marks have been put back. */
  rewind(): void {
    const { placed, placeOf } = this;
    while (placed.length > 0 && placed[placed.length - 1] >= this.marks.length) {
      const vertex = placed[placed.length - 2];
      this.filled[placeOf[vertex]] = -1;
      this.blank[placeOf[vertex] >> 5] |= 1 << placeOf[vertex];
      this.blanks++;
      placeOf[vertex] = -1;
      placed.pop();
      placed.pop();
    }
  }

  fillIfSingle(vertex: number, change: number): void {
    const { marks } = this;
    const { bits, rows } = this.sheet;
    if (marks.wordsLeft[vertex] !== 1 || this.placeOf[vertex] >= 0) return;
    let at = 0;
    while (bits[rows[vertex] + at] === 0) at++;
    const word = rows[vertex] + at;
    const own = bits[word];
    if ((own & (own - 1)) !== 0) return;
    const place = placeAt(at, own);
    this.filled[place] = vertex;
    this.placeOf[vertex] = place;
    this.blank[at] &= ~own;
    this.blanks--;
    this.placed.push(vertex, change);
    for (const other of this.holders[at])
      if (bits[other] & own && other !== word) marks.strike(other, own, this.byOwner, vertex);
    this.joinUp(vertex);
  }

  private readonly byOwner: Cause = (vertex) => this.marks.blameAll(vertex);

  private joinUp(vertex: number): void {
    const { filled, sheet } = this;
    const { cover, moves } = sheet.ring.folding;
    const place = this.placeOf[vertex];
    for (let arc = cover.firstArc[vertex]; arc < cover.firstArc[vertex + 1]; arc++) {
      // The first apex stands for both.
      const next = Math.min(cover.neighbour[arc], moves.order);
      if (next !== filled[place - 1] && next !== filled[place + 1]) continue;
      this.marks.strike(sheet.moveOf[arc], SHUNNED, this.byBothEnds, arc);
    }
  }

  private readonly byBothEnds: Cause = (arc) => {
    this.marks.blameAll(this.sheet.tailOf[arc]);
    this.marks.blameAll(this.sheet.ring.folding.cover.neighbour[arc]);
  };

  /** Sees that each blank place of a word has a vertex. Returns how many it looked at. */
  shareOut(at: number): number {
    const { marks } = this;
    const { bits } = marks;
    const holders = this.holders[at];
    let once = 0;
    let twice = 0;
    for (const word of holders) {
      twice |= once & bits[word];
      once |= bits[word];
    }
    this.isStale[at] = 0;
    const lacking = this.blank[at] & ~once;
    if (lacking !== 0) marks.fail(this.byOthers, placeAt(at, lacking));
    const single = this.blank[at] & ~twice;
    for (let holder = 0; single !== 0 && holder < holders.length; holder++) {
      const only = bits[holders[holder]] & single;
      if (only !== 0) marks.confine(holders[holder], only & -only, this.byOthers, placeAt(at, only & -only));
    }
    return holders.length;
  }

  private readonly byOthers: Cause = (place) => {
    for (const word of this.holders[place >> 5]) this.marks.blame(word, 1 << place);
  };
}
