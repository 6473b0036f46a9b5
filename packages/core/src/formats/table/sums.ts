import type { Context } from "../reading.js";
import { isNumber, type Row } from "./row.js";

/** Drops the sums that books print to the right of a magic tour and below it. */
export function withoutSums(rows: readonly Row[], context: Context): readonly Row[] {
  if (rows.length < 3 || rows[0].cells.length < 3) return rows;
  const body = rows.slice(0, -1);
  const columnEndsInSum = (_: string, col: number): boolean => endsInSum(rows.map(({ cells }) => cells[col] ?? ""));
  const hasSumsBelow =
    body.length > 2 && rows[body.length].cells.length > 2 && rows[body.length].cells.every(columnEndsInSum);
  const above = hasSumsBelow ? body : rows;
  const hasSumsBeside = above.every(({ cells }) => endsInSum(cells.filter((cell) => cell !== "=")));
  if (hasSumsBelow || hasSumsBeside) context.note((say) => say.sumsIgnored());
  if (!hasSumsBeside) return above;
  return above.map((row) => ({ ...row, cells: row.cells.slice(0, row.cells.at(-2) === "=" ? -2 : -1) }));
}

function endsInSum(cells: readonly string[]): boolean {
  if (cells.length < 4 || !cells.every(isNumber)) return false;
  const total = Number(cells[cells.length - 1]);
  return total >= cells.length && cells.reduce((sum, cell) => sum + Number(cell), 0) === 2 * total;
}
