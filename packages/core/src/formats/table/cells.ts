import { expectWithinLimit } from "../../board/board.js";
import { type Size, sizeName } from "../../board/square.js";
import { givenMeaning, meaningOf } from "../marks.js";
import { type Content, type Context, expectAgreedSize } from "../reading.js";
import { readDiagram } from "./diagram.js";
import { withoutLabels } from "./labels.js";
import { cellOffset, expectFewCells, isNumber, isOneMark, isWord, type Row } from "./line.js";
import { readNumbered, readPairs } from "./numbered.js";
import { withoutPadding } from "./padding.js";

/** Reads one table, from a text's lines or from nested lists. `heading` is the line of words above it. */
export function readCells(
  table: readonly Row[],
  heading: string | undefined,
  context: Context,
): Content & { form: "diagram" | "grid" | "moves" } {
  const { source, marks, from } = context;
  const hasPieces = table.some((row) => hasPiece(row, context));
  const { rows: labelless, header } = withoutLabels(table, hasPieces, context);
  const mayBePairs = from !== "grid" && from !== "diagram" && !isMask(labelless);
  const pairs = mayBePairs && (readPairs(table, heading, context) ?? readPairs(labelless, heading, context));
  if (pairs) return { ...pairs, form: "moves" };

  const isStep = (cell: string): boolean => /^-?\d/.test(cell) && !givenMeaning(cell, marks);
  const hasSteps = !isMask(labelless) && labelless.some(({ cells }) => cells.some(isStep));
  const isNumbered = from === "grid" || (from !== "diagram" && (hasSteps || (context.wanted === "grid" && !hasPieces)));

  const isTight = labelless.every(({ text }) => !/[\s,;|]/.test(text.trim()));
  const apart = isNumbered && !isTight ? labelless : oneMarkEach(labelless, isNumbered, context);
  const shaped = rectangle(isNumbered ? folded(apart, context) : apart, context);
  let rows = header?.count === shaped[0].cells.length ? shaped : withoutPadding(shaped, heading !== undefined, context);
  const size = { rows: rows.length, cols: rows[0].cells.length };
  if (header && header.count !== size.cols) {
    throw source.fault("conflict", header.at, `there are ${header.count} column labels, but ${size.cols} columns.`);
  }
  expectWithinLimit(size, "shaped");
  expectAgreedSize(size, rows[0].at, context);
  if (header?.kind === "reversed") rows = rows.map((row) => ({ ...row, cells: row.cells.toReversed() })).reverse();
  if (!isNumbered) refuseSpacesAsSquares(rows, context);
  if (isNumbered) return { ...readNumbered(rows, size, context), form: "grid" };
  return { size, board: readDiagram(rows, size, context), form: "diagram" };
}

function hasPiece({ cells }: Row, { marks }: Context): boolean {
  const isPiece = (mark: string): boolean => !isNumber(mark) && (meaningOf(mark, marks) ?? "empty") !== "empty";
  const distinct = new Set(cells.filter((cell) => !isNumber(cell)));
  return [...distinct].some((cell) => (isOneMark(cell, marks) ? isPiece(cell) : [...new Set(cell)].some(isPiece)));
}

/** Whether the only digits are 0 and 1, and too many are 1 to be a tour's first step. */
function isMask(rows: readonly Row[]): boolean {
  let ones = 0;
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (/[2-9]/.test(cell) || (/\d\d/.test(cell) && cells.length > 1 && rows.length === 1)) return false;
      if (ones < 2) ones += cell.split("1", 3).length - 1;
    }
  }
  const isOneWide = rows.every(({ cells }) => cells.length === 1);
  return ones > 1 && (isOneWide || rows.every(({ cells }) => cells.every((cell) => !/^\d\d+$/.test(cell))));
}

