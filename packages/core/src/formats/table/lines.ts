import { meaningOf } from "../marks.js";
import type { Context } from "../reading.js";
import { hasLetter } from "../source.js";
import { withHiddenRows } from "./hidden-rows.js";
import { columnLabels } from "./labels.js";
import {
  expectFewCells,
  isFilled,
  isNumber,
  isRun,
  isWord,
  type Line,
  type LineKind,
  mayBeSize,
  readLine,
  widthOf,
} from "./line.js";
import { splitLines, type Written } from "./split-lines.js";

/** The nearest line that is surely a row, and what lies between: nothing, blank lines or words. */
interface Neighbour {
  readonly line: Line;
  readonly gap: 0 | 1 | 2;
}

/** The lines of a text, each settled as a row or as something else. `lenient` finds rows where none is sure. */
export function readLines(text: string, context: Context, lenient: boolean): Line[] {
  const alone = uncommented(splitLines(text), context);
  const sure = alone.filter(isSure);
  if (sure.length === 0) {
    const kind = alone.some((line) => line.kind === "number") ? "number" : "stroke";
    const isRow = (line: Line): boolean => line.kind === kind || line.kind === "row";
    return lenient ? alone.map((line) => ({ ...line, kind: isRow(line) ? "row" : aside(line) })) : [];
  }
  const used = new Set<string>();
  for (const { text } of sure) for (const char of "-_#*.") if (text.includes(char)) used.add(char);
  if (sure.some(({ cells }) => cells.includes("--"))) used.add("--");
  const lines = withHiddenRows(alone, isSure, used, context);
  // A first line such as `8 8` may be the size, and shows nothing of what a row looks like.
  const size = sure.length > 1 && mayBeSize(sure[0], sure[1], context.marks) ? sure[0] : undefined;
  const above = nearestRows(lines, size);
  const below = nearestRows(lines.toReversed(), size).reverse();
  return lines.map((line, index) => {
    if (isMarkdownRule(line, lines[index - 1])) return { ...line, kind: "rule" };
    if (isSure(line)) return line;
    const [up, down] = [above[index], below[index]];
    const near = up && (!down || up.gap <= down.gap) ? up : down;
    if (!near || near.gap === 2 || line.cells.length === 0) return { ...line, kind: aside(line) };
    if (!isFilled(line)) {
      const isEmptyRow = [up, down].some((side) => side?.gap === near.gap && side.line.delimiter === line.delimiter);
      return { ...line, kind: isEmptyRow ? "row" : "blank" };
    }
    const isRow =
      line.kind === "stroke"
        ? strokeIsRow(line, near.line, lines[index - 1], used, context)
        : belongsBeside(line, near.line, context);
    return { ...line, kind: isRow ? "row" : aside(line) };
  });
}

function isSure(line: Line): boolean {
  return line.kind === "row" && isFilled(line) && columnLabels(line) === null;
}

/** The shortest rule that Markdown allows under a header looks like an empty row. */
function isMarkdownRule({ cells, delimiter }: Line, above: Line | undefined): boolean {
  if (delimiter !== "|" || above?.delimiter !== "|" || !cells.every((cell) => /^--?$/.test(cell))) return false;
  return columnLabels(above) !== null;
}

/** What a line is if it is no row. */
function aside(line: Line): LineKind {
  if (line.cells.length === 0) return line.kind;
  if (line.kind === "stroke") return "rule";
  if (!isFilled(line)) return "blank";
  return /^\s*#/.test(line.text) ? "comment" : "prose";
}

/** A `#` before every row, and nowhere else in them, is a comment mark. Any other is a square's. */
function uncommented(written: readonly Written[], { marks }: Context): Line[] {
  let cells = 0;
  const read = (text: string, at: number): Line => {
    const line = readLine(text, at, marks);
    if (line.kind === "row") cells += widthOf(line, marks);
    expectFewCells(cells);
    return line;
  };
  const lines = written.map(({ text, at }) => read(text, at));
  const hasLead = (line: Line): boolean => line.cells.length > 0 && /^\s*#/.test(line.text);
  if (marks.has("#") || !lines.some(hasLead)) return lines;

  cells = 0;
  const stripped = lines.map((line) => (hasLead(line) ? read(line.text.replace("#", " "), line.at) : line));
  const isRowAfterLead = (line: Line, index: number): boolean => line !== lines[index] && !line.text.includes("#");
  const row = stripped.find(isSure);
  const width = row && lengthOf(row);
  const isShapesEdge = ({ kind, cells }: Line): boolean =>
    kind === "stroke" && cells[0][0] === "#" && cells[0].length === width;
  const areComments =
    row && stripped.every((line, at) => (isSure(line) ? isRowAfterLead(line, at) : !isShapesEdge(line)));
  const isLoneNumber = (index: number): boolean => stripped[index].kind === "number";
  return areComments ? stripped : lines.map((line, index) => (isLoneNumber(index) ? stripped[index] : line));
}

