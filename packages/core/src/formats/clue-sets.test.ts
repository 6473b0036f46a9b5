// Grids and boards as collections, programs and spreadsheets print them.
import { expect, it } from "vitest";
import { parseBoard, parseBoards, parseGrid, parseTour, parseTours } from "./parse.js";

const [A, B] = ["1 . . 4\n. . 7 .\n. 10 . .\n16 . . .", ". . 1 .\n5 . . .\n. . 9 .\n. 16 . ."];
const GRID = parseGrid(A);
const TOUR = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const { path: PATH } = parseTour(TOUR);
const lines = (spell) => GRID.map(spell).join("\n");

it.each(
  Object.entries({
    "a YAML list": `grid:\n${lines((row) => `  - [${row.join(", ")}]`)}`,
    "R's matrix": `  [,1] [,2] [,3] [,4]\n${lines((row, at) => `[${at + 1},] ${row.map((step) => step || "NA").join(" ")}`)}`,
    "JSON cells": JSON.stringify({ width: 4, height: 4, cells: GRID.flat() }),
    "JSON with its answer": JSON.stringify({ puzzle: GRID, solution: GRID.map((row) => row.map(() => 1)) }),
  }),
)("reads clues as %s", (_, text) => {
  expect(parseGrid(text)).toEqual(GRID);
});

it.each(["-------", "======", "***"])("parts square grids at %s", (rule) => {
  expect(parseBoards(`${A}\n${rule}\n${B}`).map(({ grid }) => grid)).toEqual([GRID, parseGrid(B)]);
});

it.each(
  Object.entries({
    "with no line between them": `${A}\n${B}`,
    "side by side": A.replace(/.+/g, (row, at) => `${row}    ${B.split("\n")[A.slice(0, at).split("\n").length - 1]}`),
    "one a line": [A, B].map((text) => text.replaceAll("\n", " ")).join("\n"),
    "each under its size": [A, B].map((text) => `4 4\n${text.replaceAll(".", "0")}`).join("\n"),
  }),
)("takes two grids %s neither for one nor for the last", (_, text) => {
  expect(() => parseBoards(text)).toThrow(/more than one 1|has 2 squares/);
});

it("takes no clues with spaces for blanks for a smaller grid", () => {
  const text = " 1     3     5\n11           7\n13    15    17";
  expect(() => parseGrid(text, { leaper: "king" })).toThrow();
});

it.each(
  Object.entries({
    "under a call": `>> knight(4)\n\nans =\n\n${TOUR}`,
    "with an editor's line numbers": TOUR.split("\n")
      .map((row, at) => `${9 + at}  ${row}`)
      .join("\n"),
    "with decimal commas": TOUR.replace(/\d+/g, "$&,00").replaceAll(" ", ";"),
    "in a log": PATH.map((square, at) => `2024-03-01 10:00:${10 + at},123 INFO move ${at + 1}: (${square})`).join("\n"),
  }),
)("reads a tour %s", (_, text) => {
  expect(parseTours(text).map(({ path }) => path)).toEqual([PATH]);
});

it("finds a FEN in a spreadsheet's cell", () => {
  const fen = "8/8/4p3/2p5/5p2/1N6/6p1/8";
  expect(parseBoard(`Name;FEN\nWeek 1;${fen} w - - 0 1`)).toEqual(parseBoard(fen));
});

it("makes no puzzle of a part of the squares", () => {
  expect(() => parseBoard("Weiß: Sb3\nSchwarz: c5, e6, f4, g2")).toThrow(/write "Knight:" and "Pawns:"/);
});

it("takes a few pairs of numbers for squares only if they make a path", () => {
  expect(() => parseBoard("8 4\n5 1\n3 2\n2 4\n4 5\n6 6")).toThrow();
});

it("makes no shape of the gaps among another program's objects", () => {
  const rows = Array.from({ length: 8 }, () => Array(8).fill(null));
  for (const [row, col, square] of JSON.parse('[[2,4,"e6"],[3,2,"c5"],[4,5,"f4"],[5,1,"b3"],[6,6,"g2"]]'))
    rows[row][col] = { square, type: row === 5 ? "n" : "p", color: "w" };
  expect(() => parseBoard(JSON.stringify(rows))).toThrow();
});