/** Splits runs such as `--p-` into their marks. */
function oneMarkEach(rows: readonly Row[], keepNumbers: boolean, { marks }: Context): readonly Row[] {
  // Among cells like `wN` and `bP`, `--` is one square.
  const areDouble = rows.every(({ cells }) => cells.every((cell) => cell.length === 2));
  const isWhole = (cell: string, row: Row): boolean => {
    if (isNumber(cell)) return keepNumbers || /[2-9]/.test(cell);
    if (row.cells.length === 1) return false;
    return /\p{L}/u.test(cell) ? isOneMark(cell, marks) || isWord(cell, marks) : areDouble || /\d/.test(cell);
  };
  let count = 0;
  return rows.map((row) => {
    const cells: string[] = [];
    for (const cell of row.cells) {
      const parts = cell.length < 2 || isWhole(cell, row) ? [cell] : cell;
      count += parts.length;
      expectFewCells(count);
      for (const part of parts) cells.push(part);
    }
    return { at: row.at, text: row.text, cells };
  });
}

/** Folds numbers that were written as one long list into rows. */
function folded(rows: readonly Row[], context: Context): readonly Row[] {
  const isLine = rows.length === 1 || rows.every(({ cells }) => cells.length === 1);
  const isRagged = rows.some(({ cells }) => cells.length !== rows[0].cells.length);
  if (!isLine && !(isRagged && context.size)) return rows;
  const cells = rows.flatMap((row) => (row.cells.at(-1) === "" ? row.cells.slice(0, -1) : row.cells));
  const side = Math.sqrt(cells.length);
  const size: Size = context.size ?? { rows: side, cols: side };
  const fits = Number.isInteger(size.cols) && size.rows * size.cols === cells.length;
  const areNumbers = cells.every(isNumber);
  if (!fits && isLine && areNumbers) {
    const shape = context.size ? `do not fill ${sizeName(size)}` : "fill no square board";
    throw context.source.fault("ambiguous", rows[0].at, `${cells.length} numbers in one list ${shape}. Set \`size\`.`);
  }
  if (!fits || !(areNumbers || context.size)) return rows;
  const { at } = rows[0];
  return Array.from({ length: size.rows }, (_, row) => ({
    at,
    text: "",
    cells: cells.slice(row * size.cols, (row + 1) * size.cols),
  }));
}

/** Checks that the rows are of one length, not counting empty cells past the end. */
function rectangle(rows: readonly Row[], { source }: Context): readonly Row[] {
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  const [commonest] = [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const endInCommas =
    tally.size > 1 &&
    rows.every(({ cells }) => cells.indexOf("") === (cells.length === commonest ? commonest - 1 : -1));
  const width = endInCommas ? commonest - 1 : commonest;
  if (width === 0) throw source.fault("empty", rows[0].at, "the rows have no squares.");
  return rows.flatMap((row) => {
    const { length } = row.cells;
    if (length === width) return [row];
    if (row.cells.every((cell) => cell === "") && length > 0) return [];
    if (length > width && row.cells.slice(width).every((cell) => cell === "")) {
      return [{ ...row, cells: row.cells.slice(0, width) }];
    }
    const at = cellOffset(row, Math.min(length, width));
    const squares = `${length} ${length === 1 ? "square" : "squares"}`;
    throw source.fault("syntax", at, `line ${source.place(at).line} has ${squares}, but the others have ${width}.`);
  });
}

/** With no mark for an empty square, uneven spaces are likely to be the empty squares, and cannot be counted. */
function refuseSpacesAsSquares(rows: readonly Row[], { source, marks }: Context): void {
  if (!rows.every(({ cells }) => cells.every((cell) => (meaningOf(cell, marks) ?? "empty") !== "empty"))) return;
  const layout = (row: Row): string => row.text.trimEnd().replace(/\S/g, "p");
  const uneven = rows.find((row) => !/[,;|\t]/.test(row.text) && layout(row) !== layout(rows[0]));
  if (uneven) throw source.fault("ambiguous", uneven.at, "spaces cannot show empty squares. Write - or . for each.");
}
