import { expectSize, type Size } from "../../board/square.js";
import { type Context, KINGS_IGNORED, strangePiece, twoKnights } from "../reading.js";
import { blanks, foundAt, matchAt, type Span } from "../source.js";
import { type Listing, type Spot, spotName } from "./listing.js";
import { expectListEnd, scanSquares, TUPLE } from "./scan.js";

/** A listing that names its parts: `k_idx = (7, 0)`, `Pawns: a5, b3`, `solveable({…}, (7, 0))`. */
export interface Labelled extends Listing, Span {
  end: number;
  form: "python" | "pieces";
}

const NAMES = [
  String.raw`(?<knights>(?:white |black )?knights?(?:[_ ]?(?:pos|position|square|idx|index|start))?\d?|k_idx\d?|start|[kn♘♞])`,
  String.raw`(?<pawns>(?:white |black )?pawns?(?:[_ ]?(?:pos|positions|squares|idxs|set))?\d?|p_idxs?\d?|[p♙♟])`,
  "(?<path>path|tour|moves|captures|solution|route)",
  "(?<side>white|black|pieces)",
  "(?<other>(?:white |black )?(?<piece>king|queen|rook|bishop)s?)",
  "(?<size>(?:board[_ ]?)?size|board)|(?<rows>rows|height)|(?<cols>cols|columns|width)",
  String.raw`(?<call>solve?able(?=\())`,
].join("|");
const LINK = String.raw`["']?(?: {0,3}\(\d{1,7}\)(?= ?:))?(?:: {0,3}[\w\[\], ]{1,40}(?==))?[ \t]{0,40}(?<sign>[:=](?!=))?(?: {0,3}(?:is|are)\b)?(?: {0,3}(?:on|at)\b)?`;
const LABEL = String.raw`(?<![\p{L}\d_])(?:${NAMES})(?![\p{L}\d_])${LINK}`;
const VALUE = String.raw`\s{0,200}(?:-\s)?["']?(?:(?:(?:frozen)?set|list|tuple)\(|[(\[{]|\d+ ?, ?\d|(?:\d+\. ?)?[a-z♔-♟]{1,6}\d)`;

