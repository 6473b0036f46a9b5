import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GRID_STYLES, gridOf, LIST_STYLES, PUZZLE_STYLES, SURROUNDINGS } from "../../test/paste-styles.js";
import { InputError } from "../base/errors.js";
import { createBoard } from "../board/board.js";
import { check, solve } from "../index.js";
import { parseBoard, parseBoards, parseGrid, parseTour, parseTours } from "./parse.js";
import { write } from "./write.js";

const tourOf = (rows, cols, rules = {}) => ({ rows, cols, path: solve(createBoard({ rows, cols }), rules).path });
const [SMALL, FIVE, SIX, EIGHT] = [tourOf(3, 4), tourOf(5, 5), tourOf(6, 5, { seed: 3 }), tourOf(8, 8)];
const STYLES = { ...GRID_STYLES, ...LIST_STYLES };

function noted(read, text, options = {}) {
  const notes = [];
  return { value: read(text, { ...options, onNote: (note) => notes.push(note) }), notes: notes.join("\n") };
}

describe.each(Object.entries(STYLES))("a tour printed as %s", (_, style) => {
  it("is read", () => {
    for (const given of [SMALL, FIVE, SIX, EIGHT]) expect(parseTour(style(given)), style(given)).toMatchObject(given);
  });

  it("is read as meant with a misprint, which is found", () => {
    const path = SIX.path.with(9, SIX.path[20]).with(20, SIX.path[9]);
    const read = parseTour(style({ ...SIX, path }));
    expect([read.path, check(read).valid]).toEqual([path, false]);
  });

  it("is one of several", () => {
    const all = [SIX, tourOf(6, 5, { start: [2, 2] }), EIGHT];
    const text = all.map((given, index) => `Solution ${index + 1}:\n${style(given)}\n`).join("\n");
    expect(parseTours(text), text).toMatchObject(all);
  });

  it("is read for the piece that is given", () => {
    const rules = { leaper: [2, 3], wrap: "both" };
    const given = tourOf(5, 6, rules);
    expect(parseTour(style(given), rules)).toMatchObject(given);
  });
});

describe("tours with no words between them", () => {
  const both = [FIVE, tourOf(5, 5, { start: [2, 2] })];
  it.each(["aligned columns", "nested lists", "names", "tuples", "indices", "CSV"])("are told apart, as %s", (name) => {
    for (const gap of ["\n", "\n\n"]) expect(parseTours(both.map(STYLES[name]).join(gap)), gap).toMatchObject(both);
  });
});

it.each([
  ["wrapped indices from 1", "double-spaced rows"],
  ["aligned columns", "a wiki table, a cell a line"],
  ["tuples from 1", "bare pairs"],
  ["sentences", "sentences"],
])("a tour as %s is told from one below it as %s", (first, second) => {
  expect(parseTours(`${STYLES[first](SIX)}\n\n${STYLES[second](SMALL)}`)).toMatchObject([SIX, SMALL]);
});

describe("a tour of a board with holes", () => {
  const board = parseBoard("--pp--\n-pppp-\npppppp\npppppp\n-pppp-\n--pp--");
  const given = { rows: 6, cols: 6, path: solve(board).path };
  it.each([" ", ".", "..", "-", "--", "#", "X", "*", "_", "0", "-1"])(
    "is valid with %j for each, once a blank is called a hole",
    (hole) => {
      for (const pad of ["padStart", "padEnd"]) {
        const text = gridOf(given).map((row) =>
          row
            .map((step) => String(step ?? hole)[pad](3))
            .join("")
            .trimEnd(),
        );
        const isBlank = /[._\d]/.test(hole);
        const { value, notes } = noted(parseTour, text.join("\n"));
        const marks = `${hole.trim() || "-"}=hole`;
        expect(value.path).toEqual(given.path);
        if (isBlank) expect([check(value).valid, notes]).toEqual([false, expect.stringContaining(marks)]);
        else if (hole === "#" || hole === "-") expect(check(value).valid).toBe(true);
        else expect(() => check(value)).toThrow(marks);
        expect(check(parseTour(text.join("\n"), { marks })).valid).toBe(true);
      }
    },
  );

  it("is refused if its first line has lost its spaces", () => {
    expect(() => parseTour("1  4\n  3  8 11  6\n 12  5  2  9\n    10  7")).toThrow(/has 4 squares/);
  });

  it("is not an unfinished tour, whose blanks stay", () => {
    const text = gridOf({ ...FIVE, path: FIVE.path.slice(0, 22) }).map((row) =>
      row.map((step) => step ?? ".").join(" "),
    );
    expect(check(parseTour(text.join("\n"))).valid).toBe(false);
    expect(parseBoard(text.join("\n")).clues).toEqual(parseGrid(text.join("\n")));
  });
});

