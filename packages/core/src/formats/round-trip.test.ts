// Any document, in any format, reads back the same, or the writer says what it cannot hold.
import fc from "fast-check";
import { expect, it } from "vitest";
import { allSquares } from "../../test/oracle.js";
import {
  check,
  count,
  createBoard,
  drawSvg,
  generate,
  hint,
  InputError,
  parseBoard,
  parseBoards,
  parseGrid,
  parseTour,
  puzzleId,
  solve,
  TEXT_FORMATS,
  validMoves,
  write,
} from "../index.js";
import { parseDocuments } from "./parse.js";
import { checkedFigure } from "./write.js";
import { writeSet } from "./write-set.js";

const SETTINGS = { seed: 24, numRuns: Number(process.env.RUNS ?? 150) };
const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.constant(8), fc.constant(12));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const titles = maybe(
  fc.constantFrom("Week 3", "1 2 3", "Rules: closed", 'Übung “3”, "a1"', "Set (v1): k--", "Long ".repeat(60)),
);
const KINDS = ["shape", "puzzle", "solved", "begun", "tour", "walk", "clues", "misprint", "late steps", "route"];

const figures = fc
  .record({
    rows: side,
    cols: side,
    kind: fc.constantFrom(...KINDS),
    hasHoles: fc.boolean(),
    dice: fc.array(fc.nat(999), { minLength: 150, maxLength: 150 }),
    rules: maybe(
      fc.constantFrom(
        { leaper: "zebra", wrap: "both" },
        { closed: true },
        {
          leaper: [
            [1, 6],
            [2, 2],
          ],
        },
        { halves: { top: 2, left: 1 }, indian: "rows" },
        { symmetry: "mirror", open: true },
        { most: 90 },
        "squares",
      ),
    ),
    title: titles,
  })
  .map(({ rows, cols, kind, hasHoles, dice, rules, title }) => {
    const size = { rows, cols };
    const every = allSquares(size);
    const path = [every[dice[0] % every.length]];
    const isOnPath = (square) => path.some(([row, col]) => row === square[0] && col === square[1]);
    for (const die of dice.slice(0, 1 + (dice[1] % 70))) {
      const ahead = validMoves(path.at(-1), size).filter((to) => !isOnPath(to));
      if (ahead.length > 0) path.push(ahead[die % ahead.length]);
    }
    const shape = createBoard({
      ...size,
      pawns: every.filter((square, at) => isOnPath(square) || !hasHoles || dice[at] % 3 > 0),
    });
    const puzzle = { ...size, knight: path[0], pawns: path.slice(1) };
    const numbered = (numberOf) => {
      const grid = Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) => (shape.mask?.[row * cols + col] === 0 ? null : 0)),
      );
      for (const [step, [row, col]] of path.entries()) grid[row][col] = numberOf(step);
      return { board: shape, grid };
    };
    const parts = {
      shape: () => ({ board: shape }),
      puzzle: () => ({ board: createBoard(puzzle) }),
      solved: () => ({ board: createBoard(puzzle), path }),
      begun: () => ({ board: createBoard(puzzle), path: path.slice(0, 2) }),
      tour: () => ({ board: createBoard({ ...size, pawns: path }), path }),
      walk: () => ({ board: shape, path }),
      clues: () => numbered((step) => (step === path.length - 1 || dice[step] % 2 ? step + 1 : 0)),
      misprint: () => numbered((step) => (dice[step] % 5 ? step + 1 : 1 + (dice[step + 1] % 99))),
      "late steps": () => numbered((step) => step + 33),
      route: () => ({ board: createBoard({ ...puzzle, kind: "route", safe: hasHoles }) }),
    }[kind]();
    const bySquares =
      path.length > 2 ? { end: path.at(-1), require: [path.slice(0, 2)], forbid: [path.slice(1, 3)] } : {};
    return { ...parts, title, rules: kind === "route" ? undefined : rules === "squares" ? bySquares : rules };
  });

/** A knight that has not moved has no path, and a grid that is only its path adds nothing. */
function essence(figure) {
  const { board, path, grid, ...rest } = checkedFigure(figure);
  return { ...rest, board, path: board.knight && path?.length === 1 ? undefined : path, grid: path ? undefined : grid };
}

const sets = fc.array(figures, { minLength: 1, maxLength: 3 });
/** A whole tour's board may or may not have a knight on its first square. */
const askedIn = (text) => parseBoards(text).map(({ board: { mask, clues } }) => ({ mask, clues }));

