import { expectSize, type Size } from "../../board/square.js";
import { type Context, twoKnights } from "../reading.js";
import { blanks, matchAt, type Span } from "../source.js";
import { AFTER_LIST, type Label, labelFinder } from "./label.js";
import type { Listing, Spot } from "./listing.js";
import { scanArguments, sortPieces } from "./pieces.js";
import { expectListEnd, scanSquares } from "./scan.js";

/** A listing that names its parts: `k_idx = (7, 0)`, `Pawns: a5, b3`, `solveable({…}, (7, 0))`. */
export interface Labelled extends Listing {
  end: number;
  readonly form: "python" | "pieces";
  /** Where its size is written, which may be far from the rest. */
  readonly sizeSpan?: Span;
}

type Parts = Pick<Labelled, "knights" | "pawns" | "path" | "end">;
type Measure = Partial<Size> & Span;

const NOTHING = /[ \t]{0,40}(?:none\b|null\b|-$|(?=\s{0,200}(?![\s\S])))/imy;
const LIST =
  /\s{0,200}(?:-\s)?(?:(?:(?:frozen)?set|list|tuple)?[([{]\s{0,200}){0,4}["']?(?:[)\]}]|-?\d[\d.]{0,20}[ ,;/]|[a-z♔-♟]{1,6}\d)/iy;
/** Without a sign a label is an ordinary word, unless a square follows at once. */
const SQUARE = /[ \t]{0,40}[{[]?(?:[([] ?\d+ ?,|\d+,\d|[a-z]{1,2}\d+\b)/iy;

const MENTIONED_SIZE = /(?<![\w,])(\d{1,4}) ?(?:x|by) ?(\d{1,4})(?!\w|,\d)|^n ?= ?(\d{1,4}) ?$/gim;

export function withoutComments(text: string): string {
  return text.replace(/(?:#|\/\/).*/g, blanks);
}

/** Every labelled listing in a text. Beside a diagram, a label counts only before a colon or an equals sign. */
export function findLabelled(text: string, besideDiagram: boolean, context: Context): Labelled[] {
  const code = withoutComments(text);
  const mentioned = besideDiagram || context.size ? [] : mentionedSizes(text);
  const listings = scanLabels(code, besideDiagram, mentioned, context);
  if (code === text || (listings.length > 0 && listings.every(isWhole))) return listings;
  // Pasting can put a line inside the comment before it, and a whole board can be commented out.
  const revealed = text.replace(/(?:#|\/\/)(?:(?![kp]_idx|(?:knight|pawns) ?[:=]).){0,200}/gi, blanks);
  return scanLabels(revealed, besideDiagram, mentioned, context);
}

/** Sizes in passing, as in "on a 5x5 board" or `n = 5`. They count where no size has a label. */
function mentionedSizes(text: string): Measure[] {
  return Array.from(text.matchAll(MENTIONED_SIZE), ({ 0: words, 1: rows, 2: cols, 3: side, index: at }) => ({
    rows: Number(rows ?? side),
    cols: Number(cols ?? side),
    at,
    end: at + words.length,
  })).filter(({ rows, cols }) => rows > 2 && cols > 2);
}

function isWhole({ knights, pawns, path }: Listing): boolean {
  return (knights !== undefined && pawns !== undefined) || (path !== undefined && !knights && !pawns);
}

function scanLabels(text: string, besideDiagram: boolean, mentioned: readonly Measure[], context: Context): Labelled[] {
  const nextLabel = labelFinder(text);
  const afterList = new RegExp(AFTER_LIST, "iy");
  const listings: Labelled[] = [];
  const measures: Measure[] = [];
  for (let label = nextLabel(0), end = 0; label; label = nextLabel(Math.max(end, label.end))) {
    const { role, sign, at } = label;
    if (role === "size" || role === "board" || role === "rows" || role === "cols") {
      addMeasure(measures, text, label);
      continue;
    }
    if (!sign && role !== "call" && (besideDiagram || role === "path")) continue;
    const wide = (measures.at(-1)?.cols ?? context.size?.cols ?? 0) > 26;
    const parts = role === "call" ? scanArguments(text, label.end + 1, context) : scanParts(text, label, wide, context);
    if (!parts) continue;
    if (role !== "call" && !besideDiagram) expectListEnd(text, parts.end, afterList, context);
    const form = sign === "=" || role === "call" ? "python" : "pieces";
    add(
      listings,
      { ...parts, at, form },
      role === "pieces" || (role === "pawns" && (!sign || /pawn$/i.test(label.name))),
      context,
    );
    end = parts.end;
  }
  return withSizes(listings, measures.length > 0 ? measures : mentioned);
}

function scanParts(
  text: string,
  { role, name, sign, end: from }: Label,
  wide: boolean,
  context: Context,
): Parts | null {
  const nothing = sign ? matchAt(NOTHING, text, from) : null;
  if (!nothing && !matchAt(sign ? LIST : SQUARE, text, from)) return null;
  // A knight is one square, so the lines below it are something else.
  const isOneLine = role === "knight" && matchAt(SQUARE, text, from) !== null;
  const { spots, end } = nothing
    ? { spots: [], end: from + nothing[0].length }
    : scanSquares(text, from, wide, context, isOneLine);
  if (role === "path") return { path: spots, end };
  if (role === "knight") return { knights: spots, end };
  const piece = role === "stranger" ? name.toLowerCase().replace(/^\w+ |s$/g, "") : undefined;
  const { knights, pawns } = sortPieces(piece ? spots.map((spot): Spot => ({ ...spot, piece })) : spots, context);
  return {
    knights: knights.length > 0 ? knights : undefined,
    pawns: pawns.length > 0 || role === "pawns" ? pawns : undefined,
    end,
  };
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

/** Notes `Size: 5x6`, or one of `rows = 5` and `cols = 6`, which the other completes. */
function addMeasure(measures: Measure[], text: string, { role, sign, at, end: from }: Label): void {
  const match = sign ? matchAt(/[ \t]{0,40}["'([]?(\d+)(?: ?(?:x|by|,) ?(\d+))?(?![\d.])[)\]"']?/iy, text, from) : null;
  if (!match || (role === "board" && !match[2])) return;
  const [first, end] = [Number(match[1]), from + match[0].length];
  const last = measures.at(-1);
  if (role !== "rows" && role !== "cols") measures.push({ rows: first, cols: Number(match[2] ?? first), at, end });
  else if (last && last[role] === undefined) measures[measures.length - 1] = { ...last, [role]: first, end };
  else measures.push({ [role]: first, at, end });
}

/** Sizes go with listings one for one or, if their numbers differ, each with the listings below it. */
function withSizes(listings: Labelled[], measures: readonly Measure[]): Labelled[] {
  const sizeOf = ({ rows = 8, cols = 8 }: Measure): Size => expectSize({ rows, cols });
  const [first] = measures;
  if (listings.length === 0 && first?.rows && first.cols) {
    return [{ at: first.at, end: first.end, form: "pieces", size: sizeOf(first) }];
  }
  let above = 0;
  return listings.map((listing, index) => {
    while (above < measures.length && measures[above].at < listing.end) above++;
    const measure: Measure | undefined = measures[measures.length === listings.length ? index : above - 1];
    return measure ? { ...listing, size: sizeOf(measure), sizeSpan: measure } : listing;
  });
}