describe("what could be data", () => {
  it.each([
    ["P1\na1 c2 d4 b3", "P1"],
    ["P1 a1 c2 d4 b3", "P1"],
    ["a1 c2 d4 b3\nP1", "P1"],
    ["1,4,7,10,row 8\n12,9,2,5\n3,6,11,8", "row 8"],
    ["1 4 7 10\n12 9 2 5\n3 6 11 8\nand then c2", "c2"],
    ["1 4 7 10\n12 9 2 5\n3 6 11 8\n\n17", "line 5"],
    ["Size: 5x5\n1 4 7 10\n12 9 2 5\n3 6 11 8", "size at line 1"],
    ["from b1\n[[1,4,7,10],[12,9,2,5],[3,6,11,8]]", "b1"],
    ['{"path": ["a1", "c2"], "then": ["d4", "b3"]}', "then"],
  ])("gets a note in %j", (text, words) => {
    const { value, notes } = noted(parseTour, text);
    expect([value.cols <= 4, notes]).toEqual([true, expect.stringContaining(words)]);
  });

  it("is taken from beside a FEN, or refused", () => {
    const fen = "8/8/8/8/8/8/8/N7 w - -";
    const board = createBoard({
      knight: [7, 0],
      pawns: [
        [6, 2],
        [4, 3],
      ],
    });
    for (const gap of ["\n", "; "]) expect(parseBoard(`${fen}${gap}Pawns: c2 d4`)).toEqual(board);
    expect(() => parseBoard(`${fen}\nc2 d4`)).toThrow(/write "Pawns:"/);
    expect(() => parseBoard("8/8/8/8/8/1p6/8/N7\nPawns: c2 d4")).toThrow(/the FEN and the list disagree/);
  });

  it("needs no note if it is only words", () => {
    for (const style of Object.values(PUZZLE_STYLES)) {
      const text = `Week 2, puzzle 3\n${style({ rows: 8, cols: 8, path: EIGHT.path.slice(0, 5) })}\nGood luck!`;
      expect(noted(parseBoard, text).notes, text).toBe("");
    }
  });
});

it("finds the puzzle in a student's program", () => {
  const code = "def go(pawns: set, knight):\n  pawns = set()\n\nself.assertTrue(x)\nk_idx = (7, 0)\np_idxs = {(6, 2)}";
  expect(parseBoards(code).map(({ board }) => board)).toEqual([createBoard({ knight: [7, 0], pawns: [[6, 2]] })]);
});

it("takes no first step for a line of column labels", () => {
  const given = tourOf(7, 4, { start: [2, 3] });
  expect(parseTour(LIST_STYLES["a step and a pair a line"](given))).toMatchObject(given);
});

it("says that JSON is broken, though its squares make a path", () => {
  expect(noted(parseTour, LIST_STYLES["JSON steps"](SIX).slice(0, -30)).notes).toMatch(
    /never closed.* only the squares/,
  );
  expect(() => parseTour(JSON.stringify(SIX).slice(0, -30))).toThrow(InputError);
});

it("does not fold rows of different lengths into a square", () => {
  expect(() => parseTour("1 2 3 4 5 6\n7 8 9")).toThrow(InputError);
});

it("says when it joins double-spaced rows to others", () => {
  expect(noted(parseTour, "1 0 2 1\n0 2 3 1\n\n10 7 2 5\n\n1 4 9 12", { from: "grid" }).notes).toMatch(
    /line 4 on were joined/,
  );
});