it.each([...TEXT_FORMATS, "text"])("as %s", (format) => {
  let kept = 0;
  const property = fc.property(sets, titles, (given, setTitle) => {
    const set = given.map((figure) => ({ ...figure, setTitle }));
    let text = "";
    try {
      text = writeSet(set, format);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/cannot hold|holds|has none|needs a knight|shows only|No legal position/);
      const advised = /cannot hold.* Set `format` to (.*?)\./.exec(error.message)?.[1].split(/, | or /) ?? [];
      for (const other of advised) expect(() => writeSet(set, other), error.message).not.toThrow();
      return;
    }
    expect(parseDocuments(text).map(essence), text).toEqual(set.map(essence));
    expect(askedIn(text), text).toEqual(askedIn(writeSet(set, "text")));
    kept++;
  });
  const examples = [[[{ board: parseBoard("Knight: a1, pawns: c2") }], undefined]];
  fc.assert(property, { ...SETTINGS, examples, numRuns: SETTINGS.numRuns * (/lichess|fen/.test(format) ? 4 : 1) });
  expect(kept).toBeGreaterThan(0);
});

/** A spreadsheet pads each line to the widest, and quotes only the cells that need it. */
function resaved(csv, delimiter) {
  const rows = csv
    .trimEnd()
    .split("\n")
    .map((line) => (line[0] === '"' ? [line.slice(1, -1).replaceAll('""', '"')] : line.split(",")));
  const width = Math.max(...rows.map(({ length }) => length));
  const cell = (text = "") =>
    text.includes(delimiter) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((row) => `${Array.from({ length: width }, (_, at) => cell(row[at])).join(delimiter)}\r\n`).join("");
}

it.each([",", ";", "\t"])("as csv that a spreadsheet saved again with %j", (delimiter) => {
  const property = fc.property(sets, titles, (given, setTitle) => {
    const set = given.map((figure) => ({ ...figure, setTitle }));
    // With no mark for an empty square, the padding could be empty squares, and a note says so.
    fc.pre(set.length === 1 || set.every(({ board, path, grid }) => board.mask || path || grid));
    const text = resaved(writeSet(set, "csv"), delimiter);
    expect(parseDocuments(text).map(essence), text).toEqual(set.map(essence));
    expect(askedIn(text), text).toEqual(askedIn(writeSet(set, "text")));
  });
  fc.assert(property, SETTINGS);
});

it.each(["json", "diagram", "moves", "python", "pgn"])(
  "clues that are the first steps are obeyed from %s",
  (format) => {
    const text = write({ board: parseBoard("1 . . .\n. . 2 .\n. . . .") }, format);
    expect(count(parseBoard(text)).count).toBe(2n);
  },
);

it("the solution beside a grid's clues is what is checked, and against them", () => {
  const { path } = solve("3x4");
  const grid = parseGrid(write({ board: "3x4", path }, "grid")).map((row) => row.map((step) => (step % 3 ? 0 : step)));
  const checked = (solution) => check(parseTour(JSON.stringify({ kind: "grid", grid, solution })));
  expect([checked(path).valid, checked(path.toReversed()).valid]).toEqual([true, false]);
  expect(parseGrid(JSON.stringify({ kind: "grid", grid, solution: path }))).toEqual(grid);
});

it.each(["json", "moves", "python", "pgn"])("a bare list that stops short is no tour once saved as %s", (format) => {
  for (const text of [writeSet(parseDocuments("a1 c2 d4"), format), write(parseTour("a1 c2 d4"), format)])
    expect(check(parseTour(text)).valid).toBe(false);
});

it.each(["json", "grid", "moves"])("a longest path saved as %s is an answer, and no clues", (format) => {
  const rules = { longest: true };
  const text = write({ board: "4x4", path: solve("4x4", rules).path, rules }, format);
  expect(count(parseBoard(text)).count).toBe(count("4x4", rules).count);
});

it("a lone clue below a board's id is obeyed", () => {
  const text = write({ board: parseBoard("2 . .\n. . ."), rules: { leaper: "king" } }, "csv");
  expect(count(parseBoard(text)).count).toBe(16n);
});

/** Small walks, of pieces whose steps can look like a table's labels. */
const walks = fc
  .record({
    size: fc.record({ rows: fc.integer({ min: 1, max: 5 }), cols: fc.integer({ min: 1, max: 6 }) }),
    leaper: fc.constantFrom("knight", "king", "wazir"),
    dice: fc.array(fc.nat(999), { minLength: 32, maxLength: 32 }),
    notation: fc.constantFrom("algebraic", "tuple"),
  })
  .map(({ size, leaper, dice, notation }) => {
    const every = allSquares(size);
    const path = [every[dice[0] % every.length]];
    const lengths = { knight: [5], king: [1, 2], wazir: [1] }[leaper];
    const isMove = ([a, b], [c, d]) => lengths.includes((a - c) ** 2 + (b - d) ** 2);
    for (const die of dice) {
      const ahead = every.filter((to) => !path.includes(to) && isMove(path.at(-1), to));
      if (ahead.length > 0) path.push(ahead[die % ahead.length]);
    }
    const board = createBoard({ ...size, pawns: path });
    const clueOf = (step) => (step < 0 ? null : dice[step] % 3 > 0 ? step + 1 : 0);
    const grid = Array.from({ length: size.rows }, (_, row) =>
      every.filter((square) => square[0] === row).map((square) => clueOf(path.indexOf(square))),
    );
    return { board, path, grid, notation, rules: leaper === "knight" ? undefined : { leaper } };
  })
  .filter(({ path }) => path.length > 1);

