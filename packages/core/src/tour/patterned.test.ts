import { describe, expect, it } from "vitest";
import { diagram } from "../../test/boards.js";
import { allSquares, everyPath, isLeap } from "../../test/oracle.js";
import { drawingOf, halvesOf, isIndian, meetsRules, patternFault, symmetriesOf } from "../../test/patterns.js";
import { Budget } from "../base/budget.js";
import { GaveUpError } from "../base/errors.js";
import { Random } from "../base/random.js";
import { withinSteps } from "../base/stint.js";
import { createBoard } from "../board/board.js";
import { squaresOf } from "../board/square.js";
import { MoveGraph } from "../graph/move-graph.js";
import { SYMMETRIES } from "../rules/names.js";
import { poseProblem } from "../rules/pose.js";
import { isPatterned } from "../rules/table.js";
import { countTours, listTours, searchTour } from "./methods.js";
import { countBySifting } from "./numbered/sift.js";
import { fold } from "./symmetric/folding.js";
import { kindsOf } from "./symmetric/kinds.js";

const full = (size) => createBoard({ rows: Number(size.split("x")[0]), cols: Number(size.split("x")[1]) });
const without = (size, isHole) =>
  createBoard({
    rows: full(size).rows,
    cols: full(size).cols,
    pawns: allSquares(full(size)).filter(([row, col]) => !isHole(row, col)),
  });
const count = (board, rules, limit) => countTours(poseProblem(board, rules), new Budget(), limit);
const find = (board, rules, seed) => searchTour(poseProblem(board, rules), new Budget(), seed);

function* list(board, rules) {
  for (const cells of listTours(poseProblem(board, rules), new Budget())) yield squaresOf(cells, board);
}

function expectTour(board, rules, seed) {
  const verdict = find(board, rules, seed);
  expect(verdict.status, JSON.stringify(rules)).toBe("solved");
  const path = squaresOf(verdict.cells, board);
  expect(patternFault(board, path, rules)).toBeNull();
  return path;
}

const PLATE_III = { symmetry: "half-turn", start: [0, 0], halves: { top: 15, left: 21 } };

