import { describe, expect, test } from "vitest";
import { faultUnder, meetsEveryRule, moveId, movesOf } from "../../../test/any-rules.js";
import { ruleProblems } from "../../../test/rule-problems.js";
import { check, complete, count, parseSize, sample, solutions, solve } from "../../index.js";

test.each([
  // OEIS A309271, A309273 and A329370.
  ["4x8", { magic: "semi", distinct: true }, 0n],
  ["4x7", { magic: "columns", distinct: true }, 9n],
  ["4x8", { magic: "columns", distinct: true }, 16n],
  ["4x6", { magic: "rows", distinct: true }, 16n],
  ["4x8", { magic: "rows", distinct: true }, 136n],
  ["8x4", { magic: "columns", distinct: true }, 136n],
])("%s under %j has the published count, and lists as many", (size, rules, expected) => {
  expect(count(size, rules)).toEqual({ status: "counted", count: expected, directed: expected });
  expect([...solutions(size, rules)]).toHaveLength(Number(expected));
});

test("finding, listing, counting and completing agree with plain enumeration, under any other rules", () => {
  const met = new Set();
  const frames = "2x3 2x4 2x5 3x3 3x4 4x2 4x3 2x2 1x5 2x6".split(" ").map(parseSize);
  const problems = [
    ...ruleProblems(60, { seed: 5, mostSquares: 12, rulesEach: 4 }),
    ...ruleProblems(120, { seed: 6, mostSquares: 12, rulesEach: 4, frames }),
  ];
  for (const [at, { board, walks, rules: others }] of problems.entries()) {
    const rules = { ...others, magic: ["rows", "columns", "rows", "columns", "semi", "rows", "full"][at % 7] };
    const context = JSON.stringify({ ...board, mask: board.mask?.join(""), rules });
    const forbidden = new Set(rules.forbid.map((move) => moveId(...move)));
    const tours = walks.filter(
      (walk) => meetsEveryRule(board, walk, rules) && !movesOf(walk).some((move) => forbidden.has(move)),
    );
    expect(Array.from(solutions(board, rules), String).sort(), context).toEqual(tours.map(String).sort());
    expect(count(board, rules).count, context).toBe(BigInt(tours.length));
    const verdict = solve(board, { ...rules, seed: at });
    expect(verdict.status, context).toBe(tours.length > 0 ? "solved" : "unsolvable");
    if (!verdict.path) continue;
    expect(faultUnder(board, verdict.path, rules), context).toBeNull();
    expect(check(verdict, board, rules).valid, context).toBe(true);
    for (const rule of Object.keys(rules)) if (rules[rule] && rules[rule].length !== 0) met.add(rule);

    const step = at % verdict.path.length;
    const grid = Array.from({ length: board.rows }, () => new Array(board.cols).fill(null));
    for (const [index, [row, col]] of verdict.path.entries()) grid[row][col] = index === step ? step + 1 : 0;
    const fitting = tours.filter((tour) => `${tour[step]}` === `${verdict.path[step]}`);
    expect(Array.from(solutions(grid, rules), String).sort(), context).toEqual(fitting.map(String).sort());
  }
  expect([...met].sort().join(" ")).toBe(
    "closed end forbid halves indian leaper magic open require start symmetry wrap",
  );
});

describe("on the chessboard", () => {
  const board = { rows: 8, cols: 8, mask: null, knight: null };
  test.each([{ magic: "semi", closed: true }, { magic: "rows" }])("%j is met", (rules) => {
    expect(faultUnder(board, solve(board, rules).path, rules)).toBeNull();
  });

  test("symmetric tours serve a list too, and a tour with a required move", () => {
    const signal = { aborted: false };
    const briefly = { signal, onProgress: ({ steps }) => (signal.aborted = steps > 1e8) };
    const [first, second] = solutions(board, { magic: "semi", ...briefly });
    expect(second).not.toEqual(first);
    for (const path of [first, second]) expect(faultUnder(board, path, { magic: "semi" })).toBeNull();
    const rules = {
      magic: "semi",
      require: [
        [
          [7, 0],
          [5, 1],
        ],
      ],
    };
    expect(faultUnder(board, solve(board, { ...rules, ...briefly }).path, rules)).toBeNull();
  });

  test("the sums pick among the completions of a few clues", () => {
    const { path } = solve(board, { magic: "semi", seed: 2 });
    const grid = Array.from({ length: 8 }, () => new Array(8).fill(0));
    for (const [step, [row, col]] of path.entries()) if (step % 5 === 0) grid[row][col] = step + 1;
    const all = [...solutions(grid)];
    const magic = all.filter((tour) => faultUnder(board, tour, { magic: "semi" }) === null);
    expect(all.length).toBeGreaterThan(magic.length);
    expect(Array.from(solutions(grid, { magic: "semi" }), String).sort()).toEqual(magic.map(String).sort());
    expect(complete(grid, { magic: "semi" }).unique).toBe(magic.length === 1);
  });
});

test.each([
  ["5x6", "columns", /add up to 465, which 6 columns cannot share/],
  ["7x7", "rows", /odd.* even/],
  ["10x14", "semi", /Jelliss/],
  ["8x8", "full", /Stertenbrink/],
  ["4x8", "full", /no diagonals/],
])("%s has no tour whose magic is %s, for a known reason", (size, magic, message) => {
  expect(solve(size, { magic }).reason).toMatchObject({ kind: "theorem", message });
  expect(count(size, { magic }).count).toBe(0n);
});

test("7x8 has a tour with magic rows", () => {
  const board = { rows: 7, cols: 8, mask: null, knight: null };
  const { path } = solve(board, { magic: "rows" });
  expect(faultUnder(board, path, { magic: "rows" })).toBeNull();
});

test("a check names a line that does not add up, and a sample draws only magic tours", () => {
  const [magic] = sample("4x6", { magic: "rows", seed: 1 });
  expect(check(magic, "4x6", { magic: "rows" }).valid).toBe(true);
  const { problems } = check(magic, "4x6", { magic: "semi" });
  expect(problems[0].message).toMatch(/^The numbers of column [a-f] add up to \d+, not 50\.$/);
});
