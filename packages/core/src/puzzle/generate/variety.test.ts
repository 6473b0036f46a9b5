import { describe, expect, it } from "vitest";
import { isLeap } from "../../../test/oracle.js";
import { isSettledFromBothEnds, levelOf } from "../../../test/puzzle-oracle.js";
import { generate } from "./generate.js";

/** The one solution numbers the pieces, so the pairs of numbers a move apart are the graph. */
const graphOf = ({ solution }) => `${solution.map((from) => solution.map((to) => Number(isLeap(from, to))))}`;

function run(options) {
  const notes = [];
  const puzzles = generate({ seed: 1, ...options, onNote: (note) => notes.push(note) });
  return { puzzles, notes, graphs: new Set(puzzles.map(graphOf)).size };
}

describe("a run", { timeout: 60_000 }, () => {
  it.each([
    [9, "hard", 12],
    [10, "expert", 8],
    [9, "easy", 12],
  ])("of %i pawns, %s, has %i different graphs", (pawns, difficulty, count) => {
    expect(run({ pawns, difficulty, count })).toMatchObject({ graphs: count, notes: [] });
  });

  it("says when it has found too few graphs", () => {
    const notes = [expect.stringContaining("The 3 puzzles have only 1 move graph")];
    expect(run({ pawns: 7, difficulty: "hard", count: 3 })).toMatchObject({ graphs: 1, notes });
  });

  it.each([
    { pawns: [2, 5], difficulty: "easy", count: 6 },
    { pawns: 4, count: 101 },
  ])("of %o keeps quiet about repeats that nobody need mend", (options) => {
    const { graphs, notes } = run(options);
    expect([graphs < options.count, notes]).toEqual([true, []]);
  });

  it.each([
    [{ pawns: 5, count: 2 }, "medium ones need 6 pawns"],
    [{ pawns: 12 }, "the run has only 1 puzzle"],
  ])("of %o says why it cannot rise", (options, cause) => {
    const { notes } = run({ ...options, difficulty: "rising" });
    expect(notes).toEqual([`The level cannot rise: every puzzle is easy, since ${cause}.`]);
  });

  it.each([
    [14, [4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]],
    [3, [4, 7, 10]],
    [1, [4]],
  ])("of %i rises through a range of pawns", (count, pawns) => {
    expect(run({ pawns: [4, 10], count }).puzzles.map(({ solution }) => solution.length - 1)).toEqual(pawns);
  });

  it("holds each level back until the pawns are enough for it", () => {
    const { puzzles } = run({ pawns: [3, 10], count: 8, difficulty: "rising" });
    const levels = ["easy", "easy", "easy", "medium", "hard", "hard", "hard", "expert"];
    expect(puzzles.map(({ difficulty }) => difficulty)).toEqual(levels);
    expect(puzzles.map(({ solution }) => levelOf(solution))).toEqual(levels);
  });

  it("of tough puzzles defeats the method that settles most expert ones", () => {
    const settled = (options) =>
      run({ pawns: 14, count: 20, ...options }).puzzles.filter(({ solution }) => isSettledFromBothEnds(solution));
    expect(settled({ difficulty: "expert" }).length).toBeGreaterThan(15);
    expect(settled({ tough: true })).toEqual([]);
  });
});
