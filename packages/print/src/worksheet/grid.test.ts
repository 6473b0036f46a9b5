import { boardFromId, generate } from "@knight/core";
import { expect, it } from "vitest";
import { readPdf } from "../../test/read-pdf.js";
import { renderWorksheet } from "../pdf.js";

const print = async (puzzles, options) => readPdf(await renderWorksheet(puzzles, options));
const grid = (options) => generate({ kind: "grid", size: "6x6", difficulty: "hard", seed: 1, ...options })[0];
const numbersIn = ({ text }) => new Set(text.match(/\b\d\d\b/g));

it("shows a grid's clues, piece and level, and keeps the other numbers to the key", async () => {
  const puzzle = grid({ leaper: "king", closed: true });
  for (const given of [puzzle, { board: puzzle.id }, { board: boardFromId(puzzle.id) }]) {
    const [sheet, key] = await print([given]);
    expect(sheet.text).toMatch(/missing numbers.*Hidato: Each number touches.*In a closed one.*Hidato, closed · hard/);
    expect(sheet.text).not.toMatch(/Write the squares|pawn/);
    expect(sheet.text).toContain(puzzle.id);
    expect(numbersIn(sheet)).toEqual(
      new Set(
        puzzle.grid
          .flat()
          .filter((number) => number > 9)
          .map(String),
      ),
    );
    expect(numbersIn(key).size).toBe(27);
  }
});

it("mixes grids with other kinds, and opens with a worked grid", async () => {
  const puzzles = [grid({ leaper: "wazir" }), grid({ leaper: "0,3+1,2" }), ...generate({ pawns: 5 })];
  const [{ text }] = await print(puzzles, { example: true, link: "https://example.org/" });
  expect(text).toMatch(/Numbrix: Each.*0×3 or 1×2 tour: Each.*Take every pawn.*Write the squares/);
  expect(text).toMatch(/Where the next number can go.*Example.*Write \d+ on/);
});

it("refuses a solution that passes over a clue", async () => {
  const puzzle = grid();
  await expect(print([{ ...puzzle, solution: puzzle.solution.toReversed() }])).rejects.toThrow(/`solution` is wrong/);
});

it("leaves room to write on the squares, and the key takes no more pages than the sheet", async () => {
  const six = (size) => generate({ kind: "grid", size, count: 6, difficulty: "easy" });
  const pagesOf = async (...asked) => (await print(...asked)).map(({ text }) => text.match(/· easy/g).length);
  expect(await pagesOf(six("8x8"))).toEqual([6, 6]);
  expect(await pagesOf(six("8x8"), { example: true, key: false })).toEqual([4, 2]);
  expect(await pagesOf(six("10x10"), { key: false })).toEqual([4, 2]);
});

it.each([
  ["12x12", {}],
  ["9x9", { perPage: 12 }],
  ["20x20", { perPage: 12, example: true }],
])("prints the whole id of a %s grid, on the sheet and in the key, with %j", async (size, options) => {
  const puzzle = grid({ size, leaper: "king", difficulty: "easy" });
  const pages = await print([puzzle], options);
  expect(pages.map(({ text }) => text.replaceAll(" ", "").includes(puzzle.id))).toEqual([true, true]);
});

it("gives a page only the rules of its own puzzles", async () => {
  const [captures, grids] = await print([...generate({ pawns: 5 }), grid({ leaper: "king" })], { perPage: 1 });
  expect(captures.text).toMatch(/Take every pawn.*Write the squares/);
  expect(captures.text).not.toMatch(/missing numbers/);
  expect(grids.text).toMatch(/missing numbers/);
  expect(grids.text).not.toMatch(/pawn|Write the squares/);
});
