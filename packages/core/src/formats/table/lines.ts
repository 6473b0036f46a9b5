import { meaningOf } from "../marks.js";
import type { Context } from "../reading.js";
import { type Tokens, tokenText } from "../scan/tokens.js";
import { expectFewCells, isNumber, type Row, widthOf } from "./row.js";

/** A `row` has only cells. `words` may yet hold one, if the rows beside it show that. A `rule` parts nothing. */
export interface Line extends Row {
  readonly kind: "row" | "words" | "comment" | "rule" | "blank";
}

interface Written extends Line {
  /** The row that its longest run of cells makes, and the one that all its tokens make. */
  readonly run?: Row;
  readonly whole?: () => Row;
}

const RULE = /^[-+=|:~ #]*(?:\+[-=]|[-=]\+|==|~~|:-|-:|--- ?\| ?--)[-+=|:~ ]*$/;
const FILES = /a +b +c +d /i;
/** As in "A." above one grid and "B." above the next. */
const ITEM_LETTER = /^ ?[A-J][.)] ?$/;
const LONE_HASH = /^ *# *$/;
const ONE_CELL = /^ *(?:\d+|[^\s#]) *$/;
const LINES_AT_ONCE = 10_000;
const LONGEST_RULE = 20_000;

/** The lines of a text, where a bracket that ends one row and another that opens the next also break the line. */
export function* linesOf(tokens: Tokens, context: Context): Generator<Line> {
  const lines: Written[] = [];
  let [first, at] = [0, 0];
  for (const { index, 0: joint } of `${tokens.kinds}\n`.matchAll(/\n|(?<=[nm]{2})\)(?=\()/g)) {
    const end = index < tokens.kinds.length ? tokens.starts[index] : tokens.text.length;
    lines.push(lineOf(tokens, first, index, at, end, context));
    [first, at] = [index + 1, joint === "\n" ? end + 1 : tokens.starts[index + 1]];
    if (index < tokens.kinds.length && (lines.length < LINES_AT_ONCE || lines.at(-1)?.kind !== "blank")) continue;
    revealHashes(lines);
    reveal(lines, context);
    reveal(lines.reverse(), context);
    yield* lines.splice(0).reverse();
  }
}

function lineOf(tokens: Tokens, first: number, last: number, at: number, end: number, context: Context): Written {
  const text = tokens.text.slice(at, end);
  const aside = (kind: Line["kind"]): Line => ({ at, text, cells: [], kind });
  context.budget.spend(20 + last - first);
  if (text.length < LONGEST_RULE && /^[-+=|:~ #]{3,}$|^==$/.test(text.trim()) && RULE.test(text.trim()))
    return aside("rule");
  // A row's label may have a colon. Anything else before one is a name.
  let shape = tokens.kinds
    .slice(first, last)
    .replace(/^([mc]?n):/, "$1(")
    .replace(/[nm]:/g, "w:")
    .replace(/^c/, "(");
  if (FILES.test(text.slice(0, 100))) shape = shape.replaceAll("w", "m");
  if (LONE_HASH.test(text)) return aside("blank");
  if (ITEM_LETTER.test(text) && !context.isRoute) return aside("words");
  const rowOf = (from: number, to: number): Row => {
    const [start, stop] = [
      from > 0 ? tokens.ends[first + from - 1] : at,
      to < shape.length ? tokens.starts[first + to] : end,
    ];
    expectFewCells(to - from);
    const cells: string[] = [];
    for (let index = from; index < to; index++)
      if (!"():=".includes(shape[index])) cells.push(tokenText(tokens, first + index).replace(/^\[.*/, "."));
    const row = { at: start, text: tokens.text.slice(start, stop), cells, hadRemark: to - from < shape.length };
    return delimited(row, from > 0, to < shape.length && shape[to] !== "c");
  };
  if (!/[^nm()]/.test(shape)) {
    const row = rowOf(0, shape.length);
    return row.cells.length > 0 ? { ...row, kind: "row" } : aside("blank");
  }
  const run = longestRun(
    shape.replace(/c.*/, ""),
    (index) => tokens.ends[first + index] - tokens.starts[first + index],
  );
  // One stranger among cells is a misprint.
  const whole = /^[nm()]*[ws][nm()]*$/.test(shape) ? (): Row => rowOf(0, shape.length) : undefined;
  return { ...aside(tokens.kinds[first] === "c" ? "comment" : "words"), run: run && rowOf(...run), whole };
}

/** The tokens of the run with most cells, unless two tie: words with strokes on both sides are a title. */
function longestRun(shape: string, lengthOf: (index: number) => number): [number, number] | undefined {
  let [most, best]: [number, [number, number] | undefined] = [0, undefined];
  for (const { 0: run, index } of shape.matchAll(/[nm()]+/g)) {
    let cells = 0;
    for (let at = 0; at < run.length; at++) cells += run[at] === "n" ? 1 : run[at] === "m" ? lengthOf(index + at) : 0;
    if (cells >= most) best = cells > most ? [index, index + run.length] : undefined;
    most = Math.max(most, cells);
  }
  return most > 0 ? best : undefined;
}

/** Adds the empty cells that the commonest delimiter shows, if it stands between all the others. */
function delimited(row: Row, isCutBefore: boolean, isCutAfter: boolean): Row {
  let [delimiter, most] = ["", 0];
  for (const candidate of "|;,&\t") {
    let count = 0;
    for (let at = row.text.indexOf(candidate); at >= 0; at = row.text.indexOf(candidate, at + 1)) count++;
    if (count > most) [delimiter, most] = [candidate, count];
  }
  expectFewCells(most);
  if (most === 0 || most < row.cells.length - 1) return row;
  const slots = row.text.replace(/[)\]}][,; ]*$/, "").split(delimiter);
  let next = 0;
  const cells = slots.map((slot) =>
    next < row.cells.length && slot.includes(row.cells[next]) ? row.cells[next++] : "",
  );
  if (next < row.cells.length || (next > 0 && slots.length === 1)) return row;
  // Outer bars close a row, and a word fills its own cell.
  const isFramed = delimiter === "|" && cells.at(-1) === "" && (cells[0] === "" || isNumber(cells[0]));
  if (cells.at(-1) === "" && (isFramed || isCutAfter)) cells.pop();
  if (cells[0] === "" && (isFramed || isCutBefore)) cells.shift();
  // In a title such as `Week 2,,,`, the words and the number share a cell.
  else if (isCutBefore && next === 1) return row;
  return { ...row, cells, delimiter };
}

/**
 * Makes rows of the lines that have words beside their cells, `Board: - - p` or `k - - (start)`, by their likeness to
 * the line before. Where its ends are not clear, the whole line becomes a row, to be refused rather than lost.
 */
function reveal(lines: Written[], context: Context): void {
  let near: Written | undefined;
  lines.forEach((line, index) => {
    const isBeside = line.kind === "words" && lines[index - 1] === near;
    const row =
      line.run || line.whole ? rowWithin(isBeside ? line : { ...line, whole: undefined }, near, context) : undefined;
    if (row) lines[index] = { ...row, kind: "row" };
    if (line.kind !== "rule" && line.kind !== "blank") near = lines[index];
  });
}

/** A `#` alone is an empty comment, unless it is a tip of a picture drawn with `#`, or a hole in a single column. */
function revealHashes(lines: Written[]): void {
  const isDrawn = (line?: Line): boolean => line !== undefined && /^ *#[ #]*$/.test(line.text);
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (isDrawn(lines[end])) end++;
    const run = lines.slice(start, end);
    const beside = [lines[start - 1], lines[end]].map((line?: Line) => line?.text ?? "");
    const wide = run.filter(({ text }) => text.trimEnd() !== "#").length;
    // One stroke beside a comment is its border.
    const isPicture = run.length > 2 && wide > Number(beside.some((text) => text.startsWith("#")));
    if (!isPicture && !beside.some((text) => ONE_CELL.test(text))) continue;
    run.forEach((line, index) => {
      if (LONE_HASH.test(line.text)) lines[start + index] = { ...line, cells: ["#"], kind: "row" };
    });
  }
}

const filled = (row: Row): string[] => row.cells.filter((cell) => cell !== "");

function rowWithin({ at, run, whole }: Written, near: Written | undefined, context: Context): Row | undefined {
  const model = near?.kind === "row" ? near : near?.run;
  const width = model ? widthOf(model, context) : 0;
  if (model && run && width >= (model === near ? 3 : 4) && hasCellsLike(run, model, context)) {
    // Words may stand where the other row has an empty last cell.
    const spare = Number(model.cells.at(-1) === "" && (run.at === at || !run.delimiter));
    const fullWidth = widthOf({ ...run, cells: filled(run) }, context);
    if (widthOf(run, context) + spare >= width && fullWidth + spare <= width + 1) return run;
  }
  const all = near?.kind === "row" && near.cells.length > 2 ? whole?.() : undefined;
  if (all && near && [0, 1].includes(all.cells.length - near.cells.length)) {
    if (filled(all).length > 2 || filled(all).some((cell) => meaningOf(cell, context.marks))) return all;
  }
  return run && run.cells.filter(isNumber).length >= 8 ? run : undefined;
}

function hasCellsLike(run: Row, model: Row, { marks }: Context): boolean {
  const hasNumbers = model.cells.some(isNumber);
  const isMark = (mark: string): boolean => meaningOf(mark, marks) !== undefined || model.text.includes(mark);
  const isLike = (cell: string): boolean => {
    if (isNumber(cell)) return hasNumbers;
    // The line to write on in `Name: ________` is no row.
    return /^([-_.#*])\1+$/.test(cell) ? model.text.includes(cell[0]) : isMark(cell) || [...cell].every(isMark);
  };
  return filled(run).length >= (hasNumbers ? Math.min(3, filled(model).length) : 1) && run.cells.every(isLike);
}
