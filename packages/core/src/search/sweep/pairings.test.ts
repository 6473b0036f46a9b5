import { expect, it } from "vitest";
import { Memory } from "./memory.js";
import { DEAD, FIRST_PAIRING, Pairings } from "./pairings.js";

const join = (a, b) => ({ a: Math.min(a, b), b: Math.max(a, b), joined: (1 << a) | (1 << b) });

/** The pairing and the ends that these joins leave. */
function built(pairings, joins) {
  let [pairing, ends] = [FIRST_PAIRING, 0];
  for (const [a, b] of joins) {
    pairing = pairings.after(pairing, ends, join(a, b));
    ends ^= join(a, b).joined;
  }
  return { pairing, ends };
}

it("remembers the mates of 30 ends, whose rank fills a double", () => {
  const pairings = new Pairings(new Memory(1e7));
  const nested = Array.from({ length: 15 }, (_, a) => [a, 30 - a]);
  const { pairing, ends } = built(pairings, nested);
  for (const [a, mate] of nested) {
    const closing = nested.flat().filter((b) => b !== a && pairings.after(pairing, ends, join(a, b)) === DEAD);
    expect(closing).toEqual([mate]);
  }
});

it("gives one number to a pairing, however it came about", () => {
  const pairings = new Pairings(new Memory(1e7));
  const numberOf = (...joins) => built(pairings, joins).pairing;
  expect(numberOf([0, 5], [1, 3], [5, 2])).toBe(numberOf([0, 2], [1, 3]));
  expect(numberOf([0, 1], [2, 3])).not.toBe(numberOf([0, 2], [1, 3]));
});
