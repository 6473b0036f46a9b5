import { CHESSBOARD, type Size, sameSize } from "../../board/square.js";
import type { Wording } from "../../words/language.js";
import { type Context, noteDoubtfulSize } from "../reading.js";
import { isSquare, sizeOfRows, tallyOf, twoSizes } from "./plainly.js";
import { isFilled, isNumber, type Row } from "./row.js";

/** Drops the empty rows and columns that a spreadsheet saves around a table, and that are no part of the board. */
export function withoutPadding(
  rows: readonly Row[],
  labelled: { readonly rows: boolean; readonly cols: boolean },
  isTitled: boolean,
  hasSteps: boolean,
  context: Context,
): readonly Row[] {
  const size = sizeOfRows(rows);
  if (!rows.some(({ cells }) => cells.includes("")) || (context.size && sameSize(size, context.size))) return rows;
  const usedRows = rows.map((row) => labelled.rows || isFilled(row));
  const usedCols = rows[0].cells.map((_, col) => labelled.cols || rows.some(({ cells }) => cells[col] !== ""));
  const keeping = (keptRows: readonly boolean[], keptCols: readonly boolean[]): Row[] =>
    rows
      .filter((_, row) => keptRows[row])
      .map((row) => ({ ...row, cells: row.cells.filter((_, col) => keptCols[col]) }));

  const used = keeping(usedRows, usedCols);
  const lacksBlanks = context.wanted === "grid" && used.every(({ cells }) => cells.every(isNumber));
  const isFull = fillsItsSquares(used) && !lacksBlanks;
  if (hasSteps && isFull) return used;
  if (hasSteps && !context.size) return withBlankEdges(rows, [usedRows, usedCols], context);

  // Where an empty cell is an empty square, only the size can tell which of them are padding.
  const hasSpacer = isTitled && !usedRows[0];
  const target = context.size ?? CHESSBOARD;
  const [keptRows, keptCols] = [trimmed(usedRows, target.rows, hasSpacer), trimmed(usedCols, target.cols, false)];
  const isLargeSquare = isSquare(rows) && size.rows > CHESSBOARD.rows + 1;
  let kept = rows;
  if (isFull) kept = used;
  else if (keptRows && keptCols && (context.size || !isLargeSquare)) kept = keeping(keptRows, keptCols);
  else if (hasSpacer && !isSquare(rows) && size.rows > 1) kept = rows.slice(1);

  const isOdd = !isSquare(kept) && (isFull ? isSquare(rows) : [...usedRows, ...usedCols].includes(false));
  const isInDoubt = isOdd || (!isFull && !sameSize(sizeOfRows(kept), size));
  if (isInDoubt) noteDoubtfulSize("empty", sizeOfRows(kept), context);
  return kept;
}

/** What fills a rectangle may be a walk on the whole table, unless only the margin keeps that from being square. */
export function doubtOfMargin(whole: readonly Row[], kept: readonly Row[], context: Context): Wording | undefined {
  const isSettled =
    context.size || sameSize(sizeOfRows(whole), sizeOfRows(kept)) || (isSquare(kept) && !isSquare(whole));
  return isSettled ? undefined : twoSizes("margin", whole, sizeOfRows(kept), context).wording;
}

/** A margin is a few lines wide. */
const WIDEST_MARGIN = 10;

/**
 * Beside numbers an empty cell is a blank, so an empty line at the edge changes the puzzle. It is taken as it stands,
 * unless without it the grid would be square, or would have just as many squares as its last number.
 */
function withBlankEdges(rows: readonly Row[], used: readonly (readonly boolean[])[], context: Context): readonly Row[] {
  const { highest, squares } = tallyOf(rows);
  const size = sizeOfRows(rows);
  if (highest === squares || context.wanted === "tour") return rows;
  const [heights, widths] = used.map((lines) => {
    const spare = lines.length - (lines.lastIndexOf(true) - lines.indexOf(true) + 1);
    return Array.from({ length: Math.min(spare, WIDEST_MARGIN) + 1 }, (_, dropped) => lines.length - dropped);
  });
  const holes = size.rows * size.cols - squares;
  const room = (part: Size): number => part.rows * part.cols - holes;
  const parts = heights.flatMap((height) => widths.map((width) => ({ rows: height, cols: width }))).slice(1);
  const isLikely = (part: Size): boolean =>
    part.rows === part.cols ? room(part) >= highest : room(part) === highest && !isSquare(rows);
  const part = isSquare(rows) && rows[0].text.includes("|") ? undefined : parts.find(isLikely);
  if (!part) return rows;
  const endsInCommas =
    !used[1].at(-1) && part.cols === size.cols - 1 && part.cols === part.rows && room(part) === highest;
  if (endsInCommas && part.rows === size.rows) return rows.map((row) => ({ ...row, cells: row.cells.slice(0, -1) }));
  throw twoSizes("margin", rows, part, context);
}

/** Whether every square has something written in it, be it a mark for "empty" or a whole tour's numbers. */
function fillsItsSquares(rows: readonly Row[]): boolean {
  if (rows.length === 0 || rows.some(({ cells }) => cells.includes(""))) return false;
  if (rows.some(({ cells }) => cells.some((cell) => /^[-._?]$/.test(cell)))) return true;
  const count = rows.length * rows[0].cells.length;
  const isStep = (cell: string): boolean => cell === "#" || (isNumber(cell) && Number.parseFloat(cell) <= count);
  const isOfOneMark = rows.every(({ cells }) => cells.every((cell) => cell === rows[0].cells[0]));
  return rows.length > 2 && rows[0].cells.length > 2 && !isOfOneMark && rows.every(({ cells }) => cells.every(isStep));
}

/** Which lines to keep so that `length` are left: unused ones go from the end, then from the start. */
function trimmed(used: readonly boolean[], length: number, dropFirst: boolean): boolean[] | null {
  let [start, end] = [dropFirst && used.length > length ? 1 : 0, used.length];
  while (end - start > length && !used[end - 1]) end--;
  while (end - start > length && !used[start]) start++;
  return end - start === length ? used.map((_, line) => line >= start && line < end) : null;
}