/** Every labelled listing in a text. With `strict`, a label counts only before a colon or an equals sign. */
export function findLabelled(text: string, strict: boolean, context: Context): Labelled[] {
  const code = text.replace(/(?:#|\/\/).*/g, blanks);
  const listings = scanLabels(code, strict, context);
  if (code === text || (listings.length > 0 && listings.every(isWhole))) return listings;
  // Pasting can put a line inside the comment before it, and a whole board can be commented out.
  const revealed = text.replace(/(?:#|\/\/)(?:(?![kp]_idx|(?:knight|pawns) ?[:=]).){0,200}/gi, blanks);
  return scanLabels(revealed, strict, context);
}

function isWhole({ knights, pawns, path }: Listing): boolean {
  return (knights !== undefined && pawns !== undefined) || (path !== undefined && !knights && !pawns);
}

function scanLabels(text: string, strict: boolean, context: Context): Labelled[] {
  const labels = new RegExp(LABEL, "giu");
  const nextLabel = new RegExp(String.raw`${LABEL}|\w+ ?=|\d+ ?x ?\d+|on an? `, "yiu");
  const value = new RegExp(VALUE, "yiu");
  const listings: Labelled[] = [];
  let size: Partial<Size> & { at?: number; end?: number } = {};

  for (let match = labels.exec(text); match; match = labels.exec(text)) {
    const { index: at, groups: role = {} } = match;
    const from = labels.lastIndex;
    if (strict && !role.sign && !role.call) continue;
    const measure = role.size || role.rows || role.cols ? sizeAt(text, from, role) : undefined;
    if (measure) {
      const last = listings.at(-1);
      size = { ...size, ...measure, at, end: text.indexOf("\n", from) };
      // A size belongs to the listing that it follows, unless that has one.
      if (last && !last.size && size.rows && size.cols) last.size = expectSize({ rows: size.rows, cols: size.cols });
    }
    if (measure !== undefined) continue;

    const none = role.sign ? matchAt(/[ \t]*(?:none\b|null\b|-$|(?=\s*$(?![\s\S])))/imy, text, from) : null;
    if (!none && !matchAt(value, text, from)) continue;
    if (!role.sign && !role.call && !startsWithSquare(text, from)) continue;
    const wide = (size.cols ?? context.size?.cols ?? 0) > 26;
    const list = none
      ? { spots: [], end: from + none[0].length }
      : role.call
        ? null
        : scanSquares(text, from, wide, context);
    const parts = list ? { ...partsOf(role, list.spots, context), end: list.end } : scanCall(text, from + 1, context);
    if (!parts) continue;
    if (list && !strict) expectListEnd(text, parts.end, nextLabel, context);
    labels.lastIndex = parts.end;

    const form = role.sign === "=" || role.call ? "python" : "pieces";
    const known =
      size.rows !== undefined && size.cols !== undefined ? expectSize({ rows: size.rows, cols: size.cols }) : undefined;
    add(listings, { ...parts, at, form, size: known }, role.side !== undefined || (!role.sign && !role.call), context);
  }
  if (listings.length === 0 && size.rows && size.cols && size.at !== undefined) {
    const end = size.end === undefined || size.end < 0 ? text.length : size.end;
    listings.push({ at: size.at, end, form: "pieces", size: expectSize({ rows: size.rows, cols: size.cols }) });
  }
  return listings;
}

function startsWithSquare(text: string, from: number): boolean {
  return matchAt(/[ \t]*[{[]?(?:[([] ?\d+ ?,|\d+,\d|[a-zA-Z]{1,2}\d+\b)/y, text, from) !== null;
}

/** The size after a label, or null if something else follows. */
function sizeAt(text: string, from: number, role: Record<string, string | undefined>): Partial<Size> | null {
  const match = matchAt(/[ \t]*["'([]?(\d+)(?: ?(?:x|by|,) ?(\d+))?(?![\d.])/iy, text, from);
  if (!match || !role.sign) return null;
  const first = Number(match[1]);
  return role.rows ? { rows: first } : role.cols ? { cols: first } : { rows: first, cols: Number(match[2] ?? first) };
}

type Parts = Pick<Listing, "knights" | "pawns" | "path">;

function partsOf(role: Record<string, string | undefined>, spots: Spot[], context: Context): Parts {
  if (role.path) return { path: spots };
  if (role.knights) return { knights: spots };
  const piece = role.piece?.toLowerCase();
  const { knights, pawns } = sortPieces(piece ? spots.map((spot) => ({ ...spot, piece })) : spots, context);
  if (role.pawns) return knights.length > 0 ? { knights, pawns } : { pawns };
  return { knights: knights.length > 0 ? knights : undefined, pawns: pawns.length > 0 ? pawns : undefined };
}

/** As in chess notation, a square with no letter holds a pawn. */
export function sortPieces(spots: readonly Spot[], context: Context): { knights: Spot[]; pawns: Spot[] } {
  const knights: Spot[] = [];
  const pawns: Spot[] = [];
  for (const spot of spots) {
    const { piece = "pawn" } = spot;
    if (piece === "pawn") pawns.push(spot);
    else if (piece === "knight") knights.push(spot);
    else if (piece === "king") context.note(KINGS_IGNORED);
    else throw strangePiece(context.source, spot.at, piece, spotName(spot));
  }
  return { knights, pawns };
}

/** Two arguments with no names: a set of pawns and the knight's tuple, in either order. */
export function scanCall(text: string, from: number, context: Context): (Parts & { end: number }) | null {
  const tuple = new RegExp(String.raw`[\s,]{0,200}${TUPLE}`, "y");
  const set = /[\s,]{0,200}(?=[{[]|(?:frozen)?set\()/y;
  const knightOf = (match: RegExpExecArray): Spot[] => [
    { at: match.index + match[0].search(/[([]/), row: Number(match[1]), col: Number(match[2]) },
  ];
  const before = matchAt(tuple, text, from);
  const gap = matchAt(set, text, from + (before?.[0].length ?? 0));
  if (!gap) return null;
  const { spots: pawns, end } = scanSquares(text, gap.index + gap[0].length, false, context);
  if (before) return { knights: knightOf(before), pawns, end };
  const after = matchAt(tuple, text, end);
  if (after) return { knights: knightOf(after), pawns, end: end + after[0].length };
  const at = end + (matchAt(/[\s,]*/y, text, end)?.[0].length ?? 0);
  throw context.source.fault(
    "syntax",
    at,
    `expected the knight's square after the pawns, but got ${foundAt(text, at)}.`,
  );
}

/** Adds parts to the last listing or, if that has them already, begins the next. `piecemeal` pawns add up. */
function add(listings: Labelled[], parts: Labelled, piecemeal: boolean, { source }: Context): void {
  const last = listings.at(-1);
  const repeats =
    (parts.knights && last?.knights) || (parts.path && last?.path) || (parts.pawns && last?.pawns && !piecemeal);
  if (!last || (repeats && isWhole(last))) {
    listings.push(parts);
    return;
  }
  if (parts.knights?.length && last.knights?.length) throw twoKnights(source, last.knights[0].at, parts.knights[0].at);
  if (repeats) throw source.fault("conflict", parts.at, `this was given already, from ${source.where(last.at)}.`);
  if (last.pawns && parts.pawns) for (const pawn of parts.pawns) last.pawns.push(pawn);
  last.pawns ??= parts.pawns;
  last.knights ??= parts.knights;
  last.path ??= parts.path;
  last.end = parts.end;
}
