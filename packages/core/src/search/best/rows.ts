import type { Memory } from "../sweep/memory.js";

const FIRST_ROOM = 64;

/** A set of rows of so many integers, numbered as they are met, each with the least loss at which it has been reached. */
export class Rows {
  size = 0;
  words: Int32Array;
  losses: Float64Array;
  private readonly length: number;
  private readonly memory: Memory;
  /** Open addressing, at most half full. Each place is a row's hash, and then 1 more than its number. */
  private places: Int32Array;
  private mask = 2 * FIRST_ROOM - 1;

  constructor(length: number, memory: Memory) {
    this.length = length;
    this.memory = memory;
    this.words = memory.ints(FIRST_ROOM * length);
    this.losses = memory.floats(FIRST_ROOM);
    this.places = memory.ints(4 * FIRST_ROOM);
  }

  /** Empties it, to take about so many rows. */
  clear(expected: number): void {
    this.size = 0;
    this.makePlaces(4 << (32 - Math.clz32(expected + FIRST_ROOM)));
  }

  /** The number of the row that starts at `from`. A new one has an infinite loss. */
  numberOf(source: Int32Array, from: number): number {
    const { length, words, places, mask } = this;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ source[from + at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let place = hash & mask;
    for (; places[2 * place + 1] !== 0; place = (place + 1) & mask) {
      if (places[2 * place] !== hash) continue;
      const row = places[2 * place + 1] - 1;
      let at = 0;
      while (at < length && words[row * length + at] === source[from + at]) at++;
      if (at === length) return row;
    }
    const row = this.size++;
    for (let at = 0; at < length; at++) words[row * length + at] = source[from + at];
    this.losses[row] = Infinity;
    places[2 * place] = hash;
    places[2 * place + 1] = row + 1;
    if (this.size === this.losses.length) this.growRows();
    if (2 * this.size > mask) this.growPlaces();
    return row;
  }

  private growRows(): void {
    this.words = this.memory.grown(this.words, 0);
    this.losses = this.memory.doubled(this.losses);
  }

  private growPlaces(): void {
    const old = this.places.slice(0, 2 * (this.mask + 1));
    this.makePlaces(2 * old.length);
    const { places, mask } = this;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let place = old[at] & mask;
      while (places[2 * place + 1] !== 0) place = (place + 1) & mask;
      places[2 * place] = old[at];
      places[2 * place + 1] = old[at + 1];
    }
  }

  private makePlaces(length: number): void {
    this.mask = length / 2 - 1;
    if (length <= this.places.length) this.places.fill(0, 0, length);
    else {
      this.memory.release(this.places);
      this.places = this.memory.ints(length);
    }
  }
}
