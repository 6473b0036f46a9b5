// How well cells do as a numbered grid, taken just as they stand. If they do, no other reading is tried.
import type { InputError } from "../../base/errors.js";
import { type Size, sizeName } from "../../board/square.js";
import type { Context } from "../reading.js";
import { isFilled, isNumber, type Row } from "./row.js";

export interface Tally {
  readonly squares: number;
  readonly highest: number;
  /** Numbers that come again, or that are too high. Infinite if the rows differ in length. */
  readonly misfits: number;
}

export function tallyOf(rows: readonly Row[]): Tally {
  const count = (holes: RegExp): number =>
    rows.reduce((sum, { cells }) => sum + cells.filter((cell) => !holes.test(cell)).length, 0);
  // An x is a hole, unless the numbers need the room.
  const [squares, room] = [count(/^[#x]/i), count(/^#/)];
  const width = rows.find(isFilled)?.cells.length;
  const seen = new Uint8Array(room + 1);
  let [highest, misfits] = [0, 0];
  for (const row of rows) {
    if (row.cells.length !== width && isFilled(row)) misfits = Infinity;
    for (const cell of row.cells) {
      const number = isNumber(cell) ? Number.parseFloat(cell) : 0;
      if (number > room || (number > 0 && seen[number])) misfits++;
      seen[number] = 1;
      highest = Math.max(highest, number);
    }
  }
  return { squares, highest, misfits };
}

export const sizeOfRows = (rows: readonly Row[]): Size => ({ rows: rows.length, cols: rows[0].cells.length });

export const isSquare = (rows: readonly Row[]): boolean => rows.length === rows[0].cells.length;

/** `cause` leads up to the choice. */
export function twoSizes(
  cause: "labels" | "margin" | "line",
  whole: readonly Row[],
  part: Size,
  { source }: Context,
): InputError {
  const [larger, smaller] = [sizeOfRows(whole), part].map(sizeName);
  return source.fault("ambiguous", whole[0].at, (say) => say.twoSizes({ cause, larger, smaller }));
}