describe("known counts", () => {
  // Knuth, TAOCP pre-fascicle 8A, answer 138.
  it.each([
    ["6x5", "mirror", 4n],
    ["6x7", "mirror", 530n],
    ["10x3", "mirror", 4n],
    ["6x5", "eulerian", 0n],
    ["6x7", "eulerian", 526n],
    ["10x3", "eulerian", 0n],
    ["6x5", "bergholtian", 0n],
    ["6x7", "bergholtian", 38n],
    ["8x5", "bergholtian", 22n],
    ["10x3", "bergholtian", 4n],
    ["12x3", "bergholtian", 0n],
    ["16x3", "bergholtian", 48n],
  ])("%s has Knuth's number of %s tours", (size, symmetry, expected) => {
    expect(count(full(size), { symmetry })).toEqual({ count: expected, directed: 2n * expected, exact: true });
    expect(new Set([...list(full(size), { symmetry })].map(drawingOf)).size).toBe(Number(expected));
  });

  it("6x6 has 78 half-turn tours, 10 of them quarter-turn", () => {
    expect(count(full("6x6"), { symmetry: "half-turn" }).count).toBe(78n);
    expect(count(full("6x6"), { symmetry: "quarter-turn" }).count).toBe(10n);
  });

  it("8x8 has 518 Indian tours from a corner", () => {
    const rules = { indian: "rows", start: [0, 0] };
    expect(count(full("8x8"), rules)).toEqual({ count: 518n, directed: 518n, exact: true });
    expect([...list(full("8x8"), rules)].map((path) => patternFault(full("8x8"), path, rules))).toEqual(
      Array(518).fill(null),
    );
  });

  it("shares the 9,862 closed tours of 6x6 among the splits, once for each direction", () => {
    const splits = Array.from({ length: 19 }, (_, top) =>
      count(full("6x6"), { closed: true, start: [0, 0], halves: { top } }),
    );
    expect(splits.reduce((sum, split) => sum + split.count, 0n)).toBe(2n * 9862n);
  });

  it.each([
    ["6x6", { closed: true, halves: { top: 4, left: 9 } }],
    ["6x7", { symmetry: "mirror", halves: { top: 12 } }],
    ["6x7", { symmetry: "half-turn", end: [1, 2], halves: { top: 12 } }],
    ["6x6", { closed: true, start: [2, 2], end: [3, 4], halves: { top: 12 } }],
    ["10x3", { symmetry: "bergholtian", halves: { top: 9 } }],
  ])("sifts the drawings of %s to as many tours as are listed under %j", (size, rules) => {
    const moves = new MoveGraph(poseProblem(full(size), rules));
    const counts = kindsOf(moves).map((kind) => countBySifting(fold(moves, kind, new Budget()), new Budget()));
    const { length } = [...list(full(size), rules)];
    expect(length).toBeGreaterThan(0);
    expect(counts.reduce((a, b) => a + b)).toBe(BigInt(length));
  });

  it.each([
    ["6x7", { halves: { top: 21 } }],
    ["6x7", { halves: { top: 0 }, end: [0, 0] }],
    ["7x6", { halves: { left: 21 }, closed: true }],
    ["7x6", { halves: { left: 21 }, closed: true, start: [1, 1] }],
  ])("multiplies the paths of %s's halves to as many tours as are listed under %j", (size, rules) => {
    const { length } = [...list(full(size), rules)];
    expect(length).toBeGreaterThan(0);
    expect(count(full(size), rules).count).toBe(BigInt(length));
  });

  it("forgets how first halves were finished when a closed tour's start changes", () => {
    const rules = { closed: true, halves: { left: 7 } };
    expect(count(full("5x6"), rules).count).toBe(76n);
    expect([...list(full("5x6"), rules)]).toHaveLength(76);
  });

  // Knuth, answer 137.
  it("8x8 has 2,432,932 half-turn tours", () => {
    expect(count(full("8x8"), { symmetry: "half-turn" }).count).toBe(2_432_932n);
  });

  it("stops at a limit, even where the whole count is out of reach", () => {
    expect(count(full("30x30"), { symmetry: "half-turn" }, 50n)).toEqual({ count: 50n, directed: 100n, exact: false });
    expect(count(full("6x6"), { symmetry: "half-turn" }, 79n)).toEqual({ count: 78n, directed: 156n, exact: true });
  });

  it("lists the first tours of a large board in near linear time", () => {
    const problem = poseProblem(full("150x151"), { symmetry: "half-turn" });
    expect(withinSteps(new Budget(), 2e6, (stint) => countTours(problem, stint, 2n))?.count).toBe(2n);
  });

  it("can be cancelled", () => {
    const budget = new Budget({ signal: { aborted: true } });
    expect(() => countTours(poseProblem(full("8x8"), PLATE_III), budget)).toThrow(GaveUpError);
  });
});

