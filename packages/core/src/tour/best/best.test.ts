import { describe, expect, test } from "vitest";
import { aboutCentre, isClosedUnder, MAPS, movesOf } from "../../../test/any-rules.js";
import { bestWalks, everyPartialWalk, measure, valueUnder } from "../../../test/best-oracle.js";
import { allSquares, pathFault } from "../../../test/oracle.js";
import { ruleProblems } from "../../../test/rule-problems.js";
import { Random } from "../../base/random.js";
import { poseMovement } from "../../board/movement.js";
import { check, count, createBoard, parseBoard, parseTour, sample, solutions, solve } from "../../index.js";
import { measureDrawing } from "../check/drawing.js";

/** On a wrapped board, as `check` measures, which shares nothing with the search but the choice of a leap. */
function measureOn(board, rules) {
  if (!rules.wrap) return measure;
  return (path, closed) => {
    const { crossings, turns } = measureDrawing(path, board, poseMovement(board, rules), closed);
    return { crossings, angles: turns.flatMap(({ angle, count }) => Array(count).fill(angle)) };
  };
}

function expectAsListed(board, rules) {
  const { walks, value } = bestWalks(board, rules, measureOn(board, rules));
  const isNumbered = rules.indian || rules.halves;
  const nameOf = (path) =>
    isNumbered || path.length === 1 ? String(path) : movesOf(path, isClosedUnder(rules)).sort().join();
  const known = new Set(walks.map(String));
  const drawings = [...new Set(walks.map(nameOf))].sort();
  const about = JSON.stringify({ rows: board.rows, cols: board.cols, squares: allSquares(board), rules });

  const found = solve(board, rules);
  if (walks.length === 0) expect(found.status, about).toBe("unsolvable");
  else {
    expect(known.has(String(found.path)), about).toBe(true);
    expect([found.value, found.bound, found.optimal], about).toEqual([
      value,
      value,
      value === undefined ? value : true,
    ]);
  }
  if (rules.longest && found.path) {
    const crossings = rules.uncrossed ? 0 : expect.any(Number);
    expect(check(found.path, board, rules), about).toMatchObject({ valid: true, moves: value, crossings });
  }
  const listed = [...solutions(board, rules)];
  expect(listed.map(nameOf).sort(), about).toEqual(drawings);
  const drawn = [...sample(board, { ...rules, count: 2, seed: 1 })];
  expect(
    [...listed, ...drawn].every((path) => known.has(String(path))),
    about,
  ).toBe(true);
  const counted = count(board, rules);
  expect([Number(counted.count), counted.value], about).toEqual([drawings.length, value]);
  if (!isClosedUnder(rules)) expect(Number(counted.directed), about).toBe(walks.length);
  expect(count(board, { ...rules, limit: 2 }).status, about).toBe(drawings.length < 2 ? "counted" : "at-least");
  return walks.length > 0;
}

