// Where the numbers of a run can stand. Each square keeps a bit for each: bit 0 for the number that the run starts
// from, and so on. A number needs the one before it and the one after on two different squares, each a move away.
import type { Filling, Run } from "./filling.js";

/** A longer run has more numbers than a word has bits, and more ways than anyone would follow. */
export const LONGEST_RUN = 29;

/** All 0 between calls. */
let scratch = new Int32Array(0);

/** For each number of the run in turn, the blank squares that it can stand on. */
export function placesIn(filling: Filling, { from, length, to }: Run): number[][] {
  const { around, numberOn, placeOf, order } = filling;
  if (scratch.length < order) scratch = new Int32Array(order);
  const bits = scratch;
  const reached: number[] = [];
  let work = 0;
  bits[placeOf[from]] = 1;
  for (let bit = 2, last = [placeOf[from]]; bit <= 1 << length; bit <<= 1) {
    const next: number[] = [];
    for (const vertex of last) {
      for (const other of around[vertex]) {
        if (numberOn[other] !== 0 || bits[other] & bit) continue;
        if (bits[other] === 0) reached.push(other);
        bits[other] |= bit;
        next.push(other);
      }
    }
    work += last.length;
    last = next;
  }

  if (to > 0) bits[placeOf[to]] |= 2 << length;
  const needsNoNext = to > 0 ? 0 : 1 << length;
  for (let isSettled = false; !isSettled; work += reached.length) {
    isSettled = true;
    for (let at = reached.length - 1; at >= 0; at--) {
      const vertex = reached[at];
      if (bits[vertex] === 0) continue;
      let [hasBefore, hasAfter, hasBoth] = [0, 0, 0];
      for (const other of around[vertex]) {
        hasBoth |= (hasBefore & (bits[other] >> 1)) | (hasAfter & (bits[other] << 1));
        hasBefore |= bits[other] << 1;
        hasAfter |= bits[other] >> 1;
      }
      const kept = bits[vertex] & (hasBoth | (hasBefore & needsNoNext));
      if (kept !== bits[vertex]) isSettled = false;
      bits[vertex] = kept;
    }
  }

  const places: number[][] = [];
  while (places.length < length) places.push([]);
  for (const vertex of reached) {
    for (let left = bits[vertex]; left !== 0; left &= left - 1) places[30 - Math.clz32(left & -left)].push(vertex);
    bits[vertex] = 0;
  }
  bits[placeOf[from]] = 0;
  if (to > 0) bits[placeOf[to]] = 0;
  filling.budget.spend(work);
  return places;
}
