import { InputError } from "../../base/errors.js";
import { MAX_SHAPED_SQUARES } from "../../board/board.js";
import { givenMeaning, type Meaning, meaningOf } from "../marks.js";
import { blanks, hasLetter, LETTERS } from "../source.js";

/** A row of a table: its cells, and the text that they stand in, for finding their columns. */
export interface Row {
  readonly at: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** Whether a last cell of words was taken off, where the other rows may have an empty one. */
  readonly hadRemark?: boolean;
}

/**
 * What a line is, seen alone. Three kinds may or may not be rows, which the lines around them settle: a `stroke`
 * repeats one character, a `number` has nothing beside it, and a `doubtful` line has a word among its cells.
 */
export type LineKind = "row" | "stroke" | "number" | "doubtful" | "rule" | "blank" | "comment" | "prose";

export interface Line extends Row {
  readonly kind: LineKind;
  /** Empty if spaces or nothing separate the cells. */
  readonly delimiter: string;
}

type Marks = ReadonlyMap<string, Meaning>;

/** Labels and padding come on top of a board's own squares. */
const MOST_CELLS = 2 * MAX_SHAPED_SQUARES;

const LEAD = /^\s*(?:(?:\/\/|>|%)\s*){0,4}(?:(?:row|rank) *(?=\d))?/i;
const REMARK = new RegExp(`# (?:knight|pawn)|//|<-|←|Row [0-9]|(?:#| {2}) {0,4}(?=([${LETTERS}']{2,40}))`, "g");
const SQUARES =
  /[([] {0,9}-?[\d.]{1,9} {0,9}, {0,9}-?[\d.]{1,9} {0,9}[)\]]|^\s*\d+,\d+(?: +| ?(?:;|-?>) ?)\d+,\d+(?![,\d])/;
const SQUARE_NAME = /(?<![a-z]|[-.]{2})[a-z♘♞]{1,5}\d/i;
const SIZE_OR_DATE = /^\W{0,9}(?:\d+ ?x ?\d+|\d{4}-\d\d-\d\d(?:[ T][\d:]+)?|\d\d?[./]\d\d?[./]\d{2,4})\W*$/i;
/** `(a)`, `Level 3/5`, `12 / 03 / 2024`. */
const NUMBERING = /^ {0,9}(?:\([a-z]\)|(?:[a-z]{2,20} )?\d{1,4}(?: ?\/ ?\d{1,4}){1,2}) {0,9}$/i;
const LEGEND = /[:=] ?(?:knight|pawn|empty)|^\W{0,9}(?:knight|pawns?)\W{1,9}\d|^[a-z] ?= ?\d+ ?$|[\u3040-\ud7ff]/i;
const NOT_A_ROW = [SQUARES, SIZE_OR_DATE, NUMBERING, LEGEND];
const ROW_BEFORE_SQUARES = /^[ #\d]{0,9}(?: ?[-.pk]){4,4096}(?= .{0,40}\(\d)/i;
const TOKEN = /(?<!\S)-?\d+(?:\.\d*(?:[eE]\+\d+)?|[:)])?(?!\S)|\d+:?|[^\s\d]+/g;

/** Also as a label, `8:`, and as programs print one: `14.0`, `1.4e+01`. */
export function isNumber(cell: string): boolean {
  return /^\d+(?:\.0*|[:)]|(?:\.\d+)?e\+\d+)?$/i.test(cell);
}

export function isFilled({ cells }: Row): boolean {
  return cells.some((cell) => cell !== "");
}

/** Whether a cell has several different letters, and is neither a mark nor a run of marks. */
export function isWord(cell: string, marks: Marks): boolean {
  if (cell.length < 2 || !hasLetter(cell) || isOneMark(cell, marks)) return false;
  const letters = [...new Set(cell.toLowerCase())].filter(hasLetter);
  return letters.length > 1 && letters.some((letter) => !"knpx".includes(letter) && !givenMeaning(letter, marks));
}

/** Whether a cell stands for one square, however long it is. */
export function isOneMark(cell: string, marks: Marks): boolean {
  return cell.length < 2 || /^-?\d/.test(cell) || meaningOf(cell, marks) !== undefined;
}

/** Whether a cell is several marks with nothing between them. */
export function isRun(cell: string, marks: Marks): boolean {
  return cell.length > 2 && !isOneMark(cell, marks);
}

export function widthOf({ cells }: Row, marks: Marks): number {
  return cells.reduce((sum, cell) => sum + (isOneMark(cell, marks) ? 1 : cell.length), 0);
}

/** Whether a line is two numbers, of which the second is the width of a row that has more. */
export function mayBeSize({ cells }: Row, row: Row, marks: Marks): boolean {
  return cells.length === 2 && isNumber(cells[0]) && Number(cells[1]) > 2 && Number(cells[1]) === widthOf(row, marks);
}

