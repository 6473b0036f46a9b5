import { type Board, MAX_SHAPED_SQUARES } from "../../board/board.js";
import { tooMany } from "../limits.js";
import { OBSTACLE_MARKS } from "../marks.js";
import { boardReading, type Context, isLoneKnight, type Reading } from "../reading.js";
import { quoted } from "../source.js";
import { readDiagram } from "../table/diagram.js";
import type { Row } from "../table/row.js";

/** What may stand before a position on its line: a label, or the address of a chess site's editor. */
const LEAD = String.raw`(?:[^\n]{0,80}?(?:\bfen\b["']? ?[:= ] ?|(?:https?://)?[\w.]{1,40}/(?:editor|analysis)/(?:standard/|fromPosition/)?)|[^:/]{1,40}[:.)] |[ \t#>]{0,80})["'<]?`;

/** Eight ranks are a FEN wherever they stand. */
const CHESSBOARD_FEN = /(?<=[\s"',;|(=])(?:[\dpnbrqk]{1,8}\/){7}[\dpnbrqk]{1,8}(?![\w/])/i;

const ROUTE_MARKS = new Map([...OBSTACLE_MARKS, ["N", "knight"], ["n", "obstacle"], ["♞", "obstacle"]]);

/** A FEN has a square for every second character, at least. */
const LONGEST = 2 * MAX_SHAPED_SQUARES + 1000;

/** Every line that holds a FEN or an EPD record, bare or in a URL. */
export function readFens(text: string, context: Context): Reading[] {
  // Every board is measured before any is built, so that too many are refused at once.
  const readings: (() => Reading)[] = [];
  const lead = new RegExp(`^${LEAD}`, "i");
  for (const { 0: line, index: at } of text.matchAll(/^.+$/gm)) {
    if (readings.length === context.most) break;
    if (!/\/|%2F| [wb] -/i.test(line) && context.from !== "fen") continue;
    if (line.length > LONGEST && /^[\dpnbrqk/]+$/i.test(line.slice(-1000)))
      throw tooMany("squares", MAX_SHAPED_SQUARES);
    context.budget.spend(line.length);
    const start = CHESSBOARD_FEN.exec(line)?.index ?? lead.exec(line)?.[0].length ?? 0;
    const rest = line
      .slice(start)
      .replace(/%2F/gi, "/")
      .replace(/%20/g, " ")
      .replace(/(?<=\w) \/ (?=\w)/g, "/");
    const placement = /^[^\s_+?&"'<>,;`]*/.exec(rest)?.[0] ?? "";
    if (!isPlacement(placement, rest.slice(placement.length), context)) continue;
    const build = measurePlacement(placement, at + start, context);
    readings.push(() => {
      const board = build();
      // Squares on the line of a lone knight may be its targets, so they are left for the other readers.
      const beside = line.replace(placement, "");
      const hasTargets = isLoneKnight({ size: board, board }) && /\b[a-z]\d+\b|\d ?, ?\d/.test(beside);
      const hasMore = (hasTargets || /[:=]/.test(rest)) && rest.length === line.length - start;
      const span = { at: at + start, end: at + (hasMore ? start + placement.length : line.length) };
      const title = /\bid "([^"]*)"/.exec(line)?.[1];
      return { ...boardReading("fen", board, span, context), at: hasTargets ? span.at : at, title };
    });
  }
  return readings.map((read) => read());
}

/** Tells ranks from a date, a path or "and/or", while still taking a FEN with a mistake in it. */
function isPlacement(placement: string, after: string, { from }: Context): boolean {
  if (/^[ _+][wb][ _+][-KQkq]/.test(after) && placement !== "") return true;
  if (/[-.:]/.test(placement) || !/[pn]|^\d+\//i.test(placement)) return false;
  const isClean = /^[\dpnbrqk/]+$/i.test(placement);
  const slashes = placement.length - placement.replaceAll("/", "").length;
  if (isClean && from === "fen") return true;
  if (isClean) return slashes >= (/[pn]/i.test(placement) ? 1 : 3);
  return slashes >= 3 && /\/\d/.test(placement) && placement.replace(/[\dpnbrqk/]/gi, "").length <= slashes / 2;
}

/** Checks a FEN's first field, and gives what builds it: a diagram whose empty squares are counted, and whose k is a king. */
export function measurePlacement(placement: string, at: number, context: Context): () => Board {
  const { source, isRoute, note } = context;
  const stranger = /[^\d/kqrbnp♔-♟]|(?<!\d)0/i.exec(placement);
  if (stranger) {
    const found = quoted(stranger[0]);
    throw source.fault("syntax", at + stranger.index, (say) => say.fenSign({ found }));
  }
  const king = placement.search(/[k♔♚]/i);
  if (king >= 0 && !(isRoute ? /[N♘]/ : /[n♘♞]/i).test(placement)) {
    throw source.fault("ambiguous", at + king, (say) => say.fenKing());
  }
  const marked = placement.replace(/k/gi, "♚").replace(/[PQRB♙♕♖♗]/g, (white) => (isRoute ? "#" : white));
  const ranks = marked.replace(/\/$/, "").split("/");
  const widthOf = (rank: string): number => (rank.match(/\d+|./g) ?? []).reduce((sum, run) => sum + (+run || 1), 0);
  const size = { rows: ranks.length, cols: widthOf(ranks[0]) };
  let next = at;
  const rows = ranks.map((text, row) => {
    const width = widthOf(text);
    if (width === 0 || width !== size.cols) {
      throw source.fault("syntax", next, (say) => say.fenRow({ row: row + 1, width, first: size.cols }));
    }
    if (row === 0) context.claim(size);
    next += text.length + 1;
    return { at: next - text.length - 1, text };
  });
  if (placement.includes("P") && (isRoute || placement.includes("p"))) note((say) => say.whitePawns({ isRoute }));
  const inner = { ...context, marks: isRoute ? ROUTE_MARKS : new Map() };
  const cellsOf = (rank: string): string[] =>
    rank
      .replace(/\d+/g, (gap) => " ".repeat(Number(gap)))
      .split("")
      .map((cell) => cell.trim());
  const filled = (): Row[] => rows.map((row) => ({ ...row, cells: cellsOf(row.text) }));
  return () => readDiagram(filled(), size, inner);
}
