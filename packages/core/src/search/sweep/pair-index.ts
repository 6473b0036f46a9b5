import type { Memory } from "./memory.js";

/**
 * Numbers pairs of 32-bit integers from 0, in the order they are first added.
 * Pair i is pairs[2i] and pairs[2i + 1]. `buckets` is at most half full, probed linearly, and holds i + 1 or 0.
 */
export class PairIndex {
  size = 0;
  pairs: Int32Array;
  private buckets: Int32Array;
  private readonly memory: Memory;

  constructor(memory: Memory) {
    this.memory = memory;
    this.pairs = memory.ints(16);
    this.buckets = memory.ints(16);
  }

  clear(): void {
    this.size = 0;
    this.buckets.fill(0);
  }

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.buckets[this.bucketOf(first, second)] - 1;
  }

  /** Numbers a pair that is not yet there. */
  add(first: number, second: number): number {
    if (2 * this.size === this.buckets.length) this.grow();
    this.pairs[2 * this.size] = first;
    this.pairs[2 * this.size + 1] = second;
    this.buckets[this.bucketOf(first, second)] = ++this.size;
    return this.size - 1;
  }

  /** The bucket that holds the pair, or the empty one where it belongs. */
  private bucketOf(first: number, second: number): number {
    const { buckets, pairs } = this;
    const mask = buckets.length - 1;
    const mixed = Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b);
    let bucket = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> Math.clz32(mask);
    for (let held = buckets[bucket]; held !== 0; held = buckets[bucket]) {
      if (pairs[2 * held - 2] === first && pairs[2 * held - 1] === second) break;
      bucket = (bucket + 1) & mask;
    }
    return bucket;
  }

  private grow(): void {
    const { memory, size } = this;
    memory.release(this.buckets);
    this.buckets = memory.ints(4 * size);
    this.pairs = memory.grown(this.pairs, 4 * size);
    for (let at = 0; at < size; at++) this.buckets[this.bucketOf(this.pairs[2 * at], this.pairs[2 * at + 1])] = at + 1;
  }
}