export function cellOffset({ at, text, cells }: Row, index: number): number {
  let from = 0;
  for (let cell = 0; cell < index; cell++) from = Math.max(text.indexOf(cells[cell], from), from) + cells[cell].length;
  return at + Math.max(text.indexOf(cells[index] ?? "", from), from);
}

export function expectFewCells(count: number): void {
  if (count <= MOST_CELLS) return;
  const limit = MAX_SHAPED_SQUARES.toLocaleString("en");
  throw new InputError("too-large", `A diagram or a grid may have up to ${limit} squares; this one has more.`);
}

export function readLine(written: string, at: number, marks: Marks): Line {
  const bare = (kind: LineKind): Line => ({ at, text: written, cells: [], kind, delimiter: "" });
  const words = /^\s*(?:#|\/\/)/.test(written) ? "comment" : "prose";
  if (/^(?:#?|```.*|~~~\w*)$/.test(written.trim()) && !written.includes("\t")) return bare("blank");
  const framed = withoutRemark(written, marks).replace(LEAD, (lead) => lead.replace(/\S/g, " "));
  if (NOT_A_ROW.some((pattern) => pattern.test(framed))) return bare(words);
  const isBarred = /^(?:\| ?-- ?){2,4096}\|$/.test(framed.trim());
  if (!isBarred && isRule(framed.trim())) return bare("rule");

  const boxes = framed.includes("][") ? framed.replaceAll("][", "| ").replace(/[[\]]/g, "|") : framed;
  const text = boxes.replaceAll("[ ]", " . ").replace(/="|["'`[\]{}]|\\\\|\\hline/g, blanks);
  const { cells, delimiter, hadRemark } = split(text, marks);
  if (cells.length === 0) return bare("blank");
  const line = (kind: LineKind): Line => ({ at, text, cells, kind, delimiter, hadRemark });
  if (isBarred) return line("stroke");
  if (SQUARE_NAME.test(text) || cells.some((cell) => isWord(cell, marks))) return line("doubtful");
  if (delimiter === "" && cells.length === 1 && isStroke(cells[0])) return line("stroke");
  if (delimiter === "" && cells.length === 1 && isNumber(cells[0])) return line("number");
  return line("row");
}

/** Cuts what is written beside a row: `- - p -   Row 0: …`. */
function withoutRemark(text: string, marks: Marks): string {
  // The files of a wide board run on into aa, ab and ac, which look like words.
  if (/a +b +c +d /i.test(text.slice(0, 100))) return text;
  const row = ROW_BEFORE_SQUARES.exec(text);
  if (row) return row[0];
  for (const remark of text.matchAll(REMARK)) {
    if (remark[1] && !isWord(remark[1], marks)) continue;
    const head = text.slice(0, remark.index);
    return /[^\s#/]\s*[^\s#/]\s*[^\s#/]/.test(head.slice(0, 200)) ? head : text;
  }
  return text;
}

function isRule(text: string): boolean {
  if (!/^[-+=|:~ ]{3,}$/.test(text)) return false;
  return /\+[-=]|[-=]\+|==|~~|:-|-:|-- ?\| ?--/.test(text);
}

function isStroke(cell: string): boolean {
  return cell.length > 2 && "-_#*".includes(cell[0]) && cell === cell[0].repeat(cell.length);
}

/** Splits at the commonest delimiter or, if that leaves more than a square in some cell, at spaces. */
function split(text: string, marks: Marks): Pick<Line, "cells" | "delimiter" | "hadRemark"> {
  if (/^\d+(?:-\d+){2,4096}$/.test(text.trim())) return { cells: text.trim().split("-"), delimiter: "-" };
  const delimiter = commonestDelimiter(text);
  if (delimiter !== "") {
    const cells = text.split(delimiter).map((cell) => cell.trim());
    if (delimiter === "|") unframe(cells);
    const hadRemark =
      cells.length > 3 && isWord(cells[cells.length - 1], marks) && !isWord(cells[cells.length - 2], marks);
    if (hadRemark) cells.pop();
    const crowded = (cell: string): boolean => (/\s/.test(cell) || isRun(cell, marks)) && !isWord(cell, marks);
    if (!cells.some(crowded)) return { cells, delimiter, hadRemark };
  }
  const cells: string[] = [];
  for (const [token] of text.replace(/[|;,&]/g, " ").matchAll(TOKEN)) expectFewCells(cells.push(token));
  return { cells, delimiter: "" };
}

function commonestDelimiter(text: string): string {
  let [best, most] = ["", 0];
  for (const delimiter of "|;,&\t") {
    let count = 0;
    for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + 1)) expectFewCells(++count);
    if (count > most) [best, most] = [delimiter, count];
  }
  return best;
}

/** Outer bars close a row; they do not make empty cells. */
function unframe(cells: string[]): void {
  if (cells.at(-1) !== "" || !(cells[0] === "" || isNumber(cells[0]))) return;
  cells.pop();
  if (cells[0] === "") cells.shift();
}
