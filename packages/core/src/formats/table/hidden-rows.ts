import { meaningOf } from "../marks.js";
import type { Context } from "../reading.js";
import { hasLetter } from "../source.js";
import { isNumber, isOneMark, type Line, readLine, widthOf } from "./line.js";

const LONGEST_LINE = 1000;

type IsCell = (cell: string) => boolean;

/**
 * Finds the rows that, seen alone, look like words: `Board: - - p`, `k - - (start)`, `6 x 2`. Each is known by being
 * like the row next to it. Where its ends are not clear, the whole line becomes a row, to be refused rather than lost.
 * `used` holds the marks that the sure rows have.
 */
export function withHiddenRows(
  lines: readonly Line[],
  isSure: (line: Line) => boolean,
  used: ReadonlySet<string>,
  { marks }: Context,
): Line[] {
  const reveal = (line: Line, row: Line, isUnderRow: boolean): Line | null => {
    if (Math.max(line.text.length, row.text.length) > LONGEST_LINE || widthOf(row, marks) < 3) return null;
    if (/^\s*#/.test(line.text)) return null;
    const isMark = (mark: string): boolean => meaningOf(mark, marks) !== undefined || row.text.includes(mark);
    const isCell = (cell: string): boolean => {
      if (isNumber(cell)) return row.cells.some(isNumber);
      // The line to write on in `Name: ________` is no row.
      if (/^([-_.#*])\1+$/.test(cell)) return used.has(cell[0]);
      return isOneMark(cell, marks) ? isMark(cell) : [...cell].every(isMark);
    };
    if (row.delimiter !== "") return amongCells(line, row, isCell);
    return likeSize(line, row, isUnderRow) ?? amongWords(line, row, isCell, marks);
  };
  const sweep = (order: readonly Line[], isDownward: boolean): Line[] => {
    let row: Line | undefined;
    return order.map((line) => {
      if (isSure(line)) row = line;
      if (line.kind === "blank" || line.kind === "comment") row = undefined;
      if (!row || (line.kind !== "prose" && line.kind !== "doubtful")) return line;
      const found = reveal(line, row, isDownward);
      if (!found && line.kind === "prose") row = undefined;
      return found ?? line;
    });
  };
  return sweep(sweep(lines, true).reverse(), false).reverse();
}

/** Among rows of three numbers, `6 x 2` has a hole in its middle. Only above them may `4 x 3` be their size. */
function likeSize(line: Line, row: Line, isUnderRow: boolean): Line | null {
  if (row.cells.length !== 3 || !row.cells.some(isNumber) || !/^ *\d+ +x +\d+ *$/i.test(line.text)) return null;
  const cells = line.text.trim().split(/ +/);
  return isUnderRow || cells[2] !== "3" ? { ...line, kind: "row", cells } : null;
}

function amongWords(line: Line, row: Line, isCell: IsCell, marks: Context["marks"]): Line | null {
  const tokens = [...line.text.matchAll(/\S+/g)];
  const count = row.text.trim().split(/\s+/).length;
  if (tokens.length <= count || !hasLetter(line.text)) return null;
  const rowFrom = (first: number): Line | null => {
    const [from, last] = [tokens[first].index, tokens[first + count - 1]];
    const part = readLine(line.text.slice(from, last.index + last[0].length), line.at + from, marks);
    return widthOf(part, marks) === widthOf(row, marks) && part.cells.every(isCell) ? { ...part, kind: "row" } : null;
  };
  const [head, tail] = [rowFrom(0), rowFrom(tokens.length - count)];
  // Words with strokes on both sides are a title.
  if ((!head && !tail) || (head && tail && tokens.length > 2 * count)) return null;
  const [neighbour] = tokens[head ? count : tokens.length - count - 1];
  const isUnclear = isCell(neighbour) && !neighbour.endsWith(":");
  return isUnclear ? { ...line, kind: "row", cells: tokens.map(([token]) => token) } : (head ?? tail);
}

/** A spreadsheet's row, with anything at all in the cells after its squares. */
function amongCells(line: Line, row: Line, isCell: IsCell): Line | null {
  const { delimiter } = row;
  const cells = line.text.split(delimiter).map((cell) => cell.trim());
  const stranger = cells.findIndex((cell) => !isCell(cell));
  const squares = cells.slice(0, Math.max(stranger, 0));
  const isWhole = squares.length >= row.cells.length - (row.cells.at(-1) === "" ? 1 : 0);
  const filled = squares.filter((cell) => cell !== "");
  if (delimiter !== "|" && isWhole && filled.length >= (filled.some(isNumber) ? 3 : 1)) {
    return { ...line, kind: "row", cells: squares, delimiter, hadRemark: true };
  }
  const known = cells.filter((cell) => cell !== "" && isCell(cell)).length;
  const isNearlyRow = stranger >= 0 && known >= Math.max(3, row.cells.filter((cell) => cell !== "").length - 1);
  return isNearlyRow ? { ...line, kind: "row", cells, delimiter } : null;
}