describe("agrees with listing, for any piece and under every rule", () => {
  const MEASURES = ["crossings", "crossings", "turns", "acute", "obtuse", 90, 180, 45, 53];

  test("the fewest and the most", () => {
    const random = new Random(1);
    let solved = 0;
    for (const { board, rules } of ruleProblems(36, { seed: 28, mostSquares: 11, rulesEach: 2 })) {
      const { symmetry, open, indian, halves, ...plain } = rules;
      for (const others of [rules, plain]) {
        const goal = { [random.below(2) ? "fewest" : "most"]: MEASURES[random.below(MEASURES.length)] };
        const asked = [goal, goal, goal, { ...goal, uncrossed: true }, { uncrossed: true }][random.below(5)];
        solved += expectAsListed(board, { ...others, ...asked });
      }
    }
    expect(solved).toBeGreaterThan(60);
  });

  test("the longest", () => {
    const random = new Random(2);
    let partial = 0;
    for (const { board: whole, rules } of ruleProblems(80, { seed: 29, mostSquares: 13, rulesEach: 2 })) {
      const { symmetry, open, indian, halves, ...plain } = rules;
      const named = [plain.start, plain.end, ...plain.require.flat(), ...plain.forbid.flat()].map(String);
      const pawns = allSquares(whole).filter((square, at) => !at || named.includes(`${square}`) || random.below(4));
      const board = createBoard({ rows: whole.rows, cols: whole.cols, pawns });
      if (!everyPartialWalk(board, plain, 5000)) continue;
      const asked = { ...plain, longest: true, uncrossed: random.below(2) === 0 };
      if (expectAsListed(board, asked)) partial += solve(board, asked).path.length < pawns.length;
    }
    expect(partial).toBeGreaterThan(25);
  });

  test.each([
    ["4x4", { longest: true }],
    ["4x4", { longest: true, closed: true }],
    ["4x4", { longest: true, uncrossed: true }],
    ["3x5", { longest: true, uncrossed: true, closed: true }],
    ["3x7", { most: 90 }],
    ["2x2", { longest: true }],
  ])("distinct ones: %s %j", (size, rules) => {
    const board = parseBoard(size);
    const maps = Object.values(MAPS).map((map) => aboutCentre(allSquares(board), map));
    const nameOf = (path) => (path.length === 1 ? String(path) : movesOf(path, rules.closed).sort().join());
    const classOf = (path) =>
      maps
        .filter((map) =>
          allSquares(board).every((square) =>
            map(square).every((line, axis) => line >= 0 && line < [board.rows, board.cols][axis]),
          ),
        )
        .map((map) => nameOf(path.map(map)))
        .sort()[0];
    const classes = [...new Set(bestWalks(board, rules).walks.map(classOf))].sort();
    expect([...solutions(board, { ...rules, distinct: true })].map(classOf).sort()).toEqual(classes);
    expect(count(board, { ...rules, distinct: true }).count).toBe(BigInt(classes.length));
  });

  test("with clues", () => {
    const grid = parseBoard("1 . . . .\n. . . . .\n. . 25 . .\n. . . . .\n. . . . .");
    const values = [...solutions(grid)].map((path) => valueUnder(path, { most: 90 }));
    const value = Math.max(...values);
    expect(solve(grid, { most: 90 })).toMatchObject({ value, optimal: true });
    expect(count(grid, { most: 90 }).count).toBe(BigInt(values.filter((each) => each === value).length));
  });
});

describe("checking a path that misses squares", () => {
  const CROSSED = ["a1", "c2", "a3", "b1"];
  const RULES = { longest: true, uncrossed: true };

  test("measures it, though it is no tour", () => {
    expect(check(CROSSED, "4x4")).toMatchObject({ valid: false, moves: 3, missed: 12, crossings: 1 });
    expect(check(["a1", "c3"], "4x4").crossings).toBeUndefined();
  });

  test("names the first crossing", () => {
    expect(check(CROSSED, "4x4", { longest: true })).toMatchObject({ valid: true, crossings: 1 });
    expect(check(CROSSED, "4x4", RULES).problems).toMatchObject([{ step: 4, message: "a3–b1 crosses a1–c2." }]);
  });

  test("takes a grid with blanks, but not with a gap in its numbers", () => {
    const gridWith = (last) => parseTour(`1 . . .\n. . 2 .\n${last} . . .`);
    expect(check(gridWith(3), undefined, RULES)).toMatchObject({ valid: true, moves: 2, missed: 9 });
    expect(check(gridWith(4), undefined, RULES).problems).toMatchObject([{ message: "The number 3 is missing." }]);
  });
});

describe("published values", () => {
  // Knuth, TAOCP pre-fascicle 8A, answer 158.
  test.each([
    [{ most: 180 }, 19, 112n],
    [{ fewest: 90 }, 2, 1152n],
    [{ most: "acute" }, 42, 56n],
    [{ fewest: "obtuse" }, 4, 4n],
    [{ most: "obtuse" }, 47, 464n],
  ])("closed 8x8, %j", (goal, value, tours) => {
    expect(count("8x8", { closed: true, ...goal })).toMatchObject({ value, count: tours });
  });

  // OEIS A003192 and A157416.
  test.each([
    ["3x13", 14, 10],
    ["5x9", 22, 20],
    ["6x6", 17, 12],
    ["6x8", 25, 22],
  ])("the longest uncrossed paths of %s", (size, open, closed) => {
    const rules = { longest: true, uncrossed: true };
    expect(solve(size, rules)).toMatchObject({ value: open, optimal: true });
    expect(solve(size, { ...rules, closed: true })).toMatchObject({ value: closed, optimal: true });
  });
});