it.each(["grid", "csv", "moves", "json", "python", "diagram", "pgn"])("a shape's tour is valid from %s", (format) => {
  const property = fc.property(walks, ({ board, path, rules, notation }) => {
    fc.pre(format !== "pgn" || !rules);
    const text = write({ board, path, rules }, format, { notation });
    expect(check(parseTour(text)), text).toMatchObject({ valid: true });
    expect(parseDocuments(text).map(essence), text).toEqual([essence({ board, path, rules })]);
  });
  fc.assert(property, { ...SETTINGS, numRuns: SETTINGS.numRuns * 4 });
});

it.each(["grid", "csv"])("clues that look like labels or comments read back from %s", (format) => {
  const property = fc.property(walks, ({ board, grid, rules }) => {
    fc.pre(grid.flat().some((step) => step > 1) && grid.flat().includes(0));
    const text = write({ board, grid, rules }, format);
    expect([...parseGrid(text)], text).toEqual(grid);
    expect(parseBoard(text).clues, text).toEqual(grid);
    expect(parseDocuments(text).map(essence), text).toEqual([essence({ board, grid, rules })]);
  });
  fc.assert(property, { ...SETTINGS, numRuns: SETTINGS.numRuns * 4 });
});

it.each(["fen", "lichess-url"])("%s names what it cannot hold", (format) => {
  const board = parseBoard("Knight: a1, pawns: c2");
  const figure = { board, path: solve(board).path, title: "Forks" };
  expect(() => write(figure, format)).toThrow(/cannot hold the path and the title/);
  expect(parseBoard(write({ board }, format))).toEqual(board);
});

it.each(["grid", "moves"])("a whole path as %s is checked as it was before it was saved", (format) => {
  for (const board of ["k--\n--p", "ppp\np-p\nppp"].map((text) => parseBoard(text))) {
    const { path } = solve(board);
    expect(check(parseTour(write({ board, path }, format)))).toEqual(check(path, board));
  }
});

it("a square of a wide diagram's path is not taken for a piece", () => {
  const figure = { board: createBoard({ rows: 1, cols: 400, pawns: [[0, 364]] }), path: [[0, 364]] };
  expect(parseTour(write(figure, "diagram")).path).toEqual(figure.path);
});

const TORUS = { wrap: "both", closed: true };
const saved = (format) => write({ board: "5x5", ...solve("5x5", TORUS) }, format, TORUS);

it.each(["grid", "csv", "moves", "json", "python", "diagram"])(
  "the rules of a tour saved as %s are obeyed",
  (format) => {
    expect(check(parseTour(saved(format)))).toMatchObject({ valid: true, closed: true });
    expect(check(parseTour(saved(format)), undefined, { wrap: "rows" }).valid).toBe(false);
  },
);

it("a board's rules are obeyed, replaced by an option of their name, or refused", () => {
  const text = "Rules: leaper wazir\n1 . .\n. . .\n. . 9";
  expect([count(parseBoard(text)).count, count(parseBoards(text)[0]).count]).toEqual([2n, 2n]);
  expect(count(parseBoard(text), { leaper: "knight" }).count).toBe(0n);
  expect(() => hint(parseBoard("Rules: leaper camel\nk---\n---p"))).toThrow(/`leaper` cannot be obeyed/);
});

it("a board that is made of a puzzle keeps its rules", () => {
  const [puzzle] = generate({ kind: "grid", size: "4x4", leaper: "king", seed: 3 });
  expect([puzzleId(createBoard(puzzle)), solve(createBoard(puzzle)).status]).toEqual([puzzle.id, "solved"]);
});

it("a rule among the fields of JSON is obeyed", () => {
  const solved = (rule) => solve(parseBoard(JSON.stringify({ knight: "a1", pawns: ["b3", "d4"], ...rule }))).status;
  expect([{ end: "d4" }, { end: "b3" }, { closed: true }].map(solved)).toEqual(["solved", "unsolvable", "unsolvable"]);
});

it("a sentence about the rules is a title, and a later version is refused", () => {
  expect(parseBoards("Rules: take every pawn\nk--\n--p")[0]).toMatchObject({ title: "Rules: take every pawn" });
  expect(() => parseBoard("Rules (v1): leper king\nk--\n--p")).toThrow(/expected a rule/);
  for (const text of [saved("grid").replace("v1", "v2"), saved("json").replace('"version":1', '"version":2')]) {
    expect(() => parseTour(text)).toThrow(/later release/);
  }
});

it("a picture has the numbers as they were written", () => {
  const text = "1 . . 10\n. 9 . .\n3 . . 9";
  for (const figure of [parseBoard(text), parseTour(text), parseBoards(text)[0]]) {
    const numbers = drawSvg(figure, { coordinates: false }).match(/(?<=>)\d+(?=<\/text>)/g);
    expect(numbers).toEqual(["1", "3", "9", "9", "10"]);
  }
});