describe("finding", () => {
  const holed = (side, hole) =>
    without(`${side}x${side}`, (...lines) => lines.every((line) => Math.abs(2 * line + 1 - side) < hole));

  it.each([
    ["8x8", PLATE_III],
    ["8x8", { indian: "rows" }],
    ["8x8", { indian: "columns", start: [7, 7] }],
    ["6x7", { indian: "rows", halves: { top: 0 } }],
    ["8x8", { symmetry: "eulerian", halves: { top: 0 } }],
    ["5x8", { symmetry: "half-turn" }],
    ["3x16", { symmetry: "half-turn" }],
    ["20x31", { symmetry: "bergholtian" }],
    ["14x15", { symmetry: "mirror", start: [3, 3], end: [4, 5] }],
    ["10x10", { symmetry: "quarter-turn", halves: { top: 36, left: 25 } }],
    ["20x20", { halves: { top: 200 } }],
    ["20x20", { halves: { top: 190, left: 105 }, start: [19, 0] }],
    ["20x20", { halves: { top: 150, left: 50 }, closed: true, start: [0, 0] }],
    ["20x20", { halves: { top: 21, left: 89 }, symmetry: "half-turn", start: [0, 0] }],
    ["21x21", { halves: { left: 12 }, start: [10, 10], end: [0, 0] }],
  ])("%s under %j", (size, rules) => {
    expectTour(full(size), rules);
  });

  it.each([
    [40, 10, "half-turn"],
    [40, 10, "quarter-turn"],
    [41, 5, "quarter-turn"],
    [41, 33, "eulerian"],
  ])("a square of side %i with a hole of side %i has a %s tour", (side, hole, symmetry) => {
    expectTour(holed(side, hole), { symmetry });
  });

  it.each([[PLATE_III], [{ symmetry: "eulerian" }], [{ indian: "rows" }], [{ halves: { top: 30 } }]])(
    "varies with the seed, and only with it, under %j",
    (rules) => {
      const tours = [1, 2, 3, 1].map((seed) => expectTour(full("8x8"), rules, seed).join());
      expect(new Set(tours).size).toBe(3);
      expect(tours[3]).toBe(tours[0]);
    },
  );

  it.each([[{ symmetry: "half-turn" }], [{ halves: { top: 170, left: 90 } }], [{ indian: "rows" }]])(
    "lists the first tours of a large board under %j",
    (rules) => {
      const board = full("20x20");
      const tours = list(board, rules);
      const first = Array.from({ length: 30 }, () => tours.next().value);
      expect(new Set(first.map(String)).size).toBe(30);
      expect(first.filter((path) => patternFault(board, path, rules))).toEqual([]);
    },
  );
});

