import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../base/errors.js";
import { MAX_INPUT_LENGTH } from "./decode.js";
import { parseSize, parseSquare } from "./list/square-text.js";
import { parseBoard, parseBoards, parseDocument, parseGrid, parseTour } from "./parse.js";
import { READ_FORMS } from "./reading.js";

function refusal(read) {
  try {
    return { read: read() };
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return { code: error.code, line: error.line, column: error.column, message: error.message };
  }
}

describe("bad input", () => {
  it.each([
    ["hello", "syntax", 1, 1, "expected a diagram"],
    ["k--\n-?p", "syntax", 2, 2, 'got "?"'],
    ["-a--\nk--p", "syntax", 1, 2, 'got "a"'],
    ["--ab----\nk--p----\n--------", "syntax", 1, 3, 'got "a"'],
    ["rnbqkbnr\npppppppp\n........", "invalid", 1, 1, "rook on a3"],
    ["queen,,p\nk,,\n,,p", "syntax", 1, 1, 'got "queen"'],
    ["k---\n--p-\n---", "syntax", 3, 4, "has 3 squares"],
    ["k--\n--p\nand so on\n-p-", "syntax", 3, 1, "between rows"],
    ["4 k--\n3 --p\n1 -p-", "conflict", 3, 1, "row numbers"],
    ["k - -\n- - p\na b c d", "conflict", 3, 1, "4 column labels"],
    ["k-N\n--p", "conflict", 1, 3, "k=empty"],
    ["#.#\n.#.\n#.#", "ambiguous", 1, 1, "`marks`"],
    ["k-1\n-pp\n2--\n--é", "syntax", 4, 3, "é"],
    ["k--1\n--p-", "conflict", 1, 4, "no step"],
    ["2 0 0 0\n0 0 1 0\n0 1 0 0", "ambiguous", 1, 1, "`marks`"],
    ["k_idx = (7, 0, 1)\np_idxs = set()", "syntax", 1, 9, "expected a square"],
    ["--------\nk---\n--p-", "syntax", 1, 5, "has 8 squares"],
    ["1 4 abc 10\n12 9 2 5\n3 6 11 8", "syntax", 1, 5, '"abc"'],
    ["1 4 l7 10\n12 9 2 5\n3 6 11 8", "syntax", 1, 5, '"l7"'],
    ["k p\np  p", "ambiguous", 2, 1, "spaces"],
    ["1 4 7 10\n12 9 2.5 5\n3 6 11 8", "syntax", 2, 6, '"2.5"'],
    ["1 2 3 4 5 6 7 8 9 10 11 12", "ambiguous", 1, 1, "`size`"],
    ["x,y\n0,0\n1,2\n2,0", "ambiguous", 1, 1, "row,col"],
    ["piece,square\nknight,a1\nhorse,c2", "syntax", 3, 1, '"horse"'],
    ["#DIV/0!;4;7;10\n12;9;2;5\n3;6;11;8", "syntax", 1, 1, '"#DIV/0!"'],
    ["k--\n--x\nk_idx = (0, 0)\np_idxs = {(1, 1)}", "conflict", 4, 11, "no pawn on (1, 1)"],
    ["step,row\n1,0\n2,1\n3,2", "ambiguous", 1, 1, "a row and a column"],
    ["step,square\n1,a1\n2,c", "syntax", 3, 1, '"c"'],
    ["a1 c2 44 b3", "syntax", 1, 7, '"44"'],
    ["k_idx = (7.5, 0)\np_idxs = set()", "invalid", 1, 9, "whole numbers"],
    ["k_idx = (7, 0)\np_idxs = {(-1, 2)}", "off-board", 2, 11, "(-1, 2)"],
    ["k_idx = (7, 0)\np_idxs = {(6, 2), (5, 1, 3)}", "syntax", 2, 19, "expected a square"],
    ["k_idx = (7, 0)\np_idxs = {(6, 2), (5, 1)", "syntax", 2, 25, "end of the input"],
    ["k_idx = (7, 0)\np_idxs = {(6, 2)} | {(5, 1)}", "syntax", 2, 21, "expected a square"],
    ["k_idx = (7, 0)", "syntax", 1, 1, "pawns are missing"],
    ["Knight: z\nPawns: c2", "syntax", 2, 1, "knight is missing"],
    ["Knight: a1, b1\nPawns: c2", "conflict", 1, 13, "two knights"],
    ["Knight: a1\nPawns: c2, d, b3", "syntax", 2, 12, '"d,"'],
    ["Knight: a1\nPawns: c2, i9", "off-board", 2, 12, "a1 to h8"],
    ["Knight: a1\nPawns: c2\nQueen: d4", "invalid", 3, 8, "queen on d4"],
    ["k--\n--p\nk_idx = (0, 0)\np_idxs = {(1, 1)}", "conflict", 4, 11, "no pawn on (1, 1)"],
    ["k--\n--p\nN2/1p1 w - -", "conflict", 3, 1, "the FEN disagree"],
    ["a1 c2 oops d4", "syntax", 1, 7, '"oops"'],
    ["a1 c2\noops\nd4 b3", "syntax", 3, 1, "cut off"],
    ["8/8/8/p7/3p4/1p6/2p5/k7", "ambiguous", 1, 22, "k is a king"],
    ["8/8/8/p6/3p4/1p6/2p5/N7", "syntax", 1, 7, "has 7 squares"],
    ["8/8/8/x7/3p4/1p6/2p5/N7", "syntax", 1, 7, '"x"'],
    ['[Event "?"]\n1. e4 e5', "invalid", 2, 4, "only the knight"],
    ["piece,square\nknight,a1\npawnc2", "syntax", 3, 1, "expected a square"],
    ['[FEN "8/8/8/8/8/8/2p5/N7"]\n1. (Nb3 Nxc2', "syntax", 2, 13, "never closed"],
    ["8/3N4/5q2", "invalid", 1, 8, "a queen on f1"],
    ['{"board": "a1 b3 c1", "pawns": ["c2"]}', "conflict", 1, 1, "no pawns"],
    ['[Event "?"]\n1. Nf3', "syntax", 1, 1, "no FEN"],
    ['{"knight": [7, 0], "pawns": [[6, 2]]', "syntax", 1, 37, "end of the input"],
    ['{"knight": [7, 0],\n"pwans": [[6, 2]]}', "syntax", 2, 1, '"pwans"'],
    ['{"knight": [7, 0], "knight": [0, 0], "pawns": []}', "conflict", 1, 20, "given already"],
    ['{"knight": [7, 0], "pawns": [[6, 2.5]]}', "invalid", 1, 30, "whole numbers"],
    ['{"knight": [7, 0], "pawns": [[6]]}', "invalid", 1, 30, "a square"],
    ['{"rows": 0, "knight": [0, 0], "pawns": []}', "invalid", 1, 2, "at least 1"],
    ['{"status": "unsolvable", "reason": {"squares": [[0, 0]]}}', "syntax", 1, 1, '"path"'],
    ['{"board": "k-\\n-z"}', "syntax", 1, 2, "line 2, column 2"],
  ])("%j is refused where it goes wrong", (text, code, line, column, cause) => {
    expect(refusal(() => parseDocument(text))).toEqual({ code, line, column, message: expect.stringContaining(cause) });
  });

  it.each([
    [" \n\ufeff", {}, "empty"],
    [Buffer.from("PK\x03\x04"), {}, "syntax"],
    [42, {}, "invalid"],
    ["k--\n--p", { size: { rows: 8, cols: 8 } }, "conflict"],
    ["k--\n--p", { from: "fen" }, "syntax"],
    ["k--\n--p", { from: "morse" }, "invalid"],
    ["k--\n--p", { marks: "x=rook" }, "invalid"],
  ])("%j with %j is refused as %s", (input, options, code) => {
    expect(refusal(() => parseBoard(input, options)).code).toBe(code);
  });

  it("lets `from` choose between a diagram and tuples that disagree", () => {
    const text = "k--\n--p\nk_idx = (1, 1)\np_idxs = set()";
    expect(parseBoard(text, { from: "diagram" }).knight).toEqual([0, 0]);
    expect(parseBoard(text, { from: "python" }).knight).toEqual([1, 1]);
  });

  it("reads squares and sizes, and refuses what is neither", () => {
    expect(["d5", "D5", "3,3", "(3, 3)"].map((text) => parseSquare(text))).toEqual(Array(4).fill([3, 3]));
    expect(parseSquare("aa1", parseSize("3X30"))).toEqual([2, 26]);
    expect(["i1", "1.5,2", "5d"].map((text) => refusal(() => parseSquare(text)).code)).toEqual([
      "off-board",
      "invalid",
      "syntax",
    ]);
    expect(["0x8", "8x", "2.5x3"].map((text) => refusal(() => parseSize(text)).code)).toEqual(Array(3).fill("invalid"));
  });
});

