import { fileName } from "../../board/square.js";
import type { Context } from "../reading.js";
import { cellOffset, isNumber, type Row } from "./line.js";

export interface ColumnLabels {
  readonly count: number;
  /** Reversed letters show a board from Black's side. */
  readonly kind: "letters" | "reversed" | "numbers";
}

/** Reads a line such as `a b c d` or `# 0123`. */
export function columnLabels({ cells }: Row): ColumnLabels | null {
  const first = cells.findIndex((cell) => cell !== "");
  if (first < 0) return null;
  const hasCorner = /^(?:#|\+|rows?|rank|\w?[/\\]\w?)$/i.test(cells[first]);
  const labels = cells.slice(first + (hasCorner ? 1 : 0), cells.findLastIndex((cell) => cell !== "") + 1);
  const isTight = labels.length === 1 && cells.length <= 2 && labels[0].length > 2;
  if (!isTight && labels.length < 2) return null;
  if (isTight && !/^(?:abc|012|123)|cba$/i.test(labels[0])) return null;

  const names = isTight ? [...labels[0]] : labels;
  const count = names.length;
  if (names.every((name, col) => name.toLowerCase() === fileName(col))) return { count, kind: "letters" };
  if (names.every((name, col) => name.toLowerCase() === fileName(count - 1 - col))) return { count, kind: "reversed" };
  const start = Number(names[0]);
  const counts = (name: string, col: number): boolean =>
    isNumber(name) && (Number(name) === start + col || Number(name) === (start + col) % 10);
  return start <= 1 && names.every(counts) ? { count, kind: "numbers" } : null;
}

/** Whether the cells count up from 0 or 1, or down to either, or run a, b, c. */
function areRowLabels(cells: readonly string[]): boolean {
  if (cells.length > 2 && cells.every((cell, row) => cell.toLowerCase() === fileName(row))) return true;
  if (!cells.every(isNumber)) return false;
  const numbers = cells.map((cell) => Number.parseInt(cell, 10));
  const rising = numbers[0] <= numbers[numbers.length - 1] ? numbers : numbers.reverse();
  return rising[0] <= 1 && rising.every((number, row) => number === rising[0] + row);
}

/**
 * Whether counting numbers at the edge can be labels. No tour has them side by side, but a mask may, and so may a
 * wrong tour, in which each number then comes only once.
 */
function mayHaveLabels(rows: readonly Row[]): boolean {
  let [count, largest, others] = [0, 0, 0];
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (!isNumber(cell)) others += cell === "" ? 0 : 1;
      else [count, largest] = [count + 1, Math.max(largest, Number.parseInt(cell, 10))];
    }
  }
  return others > 0 || (largest > 1 && count !== largest && count !== largest + 1);
}

function withoutFirstCell(row: Row): Row {
  const skip = cellOffset(row, 0) - row.at + row.cells[0].length;
  return { at: row.at + skip, text: row.text.slice(skip), cells: row.cells.slice(1) };
}

export interface Unlabelled {
  readonly rows: readonly Row[];
  /** The line of column labels, if there was one. */
  readonly header?: ColumnLabels & { readonly at: number };
}

/** Takes the labels off all four sides. */
export function withoutLabels(table: readonly Row[], hasPieces: boolean, context: Context): Unlabelled {
  let labelled: boolean | undefined;
  const allowed = (): boolean => (labelled ??= mayHaveLabels(table));
  let rows = table;
  let header: Unlabelled["header"];
  for (const edge of [0, -1]) {
    const row = rows.at(edge);
    const labels = row && rows.length > 1 ? columnLabels(row) : null;
    if (!row || !labels) continue;
    const spansTable = labels.count >= rows[edge === 0 ? 1 : 0].cells.filter((cell) => cell !== "").length - 2;
    const isWhole = row.cells.length - labels.count <= (row.cells.at(-1) !== "" ? 1 : labels.count > 3 ? 2 : 0);
    if (labels.kind === "numbers" && !(hasPieces || (spansTable && isWhole && allowed()))) continue;
    header = { ...labels, at: cellOffset(row, 0) };
    rows = edge === 0 ? rows.slice(1) : rows.slice(0, -1);
  }

  const left = rows.map(({ cells }) => cells[0]);
  const enoughRows = rows.length > 1 || hasPieces || header !== undefined;
  if (!enoughRows || rows.some(({ cells }) => cells.length < 2)) return { rows, header };
  if (areRowLabels(left) && allowed()) {
    rows = rows.map(withoutFirstCell);
    if (header?.kind === "letters" && rows.length > 1 && left[0] === "1") {
      context.note("The rows are numbered from the top, but squares are named as in chess: a1 is at the bottom left.");
    }
  } else if (hasPieces && left.every(isNumber)) {
    const step = Number(left[0]) <= Number(left.at(-1)) ? 1 : -1;
    const gap = left.findIndex((label, row) => row > 0 && Number(label) !== Number(left[row - 1]) + step);
    const at = cellOffset(rows[Math.max(gap, 0)], 0);
    throw context.source.fault("conflict", at, "the row numbers skip or repeat here. Is a row missing?");
  }
  const right = rows.map(({ cells }) => cells[cells.length - 1]);
  if (rows.length > 1 && rows.every(({ cells }) => cells.length > 1) && areRowLabels(right) && allowed()) {
    rows = rows.map((row) => ({ ...row, cells: row.cells.slice(0, -1) }));
  }
  return { rows, header };
}
