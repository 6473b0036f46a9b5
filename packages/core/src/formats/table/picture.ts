import { boardFromMask } from "../../board/board.js";
import { givenMeaning } from "../marks.js";
import { type Context, emptyMask, expectAgreedSize, type Reading } from "../reading.js";
import { quoted } from "../source.js";
import { isWord } from "./line.js";

/** Reads a shape drawn with one mark on a background of spaces, where only its place tells a mark's square. */
export function readPicture(text: string, context: Context): Reading | null {
  const first = /^ *([#*xop@1█■])(?:\1| ){0,4096}$/im.exec(text);
  if (!first) return null;
  const [at, mark] = [first.index, first[1]];
  const drawing = text.slice(at).trimEnd();
  const above = text.slice(0, at).split("\n", 20);
  const hasRowsAbove = above.length === 20 || above.some((line) => line.trim() !== "" && !isWord(line, context.marks));
  if (hasRowsAbove || givenMeaning(mark, context.marks) === "empty" || !new RegExp(`^[${mark} \n]+$`).test(drawing))
    return null;
  const lines = drawing.split("\n").map((line) => line.trimEnd());
  if (lines.length < 3 || lines.every((line) => line === lines[0] || line === "")) return null;
  // Full rows of different lengths are a diagram with a mistake in it.
  if (mark.toLowerCase() === "p" && !drawing.includes(" ")) return null;

  const left = lines.reduce((least, line) => (line ? Math.min(least, line.indexOf(mark)) : least), Infinity);
  const isSpaced = lines.every((line) => [...line].every((char, col) => char === " " || (col - left) % 2 === 0));
  const step = isSpaced ? 2 : 1;
  const right = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const size = { rows: lines.length, cols: Math.ceil((right - left) / step) };
  expectAgreedSize(size, at, context);
  const isMarked = (cell: number): boolean =>
    lines[Math.floor(cell / size.cols)][left + (cell % size.cols) * step] === mark;
  const mask = emptyMask(size).map((_, cell) => Number(isMarked(cell)));
  context.note(`${quoted(mark)} was read as a square to visit, and a space as a hole.`);
  return { form: "diagram", size, board: boardFromMask(size, mask), at, end: at + drawing.length };
}
