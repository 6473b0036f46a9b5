import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faultUnder, meetsEveryRule, moveId, movesOf } from "../../../test/any-rules.js";
import { fitsClues, gridOf, someSteps } from "../../../test/grids.js";
import { isLeap } from "../../../test/oracle.js";
import { ruleProblems } from "../../../test/rule-problems.js";
import { Budget } from "../../base/budget.js";
import { Random } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { boardWithClues } from "../../board/grid.js";
import {
  check,
  complete,
  count,
  drawSvg,
  InputError,
  parseBoard,
  parseGrid,
  solutions,
  solve,
  transformBoard,
  write,
} from "../../index.js";
import { describeCount } from "../../queries/describe-count.js";
import { poseClued } from "../../rules/clues.js";
import { countCompletions } from "./completions.js";

const CORNER_TO_CENTRE = "1 . . . .\n. . . . .\n. . 25 . .\n. . . . .\n. . . . .";

/** Checks every question about a grid against the tours that meet the rules, and returns how many fit it. */
function compare(board, tours, grid, rules) {
  const context = JSON.stringify({ grid, rules });
  const expected = tours
    .filter((path) => fitsClues(grid, path))
    .map(String)
    .sort();
  const completion = complete(grid, rules);
  expect(completion.unique, context).toBe(expected.length === 0 ? undefined : expected.length === 1);
  const answers = [completion];
  if (grid.flat().some(Boolean)) {
    const clued = boardWithClues(grid);
    const all = BigInt(expected.length);
    expect([...solutions(clued, rules)].map(String).sort(), context).toEqual(expected);
    expect(count(clued, rules), context).toEqual({ status: "counted", count: all, directed: all });
    for (const limit of [2, 150]) {
      expect(count(clued, { ...rules, limit }).count, context).toBe(BigInt(Math.min(limit, expected.length)));
    }
    answers.push(solve(clued, { ...rules, seed: expected.length }));
  }
  for (const { status, path } of answers) {
    expect(status, context).toBe(expected.length > 0 ? "solved" : "unsolvable");
    if (path) expect([faultUnder(board, path, rules), fitsClues(grid, path)], context).toEqual([null, true]);
  }
  return expected.length;
}

function toursUnder(board, walks, rules) {
  const forbidden = new Set(rules.forbid?.map((move) => moveId(...move)));
  return walks.filter(
    (walk) => meetsEveryRule(board, walk, rules) && !movesOf(walk).some((move) => forbidden.has(move)),
  );
}

test("completing, solving, listing and counting agree with plain enumeration under every combination of rules", () => {
  const random = new Random("clues");
  const met = new Set();
  for (const { board, walks, rules } of ruleProblems(150, { seed: 5, mostSquares: 10, rulesEach: 6 })) {
    const tours = toursUnder(board, walks, rules);
    const ends = { start: rules.start, end: rules.end };
    const models = tours.length > 0 && random.below(4) > 0 ? tours : toursUnder(board, walks, ends);
    const model = models[random.below(models.length)];
    if (!model) continue;
    const found = compare(board, tours, gridOf(board, model, someSteps(model, random.below(4), random)), rules);
    const used = Object.keys(rules).filter((rule) => rules[rule] && rules[rule].length !== 0);
    if (found > 0) for (const rule of [...used, rules.symmetry ?? "symmetry"]) met.add(rule);
  }
  const rules =
    "leaper wrap require forbid start end closed open symmetry indian halves half-turn eulerian bergholtian quarter-turn mirror";
  expect([...met].sort()).toEqual(rules.split(" ").sort());
});

// Here runs are long enough for the main engine to finish, and completions many enough to be tallied.
test.each([
  [{ rows: 4, cols: 6 }, { leaper: [[0, 1]] }],
  [
    { rows: 4, cols: 6 },
    { leaper: [[0, 1]], closed: true, wrap: "rows" },
  ],
  [{ rows: 5, cols: 5 }, {}],
  [
    { rows: 2, cols: 6 },
    {
      leaper: [
        [0, 1],
        [1, 1],
      ],
    },
  ],
])("agrees with the tours of %j under %j", (size, moving) => {
  const random = new Random(size.rows);
  const numberings = (path) =>
    moving.closed ? path.map((_, at) => [...path.slice(at), ...path.slice(0, at)]) : [path];
  const walks = [...solutions(size, moving)].flatMap((path) => [path, path.toReversed()]).flatMap(numberings);
  const counts = Array.from({ length: 6 }, (_, trial) => {
    const model = walks[random.below(walks.length)];
    const step = random.below(model.length - 1);
    const rules = { ...moving, require: trial % 3 === 0 ? [model.slice(step, step + 2)] : [] };
    const grid = gridOf(size, model, someSteps(model.slice(0, trial % 2 ? 6 : undefined), 1 + random.below(2), random));
    return compare(
      size,
      toursUnder(
        size,
        walks.filter((path) => fitsClues(grid, path)),
        rules,
      ),
      grid,
      rules,
    );
  });
  expect(Math.max(...counts)).toBeGreaterThan(100);
});

test("a board that was read from a grid keeps its clues", () => {
  const board = parseBoard(CORNER_TO_CENTRE);
  expect(describeCount(board, {}, count(board))).toBe("16 completions of the 5x5 grid from a5 ending on c3.");
  expect(solve(board).path.at(-1)).toEqual([2, 2]);
});