describe("reasons", () => {
  it.each([
    ["8x8", { indian: "rows", closed: true }, "theorem", /never closed.*at least 6 rows from the start/],
    ["8x8", { indian: "rows", start: [3, 3] }, "theorem", /outer 2 rows/],
    ["7x8", { indian: "rows" }, "theorem", /a4 is on the middle line/],
    ["6x8", { indian: "rows" }, "colours", /24 squares/],
    ["8x8", { indian: "rows", halves: { left: 3 } }, "theorem", /neither half has that split/],
    ["8x8", { symmetry: "quarter-turn" }, "theorem", /changes every square's colour.*16 moves/],
    ["6x8", { symmetry: "quarter-turn" }, "theorem", /neither the shape nor a tour/],
    ["8x8", { symmetry: "bergholtian" }, "theorem", /two moves through the centre/],
    ["8x8", { symmetry: "mirror" }, "theorem", /vertical axis.*falling diagonal has 8/],
    ["7x7", { symmetry: "half-turn" }, "colours", /25/],
    ["5x6", { symmetry: "half-turn" }, "search", /none with that symmetry/],
    ["3x12", { symmetry: "half-turn" }, "search", /none with that symmetry/],
    ["4x40", { halves: { left: 50 } }, "theorem", /four lines wide.*puts 40 in the left half/],
    ["4x8", { wrap: "columns", halves: { left: 11 } }, "theorem", /four lines wide.*puts 8 in the left half/],
    ["8x8", { halves: { top: 32 }, start: [1, 3] }, "search", /32 squares, and no path through them starts on d7/],
    ["8x40", { halves: { top: 0 }, end: [2, 9] }, "search", /160 squares, and no path through them ends on j6/],
    ["10x11", { symmetry: "eulerian", start: [0, 6], halves: { top: 24 } }, "theorem", /odd number.*top half, not 24/],
    ["31x10", { symmetry: "mirror", end: [15, 2], halves: { left: 88 } }, "theorem", /odd number.*left half, not 88/],
    ["8x8", { halves: { top: 33 } }, "theorem", /from 0 to 32/],
    ["8x8", { halves: { top: 32, left: 15 } }, "theorem", /exactly 16 must lie in the left half/],
    ["20x20", { halves: { top: 198 }, end: [0, 0] }, "theorem", /ends on a20 has at least 5 of its last 200/],
    ["20x20", { symmetry: "half-turn", halves: { top: 100, left: 101 } }, "theorem", /one square from each pair/],
  ])("%s under %j", (size, rules, kind, message) => {
    expect(find(full(size), rules).reason).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(count(full(size), rules).count).toBe(0n);
  });

  it.each([
    [{ symmetry: "half-turn", start: [0, 0], halves: { top: 20, left: 28 } }],
    [{ closed: true, start: [0, 0], halves: { top: 24, left: 24 } }],
    [{ start: [0, 0], end: [0, 7], halves: { top: 21, left: 6 } }],
  ])("soon sees that the way to an end would spoil the split of 8x8 under %j", (rules) => {
    const verdict = withinSteps(new Budget(), 2e6, (stint) => searchTour(poseProblem(full("8x8"), rules), stint));
    expect(verdict?.status).toBe("unsolvable");
  });

  it.each(["eulerian", "mirror"])("refuses no split that one of the %s tours of 6x7 has", (symmetry) => {
    const board = full("6x7");
    const start = [1, 1];
    const tours = [...list(board, { symmetry, start })].flatMap((path) => [path, [start, ...path.slice(1).reverse()]]);
    for (const [top, path] of new Map(tours.map((path) => [halvesOf(board, path).top, path]))) {
      expectTour(board, { symmetry, start, halves: { top } });
      expectTour(board, { symmetry, end: path.at(-1), halves: { top } });
    }
  });

  it("names a square that spoils the shape's symmetry", () => {
    const notched = without("8x8", (row, col) => row === 0 && col < 2);
    expect(find(notched, { symmetry: "half-turn" }).reason.message).toMatch(/^A half turn takes g1 off/);
  });
});

describe("against plain enumeration", () => {
  const random = new Random("patterns");
  const pick = (items) => items[random.below(items.length)];

  /** The squares of a random walk and of its images, in a frame that may have a margin. */
  function repeatedWalk(mostSquares) {
    const rows = 3 + random.below(5);
    const cols = pick([rows, rows, 3 + random.below(5)]);
    const turn = ([row, col]) => [rows - 1 - row, cols - 1 - col];
    const flip = ([row, col]) => [rows - 1 - row, col];
    const shift = ([row, col]) => [(row + 3) % 6, col];
    const quarter = ([row, col]) => [col, rows - 1 - row];
    const transpose = ([row, col]) => [col, row];
    const square = [[quarter], [transpose], [transpose, turn], [quarter, flip]];
    const maps = pick([
      [turn],
      [flip],
      [turn, flip],
      ...(rows === cols ? square : []),
      ...(rows === 6 ? [[shift], [shift], [shift]] : []),
    ]);
    const frame = allSquares({ rows, cols });
    const taken = new Map();
    const size = 2 + random.below(mostSquares);
    for (
      let at = pick(frame);
      at && taken.size < size;
      at = pick(frame.filter((to) => isLeap(at, to) && !taken.has(`${to}`)))
    ) {
      taken.set(`${at}`, at);
      for (const known of taken.values()) for (const map of maps) taken.set(`${map(known)}`, map(known));
    }
    return createBoard({ rows: rows + pick([0, 0, 0, 1]), cols, pawns: taken.values() });
  }

  function compare(board, paths, rules) {
    const problem = poseProblem(board, rules);
    const tours = paths.filter((path) => meetsRules(board, path, rules));
    const keyOf = rules.halves || rules.indian ? String : drawingOf;
    const expected = [...new Set(tours.map(keyOf))].sort();
    const listed = [...list(board, rules)];
    const context = JSON.stringify({ ...board, mask: board.mask?.join(""), rules });
    expect(listed.map(keyOf).sort(), context).toEqual(expected);
    expect(
      listed.filter((path) => patternFault(board, path, rules)),
      context,
    ).toEqual([]);
    const starts = keyOf === String || rules.start || rules.end ? 1 : problem.squares;
    const directed = BigInt(tours.length / starts);
    expect(count(board, rules), context).toEqual({ count: BigInt(expected.length), directed, exact: true });
    if (tours.length > 0) expectTour(board, rules, random.below(100));
    else expect(find(board, rules).status, context).toBe("unsolvable");
    return tours.length > 0;
  }

  it("agrees under every combination of rules", () => {
    const met = new Set();
    const isIndianEitherWay = (board, path) => ["rows", "columns"].filter((lines) => isIndian(board, path, lines));
    for (let boards = 0; boards < 80; ) {
      const board = repeatedWalk(14);
      const paths = [...everyPath(board)];
      const special = paths.filter((path) => symmetriesOf(path).length + isIndianEitherWay(board, path).length > 0);
      if (paths.length === 0 || paths.length > 400 || (special.length === 0 && random.below(12) > 0)) continue;
      boards++;
      for (let trial = 0; trial < 10; trial++) {
        // Mostly rules that one tour meets, now and then mixed with another's.
        const model = pick(special.length > 0 ? special : paths);
        const source = () => (random.below(6) > 0 ? model : pick(paths));
        const { top, left } = halvesOf(board, source());
        const offered = {
          symmetry: pick(random.below(6) > 0 ? symmetriesOf(model) : SYMMETRIES),
          indian: pick(random.below(12) > 0 ? isIndianEitherWay(board, model) : ["rows", "columns"]),
          halves: pick([{ top }, { left }, { top, left }, { top, left: left + 1 }]),
          start: model[0],
          end: source().at(-1),
          closed: isLeap(source()[0], model.at(-1)),
        };
        const rules = Object.fromEntries(Object.entries(offered).filter(([, rule]) => rule && random.below(2) > 0));
        if (`${rules.start}` === `${rules.end}`) delete rules.end;
        if (!isPatterned(poseProblem(board, rules)) || !compare(board, paths, rules)) continue;
        met.add(rules.symmetry ?? (rules.indian ? "indian" : "halves"));
      }
    }
    expect([...met].sort()).toEqual([...SYMMETRIES, "halves", "indian"].sort());
  }, 60_000);

  it.each(["4x3", "3x4"])("agrees on the splits of %s, from each start and to each end", (size) => {
    const board = full(size);
    const paths = [...everyPath(board)];
    for (const ends of [{}, ...allSquares(board).flatMap((square) => [{ start: square }, { end: square }])]) {
      for (const halves of [2, 3, 4].flatMap((wanted) => [{ top: wanted }, { left: wanted }]))
        compare(board, paths, { ...ends, halves });
    }
  });

  it.each([
    ["4x3", "columns"],
    ["4x4", "columns"],
    ["4x4", "rows"],
    ["2x4", "rows"],
  ])("refuses no split that a tour of %s has, with its %s joined", (size, wrap) => {
    const board = full(size);
    const tours = [...list(board, { wrap })].flatMap((path) => [path, path.toReversed()]);
    const splits = new Map(tours.map((path) => [`${path[0]} ${Object.values(halvesOf(board, path))}`, path]));
    for (const path of splits.values()) {
      expect(find(board, { wrap, start: path[0], halves: halvesOf(board, path) }).status).toBe("solved");
    }
  });

  it("counts a tour with several mirrors once", () => {
    const boards = ["ppp p-p ppp", "---p--- -p---p- ------- p-----p ------- -p---p- ---p---", "--p-- p---p --p--"].map(
      diagram,
    );
    for (const board of boards) expect(compare(board, [...everyPath(board)], { symmetry: "mirror" })).toBe(true);
  });
});
