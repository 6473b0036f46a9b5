// A grid gets the verdict of its numbers, or is refused. It never gets another.
import fc from "fast-check";
import { expect, it } from "vitest";
import { check, complete, InputError, parseBoard, parseGrid, parseTour, solve, validMoves, write } from "../index.js";

import { parseDocuments } from "./parse.js";

const SETTINGS = { seed: 24, numRuns: Number(process.env.RUNS ?? 600) };
const side = fc.integer({ min: 3, max: 7 });

const BLANKS = [".", "..", "_", "__", "0", "00", "-1", "?", "-", "--", "*", "x", ""];

const LAYOUTS = {
  spaces: (cells) => cells.map((cell) => cell.padStart(2)).join(" "),
  commas: (cells) => cells.join(","),
  semicolons: (cells) => cells.map((cell) => `"${cell}"`).join(";"),
  tabs: (cells) => cells.join("\t"),
  bars: (cells) => `|${cells.map((cell) => ` ${cell.padStart(2)} `).join("|")}|`,
};
const styles = (blanks) =>
  fc
    .record({
      blank: fc.constantFrom(...blanks),
      layout: fc.constantFrom(...Object.keys(LAYOUTS)),
      files: fc.constantFrom("none", "none", "letters", 0, 1),
      ranks: fc.constantFrom("none", "none", "falling", 0, 1),
    })
    .filter(({ blank, layout }) => blank !== "" || layout !== "spaces");

function typed(grid, { blank, layout, files, ranks }) {
  const rank = (row) => (ranks === "none" ? [] : [String(ranks === "falling" ? grid.length - row : row + ranks)]);
  const names = grid[0].map((_, col) => (files === "letters" ? "abcdefg"[col] : String(col + files)));
  const header = files === "none" ? [] : [[...rank(0).map(() => ""), ...names]];
  const rows = grid.map((steps, row) => [...rank(row), ...steps.map((step) => String(step || blank))]);
  return [...header, ...rows].map(LAYOUTS[layout]).join("\n");
}

function gridOf({ rows, cols }, path, isShown = () => true) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const [step, [row, col]] of path.entries()) if (isShown(step, [row, col])) grid[row][col] = step + 1;
  return grid;
}

function holds(cases, judge, leastRead) {
  let read = 0;
  const property = fc.property(cases, (given) => {
    try {
      judge(given);
      read++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, SETTINGS);
  expect(read / SETTINGS.numRuns).toBeGreaterThan(leastRead);
}

/** Row by row, turning at each end: its edges count as labels do. */
const snake = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, at) => {
    const row = Math.floor(at / cols);
    return [row, row % 2 === 0 ? at % cols : cols - 1 - (at % cols)];
  });

const tours = new Map();
function tourOf(size, leaper, seed) {
  const key = [size.rows, size.cols, leaper, seed].join();
  if (!tours.has(key)) tours.set(key, solve({ ...size }, { leaper, seed }).path);
  return tours.get(key);
}

it("clues are completed as the numbers themselves are", () => {
  const cases = fc.record({
    size: fc.record({ rows: side, cols: side }),
    leaper: fc.constantFrom("knight", "king", "wazir"),
    seed: fc.nat(30),
    shown: fc.array(fc.boolean(), { minLength: 49, maxLength: 49 }),
    style: styles(BLANKS),
  });
  holds(
    cases,
    ({ size, leaper, seed, shown, style }) => {
      const isSnake = leaper !== "knight" && seed % 3 === 0;
      const path = (!isSnake && tourOf(size, leaper, seed)) || tourOf(size, "king", seed);
      // The first step is given, as in any printed puzzle, and the last but one is not.
      const isShown = (step, [row]) =>
        step === 0 || (step !== path.length - 2 && (shown[step] || (isSnake && row === 0)));
      const grid = gridOf(size, isSnake ? snake(size) : path, isShown);
      const text = typed(grid, style);
      const read = parseGrid(text, { leaper });
      expect(complete(read, { leaper }), text).toEqual(complete(grid, { leaper }));
    },
    0.85,
  );
});

/** Whether every cell has a number, and each is a move from the one before: a tour, whatever it counts from. */
function isTourAsWritten(cells) {
  const steps = cells.flatMap((line, row) => line.map((cell, col) => ({ cell, row, col })));
  if (!steps.every(({ cell }) => /^\d+$/.test(cell))) return false;
  steps.sort((a, b) => a.cell - b.cell);
  const follows = (a, b) => b.cell - a.cell === 1 && Math.abs((a.row - b.row) * (a.col - b.col)) === 2;
  return steps.slice(1).every((step, before) => follows(steps[before], step));
}

