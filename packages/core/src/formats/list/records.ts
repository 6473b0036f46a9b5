import { pieceName } from "../marks.js";
import type { Context, Reading } from "../reading.js";
import { quoted } from "../source.js";
import { type Address, inStepOrder, resolveListing, sortPieces } from "./listing.js";
import { addressFrom } from "./square-text.js";

/** A line of headings that has a square's column, and the delimiter that its records use. */
const HEADER = /^(?=.{0,200}$)(?=.*\b(?:row|rank|square|x)\b)[ "|]{0,9}[\w #]{0,20}"? ?([,;\t|])[ "a-z].*\n/im;
const OTHER_HEADINGS = {
  col: /^column$/,
  piece: /^(?:type|kind)$/,
  step: /^(?:move|order|number|num|no|n|#|value|val|clue)$/,
};
/** After the last record: a blank line, or a database's count. */
const TABLE_END = /\n(?: *\n|\(?\d+ rows)/;
const PIECE_WORD = /^(?:(?:white|black) )?(king|queen|rook|bishop|knight|pawn)$/;

/** Tables with a piece or a step on each line, under headings such as `piece,row,col` or `step,square`. */
export function readRecords(text: string, context: Context): Reading[] {
  const readings: Reading[] = [];
  const header = HEADER.exec(text);
  for (let at = header?.index ?? -1; header && at >= 0 && readings.length < context.most; ) {
    const next = text.indexOf(header[0], at + 1);
    const part = text.slice(0, next < 0 ? undefined : next);
    const last = part.lastIndexOf(header[1]);
    const end = part.slice(last).search(TABLE_END);
    const reading = readTable(header, at, end < 0 ? part : part.slice(0, last + end), context);
    if (!reading) break;
    readings.push(reading);
    at = next;
  }
  return readings;
}

function readTable(header: readonly string[], start: number, text: string, context: Context): Reading | null {
  const cellsOf = (line: string): string[] =>
    line.split(header[1], 100).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());
  const headings = cellsOf(header[0]).map(
    (cell) => Object.entries(OTHER_HEADINGS).find(([, pattern]) => pattern.test(cell))?.[0] ?? cell,
  );
  const has = (...names: string[]): boolean => names.every((name) => headings.includes(name));
  const from = start + header[0].length;
  if (!has("row", "col") && !has("file", "rank") && !has("square")) {
    const isHalf = has("step", "row") || has("step", "rank") || has("piece", "row");
    if (!(isHalf || has("x", "y")) || cellsOf(text.slice(from, from + 200).split("\n")[0]).length !== headings.length)
      return null;
    throw context.source.fault("ambiguous", start, (say) => say.headings({ cause: isHalf ? "half" : "corner" }));
  }

  const addresses: Address[] = [];
  for (const { 0: line, index } of text.slice(from).matchAll(/^.+$/gm)) {
    if (!/\w/.test(line)) continue;
    context.budget.spend(200);
    const [at, cells] = [from + index, cellsOf(line)];
    const cell = (name: string): string => cells[headings.indexOf(name)] ?? "";
    const square = has("row", "col") ? `${cell("row")},${cell("col")}` : cell("square") || cell("file") + cell("rank");
    const address = addressFrom(square, at);
    if (!address && addresses.length === 0) return null;
    if (!address) throw context.source.expected(at, (say) => say.aSquare(), quoted(square));
    const piece = has("piece") ? pieceOf(cell("piece"), at, context) : undefined;
    addresses.push({ ...address, piece, step: /^\d+$/.test(cell("step")) ? Number(cell("step")) : undefined });
  }
  if (addresses.length === 0) return null;
  const span = { at: start, end: text.length };
  return has("piece") && addresses.some(({ piece }) => piece !== "knight")
    ? { ...resolveListing({ ...span, ...sortPieces(addresses, context) }, context), ...span, form: "pieces" }
    : { ...resolveListing({ ...span, path: inStepOrder(addresses) }, context), ...span, form: "moves" };
}

function pieceOf(cell: string, at: number, { source }: Context): string {
  const piece = cell === "k" ? "knight" : (PIECE_WORD.exec(cell)?.[1] ?? pieceName(cell.replace(/^[wb](?=.$)/, "")));
  if (piece) return piece;
  throw source.expected(at, (say) => say.aPiece(), quoted(cell));
}