it("counts pairs from 1 after a start that has a name", () => {
  const given = tourOf(5, 5, { start: [4, 0] });
  expect(parseTour(`Starting from a1\n${LIST_STYLES["tuples from 1"](given)}`)).toMatchObject(given);
});

it("refuses a grid that may be two of different heights", () => {
  const text = [tourOf(7, 4), tourOf(3, 4)].map(GRID_STYLES["aligned columns"]).join("\n");
  expect(() => parseTours(text)).toThrow(/12 of these 40 numbers repeat/);
});

it("takes a FEN with a guard and no knight for no shape", () => {
  expect(parseBoard("4/b3/4/4 w - - 0 1", { kind: "route" }).guards).toEqual([{ piece: "bishop", square: [1, 0] }]);
});

it("tells two partly numbered grids apart", () => {
  const grids = [4, 9].map((steps) =>
    write({ board: createBoard(), path: EIGHT.path.slice(steps, 2 * steps) }, "grid"),
  );
  expect(parseBoards(grids.join("\n")).map(({ board }) => board.rows)).toEqual([8, 8]);
});

it("leaves out a given board's knight that is off the size given", () => {
  const options = { size: { rows: 7, cols: 7 }, wrap: "both", board: createBoard({ knight: [7, 0] }) };
  expect(parseGrid("c1", options).flat().filter(Boolean)).toEqual([1]);
});

it("reads a route's rows on one line", () => {
  expect(parseBoard("...p/.#../..../k..q", { kind: "route" })).toEqual(
    parseBoard("...p\n.#..\n....\nk..q", { kind: "route" }),
  );
});

describe("any mixture of styles among any words", () => {
  const settings = { seed: 14, numRuns: Number(process.env.RUNS ?? 600) };
  const tours = fc
    .tuple(fc.constantFrom([3, 4], [4, 5], [5, 5], [3, 7], [6, 5], [7, 4], [8, 8], [5, 12]), fc.nat(20))
    .map(([[rows, cols], seed]) => tourOf(rows, cols, { seed }));
  const puzzles = fc.tuple(fc.nat(20), fc.nat(50), fc.integer({ min: 2, max: 12 })).map(([seed, from, length]) => ({
    rows: 8,
    cols: 8,
    path: tourOf(8, 8, { seed }).path.slice(from, from + length),
  }));
  const words = fc.array(fc.constantFrom(...SURROUNDINGS), { maxLength: 2 }).map((lines) => lines.join("\n"));
  const styleOf = (styles) => fc.constantFrom(...Object.values(styles));
  const pastes = (figures, style) =>
    fc.tuple(fc.array(fc.tuple(words, figures, style), { minLength: 1, maxLength: 2 }), words);

  it.each([
    [
      "tours",
      pastes(tours, styleOf(STYLES)),
      parseTours,
      (read) => read.map(({ rows, cols, path }) => ({ rows, cols, path })),
      (given) => given,
    ],
    [
      "puzzles",
      // A diagram and a list of different boards contradict each other.
      styleOf(PUZZLE_STYLES).chain((style) => pastes(puzzles, fc.constant(style))),
      parseBoards,
      (read) => read.map(({ board }) => board),
      ({ path: [knight, ...pawns] }) => createBoard({ knight, pawns }),
    ],
  ])("gives the %s, a note or a refusal", (_, arbitrary, read, found, meant) => {
    let right = 0;
    const property = fc.property(arbitrary, ([parts, below]) => {
      const text = `${parts.map(([above, given, style]) => `${above}\n${style(given)}\n`).join("\n")}${below}`;
      const expected = parts.map(([, given]) => meant(given));
      try {
        const { value, notes } = noted(read, text);
        // The same tour twice over may be one.
        const distinct = (figures) => [...new Set(figures.map((figure) => JSON.stringify(figure)))];
        const isRight = distinct(found(value)).join() === distinct(expected).join();
        right += Number(isRight);
        if (notes === "") expect(distinct(found(value)), text).toEqual(distinct(expected));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, settings);
    expect(right / settings.numRuns).toBeGreaterThan(0.95);
  });
});