it("a walk, stuck or broken off, gets the verdict of its numbers", () => {
  const cases = fc.record({
    size: fc.record({ rows: side, cols: side }),
    choices: fc.array(fc.nat(99), { minLength: 50, maxLength: 50 }),
    most: fc.oneof(fc.constant(49), fc.integer({ min: 1, max: 49 })),
    // Walks that keep to a corner of the board may fill a rectangle there.
    corner: fc.constantFrom(undefined, undefined, { rows: 3, cols: 4 }, { rows: 5, cols: 4 }),
    // Beside a path, a dash is a hole.
    style: styles(BLANKS.filter((mark) => mark !== "-")),
  });
  holds(
    cases,
    ({ size, choices, most, corner, style }) => {
      const fits = corner && corner.rows <= size.rows && corner.cols <= size.cols;
      const path = fits
        ? [...tourOf(corner, "knight", choices[0] % 8)]
        : [[choices[48] % size.rows, choices[49] % size.cols]];
      for (const choice of choices.slice(0, Math.max(most - path.length, 0))) {
        const ahead = validMoves(path.at(-1), size).filter((to) => !path.some((at) => String(at) === String(to)));
        if (ahead.length > 0) path.push(ahead[choice % ahead.length]);
      }
      const own = ["grid", "csv"].map((format) => write({ board: { ...size }, path }, format));
      for (const text of own) expect(check(parseTour(text)).valid, text).toBe(path.length === size.rows * size.cols);
      const grid = gridOf(size, path);
      const text = typed(grid, style);
      const valid = isTourAsWritten(grid.map((steps) => steps.map((step) => String(step || style.blank))));
      expect(check(parseTour(text)).valid, text).toBe(valid);
    },
    0.5,
  );
});

const RING = "1 4 7\n6 - 2\n3 8 5";

it.each(["*", "x", " "])("a tour around %j opens as one of a shape, and is judged once that is settled", (mark) => {
  const text = RING.replace("-", mark);
  const verdict = (marks) => check(parseTour(text, { marks })).valid;
  const named = mark.trim() || "-";
  expect(parseTour(text).grid[1]).toEqual([6, null, 2]);
  expect(verdict).toThrow(
    `a tour of a shape, or a walk that misses 1 square. Set \`marks\` to ${named}=hole or to ${named}=square`,
  );
  expect([verdict(`${named}=hole`), verdict(`${named}=square`)]).toEqual([true, false]);
  expect(["ppp\np-p\nppp", "3x3"].map((board) => check(parseTour(text), parseBoard(board)).valid)).toEqual([
    true,
    false,
  ]);
});

it.each([RING, RING.replaceAll(" ", ",")])("dashes, as the last release saved a shape's tour, are holes", (text) => {
  const notes = [];
  expect(check(parseTour(text, { onNote: (note) => notes.push(note) })).valid).toBe(true);
  expect(notes).toEqual([expect.stringContaining("-=square")]);
  expect(check(parseTour(text, { marks: "-=square" })).valid).toBe(false);
});

it("a faulty tour is not valid whatever its dashes are, and Knight's own holes leave no doubt", () => {
  expect(check(parseTour(RING.replace("4 7", "7 4"))).valid).toBe(false);
  const [board, { path }] = [parseBoard("ppp\np-p\nppp"), parseTour(RING)];
  for (const format of ["grid", "csv"]) expect(check(parseTour(write({ board, path }, format))).valid).toBe(true);
});

it("a tour amid empty cells is judged once its size is settled", () => {
  const text = "1,4,7,10,\n12,9,2,5,\n3,6,11,8,\n,,,,";
  const verdict = (size) => check(parseTour(text, { size })).valid;
  expect(verdict).toThrow(/blanks or a margin, so the grid is 4x5 or 3x4. Set `size`/);
  expect([verdict("3x4"), verdict("4x5")]).toEqual([true, false]);
});

it("empty cells are holes if dots are said to be", () => {
  expect(check(parseTour("1,4,7\n6,,2\n3,8,5", { marks: ".=hole" })).valid).toBe(true);
});

it("a lone 0 that begins a tour is said to, and can be called a blank", () => {
  const [text, notes] = ["0 3 6 9\n11 8 1 4\n2 5 10 7", []];
  expect(check(parseTour(text, { onNote: (note) => notes.push(note) })).valid).toBe(true);
  expect(notes).toEqual([expect.stringMatching(/0 is the first step.*0=square/)]);
  expect(check(parseTour(text, { marks: "0=square" })).valid).toBe(false);
});

