import { GaveUpError } from "../../base/errors.js";
import { ints } from "../../base/ints.js";

/** Hands out a sweep's tables, and gives up rather than let them pass the limit. */
export class Memory {
  readonly limit: number;
  private used = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  ints(length: number): Int32Array {
    return this.claim(length * 4, () => ints(length));
  }

  floats(length: number): Float64Array {
    return this.claim(length * 8, () => new Float64Array(length));
  }

  /** Replaces `table` with a copy that has room for `length` items, and some to spare. */
  grown(table: Int32Array, length: number): Int32Array {
    const longer = this.ints(Math.max(length, 2 * table.length));
    longer.set(table);
    this.release(table);
    return longer;
  }

  /** Replaces `table` with a copy of twice its length. */
  doubled(table: Float64Array): Float64Array {
    const longer = this.floats(2 * table.length);
    longer.set(table);
    this.release(table);
    return longer;
  }

  release(table: Int32Array | Float64Array): void {
    this.used -= table.byteLength;
  }

  private claim<T>(bytes: number, allocate: () => T): T {
    this.used += bytes;
    if (this.used > this.limit) throw new GaveUpError("memory");
    try {
      return allocate();
    } catch (error) {
      // The machine may have less to give than the limit allows.
      throw error instanceof RangeError ? new GaveUpError("memory") : error;
    }
  }
}