function nearestRows(lines: readonly Line[], except: Line | undefined): (Neighbour | undefined)[] {
  let nearest: Neighbour | undefined;
  return lines.map((line) => {
    const found = nearest;
    if (isSure(line) && line !== except) nearest = { line, gap: 0 };
    else if (nearest && line.kind === "prose") nearest = { line: nearest.line, gap: 2 };
    else if (nearest?.gap === 0 && (line.kind === "blank" || line.kind === "comment")) nearest = { ...nearest, gap: 1 };
    return found;
  });
}

/** How many characters the cells hold. */
function lengthOf({ cells }: Line): number {
  return cells.reduce((sum, cell) => sum + cell.length, 0);
}

/** `--------` is an empty row among rows like `--p-----`, as is `|--|--|` among `|wN|--|`. Elsewhere it is a rule. */
function strokeIsRow(line: Line, row: Line, above: Line | undefined, used: Set<string>, { marks }: Context): boolean {
  if (line.delimiter === "|") return used.has("--");
  const [stroke] = line.cells;
  const width = lengthOf(row);
  const isTight = row.delimiter === "" && (row.cells.length === 1 || row.cells.some((cell) => isRun(cell, marks)));
  if (!isTight || isNumber(row.cells[0]) || line.text.includes("|") !== row.text.includes("|")) return false;
  if (stroke.length === width) return used.has(stroke[0]) || stroke[0] !== "-" || !used.has(".");
  const isUnderWords = above !== undefined && above.kind !== "row" && above.kind !== "stroke";
  const isUnderline = isUnderWords && (stroke.length > width * 1.5 || stroke.length === above.text.trim().length);
  return !isUnderline && (used.has(stroke[0]) || used.size === 0);
}

/** Whether a line is a row with a mistake in it, or labels, rather than a title. */
function belongsBeside(line: Line, row: Line, { marks }: Context): boolean {
  if (columnLabels(line) !== null) return true;
  if (line.kind === "number") return row.delimiter === "" && row.cells.length === 1 && lengthOf(row) < 3;
  return hasCellsOfRow(line, row, marks) || hasLengthOfRow(line, row);
}

/** About as many cells as the row, and nearly all of them numbers or marks. */
function hasCellsOfRow(line: Line, row: Line, marks: Context["marks"]): boolean {
  const filled = line.cells.filter((cell) => cell !== "");
  const words = filled.filter((cell) => isWord(cell, marks)).length;
  const numbers = filled.filter(isNumber).length;
  const isBesideNumbers = row.cells.filter(isNumber).length * 2 > row.cells.length;
  if (isBesideNumbers && words < 2 && numbers >= Math.max(row.cells.length - 1, 2)) return true;
  if (line.cells.length !== row.cells.length || line.cells.length < 2) return false;
  const hasMark = line.delimiter !== "" && filled.some((cell) => meaningOf(cell, marks) !== undefined);
  return hasMark || words * 4 <= filled.length;
}

/** About as many characters as the row, few of them strange letters, and no capitalised word. */
function hasLengthOfRow(line: Line, row: Line): boolean {
  if (line.delimiter !== "" || /^\W*[A-Z][a-z]+\b(?!-|\.\S)/.test(line.text)) return false;
  const [length, width] = [lengthOf(line), lengthOf(row)];
  const hasMarks = /[-.]/.test(line.text);
  const strangers = [...line.text.toLowerCase()].filter((char) => hasLetter(char) && !"knpxqrb".includes(char));
  if (hasMarks && strangers.length <= 2 && length >= width) return true;
  if (Math.abs(length - width) > (hasMarks ? 1 : 0) || line.cells.length > row.cells.length + 2) return false;
  return strangers.length * 3 <= length || new Set(strangers).size === 1;
}