describe("limits", () => {
  it("reads the largest diagram", () => {
    expect(parseBoard(`${"p-".repeat(1024)}\n`.repeat(2048))).toMatchObject({ rows: 2048, cols: 2048 });
  });

  it.each([
    ["a diagram", () => `${"p".repeat(2049)}\n`.repeat(2048)],
    ["nested variations", () => `[FEN "8/8/8/8/8/8/2p5/N7"]\n${"(".repeat(99)}`],
    ["a FEN", () => "N99999999999/100000000000"],
    ["a size", () => "99999x99999"],
    ["JSON", () => '{"rows": 9999, "cols": 9999, "pawns": []}'],
    ["a far move", () => "(0,0) (99999,99999)"],
    ["many large boards", () => '{"rows": 2048, "cols": 2048, "pawns": []}\n'.repeat(1000)],
    ["many large FENs", () => "N1999999/2000000\n".repeat(1000)],
    ["nesting", () => "[".repeat(100_000)],
    ["length", () => new Uint8Array(MAX_INPUT_LENGTH + 1)],
  ])("refuses %s past its limit", (_, input) => {
    expect(refusal(() => parseBoard(input())).code).toBe("too-large");
  });
});

describe("mangled input", () => {
  const folder = new URL("fixtures/", import.meta.url);
  const samples = readdirSync(folder, { recursive: true })
    .filter((name) => !name.endsWith("expected.json") && name.includes("."))
    .map((name) => readFileSync(new URL(name, folder), "latin1"));
  const insert = fc.oneof(
    fc.constantFrom(...'\n\n,;|#-.kpN019 "[](){}/:=\t\\'),
    fc.string({ maxLength: 3 }),
    fc.constant(""),
  );
  const edit = fc.tuple(fc.nat(), fc.oneof(fc.nat(2), fc.nat(300)), insert);
  const options = fc.record(
    { from: fc.constantFrom(...READ_FORMS), size: fc.constant({ rows: 5, cols: 5 }) },
    { requiredKeys: [] },
  );

  it("gives a result or an InputError, and nothing else", () => {
    const mangled = fc
      .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }))
      .map(([sample, edits]) =>
        edits.reduce(
          (text, [at, cut, put]) =>
            text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
          sample,
        ),
      );
    const reader = fc.constantFrom(parseBoard, parseBoards, parseDocument, parseGrid, parseTour);
    const property = fc.property(mangled, reader, fc.oneof(fc.constant({}), options), (text, read, given) => {
      const outcome = refusal(() => read(Buffer.from(text, "latin1"), given));
      expect(outcome.message ?? "").not.toMatch(/undefined|NaN|\p{Cc}/u);
    });
    fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 3000) });
  });
});

describe("one slip of the keyboard", () => {
  const sample = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

  it.each(["board-plain.txt", "board-homework.txt", "board-boxed.txt", "board-spreadsheet.csv", "tour-plain.txt"])(
    "never changes the size of %s unremarked",
    (name) => {
      const text = sample(name);
      const { rows, cols } = parseDocument(text).board;
      for (const { index } of text.matchAll(/[^\r\n]/g)) {
        for (const slip of ["", "e", "?"]) {
          const notes = [];
          const slipped = text.slice(0, index) + slip + text.slice(index + 1);
          const { read } = refusal(() => parseDocument(slipped, { onNote: (note) => notes.push(note) }));
          if (read && notes.length === 0) expect(read.board, slipped).toMatchObject({ rows, cols });
        }
      }
    },
  );
});
