// Sets text in lines. pdfkit would, but only in one font at a time.
import { type Box, type Document, INK } from "./document.js";
import { expectLeftToRight, expectLetters, LETTER, type Run, runsOf, type Weight } from "./typeface.js";

export interface Type {
  readonly size: number;
  readonly font?: Weight;
  readonly colour?: string;
  readonly align?: "left" | "center" | "right";
}

/** Text shrinks to this share of its size before it is cut. */
const LEAST_SHRINK = 0.6;
/** More than any box holds: measuring the rest would only take time. */
const MOST_LETTERS = 4000;
/** In ems, those of DejaVu Sans. Other scripts hang more above and below their letters, and get lines further apart. */
const ASCENT = 0.928;
const LINE = 1.164;
const TALL_LINE = 1.36;

/** Up to where a line may break: after spaces, a dash, or a letter of a script that has no spaces. */
const WORD = /.+?(?: +|[-–](?=\p{L})|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}，。、])(?![，。、！？）」])|$)/gu;

function runsIn(document: Document, text: string, { font = "regular" }: Type): Run[] {
  // pdfkit shapes each new word afresh, and a board may bear thousands of numbers. It knows every pair of digits soon.
  const pieces = /^\d{3,}$/.test(text) ? (text.match(/..?/g) ?? []) : [text];
  return pieces.flatMap((piece) => runsOf(document.typeface[font], piece));
}

const widthOfRun = (document: Document, { face, text }: Run, size: number): number =>
  document.font(face.name).fontSize(size).widthOfString(text);

/** On one line. */
export function widthOfText(document: Document, text: string, type: Type): number {
  return runsIn(document, text, type).reduce((sum, run) => sum + widthOfRun(document, run, type.size), 0);
}

/** Lines, and the distance from one to the next. */
interface Setting {
  readonly lines: readonly string[];
  readonly pitch: number;
  readonly height: number;
}

/** A word is broken only if it is longer than a line. Setting stops soon after the lines outgrow `height`. */
function set(document: Document, whole: string, width: number, type: Type, height = Infinity): Setting {
  const text = whole.slice(0, MOST_LETTERS);
  const faces = document.typeface[type.font ?? "regular"];
  expectLeftToRight(text);
  expectLetters(faces, text);
  const lines: string[] = [];
  for (const paragraph of text === "" ? [] : text.split("\n")) {
    let [line, used] = ["", 0];
    for (const word of paragraph.match(WORD) ?? []) {
      const isLong = widthOfText(document, word.trimEnd(), type) > width;
      for (const piece of isLong ? (word.match(LETTER) ?? []) : [word]) {
        if (lines.length * type.size > height + type.size) break;
        if (line !== "" && used + widthOfText(document, piece.trimEnd(), type) > width) {
          lines.push(line.trimEnd());
          [line, used] = ["", 0];
        }
        line += piece;
        used += widthOfText(document, piece, type);
      }
    }
    lines.push(line.trimEnd());
  }
  const isTall = runsOf(faces, text.replaceAll("\n", " ")).some(({ face }) => face !== faces[0]);
  const pitch = type.size * (isTall ? TALL_LINE : LINE);
  return { lines, pitch, height: lines.length === 0 ? 0 : type.size * LINE + (lines.length - 1) * pitch };
}

/** The height that `placeText` needs to write the text at its full size. */
export function heightOfText(document: Document, text: string, width: number, type: Type): number {
  return set(document, text, width, type).height;
}

/** Writes text that never leaves its box: it wraps, then shrinks, and at last ends in an ellipsis. */
export function placeText(document: Document, text: string, { x, y, width, height }: Box, given: Type): void {
  let type = given;
  let setting = set(document, text, width, type, height);
  while (setting.height > height && type.size - 0.5 >= given.size * LEAST_SHRINK) {
    type = { ...type, size: type.size - 0.5 };
    setting = set(document, text, width, type, height);
  }
  const { size, colour = INK } = type;
  const room = Math.max(1, 1 + Math.floor((height - size * LINE) / setting.pitch + 1e-6));
  const lines = setting.lines.slice(0, room);
  if (setting.lines.length > room) lines[room - 1] = cutShort(document, lines[room - 1], width, type);

  document.fillColor(colour);
  for (const [at, line] of lines.entries())
    placeLine(document, line, { x, y: y + size * ASCENT + at * setting.pitch, width }, type);
}

/** Writes one line in the colour in use, with its baseline at `y`. */
export function placeLine(document: Document, line: string, { x, y, width }: Omit<Box, "height">, type: Type): void {
  const { size, align = "left" } = type;
  const runs = runsIn(document, line, type).map((run) => ({ ...run, advance: widthOfRun(document, run, size) }));
  const slack = align === "left" ? 0 : runs.reduce((rest, { advance }) => rest - advance, width);
  let left = x + (align === "center" ? slack / 2 : slack);
  for (const { face, text, advance } of runs) {
    document.font(face.name).text(text, left, y, { lineBreak: false, baseline: "alphabetic" });
    left += advance;
  }
}

function cutShort(document: Document, line: string, width: number, type: Type): string {
  const letters = [...(line.match(LETTER) ?? [])];
  while (letters.length > 0 && widthOfText(document, `${letters.join("")}…`, type) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}
