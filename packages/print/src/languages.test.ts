import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { generate, LANGUAGES } from "@knight/core";
import { expect, test, vi } from "vitest";
import { readPdf } from "../test/read-pdf.js";
import { readFonts } from "./assets.js";
import { renderPdf, renderPng, renderWorksheet } from "./index.js";
import { drawWorksheet } from "./portable.js";

const textOf = async (pdf) => (await readPdf(await pdf)).map(({ text }) => text).join(" ");
const PUZZLE = { board: "k--\n--p" };
const [route, maze] = [2, 0].flatMap((pawns) =>
  generate({ kind: "route", pawns, blocked: 3, guards: 1, safe: pawns > 0 }),
);
const KINDS = [
  [...generate({ pawns: 6 }), ...generate({ pawns: 8, kind: "unsolvable" })],
  [route],
  [maze],
  [{ board: "3x4" }, { board: "4x4" }, { board: "2x5" }],
];
const sheets = (lang) =>
  Promise.all(
    KINDS.map((puzzles) => textOf(renderWorksheet(puzzles, { lang, example: true, link: "https://a.test" }))),
  );

/** In these, a Latin word has missed the catalogue. */
const OWN_SCRIPT = ["ru", "hi"];

test.each(LANGUAGES)("%s: on a sheet or key of any kind, no sentence is cut short or left in English", async (lang) => {
  for (const text of await sheets(lang)) {
    expect(text.length).toBeGreaterThan(400);
    expect(text).not.toContain("…");
    if (OWN_SCRIPT.includes(lang))
      expect(text.replace(/pz\d_\w+|knight solve --explain/g, "")).not.toMatch(/[a-z]{2,}/i);
  }
});

test("Devanagari is fetched only for a text that has it", async () => {
  const fonts = await readFonts();
  const devanagari = vi.fn(fonts.devanagari);
  await drawWorksheet([PUZZLE], { title: "Конь", lang: "fr" }, { ...fonts, devanagari });
  expect(devanagari).not.toHaveBeenCalled();
  const text = await textOf(drawWorksheet([{ ...PUZZLE, title: "Конь और घर ♞" }], {}, { ...fonts, devanagari }));
  expect(text).toContain("Конь और घर ♞");
});

const WAYS = {
  title: (title, font) => renderWorksheet([PUZZLE], { title, font }),
  instructions: (instructions, font) => renderWorksheet([PUZZLE], { instructions, font }),
  caption: (title, font) => renderWorksheet([{ ...PUZZLE, title }], { font }),
  figure: (title, font) => renderPdf({ ...PUZZLE, title }, { font }),
  png: (title, font) => renderPng({ ...PUZZLE, title }, { font }),
};
/** It has the Gothic letters of mathematics, which the bundled fonts lack. */
const MATHS = readFileSync(createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf"));

test.each(Object.entries(WAYS))(
  "%s: letters that no font has are named, and a font supplies them",
  async (way, print) => {
    await expect(print("Week 3: 象棋")).rejects.toMatchObject({ field: "font", message: /has 象 棋\./ });
    await expect(print("𝔸𝔅")).rejects.toThrow("has 𝔅.");
    await expect(print("𝔅", MATHS.subarray(0, 2000))).rejects.toThrow("whole TTF");
    await print("घोड़ा");
    const printed = await print("Set 𝔅", MATHS);
    if (way !== "png" && way !== "figure") expect(Buffer.from(printed).includes("DejaVuMathTeXGyre")).toBe(true);
  },
);

/** The font as the one member of a TTC file, whose header moves each of its tables along. */
function collectionOf(font) {
  const header = Buffer.from("74746366000100000000000100000010", "hex");
  const moved = Buffer.from(font);
  for (let table = 0, at = 20; table < moved.readUInt16BE(4); table++, at += 16) {
    moved.writeUInt32BE(moved.readUInt32BE(at) + header.length, at);
  }
  return Buffer.concat([header, moved]);
}

test("a collection's first font is used", async () => {
  expect(await textOf(WAYS.title("Set 𝔅", collectionOf(MATHS)))).toContain("Set 𝔅");
});

test.each(["title", "instructions", "caption", "figure"])("%s: a PDF refuses right-to-left text", async (way) => {
  await expect(WAYS[way]("סוס לבן")).rejects.toThrow(/right-to-left.*: ס ו ל ב ן\.$/);
});
