import { MAX_SHAPED_SQUARES } from "../../board/board.js";
import { tooMany } from "../limits.js";
import { isOneMark, meaningOf } from "../marks.js";
import type { Context } from "../reading.js";

/** A row of a table: its cells, and the text that they stand in, for finding their columns. */
export interface Row {
  readonly at: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** Absent if spaces or nothing separate the cells. */
  readonly delimiter?: string;
  /** Whether words were taken off its line. The other rows may have an empty cell in their place. */
  readonly hadRemark?: boolean;
}

/** Also as programs print one: `14.0`, `1.4e+01`. */
export function isNumber(cell: string): boolean {
  return /^\d+(?:\.0*|(?:\.\d+)?e\+\d+)?$/i.test(cell);
}

export function isFilled({ cells }: Row): boolean {
  return cells.some((cell) => cell !== "");
}

export function widthOf({ cells }: Row, { marks }: Context): number {
  return cells.reduce((sum, cell) => sum + (isOneMark(cell, marks) ? 1 : cell.length), 0);
}

/** Whether a cell passes the test, or a mark within a run such as `--p-`. */
function hasMark(rows: readonly Row[], { marks }: Context, test: (mark: string) => boolean): boolean {
  const passes = (cell: string): boolean => (isOneMark(cell, marks) ? test(cell) : [...new Set(cell)].some(test));
  return rows.some(({ cells }) => [...new Set(cells)].some(passes));
}

export function hasKnight(rows: readonly Row[], context: Context): boolean {
  return hasMark(rows, context, (mark) => meaningOf(mark, context.marks) === "knight");
}

export function hasPieceIn(rows: readonly Row[], context: Context): boolean {
  return hasMark(rows, context, (mark) => !isNumber(mark) && (meaningOf(mark, context.marks) ?? "empty") !== "empty");
}

export function cellOffset({ at, text, cells }: Row, index: number): number {
  let from = 0;
  for (let cell = 0; cell < index; cell++) from = Math.max(text.indexOf(cells[cell], from), from) + cells[cell].length;
  return at + Math.max(text.indexOf(cells[index] ?? "", from), from);
}

/** Labels and padding come on top of a board's own squares. */
export function expectFewCells(count: number): void {
  if (count > 1.5 * MAX_SHAPED_SQUARES) throw tooMany("squares", MAX_SHAPED_SQUARES);
}
