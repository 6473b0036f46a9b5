import { describe, expect, it } from "vitest";
import { createBoard } from "../board/board.js";
import { parseBoard, parseDocument, parseGrid, parseTour } from "./parse.js";

const ROWS = ["--------", "--------", "--------", "p-------", "---p----", "-p------", "--p-----", "k-------"];
const BOARD = createBoard({ knight: [7, 0], pawns: JSON.parse("[[3,0],[4,3],[5,1],[6,2]]") });
const TIGHT = ROWS.join("\n");
const spaced = (rows, between = " ") => rows.map((row) => [...row].join(between)).join("\n");
const GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const { path: PATH } = parseTour(GRID);

function noted(read, text) {
  const notes = [];
  return { ...read(text, { onNote: (note) => notes.push(note) }), notes: notes.join() };
}

describe("words on the line of a row", () => {
  const tables = [TIGHT, spaced(ROWS), GRID];
  const content = (text) => {
    const { board, path } = parseDocument(text);
    return { board, path };
  };

  it.each([
    "(start)",
    "start",
    "<- knight",
    "<-- the knight is on a1",
    "← N",
    "// knight",
    "# knight",
    "White to move",
    "is the end of it",
  ])("do not lose the row before %j", (words) => {
    for (const table of tables) {
      expect(content(`${table} ${words}`)).toEqual(content(table));
      expect(content(table.replace("\n", ` ${words}\n`))).toEqual(content(table));
    }
  });

  it.each(["Board:", "Puzzle 1:", "board =", "Here is my board", "In [1]:"])(
    "do not lose the row after %j",
    (words) => {
      for (const table of tables) expect(content(`${words} ${table}`)).toEqual(content(table));
    },
  );

  it.each(['"(7,0)"', "a1", "knight: a1", '"ok, done"'])("do not lose the row before a cell with %s", (words) => {
    for (const table of [spaced(ROWS, ","), GRID.replaceAll(" ", ",")]) {
      expect(content(`${table},${words}`)).toEqual(content(table));
      expect(content(table.replace("\n", `,${words}\n`))).toEqual(content(table));
    }
  });

  it("do not lose several rows together", () => {
    expect(parseBoard(spaced(ROWS).replace(/\n(.*)/, " k: knight\n$1 p: pawn"))).toEqual(BOARD);
  });

  it("are refused where the row's end is not clear", () => {
    expect(() => parseBoard(`${spaced(ROWS)} k = knight`)).toThrow(/line 8/);
  });

  it.each(["-------- Drill --------", "Name: ________", "Score ........", "(a)", "Level 3/5", "12 / 03 / 2024"])(
    "stay a title in %j",
    (title) => {
      expect(parseBoard(`${title}\n${TIGHT}`)).toEqual(BOARD);
      expect(parseTour(`${title}\n${GRID}`).path).toEqual(PATH);
    },
  );
});

describe("a size in doubt", () => {
  it.each([
    ["borders as long as the rows", `--------\n${TIGHT}\n--------`, "10x8"],
    ["a first row of bare commas", `,,,,,,,\n${spaced(ROWS.slice(1), ",")}`, "7x8"],
    ["bare commas above a small board", ",,\n-,-,p\nk,-,-", "2x3"],
    ["a chessboard on one line", ROWS.join(""), "1x64"],
  ])("gets a note: %s", (_, text, size) => {
    expect(noted(parseBoard, text).notes).toMatch(new RegExp(`read as ${size}.*\`size\``));
  });

  it("is refused under a stray line, which does not take the empty rows with it", () => {
    expect(() => parseBoard(`* * *\n${spaced(ROWS, ",").replaceAll("-", "")}`)).toThrow(/line 1 has 3 squares/);
  });

  it.each([
    [ROWS, 3],
    [ROWS.toReversed(), 5],
  ])("is refused if words part a sheet's empty rows from the others", (rows, line) => {
    const cut = spaced(rows, ",").replaceAll("-", "").split("\n").toSpliced(line, 0, "Week 2,,,,,,,");
    expect(() => parseBoard(cut.join("\n"))).toThrow(/stands between rows/);
  });

  it("is settled by `size`", () => {
    expect(parseBoard(ROWS.join(""), { size: { rows: 8, cols: 8 } })).toEqual(BOARD);
  });
});

describe("a size among the words around a list", () => {
  it.each([
    "5x5\nKnight: a1\nPawns: c2",
    "On a 5 by 5 board the knight is on a1 and pawns on c2",
    "Knight a1, pawns c2 on a 5x5 board",
    "# A 5x5 board\nk_idx = (4, 0)\np_idxs = {(3, 2)}",
    "n = 5\nk_idx = (4, 0)\np_idxs = {(3, 2)}",
    "A path on the 5x5 board\na1 c2",
  ])("counts in %j", (text) => {
    expect(parseBoard(text)).toEqual(createBoard({ rows: 5, cols: 5, knight: [4, 0], pawns: [[3, 2]] }));
  });

  it("gives way to `size`", () => {
    expect(parseBoard("5x5\nKnight: a1\nPawns: c2", { size: { rows: 6, cols: 6 } }).rows).toBe(6);
  });
});

describe("what is left out", () => {
  it("names a field of JSON that may be misspelt", () => {
    expect(noted(parseBoard, '{"rows": 5, "colums": 5, "knight": "a1", "pawns": []}').notes).toContain('"colums"');
  });

  it.each(["1 4 7 10 | 22\n12 9 2 5 | 28\n3 6 11 8 | 28", "1 4 7 10 = 22\n12 9 2 5 = 28\n3 6 11 8 = 28\n16 19 20 23"])(
    "drops the sums beside %j",
    (text) => {
      expect(noted(parseTour, text)).toMatchObject({ cols: 4, path: PATH, notes: expect.stringContaining("sums") });
    },
  );

  it("keeps the one broken link of a chain of moves", () => {
    expect(parseTour("a3-c2 c2-a1 b1-b3 b3-d2").path).toEqual(parseTour("a3 c2 a1 b1 b3 d2").path);
  });
});

describe("a grid to complete that shows no blanks", () => {
  it("takes its holes for blanks, if its numbers need the room", () => {
    expect(parseGrid("1 x x\nx x 5")).toEqual(parseGrid("1 . .\n. . 5"));
    expect(parseGrid("1 4 7\n6 # 2\n3 8 5")[1][1]).toBeNull();
    expect(() => parseGrid("1 4 7\n6 x 2\n3 8 5")).toThrow(/x=hole or to x=square/);
  });

  it("is refused if spaces stand for them", () => {
    expect(() => parseGrid(" 1     7\n    9     5\n 3        8")).toThrow(/with . for each blank/);
  });
});

describe("a path for a given board", () => {
  it.each(["1. Nxc2 2. Nxd4 3. Nxb3 4. Nxa5", "c2 d4 b3 a5", "a1 c2 d4 b3 a5"])("begins at its knight: %s", (text) => {
    const path = JSON.parse("[[7,0],[6,2],[4,3],[5,1],[3,0]]");
    expect(parseTour(text, { board: BOARD })).toEqual({ rows: 8, cols: 8, path });
  });
});

it.each([
  ["from a3 to a2", false],
  ["from (0, 0) to (1, 0)", false],
  ["by a (1,2)+(0,3)-leaper", false],
  ["from a3 to b2", true],
  ["from a3 to a2, by way of c1", true],
])("notes a headline that says %j only if it tells more than the path's ends", (words, isNoted) => {
  const { notes } = noted(parseTour, `An open tour of 12 squares, ${words}.\n\n${GRID}`);
  expect(notes.includes("is ignored")).toBe(isNoted);
});