describe("cut short", () => {
  /** Stops at the same place on every machine. */
  function afterChecks(checks) {
    return {
      get aborted() {
        return --checks < 0;
      },
    };
  }

  test("it gives the best so far, which is not called optimal", () => {
    const rules = { closed: true, fewest: "crossings" };
    const found = solve("8x8", { ...rules, signal: afterChecks(60) });
    expect(pathFault(parseBoard("8x8"), found.path, rules)).toBeNull();
    expect(found).toMatchObject({ value: valueUnder(found.path, rules), optimal: false });
    expect(found.bound).toBeGreaterThan(40);
    expect(found.bound).toBeLessThanOrEqual(69);
    expect(count("8x8", { ...rules, signal: afterChecks(60) })).toEqual({ status: "unknown", limit: "cancelled" });
  });

  test("windows improve a board that there is no memory to sweep", () => {
    const rules = { closed: true, fewest: "turns" };
    const found = solve("20x20", { ...rules, memoryMb: 4, signal: afterChecks(200) });
    expect(pathFault(parseBoard("20x20"), found.path, rules)).toBeNull();
    expect(found).toMatchObject({ value: valueUnder(found.path, rules), optimal: false });
    expect(found.value).toBeLessThan(0.85 * valueUnder(solve("20x20", { closed: true }).path, rules));
  });

  test("windows grow a path between far squares", () => {
    const rules = { longest: true, uncrossed: true, start: [0, 0], end: [19, 19] };
    const { path, value } = solve("20x20", { ...rules, memoryMb: 4, signal: afterChecks(300) });
    expect([path[0], path.at(-1), path.length - 1]).toEqual([rules.start, rules.end, value]);
    expect(new Set(path.map(String)).size).toBe(path.length);
    expect(measure(path, false).crossings).toBe(0);
    expect(value).toBeGreaterThan(60);
  });

  test("progress has the value, the bound and the path", () => {
    const rules = { closed: true, most: "crossings" };
    const signal = { aborted: false };
    let last = {};
    const onProgress = (progress) => {
      last = progress;
      signal.aborted = progress.value !== undefined;
    };
    const found = solve("8x8", { ...rules, signal, onProgress });
    expect([last.value, last.bound]).toEqual([found.value, found.bound]);
    expect(Array.from(last.cells, (cell) => [cell >> 3, cell & 7])).toEqual(found.path);
  });

  test("a few of very many ties are listed, each once, without counting them all", () => {
    const rules = { closed: true, fewest: 180 };
    const paths = [...solutions("6x7", { ...rules, limit: 3000 })];
    expect(new Set(paths.map((path) => movesOf(path, true).sort().join())).size).toBe(3000);
    expect(count("6x7", { ...rules, limit: 1000 })).toMatchObject({ status: "at-least", value: 0 });
  });
});

test.each([
  [{ fewest: 90, most: 90 }, /`fewest` and `most` cannot go together/],
  [{ longest: true, most: 90 }, /`most`|`longest`/],
  [{ longest: true, symmetry: "half-turn" }, /`longest` and `symmetry` cannot go together/],
  [{ most: "bends" }, /"crossings"/],
  [{ most: 181 }, /1 to 180/],
  [{ most: 90, scramble: true }, /`most`/],
])("%j is refused", (rules, message) => {
  expect(() => solve("10x10", rules)).toThrow(message);
});

describe("within a few million steps", () => {
  const briefly = (steps) => {
    const signal = { aborted: false };
    return { signal, onProgress: (progress) => (signal.aborted = progress.steps > steps) };
  };

  test.each([
    // A camel keeps its colour, and this piece the parity of its row and of its column.
    ["12x12", "camel", 71],
    ["20x20", "0,2", 99],
  ])("the longest path of %s for %s is bounded by the part of the board that it can reach", (size, leaper, value) => {
    expect(solve(size, { longest: true, leaper, ...briefly(1e7) })).toMatchObject({ value, optimal: true });
  });

  test("a king's uncrossed tour is found on a board too wide to sweep", () => {
    const rules = { uncrossed: true, leaper: "king" };
    const found = solve("20x20", { ...rules, ...briefly(5e7) });
    expect(found.status).toBe("solved");
    expect(check(found, "20x20", rules)).toMatchObject({ valid: true, crossings: 0 });
  });
});
