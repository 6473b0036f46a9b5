import type { Memory } from "./memory.js";
import { PairIndex } from "./pair-index.js";

/**
 * The states between two steps. A state is a pattern and a pairing. The pattern is two masks of slots: `ends`, which
 * have one edge, and `full`, which have two (and the parity bit). The states of one pattern lie together in a page.
 */
export class Layer {
  readonly patterns: PairIndex;
  /** By pattern, three integers: its page, and where its states start and stop there. */
  blocks: Int32Array;
  private readonly memory: Memory;

  constructor(memory: Memory) {
    this.memory = memory;
    this.patterns = new PairIndex(memory);
    this.blocks = memory.ints(12);
  }

  /** Says where a pattern's states are. Patterns are placed in order. */
  place(pattern: number, page: number, start: number, stop: number): void {
    if (3 * pattern === this.blocks.length) this.blocks = this.memory.grown(this.blocks, 3 * this.patterns.size);
    this.blocks[3 * pattern] = page;
    this.blocks[3 * pattern + 1] = start;
    this.blocks[3 * pattern + 2] = stop;
  }

  page(pattern: number): number {
    return this.blocks[3 * pattern];
  }

  start(pattern: number): number {
    return this.blocks[3 * pattern + 1];
  }

  stop(pattern: number): number {
    return this.blocks[3 * pattern + 2];
  }

  isEmpty(pattern: number): boolean {
    return this.start(pattern) === this.stop(pattern);
  }
}
