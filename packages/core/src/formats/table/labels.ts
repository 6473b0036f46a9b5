import { isLeap } from "../../board/movement.js";
import { fileName, sameSize } from "../../board/square.js";
import type { Context } from "../reading.js";
import { isSquare, sizeOfRows, tallyOf, twoSizes } from "./plainly.js";
import { cellOffset, isFilled, isNumber, type Row } from "./row.js";

export interface ColumnLabels {
  readonly count: number;
  /** Reversed letters show a board from Black's side. */
  readonly kind: "letters" | "reversed" | "numbers";
}

/** Reads a line such as `a b c d` or `# 0123`. */
export function columnLabels({ cells }: Row): ColumnLabels | null {
  const first = cells.findIndex((cell) => cell !== "");
  if (first < 0) return null;
  const hasCorner = /^(?:[#+*]|rows?|rank|\w?[/\\]\w?)$/i.test(cells[first]);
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

/** Whether the cells count up from `start` or less, or down to that, or run a, b, c. */
function areRowLabels(cells: readonly string[], start = 1): boolean {
  if (cells.length > 2 && cells.every((cell, row) => cell.toLowerCase() === fileName(row))) return true;
  if (!cells.every(isNumber)) return false;
  const numbers = cells.map((cell) => Number.parseFloat(cell));
  const rising = numbers[0] <= numbers[numbers.length - 1] ? numbers : numbers.reverse();
  return rising[0] <= start && rising.every((number, row) => number === rising[0] + row);
}

function withoutFirstCell(row: Row): Row {
  const skip = cellOffset(row, 0) - row.at + row.cells[0].length;
  return { at: row.at + skip, text: row.text.slice(skip), cells: row.cells.slice(1) };
}

export interface Unlabelled {
  readonly rows: readonly Row[];
  /** The line of column labels, if there was one. */
  readonly header?: ColumnLabels & { readonly at: number };
  /** The first row's label, if the rows had labels. */
  readonly firstLabel?: string;
}

const SIDES = ["top", "bottom", "left", "right"] as const;
type Side = (typeof SIDES)[number];

/** Takes the labels off all four sides. Among numbers, a line that counts may be clues, and stays if it does as well. */
export function withoutLabels(table: readonly Row[], hasPieces: boolean, context: Context): Unlabelled {
  const isMask = table.every(({ cells }) => cells.every((cell) => /^[01]?$/.test(cell)));
  const bare = isMask ? { rows: table } : stripped(table, SIDES, hasPieces, context);
  if (hasPieces || (!bare.header && bare.firstLabel === undefined)) return bare;
  const choices = SIDES.reduce<Side[][]>((sets, side) => sets.flatMap((set) => [set, [...set, side]]), [[]]);
  const distinct = new Map(
    choices.map((sides) => stripped(table, sides, false, context)).map((reading) => [keyOf(reading), reading]),
  );
  const faults = [...distinct.values()].map(({ rows, header }) => {
    const isOff = header !== undefined && header.count !== rows[0].cells.length;
    return tallyOf(rows).misfits + (isOff ? 0.5 : 0);
  });
  const fewest = Math.min(...faults);
  const best = [...distinct.values()].filter((_, index) => faults[index] === fewest);
  if (fewest >= 1) return fewest === Infinity ? bare : best[best.length - 1];
  const reading = chosen(best, context);
  if (!best.some((other) => other !== reading && sameSize(sizeOfRows(other.rows), sizeOfRows(reading.rows))))
    return reading;
  throw context.source.fault("ambiguous", table[0].at, (say) => say.twoLabels());
}

const keyOf = ({ rows, firstLabel }: Unlabelled): string =>
  [rows.length, rows[0].at, rows[0].cells.length, firstLabel].join();

/** Of readings that are all well formed, from the one with the fewest labels. */
function chosen(readings: readonly Unlabelled[], context: Context): Unlabelled {
  const [plain, bare] = [readings[0], readings[readings.length - 1]];
  const { size, movement } = context;
  if (plain === bare) return plain;
  if (size) return readings.find(({ rows }) => sameSize(sizeOfRows(rows), size)) ?? bare;
  if (context.isSaved) return plain;
  const { highest, squares } = tallyOf(bare.rows);
  const mayBeSteps = isLeap(movement, sizeOfRows(plain.rows), [0, 0], [0, 1]);
  const countsFromZero =
    bare.firstLabel === "0" || plain.rows.some(({ cells }) => cells[0] === "0" && cells[1] === "1");
  const looksLabelled = isSquare(bare.rows) || highest === squares || countsFromZero;
  if (mayBeSteps && !looksLabelled) return plain;
  // Whoever only converts a grid has not said which piece it is for.
  const isPieceKnown = context.wanted !== "any" || bare.header !== undefined || countsFromZero || highest === 0;
  if (!mayBeSteps && isPieceKnown && !isSquare(plain.rows) && (looksLabelled || highest === 0)) return bare;
  throw twoSizes("labels", plain.rows, sizeOfRows(bare.rows), context);
}

/** Letters are labels on any side, and so are numbers that a colon or a lone bar sets off. */
function stripped(table: readonly Row[], sides: readonly Side[], hasPieces: boolean, context: Context): Unlabelled {
  const { rows, header } = withoutHeader(table, sides, hasPieces);
  // Among rows with labels, a spreadsheet's empty row is only a gap.
  let filled = rows.filter((row) => isFilled(row) || row.text.includes("|"));
  const mayBeLabelled = filled.length > 2 || (filled.length > 0 && (hasPieces || header !== undefined));
  if (!mayBeLabelled || filled.some(({ cells }) => cells.length < 2)) return { rows, header };

  let firstLabel: string | undefined;
  const left = filled.map(({ cells }) => cells[0]);
  const isSetOff = filled.every(({ text }) => /^ *(?:[a-z]|\d+ *(?::|\|[^|]*\|? *$))/i.test(text));
  // Where the piece cannot step so, they may be an editor's line numbers.
  const areNoSteps = !hasPieces && filled.length > 2 && !isLeap(context.movement, sizeOfRows(filled), [0, 0], [1, 0]);
  if (areRowLabels(left, areNoSteps ? Infinity : 1) && (isSetOff || sides.includes("left")))
    [filled, firstLabel] = [filled.map(withoutFirstCell), left[0]];
  else if (hasPieces && left.every(isNumber) && !filled.every(({ cells }) => isNumber(cells[1])))
    throw missingRow(filled, left.map(Number.parseFloat), context);

  const right = filled.map(({ cells }) => (cells.length > 1 ? cells[cells.length - 1] : ""));
  if (filled.length > 1 && areRowLabels(right) && (sides.includes("right") || !isNumber(right[0]))) {
    // With its label on the right alone, a framed row still has the empty cell before its first bar.
    const first = filled.every(({ text, cells }) => cells[0] === "" && /^\s*\|/.test(text)) ? 1 : 0;
    [filled, firstLabel] = [filled.map((row) => ({ ...row, cells: row.cells.slice(first, -1) })), right[0]];
  }
  if (header?.kind === "letters" && firstLabel === "1" && filled.length > 1) {
    context.note((say) => say.numberedFromTop());
  }
  return { rows: firstLabel === undefined ? rows : filled, header, firstLabel };
}

function withoutHeader(table: readonly Row[], sides: readonly Side[], hasPieces: boolean): Unlabelled {
  const [top, bottom] = [table.findIndex(isFilled), table.findLastIndex(isFilled)];
  const headerAt = (side: Side, index: number, opposite: number): Unlabelled["header"] => {
    const labels = table.length > 1 && index >= 0 ? columnLabels(table[index]) : null;
    if (!labels) return undefined;
    const { cells } = table[index];
    const spansTable = labels.count >= table[opposite].cells.filter((cell) => cell !== "").length - 2;
    const fillsRow = cells.length - labels.count <= (cells.at(-1) !== "" ? 1 : labels.count > 3 ? 2 : 0);
    const isHeader = labels.kind !== "numbers" || hasPieces || (spansTable && fillsRow && sides.includes(side));
    return isHeader ? { ...labels, at: cellOffset(table[index], 0) } : undefined;
  };
  const [above, below] = [headerAt("top", top, bottom), bottom > top ? headerAt("bottom", bottom, top) : undefined];
  const rows = table.slice(above ? top + 1 : 0, below ? bottom : table.length);
  return rows.length > 0 ? { rows, header: above ?? below } : { rows: table };
}

function missingRow(rows: readonly Row[], labels: readonly number[], { source }: Context): Error {
  const step = labels[0] <= labels[labels.length - 1] ? 1 : -1;
  const gap = labels.findIndex((label, row) => row > 0 && label !== labels[row - 1] + step);
  const at = cellOffset(rows[Math.max(gap, 0)], 0);
  return source.fault("conflict", at, (say) => say.rowNumbers());
}
