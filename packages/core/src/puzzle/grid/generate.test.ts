import { expect, test } from "vitest";
import { completions, isFilledAtSight, LEAPS } from "../../../test/fill-in-oracle.js";
import { Budget } from "../../base/budget.js";
import { Random } from "../../base/random.js";
import {
  boardFromId,
  complete,
  count,
  DIFFICULTIES,
  GaveUpError,
  generate,
  parseBoard,
  parseGrid,
  puzzleId,
  solutions,
  transformBoard,
  write,
} from "../../index.js";
import { poseProblem } from "../../rules/pose.js";
import { mixedTours } from "./mixed-tours.js";

/** `GRIDS=200` makes the first test the whole check. */
const GRIDS = Number(process.env.GRIDS ?? 8);
const grids = (options) => generate({ kind: "grid", seed: 1, ...options });

test.each(Object.keys(LEAPS))(
  "the %s's grids have one completion, and only the easy ones are filled at sight",
  (leaper) => {
    const made = grids({ leaper, size: "8x8", count: GRIDS, difficulty: "rising" });
    expect([...new Set(made.map(({ difficulty }) => difficulty))]).toEqual(DIFFICULTIES);
    for (const { grid, solution, difficulty } of made) {
      expect(completions(grid, LEAPS[leaper])).toEqual([solution]);
      expect(isFilledAtSight(grid, LEAPS[leaper])).toBe(difficulty === "easy");
    }
  },
  GRIDS * 5000,
);

test.each([
  [{ size: "6x6", closed: true }, LEAPS.knight],
  [{ size: "6x6", closed: true, leaper: "wazir" }, LEAPS.wazir],
  [{ size: "5x5", closed: true, leaper: "king", difficulty: "hard" }, LEAPS.king],
  [{ size: "6x6", leaper: "0,3+1,2" }, ["0,3", "1,2"]],
  [{ shape: "-pppp-\npppppp\npp--pp\npp--pp\npppppp\n-pppp-", leaper: "king" }, LEAPS.king],
])("%j: one completion, which the id and the puzzle both give", (options, leaps) => {
  for (const puzzle of grids({ ...options, count: 4 })) {
    const { id, grid, solution } = puzzle;
    expect(completions(grid, leaps, options.closed)).toEqual([solution]);
    expect(grid.flat().filter((number) => number === null)).toHaveLength(options.shape ? 8 : 0);
    for (const given of [id, puzzle, boardFromId(id), parseGrid(id), parseBoard(JSON.stringify(puzzle))]) {
      expect(complete(given)).toEqual({ status: "solved", path: solution, unique: true });
      expect(puzzleId(given)).toBe(id);
    }
    expect(count(id).count).toBe(1n);
    for (const format of ["grid", "csv", "json"]) expect(puzzleId(parseBoard(write(id, format)))).toBe(id);
    expect(complete(transformBoard(id, "quarter-turn")).unique).toBe(true);
  }
});

test("the independent check sees a second completion", () => {
  const blank = (rows, cols) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => Number(row + col === 0)));
  expect(completions(blank(5, 5), LEAPS.knight, false, 999)).toHaveLength(304);
  expect(completions(blank(4, 4), LEAPS.wazir, true, 999)).toHaveLength(12);
});

test("a seed gives the same grids, however many follow", () => {
  const ids = (options) => grids({ size: "6x6", ...options }).map(({ id }) => id);
  expect(ids({ count: 5 }).slice(0, 3)).toEqual(ids({ count: 3 }));
  expect(new Set([...ids({ count: 3 }), ...ids({ count: 3, seed: 2 })]).size).toBe(6);
});

test("only a board with no tour is impossible: a search that fails has given up", () => {
  expect(() => grids({ size: "4x4" })).toThrow(expect.objectContaining({ code: "impossible" }));
  expect(() => grids({ size: "5x5", closed: true })).toThrow(/no closed tour.*so no grid/s);
  for (const options of [{ difficulty: "expert" }, { count: 500 }]) {
    expect(() => grids({ size: "3x4", ...options })).toThrow(GaveUpError);
    expect(() => grids({ size: "3x4", ...options })).toThrow(/may exist/);
  }
});

test.each([
  [{ kind: "grid", pawns: 5 }, "pawns"],
  [{ kind: "grid", tough: true }, "tough"],
  [{ kind: "grid", guards: 1 }, "guards"],
  [{ kind: "grid", size: "6x6", shape: "5x5" }, "shape"],
  [{ kind: "grid", size: "200x200" }, "size"],
  [{ kind: "grid", size: "1x2", leaper: "king" }, "size"],
  [{ pawns: 5, leaper: "king" }, "leaper"],
  [{ kind: "route", pawns: 2, closed: true }, "closed"],
  [{}, "pawns"],
])("%j is refused", (options, field) => {
  expect(() => generate(options)).toThrow(expect.objectContaining({ field }));
});

test.each([
  [{ rows: 5, cols: 5 }, {}],
  [{ rows: 4, cols: 4 }, { leaper: "wazir" }],
  [{ rows: 5, cols: 6 }, { closed: true }],
])("tours of %j under %j use each move about as often as all tours do", (size, rules) => {
  const shares = (paths) => {
    const uses = new Map();
    for (const path of paths) {
      const steps = rules.closed ? [...path, path[0]] : path;
      const moves = steps.slice(1).map((to, at) => [steps[at], to].sort().join(" "));
      for (const move of moves) uses.set(move, (uses.get(move) ?? 0) + 1 / paths.length);
    }
    return uses;
  };
  const { graph, draw } = mixedTours(poseProblem(size, rules), new Budget());
  const drawn = Array.from({ length: 600 }, (_, at) => Array.from(draw(new Random(1, at)), (v) => graph.square(v)));
  const found = shares(drawn);
  for (const [move, share] of shares([...solutions(size, rules)])) {
    expect(Math.abs((found.get(move) ?? 0) - share)).toBeLessThan(0.1);
  }
});

test("an id of version 3 keeps its meaning, and refuses a rule that it cannot hold", () => {
  const { clues, rules } = boardFromId("pz3_55nn51086m2jk321mab24w2j");
  expect(rules).toEqual({ leaper: "king" });
  expect(clues.join(" ")).toBe("0,0,0,0,15 0,0,0,12,0 19,1,0,0,11 0,25,0,0,0 0,4,7,6,0");
  expect(() => puzzleId({ board: clues, rules: { wrap: "both" } })).toThrow(/`wrap` cannot be obeyed/);
});
