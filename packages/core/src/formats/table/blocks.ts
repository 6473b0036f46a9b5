import { isOneMark } from "../marks.js";
import type { Context } from "../reading.js";
import type { Tokens } from "../scan/tokens.js";
import type { Span } from "../source.js";
import { columnLabels } from "./labels.js";
import { type Line, linesOf } from "./lines.js";
import { hasKnight, isFilled, isNumber, type Row, widthOf } from "./row.js";

/** Rows that belong together. */
export interface Block extends Span {
  readonly rows: readonly Row[];
  /** The text of its rows, without the words beside them. */
  readonly spans: readonly Span[];
  /** The line of words above it, if no other block lies between. */
  readonly heading?: Row;
}

const isStroke = ({ cells }: Row): boolean => cells.length === 1 && /^(?:-{3,}|_{3,}|#{3,}|\*{3,})$/.test(cells[0]);

/** Cuts a text into blocks: at words always, and at blank lines where the rows on both sides could stand alone. */
export function blocksOf(tokens: Tokens, context: Context): Block[] {
  const blocks: { rows: Row[]; heading?: Row }[] = [];
  let part: Line[] = [];
  let heading: Line | undefined;
  let [isLastWhole, wasTall] = [false, false];
  const close = (): void => {
    if (part.length === 0) return;
    const last = heading ? undefined : blocks.at(-1);
    const isWhole = standsAlone(part, context);
    // Double-spaced rows come one at a time.
    const areTables = part.length > 2 ? (last?.rows.length ?? 0) > 1 : wasTall && !columnLabels(part[0]);
    if (!last || (isWhole && isLastWhole) || areUnlike(last.rows, part, isLastWhole, context)) {
      blocks.push({ rows: part, heading });
      isLastWhole = isWhole;
    } else {
      if (areTables) context.note((say) => say.rowsJoined(context.source.place(part[0].at)));
      for (const row of part) last.rows.push(row);
      isLastWhole ||= isWhole;
    }
    [part, heading, wasTall] = [[], undefined, part.length > 1];
  };
  for (const line of linesOf(tokens, context)) {
    // A rule may be a grid's own, but not below a square one.
    const isBelowSquare = part.length > 2 && part.every(({ cells }) => cells.length === part.length);
    if (line.kind === "row" && !(isBelowSquare && isStroke(line))) part.push(line);
    else if (line.kind !== "rule" || isBelowSquare) close();
    if (line.kind === "words") heading = line;
    if (blocks.length > context.most) break;
  }
  close();
  const cut = blocks.slice(1).find(({ rows, heading }, before) => {
    return heading && (isCutShort(rows, blocks[before].rows) || isCutShort(blocks[before].rows, rows));
  })?.heading;
  if (cut && !context.size)
    throw context.source.fault("ambiguous", cut.at, (say) => `${say.betweenRows()} ${say.deleteLine()}`);
  const filled = blocks.filter(({ rows }) => rows.some(isFilled));
  return (filled.length > 0 ? filled : blocks).flatMap(({ rows: all, heading }) => {
    const rows = withoutRules(uncommented(all, context), heading, context);
    const spans = all.map(({ at, text }) => ({ at, end: at + text.length }));
    return rows.length > 0 ? [{ rows, spans, heading, at: all[0].at, end: spans[spans.length - 1].end }] : [];
  });
}

/** Whether a sheet's table with empty squares is short of being square, so that the empty rows may be its own. */
function isCutShort(rows: readonly Row[], empty: readonly Row[]): boolean {
  const width = empty.at(0)?.cells.length ?? 0;
  const hasGaps = (row: Row): boolean => isFilled(row) && row.cells.length === width && row.cells.includes("");
  return !empty.some(isFilled) && rows.some(hasGaps) && rows.length < width && rows.length + empty.length >= width;
}

/** Whether they differ in width, and are two tables, a table and a far longer list, or a whole grid and more numbers. */
function areUnlike(a: readonly Row[], b: readonly Row[], isWhole: boolean, context: Context): boolean {
  const [short, tall] = a.length < b.length ? [a, b] : [b, a];
  const [width, other] = [tall, short].map((rows) => widthOf(rows[rows.length >> 1], context));
  const next = b[b.length - 1];
  if (other === width) return false;
  if (isWhole && next.cells.filter(isNumber).length > 2 && !columnLabels(next)) return true;
  return tall.length > 2 && (short.length > 2 || other > Math.max(width * 2, 11));
}

/** Whether the rows have a knight, are square, or have about as many squares as their numbers need. */
export function standsAlone(rows: readonly Row[], context: Context): boolean {
  if (hasKnight(rows, context)) return true;
  const cells = rows.flatMap((row) => row.cells);
  const numbers = cells.filter(isNumber);
  if (rows.length < 3 && (new Set(numbers).size < Math.max(9, cells.length * 0.8) || columnLabels(rows[0])))
    return false;
  if (numbers.length * 4 < cells.length) return rows.length === widthOf(rows[1], context) || numbers.includes("1");
  return numbers.filter((number) => Number(number) <= cells.length).length >= numbers.length * 0.8;
}

/** A `#` before every row, and nowhere else in them, is a comment mark. Any other is a square's. */
function uncommented(rows: readonly Row[], { marks }: Context): readonly Row[] {
  const isCommented = (row: Row): boolean =>
    row.cells[0].startsWith("#") && row.text.indexOf("#") === row.text.lastIndexOf("#");
  if (
    marks.has("#") ||
    !rows.every(
      (row) => isCommented(row) || row.hadRemark || columnLabels(row) || /^ *(?:\d+\.?|\*+) *$/.test(row.text),
    )
  )
    return rows;
  return rows.map((row) => {
    if (!isCommented(row)) return row;
    const isOwnCell = row.cells[0] === "#" && !row.delimiter;
    return {
      ...row,
      text: row.text.replace("#", " "),
      cells: row.cells.with(0, row.cells[0].slice(1)).slice(Number(isOwnCell)),
    };
  });
}

/** `--------` is an empty row among rows like `--p-----`, as is `|--|--|` among `|wN|--|`. Elsewhere it is a rule. */
function withoutRules(rows: readonly Row[], heading: Row | undefined, context: Context): readonly Row[] {
  const isBarred = ({ cells, delimiter }: Row): boolean =>
    delimiter === "|" && cells.every((cell) => /^-+$/.test(cell));
  const others = rows.filter((row) => isFilled(row) && !isStroke(row) && !isBarred(row) && !columnLabels(row));
  const model = others[others.length >> 1];
  if (!model) return rows;
  const [width, isTight] = [
    widthOf(model, context),
    model.cells.some((cell) => cell.length > 2 && !isOneMark(cell, context.marks)),
  ];
  const isUsed = (mark: string): boolean => others.some(({ text }) => text.includes(mark));
  const used = new Set([..."-_#*.", "--"].filter(isUsed));
  return rows.filter((row, index) => {
    if (!isFilled(row)) return row.delimiter === model.delimiter;
    if (isBarred(row) && row.cells.length > 1) {
      const [dashes] = row.cells;
      // Markdown has a rule under its first row.
      const labels = index === 1 ? columnLabels(rows[0]) : null;
      if (labels?.count === row.cells.length && used.has(dashes) && others.some(({ cells }) => cells.some(isNumber))) {
        throw context.source.fault("ambiguous", row.at, (say) => say.dashes());
      }
      if (labels) return false;
      return dashes === "-" || (dashes === "--" && (used.has("--") || (index !== 1 && row.text.includes(" -- "))));
    }
    if (!isStroke(row)) return true;
    const [stroke] = row.cells;
    if (row.text.includes("|") !== model.text.includes("|")) return false;
    const isUnderline = index === 0 && heading?.text.trim().length === stroke.length;
    if ("#*".includes(stroke[0]) && model.cells.every((cell) => cell[0] === stroke[0])) return true;
    if (!isTight) return stroke.length === model.text.trim().length && !/[\s,;|]/.test(model.text.trim());
    if (stroke.length === width)
      return isUnderline && width === 8 && rows.filter(({ text }) => text.length >= 8).length === 9
        ? false
        : stroke[0] !== "-" || used.has("-") || !used.has(".");
    return (
      !isUnderline &&
      !(index === 0 && heading && stroke.length > width * 1.5) &&
      (used.has(stroke[0]) || used.size === 0)
    );
  });
}
