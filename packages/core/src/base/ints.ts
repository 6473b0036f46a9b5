const SLAB_BYTES = 1 << 20;
const MOST_SHARING_BYTES = 1 << 15;

/** Every byte of the slab from `used` on is zero. */
let slab: ArrayBuffer | undefined;
let used = 0;
/** Changes whenever arrays from the slab may have to outlive the work that is running. */
let epoch = 0;

/**
 * A new zeroed array for working in. On a chessboard, giving each array a buffer of its own costs more than the
 * search, so small ones share a slab. Do not hand one to a user.
 */
export function ints(length: number): Int32Array {
  if (length * 4 > MOST_SHARING_BYTES) return new Int32Array(length);
  const bytes = (length + (length & 1)) * 4;
  return new Int32Array(reserve(bytes), used - bytes, length);
}

/** The same as `ints`, for fractions. */
export function floats(length: number): Float64Array {
  const bytes = length * 8;
  if (bytes > MOST_SHARING_BYTES) return new Float64Array(length);
  return new Float64Array(reserve(bytes), used - bytes, length);
}

/** The slab whose last used bytes these now are. They must be a multiple of 8, to keep floats aligned. */
function reserve(bytes: number): ArrayBuffer {
  if (!slab || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
    epoch++;
  }
  used += bytes;
  return slab;
}

/** Runs work that keeps none of its `ints`, and takes their memory back while it is still in the cache. */
export function reusingInts<T>(work: () => T): T {
  const usedBefore = used;
  const epochBefore = epoch;
  const result = work();
  if (slab && epoch === epochBefore) {
    new Uint8Array(slab, usedBefore, used - usedBefore).fill(0);
    used = usedBefore;
  }
  return result;
}

/** Call before running a user's code, which may start other work and keep it. */
export function keepInts(): void {
  epoch++;
}

/** `Math.min` of two numbers from 0 to 2^31 - 1, with no branch for the processor to mispredict. */
export function lesser(a: number, b: number): number {
  const excess = (a - b) | 0;
  return (b + (excess & (excess >> 31))) | 0;
}
