import { type Size, sizeName } from "../../board/square.js";
import type { Context } from "../reading.js";
import { twoSizes } from "./plainly.js";
import { cellOffset, expectFewCells, isFilled, isNumber, type Row } from "./row.js";

/** Folds squares that were written as one long list into rows. */
export function folded(rows: readonly Row[], context: Context): readonly Row[] {
  const isLine = rows.length === 1 || rows.every(({ cells }) => cells.length === 1);
  const isRagged = rows.some(({ cells }) => cells.length !== rows[0].cells.length);
  if (!isLine && !(isRagged && context.size)) return rows;
  const cells = rows.flatMap((row) => (row.cells.at(-1) === "" ? row.cells.slice(0, -1) : row.cells));
  const side = Math.sqrt(cells.length);
  const size: Size = context.size ?? { rows: side, cols: side };
  const fits = size.cols > 0 && Number.isInteger(size.cols) && size.rows * size.cols === cells.length;
  const areNumbers = cells.every(isNumber);
  if (rows.length === 1 && !context.size && fits && side > 2 && !areNumbers && cells.some(isNumber)) {
    throw twoSizes("line", [{ ...rows[0], cells }], size, context);
  }
  if (!fits && isLine && areNumbers && cells.length > 0) {
    const facts = { count: cells.length, hasSize: context.size !== undefined, size: sizeName(size) };
    throw context.source.fault("ambiguous", rows[0].at, (say) => say.unfilled(facts));
  }
  if (!fits || !(areNumbers || context.size)) return rows;

  const { at } = rows[0];
  return Array.from({ length: size.rows }, (_, row) => ({
    at,
    text: "",
    cells: cells.slice(row * size.cols, (row + 1) * size.cols),
  }));
}

/** Checks that the rows are of one length, not counting empty cells past the end or rows with nothing in them. */
export function rectangle(rows: readonly Row[], { source }: Context): readonly Row[] {
  const width = usualWidth(rows.some(isFilled) ? rows.filter(isFilled) : rows);
  if (width === 0) throw source.fault("empty", rows[0].at, (say) => say.noSquares({ isPath: false }));
  expectFewCells(rows.length * width);
  return rows.map((row) => {
    const { length } = row.cells;
    if (length === width) return row;
    if (length > 0 && !isFilled(row)) return { ...row, cells: new Array<string>(width).fill("") };
    if (length === width - 1 && row.hadRemark) return { ...row, cells: [...row.cells, ""] };
    if (length > width && row.cells.slice(width).every((cell) => cell === "")) {
      return { ...row, cells: row.cells.slice(0, width) };
    }
    const at = cellOffset(row, Math.min(length, width));
    const { line } = source.place(at);
    throw source.fault("syntax", at, (say) => say.unevenRow({ line, count: length, width }));
  });
}

function usualWidth(rows: readonly Row[]): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  const [commonest] = [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  // In a program's array, every row but the last ends in a comma.
  const endsInComma = ({ cells }: Row): boolean =>
    cells.indexOf("") === (cells.length === commonest ? commonest - 1 : -1);
  return tally.size > 1 && rows.every(endsInComma) ? commonest - 1 : commonest;
}
