const SLAB_BYTES = 1 << 18;

let slab: ArrayBuffer | undefined;
let used = 0;

/**
 * A new zeroed array for working in. On a chessboard, giving each array a buffer of its own costs more than the
 * search, so small ones share a slab, which is never reused. Do not hand one to a user: it keeps its slab alive.
 */
export function ints(length: number): Int32Array {
  const bytes = length * 4;
  if (bytes > SLAB_BYTES / 8) return new Int32Array(length);
  if (!slab || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new Int32Array(slab, used - bytes, length);
}
