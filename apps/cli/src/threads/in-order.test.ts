import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inOrder } from "./in-order.js";

test("results come in order, each worked out once, however lanes dawdle and cut their slices short", async () => {
  const whims = fc.infiniteStream(fc.nat(6));
  const property = fc.asyncProperty(fc.array(fc.array(fc.nat())), fc.nat(3), whims, async (groups, more, whim) => {
    let worked = 0;
    const runSlice = async (items) => {
      for (let turns = whim.next().value; turns > 0; turns--) await setImmediate();
      const results = items.slice(0, whim.next().value).map((item) => item + 1);
      worked += results.length;
      return results;
    };
    const results = [];
    for await (const some of inOrder(groups.values(), runSlice, 1 + more)) results.push(...some);
    expect(results).toEqual(groups.flat().map((item) => item + 1));
    expect(worked).toBe(results.length);
  });
  await fc.assert(property, { seed: 1 });
});

test("an endless input is read only a little ahead of the results", async () => {
  let read = 0;
  function* endless() {
    for (;;) yield [read++];
  }
  const stuckOnFirst = async (items) => {
    for (let turns = items[0] === 0 ? 100 : 0; turns > 0; turns--) await setImmediate();
    return items;
  };
  const { value } = await inOrder(endless(), stuckOnFirst, 2).next();
  expect(value[0]).toBe(0);
  expect(read).toBeLessThan(100);
});

test("a failure is thrown after the results before it, even if it happened first", async () => {
  const runSlice = async ([item]) => {
    if (item === 2) throw new Error("broke");
    await setImmediate();
    return [item];
  };
  const results = inOrder([[1, 2, 3]].values(), runSlice, 2);
  expect((await results.next()).value).toEqual([1]);
  await expect(results.next()).rejects.toThrow("broke");
});
