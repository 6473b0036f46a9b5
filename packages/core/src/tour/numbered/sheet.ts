import type { Budget } from "../../base/budget.js";
import { GaveUpError } from "../../base/errors.js";
import { ints } from "../../base/ints.js";
import { Marks } from "./marks.js";
import { type Ring, runsOf } from "./ring.js";

/** A move's word has a mark for either thing that may become of it. */
export const MADE = 1;
export const SHUNNED = 2;
export const UNDECIDED = MADE | SHUNNED;

/** The tables, and a generous allowance for the record of their changes. */
const BYTES_A_WORD = 100;
const EVEN_PLACES = 0x55555555;

/** Makes the marks that a search is to start from, the clues' among them. */
export type Marking = (mark: (vertex: number, place: number) => void) => void;

/**
 * The pencil marks of a partly numbered tour, by default those that distance and colour allow. Each vertex has a set with
 * a bit for each place that it might have, and each edge of the folded board a set of one word.
 */
export class Sheet {
  readonly ring: Ring;
  readonly marks: Marks;
  readonly bits: Int32Array;
  /** How many words a set of places has. */
  readonly words: number;
  /** By vertex, its first word. A zero word lies before and after its own, for shifts to read. */
  readonly rows: Int32Array;
  /** The word of edge 0. */
  readonly firstMove: number;
  /** By arc: the word of its move, the vertex that it leaves, and the first word of the one that it leads to. */
  readonly moveOf: Int32Array;
  readonly tailOf: Int32Array;
  readonly rowAt: Int32Array;

  constructor(ring: Ring, budget: Budget, marking?: Marking) {
    const { cover, foldedArc, quotient } = ring.folding;
    const { order, firstArc, neighbour } = cover;
    const words = ((ring.length + 1) >> 5) + 1;
    if (order * words * BYTES_A_WORD > budget.memoryBytes) throw new GaveUpError("memory");
    const firstMove = 1 + order * (words + 1);
    const rows = ints(order + quotient.graph.edges + 1);
    for (let set = 0; set < rows.length; set++)
      rows[set] = set < order ? 1 + set * (words + 1) : firstMove + set - order;
    this.ring = ring;
    this.words = words;
    this.rows = rows;
    this.firstMove = firstMove;
    this.bits = ints(firstMove + quotient.graph.edges).fill(UNDECIDED, firstMove);
    this.moveOf = ints(neighbour.length);
    this.tailOf = ints(neighbour.length);
    this.rowAt = ints(neighbour.length);
    for (let vertex = 0; vertex < order; vertex++) {
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        this.moveOf[arc] = firstMove + foldedArc[arc];
        this.tailOf[arc] = vertex;
        this.rowAt[arc] = rows[neighbour[arc]];
      }
    }
    budget.spend(this.bits.length + neighbour.length);
    if (marking) marking((vertex, place) => this.mark(vertex, place));
    else this.markPlaces(budget);
    this.marks = new Marks(this.bits, rows, budget);
  }

  /** As bits, in `words` words. */
  placesWhere(isMember: (place: number) => boolean): Int32Array {
    const set = ints(this.words);
    for (let place = 0; place <= this.ring.length + 1; place++) if (isMember(place)) set[place >> 5] |= 1 << place;
    return set;
  }

  wordOf(vertex: number, place: number): number {
    return this.rows[vertex] + (place >> 5);
  }

  /** The arcs from a vertex to those that may have the place. */
  waysOn(from: number, place: number): number[] {
    const { bits, moveOf, rowAt } = this;
    const { firstArc } = this.ring.folding.cover;
    const ways: number[] = [];
    for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
      if (bits[moveOf[arc]] & MADE && bits[rowAt[arc] + (place >> 5)] & (1 << place)) ways.push(arc);
    }
    return ways;
  }

  private mark(vertex: number, place: number): void {
    this.bits[this.wordOf(vertex, place)] |= 1 << place;
  }

  private markPlaces(budget: Budget): void {
    const { ring, bits, rows } = this;
    const { clues, folding } = ring;
    const { firstArc, neighbour } = folding.cover;
    const { order, colours } = folding.moves;
    const isBlank = ints(folding.cover.order).fill(1, 0, order);
    const apexes = [order, order + 1].filter((apex) => apex < isBlank.length);
    const holdersOf = (vertex: number): number[] => (ring.isApex(vertex) ? apexes.slice() : [vertex]);
    for (let place = 0; place < clues.length; place++) {
      if (clues[place] < 0) continue;
      for (const vertex of holdersOf(clues[place])) this.mark(vertex, place);
      isBlank[clues[place]] = 0;
    }
    const known = clues.findIndex((vertex) => vertex >= 0 && !ring.isApex(vertex));

    /** Writes how many moves each blank square is from a vertex, as far as `most`, and returns those that it reached. */
    const reach = (from: number, most: number, moves: Int32Array): number[] => {
      const queue = holdersOf(from);
      for (let head = 0; head < queue.length && moves[queue[head]] < most; head++) {
        for (let arc = firstArc[queue[head]]; arc < firstArc[queue[head] + 1]; arc++) {
          if (isBlank[neighbour[arc]] === 0 || moves[neighbour[arc]] > 0) continue;
          moves[neighbour[arc]] = moves[queue[head]] + 1;
          queue.push(neighbour[arc]);
        }
      }
      budget.spend(queue.length);
      return queue;
    };

    const [before, after] = [ints(isBlank.length), ints(isBlank.length)];
    for (const { first, last } of runsOf(clues)) {
      const onwards = reach(clues[first - 1], last - first + 1, before);
      const backwards = reach(clues[last + 1], last - first + 1, after);
      for (const vertex of onwards) {
        const least = first - 1 + before[vertex];
        const most = last + 1 - after[vertex];
        if (least < first || most > last || least > most) continue;
        const fitting = colours ? EVEN_PLACES << ((known ^ colours[vertex] ^ colours[clues[known]]) & 1) : -1;
        for (let word = least >> 5; word <= most >> 5; word++) {
          const within = (word === least >> 5 ? -1 << least : -1) & (word === most >> 5 ? -1 >>> ~most : -1);
          bits[rows[vertex] + word] |= within & fitting;
        }
      }
      for (const vertex of onwards) before[vertex] = 0;
      for (const vertex of backwards) after[vertex] = 0;
    }
  }
}
