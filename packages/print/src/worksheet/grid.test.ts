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
