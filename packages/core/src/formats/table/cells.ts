import { hasBlank } from "../../board/grid.js";
import { givenMeaning, isOneMark, isWord, meaningOf } from "../marks.js";
import { type Content, type Context, expectAgreedSize, noteDoubtfulSize, wantsPuzzle } from "../reading.js";
import { hasLetter } from "../source.js";
import { readDiagram } from "./diagram.js";
import { columnLabels, withoutLabels } from "./labels.js";
import { readNumbered, readPairs } from "./numbered.js";
import { doubtOfMargin, withoutPadding } from "./padding.js";
import { tallyOf } from "./plainly.js";
import { folded, rectangle } from "./rectangle.js";
import { expectFewCells, hasPieceIn, isNumber, type Row } from "./row.js";
import { withoutSums } from "./sums.js";

export type Table = Content & { readonly form: "diagram" | "grid" | "moves" };

/** Reads one table, from a text's lines or from nested lists. `heading` is the line of words above it. */
export function readCells(table: readonly Row[], heading: string | undefined, context: Context): Table {
  const { source, marks, from } = context;
  const isStep = (cell: string): boolean =>
    /^-?\d/.test(cell) &&
    !givenMeaning(cell, marks) &&
    [...cell].some((digit) => /\d/.test(digit) && !marks.has(digit));
  // Among steps, a mark that is given as a square is a blank, and no pawn.
  const isAmongSteps = marks.size > 0 && table.some((row) => row.cells.slice(1, -1).some(isStep) && !columnLabels(row));
  const ofPieces = new Map([...marks].filter(([, meaning]) => !isAmongSteps || meaning !== "pawn"));
  const hasPieces = hasPieceIn(table, { ...context, marks: ofPieces });
  const isWellFormed = !hasPieces && tallyOf(table).misfits === 0;
  const unsummed = isWellFormed ? table : withoutSums(table, context);
  const { rows: labelless, header, firstLabel } = withoutLabels(unsummed, hasPieces, context);
  const isBinary = isMask(labelless, context);
  const mayBePairs = from !== "grid" && from !== "diagram" && !isBinary && !(isWellFormed && wantsPuzzle(context));
  const pairs = mayBePairs && (readPairs(table, heading, context) ?? readPairs(labelless, heading, context));
  if (pairs) return { ...pairs, form: "moves" };

  const hasSteps = !isBinary && labelless.some(({ cells }) => cells.some(isStep));
  const isNumbered = from === "grid" || (from !== "diagram" && (hasSteps || (context.wanted === "grid" && !hasPieces)));

  const isTight = labelless.every(({ text }) => !/[\s,;|]|\]\[/.test(text.trim()));
  const apart =
    isTight && isPacked(labelless)
      ? labelless.map((row) => ({ ...row, cells: [...row.cells.join("")] }))
      : isNumbered && !isTight
        ? labelless
        : oneMarkEach(labelless, isNumbered, context);
  const shaped = rectangle(isNumbered || apart.length === 1 ? folded(apart, context) : apart, context);
  const labelled = { rows: firstLabel !== undefined, cols: header?.count === shaped[0].cells.length };
  const isTitled = heading !== undefined && header === undefined;
  const rows = withoutPadding(shaped, labelled, isTitled, hasSteps && !hasPieces, context);
  const size = { rows: rows.length, cols: rows[0].cells.length };
  if (header && header.count !== size.cols) {
    throw source.fault("conflict", header.at, (say) => say.columnLabels({ labels: header.count, cols: size.cols }));
  }
  context.claim(size);
  expectAgreedSize(size, rows[0].at, context);
  const upright = header?.kind === "reversed" ? turned(rows, firstLabel === "1") : rows;
  if (isNumbered) {
    const read = readNumbered(upright, size, context);
    const doubt = hasBlank(read.grid) ? undefined : doubtOfMargin(shaped, rows, context);
    return { doubt, ...read, form: "grid" };
  }
  refuseSpacesAsSquares(rows, context);
  // A diagram that is nearly a chessboard may have lost a row, taken a border for one, or lost its line breaks.
  if (size.cols === 8 && [7, 9, 10].includes(size.rows) && !header && !firstLabel && rows[0].text)
    noteDoubtfulSize("rows", size, context);
  if (size.rows === 1 && size.cols === 64) noteDoubtfulSize("line", size, context);
  return { size, board: readDiagram(upright, size, context), form: "diagram" };
}

/** A board whose files run from right to left, and perhaps its ranks from the top: seen from Black's side. */
function turned(rows: readonly Row[], ranksRise: boolean): readonly Row[] {
  const mirrored = rows.map((row) => ({ ...row, cells: row.cells.toReversed() }));
  return ranksRise ? mirrored.reverse() : mirrored;
}

/** Whether the only digits are 0 and 1, and too many are 1 to be a tour's first step. */
function isMask(rows: readonly Row[], { marks }: Context): boolean {
  let ones = 0;
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (cell === "-1" || givenMeaning(cell, marks)) continue;
      if (/[2-9]/.test(cell) || (/\d\d/.test(cell) && cells.length > 1 && rows.length === 1)) return false;
      if (ones < 2) ones += cell.split("1", 3).length - 1;
    }
  }
  const isOneWide = rows.every(({ cells }) => cells.length === 1);
  return ones > 1 && (isOneWide || rows.every(({ cells }) => cells.every((cell) => !/^\d\d+$/.test(cell))));
}

/** Whether each digit is a square of its own, as in `-10-` above `0000`. */
function isPacked(rows: readonly Row[]): boolean {
  const { length } = rows[0].cells.join("");
  expectFewCells(length * rows.length);
  return (
    length > 2 &&
    rows.length > 2 &&
    rows.every(({ cells }) => cells.join("").length === length) &&
    (rows.some(({ cells }) => cells.length !== rows[0].cells.length) ||
      rows.every(({ cells }) => !/[2-9]/.test(cells.join(""))))
  );
}

/** Splits runs such as `--p-` into their marks. */
function oneMarkEach(rows: readonly Row[], keepNumbers: boolean, { marks }: Context): readonly Row[] {
  // Among cells like `wN` and `bP`, `--` is one square.
  const areDouble = rows.every(({ cells }) => cells.every((cell) => cell.length === 2));
  const isWhole = (cell: string, row: Row): boolean => {
    if (isNumber(cell)) return keepNumbers || (/[^01]/.test(cell) && /[\s,;|]/.test(row.text.trim()));
    if (row.cells.length === 1) return false;
    return hasLetter(cell) ? isOneMark(cell, marks) || isWord(cell, marks) : areDouble || /\d/.test(cell);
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

/** With no mark for an empty square, uneven spaces are likely to be the empty squares, and cannot be counted. */
function refuseSpacesAsSquares(rows: readonly Row[], { source, marks }: Context): void {
  if (!rows.every(({ cells }) => cells.every((cell) => (meaningOf(cell, marks) ?? "empty") !== "empty"))) return;
  const layout = (row: Row): string => row.text.trimEnd().replace(/\S/g, "p");
  const uneven = rows.find((row) => !/[,;|\t]/.test(row.text) && layout(row) !== layout(rows[0]));
  if (uneven) throw source.fault("ambiguous", uneven.at, (say) => say.spaces());
}
