import { type Context, KINGS_IGNORED, strangePiece } from "../reading.js";
import { foundAt, matchAt } from "../source.js";
import { type Spot, spotName } from "./listing.js";
import { scanSquares, TUPLE } from "./scan.js";

export interface Pieces {
  readonly knights: Spot[];
  readonly pawns: Spot[];
}

/** As in chess notation, a square with no letter holds a pawn. */
export function sortPieces(spots: readonly Spot[], context: Context): Pieces {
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

const KNIGHT_ARGUMENT = new RegExp(String.raw`[\s,]{0,200}${TUPLE}`, "y");
const PAWNS_ARGUMENT = /[\s,]{0,200}(?=[{[]|(?:frozen)?set\()/y;

/** Two arguments with no names: a set of pawns and the knight's tuple, in either order. */
export function scanArguments(text: string, from: number, context: Context): (Pieces & { end: number }) | null {
  const knightOf = (match: RegExpExecArray): Spot[] => [
    { at: match.index + match[0].search(/[([]/), row: Number(match[1]), col: Number(match[2]) },
  ];
  const before = matchAt(KNIGHT_ARGUMENT, text, from);
  const gap = matchAt(PAWNS_ARGUMENT, text, from + (before?.[0].length ?? 0));
  if (!gap) return null;
  const { spots: pawns, end } = scanSquares(text, gap.index + gap[0].length, false, context);
  if (before) return { knights: knightOf(before), pawns, end };
  const after = matchAt(KNIGHT_ARGUMENT, text, end);
  if (after) return { knights: knightOf(after), pawns, end: end + after[0].length };
  const at = end + (matchAt(/[\s,]*/y, text, end)?.[0].length ?? 0);
  const message = `expected the knight's square after the pawns, but got ${foundAt(text, at)}.`;
  throw context.source.fault("syntax", at, message);
}