it("refuses a grid whose labels could be on either side", () => {
  expect(() => parseGrid("1 . . . 3\n2 . . . 2\n3 . 8 . 1", { size: "3x4" })).toThrow(/either could be the labels/);
});

it("reads a blank of -1 in quotes", () => {
  expect(parseGrid('"1";"-1";"-1"\n"-1";"-1";"4"')).toEqual(parseGrid("1 . .\n. . 4"));
});

it("a line that counts is clues before it is labels", () => {
  const text = "1 2 3 4 5\n. . . . .\n. . 13 . .\n. . . . .\n. . . . 25";
  expect(complete(parseGrid(text, { leaper: "king" }), { leaper: "king" }).status).toBe("solved");
  expect(parseBoard("1 . . .\n2 . . .\n3 . . .\n4 . . .", { leaper: "wazir" }).clues[3]).toEqual([4, 0, 0, 0]);
});

it("names both sizes where either could be meant, and `size` settles it", () => {
  const text = "1 2 3 4\n. . . .\n. . . .\n. 9 . .\n. . . .";
  expect(() => parseGrid(text, { leaper: "king" })).toThrow(/clues or labels, so the grid is 5x4 or 4x4. Set `size`/);
  for (const rows of [4, 5]) expect(parseGrid(text, { leaper: "king", size: `${rows}x4` })).toHaveLength(rows);
});

it.each([
  "--10000--\n-0000000-\n--00000--",
  "-000-\n10000\n-000-",
  "-10000\n000000\n0000--",
  "0000\n1000\n0000",
  "--00--\n-1000-\n--00--",
])("reads a digit a square in %j", (text) => {
  const meant = parseBoard(text.replaceAll("0", "p").replace("1", "k"));
  expect(parseBoard(text)).toEqual(meant);
  expect(parseGrid(text).map((steps) => steps.map((step) => step ?? "-").join(""))).toEqual(text.split("\n"));
});

it("completes the puzzle, and not the answer that is printed below it", () => {
  expect(parseGrid("1 . . 10\n. 9 . .\n3 . . 8\n\n1 4 7 10\n12 9 2 5\n3 6 11 8")[0]).toEqual([1, 0, 0, 10]);
});

const LONE = "8/8/8/1N6/8/8/8/8 w - - 0 1";

it.each([
  ["row,col,value\n0,0,1\n1,2,5\n2,2,9", /numbers that skip/],
  ["3 3\n0 0 1\n1 1 5\n2 2 9", /line 1 has 2 squares/],
  ["oops,,,4\n,8,,\n1,,,\n,,,9", /as many cells as a row/],
  ["| a | b | c |\n| - | - | - |\n| 1 | - | - |\n| - | - | 6 |", /a ruled line or a row of blanks/],
  ["100050009", /too high/],
  ["1...5...9", /1x9 or 3x3/],
  ["1 . 3\n. 5 .\n. . 7\n8 9", /line 4 has 2 squares/],
  [`${LONE} | g7`, /no pawns/],
  [`{"fen": "${LONE}", "goal": [[1, 2]]}`, /no pawns/],
  [`[FEN "${LONE}"]\n[Stars "g7 b4"]\n\n*`, /no pawns/],
])("%j is refused, and not taken for another puzzle", (text, cause) => {
  expect(() => parseBoard(text, { leaper: "king" })).toThrow(cause);
});

it("a column that counts is not dropped where the piece is unknown, and nothing else marks it as labels", () => {
  expect(() => parseDocuments(". . . 1\n9 . 5 2\n. . . 3")).toThrow(/3x4 or 3x3/);
  expect(parseDocuments("  a b c\n3 . . .\n2 9 . 5\n1 . . .")[0].grid[1]).toEqual([9, 0, 5]);
});

it("a knight that is a move from the last number, and not from the first, is where the walk has got to", () => {
  const { path } = parseTour("1 4 7 10\n12 9 2 5\n3 6 11 8");
  expect(parseTour("1 4 7 10\nK 9 2 5\n3 6 11 8").path).toEqual(path);
  expect(parseTour("1 4 . .\n. . 2 N\n3 . . .")).toEqual(parseTour("1 4 . .\n. . 2 5\n3 . . ."));
  expect(parseTour("K 3 6 9\n11 8 1 4\n2 5 10 7").path).toEqual(path);
});

it("tags that name pieces are labels, and no decoration", () => {
  const meant = parseBoard("Knight: b3\nPawns: e6 c5");
  expect(parseBoard("<puzzle><pawns>e6 c5</pawns><knight>b3</knight></puzzle>")).toEqual(meant);
});