test.each([
  [{ end: [0, 4] }, /`end` is e5, but the grid has its 25 on c3/],
  [{ start: [2, 2] }, /`start` is c3, but the grid has 25 there, not 1/],
])("refuses %j beside clues", (rules, message) => {
  expect(() => complete(parseGrid(CORNER_TO_CENTRE), rules)).toThrow(InputError);
  expect(() => complete(parseGrid(CORNER_TO_CENTRE), rules)).toThrow(message);
});

test("a piece may have more than 32 moves from a square", () => {
  const size = { rows: 9, cols: 9 };
  const leaper = [
    [0, 1],
    [1, 1],
    [0, 2],
    [1, 2],
    [2, 2],
    [1, 3],
    [2, 3],
  ];
  const { path } = solve(size, { leaper, seed: 1 });
  const steps = [...path.keys()].filter((step) => step !== 40);
  expect(complete(gridOf(size, path, steps), { leaper })).toEqual({ status: "solved", path, unique: true });
});

test("what else is done with such a board keeps its clues, or refuses them", () => {
  const board = parseBoard("1 . . .\n. . . 5\n. . . .");
  const { path } = solve(board);
  const other = [...solutions({ rows: 3, cols: 4 }, { start: [0, 0] })][0];
  expect(check(path, board).valid).toBe(true);
  expect(check(other, parseBoard("1 . . .\n. . . .\n. . . 2")).problems[0].message).toMatch(/has 2 on d1/);
  expect(transformBoard(board, "transpose").clues).toEqual([
    [1, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
    [0, 5, 0],
  ]);
  expect(drawSvg({ board, path })).toBe(drawSvg({ board: parseBoard("3x4"), path }));
  expect(() => write({ board }, "diagram")).toThrow(/cannot hold numbers/);
  expect(drawSvg({ board }, { coordinates: false }).match(/\d+(?=<\/text>)/g)).toEqual(["1", "5"]);
});

test.each([9, 10])("completes the large grid clues-%i, on which guessing alone stalls", (id) => {
  const cases = readFileSync(new URL("../../../../../bench/data/slow.jsonl", import.meta.url), "utf8").split("\n");
  const grid = parseGrid(JSON.parse(cases[id - 1]).grid);
  const { path, unique } = complete(grid);
  const listed = [];
  for (const other of solutions(boardWithClues(grid))) if (listed.push(String(other)) === 20) break;
  expect(new Set(listed).size).toBe(20);
  expect([faultUnder(boardWithClues(grid), path, {}), fitsClues(grid, path), unique]).toEqual([null, true, false]);
});

test("drops beliefs that have come to rest about a mistake", () => {
  const cases = readFileSync(new URL("../../../../../bench/data/grids-more.jsonl", import.meta.url), "utf8");
  const { grid } = JSON.parse(cases.split("\n").find((line) => line.includes('"large-20"')));
  const problem = poseClued(boardWithClues(parseGrid(grid)), {});
  expect(withinSteps(new Budget(), 1.5e8, (stint) => countCompletions(problem, stint, 2n))?.count).toBe(2n);
});

const GRIDS = readFileSync(new URL("../../../../../bench/data/grids.jsonl", import.meta.url), "utf8");

test.each(["knight-5", "knight-10", "king-8", "wazir-11"])("learns enough to settle the grid %s in few steps", (id) => {
  const { grid, leaper, unique } = JSON.parse(GRIDS.split("\n").find((line) => line.includes(`"${id}"`)));
  const problem = poseClued(boardWithClues(parseGrid(grid)), { leaper });
  const counted = withinSteps(new Budget(), 6e6, (stint) => countCompletions(problem, stint, 2n));
  expect(counted?.count).toBe(unique ? 1n : 2n);
});

/** Plain recursion, which turns back only where the next clue is too many moves off. */
function* walksThrough(grid, isMove) {
  const squares = grid.flatMap((line, row) => line.map((_, col) => [row, col]));
  const clues = new Map(squares.map((square) => [grid[square[0]][square[1]], square]));
  const near = new Map(squares.map((from) => [from, squares.filter((to) => isMove(from, to))]));
  const reach = [];
  for (let number = squares.length; number > 0; number--) {
    const open = clues.has(number) ? [clues.get(number)] : squares.filter(([row, col]) => !grid[row][col]);
    reach[number] = new Set(open.filter((from) => near.get(from).some((to) => reach[number + 1]?.has(to) ?? true)));
  }
  function* onwards(path) {
    if (path.length === squares.length) return yield path;
    for (const next of near.get(path.at(-1)) ?? squares) {
      if (reach[path.length + 1].has(next) && !path.includes(next)) yield* onwards([...path, next]);
    }
  }
  yield* onwards([]);
}

// Here the places take two words, and failures are many enough to be learnt from.
test.each([{}, { closed: true }, { symmetry: "half-turn" }])("agrees with plain recursion on 6x6 under %j", (rules) => {
  const size = { rows: 6, cols: 6, mask: null, knight: null };
  const random = new Random("lessons");
  const counts = Array.from({ length: 3 }, (_, seed) => {
    const { path } = solve(size, { ...rules, seed });
    const grid = gridOf(
      size,
      path,
      [0, 1, 2, 3, 4, 5, 6].map((part) => 5 * part + random.below(3)),
    );
    const walks = [...walksThrough(grid, isLeap)];
    const halves = { top: path.slice(0, 18).filter(([row]) => row < 3).length };
    return [rules, { ...rules, halves }].map((all) => compare(size, toursUnder(size, walks, all), grid, all));
  });
  expect(Math.max(...counts.flat())).toBeGreaterThan(1);
});
