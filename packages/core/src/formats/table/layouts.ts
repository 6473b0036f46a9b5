// Other ways to lay out a block's cells than row by row, as they were written.
import { isLeap } from "../../board/movement.js";
import { type Size, type Square, squareOf } from "../../board/square.js";
import { meaningOf } from "../marks.js";
import type { Context } from "../reading.js";
import { columnLabels } from "./labels.js";
import { expectFewCells, isFilled, isNumber, type Row, widthOf } from "./row.js";

/** Enough steps to tell a right reading from a wrong one. */
const SAMPLE = 256;

/** Two misprints in a dozen steps leave more than this, and chance gives less than half of it. */
export const GOOD_FIT = 0.6;

/** The share of a path's steps that the piece can make. */
export function fitOf(path: readonly Square[], size: Size, { movement }: Context): number {
  const leaps = path.filter((square, step) => step > 0 && isLeap(movement, size, path[step - 1], square));
  return leaps.length / Math.max(path.length - 1, 1);
}

/** The rows with `hole` wherever spaces stand for a square, if there are such, and the cells keep to even columns. */
export function byPosition(rows: readonly Row[], context: Context): readonly Row[] | null {
  if (rows.length < 2 || rows.some(({ text, delimiter }) => delimiter || text.length > 20_000)) return null;
  const cells = rows.map(({ text }) => [...text.matchAll(/\d+|[^\s|]/g)]);
  const all = cells.flat();
  if (all.some(([cell]) => meaningOf(cell, context.marks) === "empty")) return null;
  const longest = all.reduce((most, [cell]) => Math.max(most, cell.length), 0);
  for (const isRightAligned of [true, false]) {
    const edgeOf = (cell: RegExpExecArray): number => cell.index + (isRightAligned ? cell[0].length : 0);
    const edges = [...new Set(all.map(edgeOf))].sort((a, b) => a - b);
    const pitch = edges.reduce((divisor, edge) => commonDivisor(divisor, edge - edges[0]), 0);
    const cols = (edges[edges.length - 1] - edges[0]) / pitch + 1;
    if (pitch === 0 || (pitch <= longest && longest > 1) || cols * rows.length === all.length) continue;
    expectFewCells(cols * rows.length);
    return rows.map((row, index) => {
      const placed = new Array<string>(cols).fill("-");
      for (const cell of cells[index]) placed[(edgeOf(cell) - edges[0]) / pitch] = cell[0];
      return { ...row, cells: placed };
    });
  }
  return null;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The rows without those at the top and the bottom that hold only a number or two, or a letter: a size, a year, a page. */
export function trimmed(rows: readonly Row[], context: Context): readonly Row[] | null {
  const middle = rows[rows.length >> 1];
  const model = rows.length > 3 ? middle : (rows.findLast(({ cells }) => cells.length > 2) ?? middle);
  const width = widthOf(model, context);
  const isRow = (row: Row): boolean =>
    !/^[ #]*\d+(?:[ ,]+\d+)?[ ,;]*$|^ *\d+ x \d+ *$|^ *(?:\(?[^\s\dknp#*-]\)?|\d+\.|\.\.\.|\*\*\*) *$/i.test(
      row.text,
    ) ||
    (width > 1 ? row.cells.length === width : row.text.length === model.text.length && row.text.length > 4) ||
    (columnLabels(row)?.count ?? 0) > 2;
  const [first, last] = [rows.findIndex(isRow), rows.findLastIndex(isRow)];
  return first >= 0 && last - first + 1 < rows.length ? rows.slice(first, last + 1) : null;
}

/** Grids that stand side by side, or one on another with no gap: as many as there are 1s, each with its own. */
export function apart(rows: readonly Row[]): Row[][][] {
  const ones = (part: readonly Row[]): number =>
    part.reduce((count, { cells }) => count + cells.filter((cell) => cell === "1" || cell === "01").length, 0);
  const [count, filled] = [ones(rows), rows.filter(isFilled)];
  if (count < 2 || filled.reduce((sum, { cells }) => sum + cells.length, 0) < count * 8) return [];
  const cut = <T>(items: readonly T[], part: number): T[] =>
    items.slice((part * items.length) / count, ((part + 1) * items.length) / count);
  const parts = (of: (part: number) => Row[]): Row[][] => Array.from({ length: count }, (_, part) => of(part));
  return [
    parts((part) => cut(filled, part)),
    parts((part) => filled.map((row) => ({ ...row, cells: cut(row.cells.filter(Boolean), part) }))),
  ].filter((grids) => grids.every((grid) => ones(grid) === 1));
}

/** The block's numbers in the order written, if it has nothing else but a dash after some of them. */
export function numbersOf(rows: readonly Row[]): number[] {
  const isJoint = (cell: string, index: number, cells: readonly string[]): boolean =>
    cell === ""
      ? index === 0 || cells[index + 1] === undefined || cells[index + 1] === ""
      : cell === "-" && isNumber(cells[index - 1] ?? "");
  const cells = rows.flatMap((row) => row.cells.filter((cell, index) => !isJoint(cell, index, row.cells)));
  if (cells.at(-1) === ".") cells.pop();
  return cells.every(isNumber) ? cells.map(Number) : [];
}

/** The rows without a few above them that are of another width and have no blanks: a program's input, say. */
export function belowPreamble(rows: readonly Row[]): readonly Row[] | null {
  const { length } = rows[rows.length - 1].cells;
  const first = rows.findLastIndex(({ cells }) => cells.length !== length) + 1;
  const isPreamble = rows.slice(0, first).every(({ cells }) => cells.every((cell) => /^(?:\d+|[a-z])$/i.test(cell)));
  return first > 0 && first < 5 && rows.length - first > 2 && isPreamble ? rows.slice(first) : null;
}

/** The size on which cells, counted along the rows, make the best path. */
export function likeliestSize(cells: readonly number[], area: number, context: Context): Size {
  const sample = cells.slice(0, SAMPLE);
  let [best, most] = [context.size ?? context.puzzle ?? { rows: Math.ceil(area / 8), cols: 8 }, 0];
  if (context.size ?? context.puzzle) return { rows: best.rows, cols: best.cols };
  for (let cols = 2; cols <= Math.min(area / 2, 4096); cols++) {
    const size = { rows: Math.ceil(area / cols), cols };
    if (cols > 32 && area % cols !== 0) continue;
    const path = sample.map((cell) => squareOf(cell, size));
    const fit = fitOf(path, size, context);
    if (fit > most) [best, most] = [size, fit];
  }
  return best;
}
