import { describe, expect, it } from "vitest";
import { draftPuzzles } from "./draft.js";
import { anyMaker, generate } from "./generate.js";
import { PuzzleMerger } from "./merger.js";

/** As workers would: each range on its own, and through JSON. */
function merged(options, rangeLength) {
  const merger = new PuzzleMerger(options, anyMaker);
  const puzzles = [];
  for (let from = 0; from < options.count; from += rangeLength) {
    const drafts = draftPuzzles(options, from, Math.min(from + rangeLength, options.count));
    puzzles.push(...JSON.parse(JSON.stringify(drafts)).map((draft) => merger.add(draft)));
  }
  return puzzles;
}

describe("a run shared among workers", () => {
  it.each([
    { pawns: 12, count: 50, difficulty: "rising", seed: 5 },
    { pawns: [4, 10], count: 20, difficulty: "rising" },
    { pawns: 14, count: 4, tough: true },
    { pawns: 9, count: 30, kind: "unsolvable" },
    { pawns: 30, count: 30, kind: "solvable" },
    { pawns: 2, count: 209 },
  ])("gives the puzzles of %o, however it is cut", (options) => {
    const whole = generate(options);
    for (const rangeLength of [1, 7, 1000]) expect(merged(options, rangeLength)).toEqual(whole);
  });

  it("refuses drafts beyond its count", () => {
    const options = { pawns: 5, count: 1 };
    const merger = new PuzzleMerger(options, anyMaker);
    merger.add();
    expect(() => merger.add()).toThrow(/has its 1 puzzle already/);
    expect(() => draftPuzzles(options, 0, 2)).toThrow(/`to` must be at most `count`/);
  });
});
