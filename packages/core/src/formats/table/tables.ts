import type { Size } from "../../board/square.js";
import { meaningOf } from "../marks.js";
import { type Context, noteDoubtfulSize, type Reading } from "../reading.js";
import { readCells } from "./cells.js";
import { columnLabels } from "./labels.js";
import { isFilled, isOneMark, type Line, mayBeSize, widthOf } from "./line.js";
import { readLines } from "./lines.js";

/** Rows with nothing but rules between them. */
interface Block {
  readonly rows: Line[];
  /** The line of words that parts it from the block before, if any. */
  readonly after: Line | undefined;
}

/** Every diagram, mask and numbered grid in a text. `lenient` also takes a column of numbers, or dashes alone. */
export function readTables(text: string, context: Context, lenient = false): Reading[] {
  const blocks = withoutStrays(blocksOf(readLines(text, context, lenient)), context);
  return tablesOf(blocks, context).map((block) => {
    const [rows, after] = [withoutHeading(block, context), block.after];
    const last = rows[rows.length - 1];
    const { form, ...content } = readCells(rows, after?.text, context);
    if (form === "diagram") doubtNearChessboard(content.size, rows, context);
    const isCsv = rows.some(({ delimiter }) => /[,;&\t]/.test(delimiter));
    return { ...content, form: isCsv ? "csv" : form, at: rows[0].at, end: last.at + last.text.length };
  });
}

/** Drops a first line that turns out to be no row: the size, as `3 4`, or the underline of a chessboard's title. */
function withoutHeading({ rows, after }: Block, { marks, size }: Context): readonly Line[] {
  const [first, next] = rows;
  if (!next) return rows;
  const height = rows.length - 1;
  const isSize = mayBeSize(first, next, marks) && Number(first.cells[0]) === height;
  const isUnderline =
    height === 8 &&
    first.text.trim() === "--------" &&
    after?.text.trim().length === 8 &&
    after.at + after.text.length + 1 === first.at;
  return isSize || (isUnderline && size?.rows !== rows.length) ? rows.slice(1) : rows;
}

/** A diagram that is nearly a chessboard may have lost a row, taken a border for one, or lost its line breaks. */
function doubtNearChessboard(size: Size, rows: readonly Line[], context: Context): void {
  const hasLabels = rows.some((row) => /\d/.test(row.text));
  if (size.cols === 8 && [7, 9, 10].includes(size.rows) && !hasLabels)
    noteDoubtfulSize("A chessboard has 8 rows", size, context);
  if (size.rows === 1 && size.cols === 64) noteDoubtfulSize("The squares are on one line", size, context);
}

function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  let isOpen = false;
  let after: Line | undefined;
  for (const line of lines) {
    if (line.kind === "row") {
      if (!isOpen) blocks.push({ rows: [], after });
      blocks[blocks.length - 1].rows.push(line);
      [isOpen, after] = [true, undefined];
    } else if (line.kind !== "rule") {
      isOpen = false;
      if (line.kind === "prose") after = line;
    }
  }
  return blocks;
}

/** Drops lone lines, such as a page number or a divider, that have no piece and are far from a row's width. */
function withoutStrays(blocks: readonly Block[], context: Context): readonly Block[] {
  const table = blocks.find(({ rows }) => rows.length > 1);
  if (!table) return blocks;
  const width = widthOf(table.rows[1], context.marks);
  const isUnlike = (row: Line): boolean =>
    !columnLabels(row) && !/[knp♘♞♙♟]/i.test(row.text) && Math.abs(widthOf(row, context.marks) - width) > 2;
  // An empty row between two lines of words belongs to the heading.
  const isStray = ({ rows: [row, next], after }: Block, below: Block | undefined): boolean =>
    !next && (isFilled(row) ? isUnlike(row) : after !== undefined && below?.after !== undefined);
  return blocks.filter((block, index) => !isStray(block, blocks[index + 1]));
}

/** Whether the rows hold a beginning of their own: a knight, or the step numbers 1 and 2. */
function hasStart({ rows }: Block, { marks }: Context): boolean {
  const isKnight = (cell: string): boolean => meaningOf(cell, marks) === "knight";
  const has = (test: (cell: string) => boolean): boolean => rows.some(({ cells }) => cells.some(test));
  if (has((cell) => (isOneMark(cell, marks) ? isKnight(cell) : [...new Set(cell)].some(isKnight)))) return true;
  return rows.length > 2 && ["1", "2", "3"].every((step) => has((cell) => cell === step || cell === `0${step}`));
}

/** Blank lines part tables only if each part is whole. Words always do. */
function tablesOf(blocks: readonly Block[], context: Context): readonly Block[] {
  if (blocks.length < 2) return blocks;
  const sections: Block[][] = [];
  for (const block of blocks) {
    if (block.after || sections.length === 0) sections.push([]);
    sections[sections.length - 1].push(block);
  }
  const tables = sections.flatMap((parts) =>
    parts.every((part) => hasStart(part, context))
      ? parts
      : [{ rows: parts.flatMap(({ rows }) => rows), after: parts[0].after }],
  );
  const broken = tables.findIndex((table) => !hasStart(table, context));
  const words = tables[Math.max(broken, 1)]?.after;
  if (broken >= 0 && words && tables.some((table) => hasStart(table, context))) {
    throw context.source.fault("syntax", words.at, "this line stands between rows, but is not a row itself.");
  }
  return tables;
}
