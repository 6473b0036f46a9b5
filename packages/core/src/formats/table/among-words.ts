import { meaningOf } from "../marks.js";
import type { Context } from "../reading.js";
import { hasLetter } from "../source.js";
import { isNumber, isOneMark, type Line, readLine, widthOf } from "./line.js";

const LONGEST_LINE = 1000;

/**
 * The row in a line that has words before or after it, as in `Board: - - p` or `k - - (start)`. It is known by being
 * as wide as the `row` next to it. If one more mark follows, the line is a row as it stands, and will be refused.
 */
export function rowAmongWords(line: Line, row: Line, { marks }: Context): Line | null {
  if (line.text.length > LONGEST_LINE || row.text.length > LONGEST_LINE) return null;
  const width = widthOf(row, marks);
  if (row.delimiter !== "" || width < 3 || !hasLetter(line.text) || /^\s*#/.test(line.text)) return null;
  const tokens = [...line.text.matchAll(/\S+/g)];
  const count = row.text.trim().split(/\s+/).length;
  if (tokens.length <= count) return null;

  const isMark = (mark: string): boolean => meaningOf(mark, marks) !== undefined || row.text.includes(mark);
  const isCell = (cell: string): boolean =>
    isNumber(cell) ? row.cells.some(isNumber) : isOneMark(cell, marks) ? isMark(cell) : [...cell].every(isMark);
  const rowFrom = (first: number): Line | null => {
    const [from, last] = [tokens[first].index, tokens[first + count - 1]];
    const part = readLine(line.text.slice(from, last.index + last[0].length), line.at + from, marks);
    return widthOf(part, marks) === width && part.cells.every(isCell) ? { ...part, kind: "row" } : null;
  };
  const [head, tail] = [rowFrom(0), rowFrom(tokens.length - count)];
  const found = head ?? tail;
  // Words with strokes on both sides are a title.
  if (!found || (head && tail && tokens.length > 2 * count)) return null;
  const [neighbour] = tokens[head ? count : tokens.length - count - 1];
  const isUnclear = isCell(neighbour) && !neighbour.endsWith(":");
  return isUnclear ? { ...line, kind: "row", cells: tokens.map(([token]) => token) } : found;
}
