import { type Board, hasSquare, pawnsOf, squareCount } from "../../board/board.js";
import { type Square, sameSquare } from "../../board/square.js";
import { type Content, type Context, expectAgreedSize, type Reading } from "../reading.js";
import {
  type Address,
  addressName,
  fromKnight,
  type Listing,
  locate,
  pathAt,
  pathOfListing,
  resolveListing,
} from "./listing.js";
import type { Listed } from "./lists.js";

export function agreesWith(board: Board, listing: Listing): boolean {
  return differenceFrom(board, listing) === null;
}

/** Checks a board against a list that is written beside it, and takes a solution from that, or a FEN's pawns. */
export function withList(table: Reading, listing: Listed, context: Context): Reading | null {
  const { board, size } = table;
  if (listing.size) expectAgreedSize(size, table.at, { ...context, size: listing.size });
  if (table.path && listing.path) {
    const { path } = pathOfListing({ ...listing, size }, { ...context, wanted: "tour", note: () => {} });
    if (path.join() === table.path.join()) context.read.push(...listing.spans);
    else if (!board) return null;
  }
  if (!board) return table;
  const span = { at: Math.min(table.at, listing.at), end: Math.max(table.end, listing.end) };
  if (!table.path) context.read.push(...listing.spans);
  const joint = withListing(table, table.path ? { ...listing, path: undefined } : listing, context);
  return { ...table, ...joint, ...span };
}

/** What a listing adds to a board: a knight for a shape, pawns for a lone knight, or a path. The rest must agree. */
export function withListing(
  { form, size, board: given, path: givenPath }: Content & Pick<Reading, "form">,
  listing: Listing & Partial<Pick<Listed, "form">>,
  context: Context,
): Content {
  const isDiagram = form !== "fen" && form !== "json";
  let board = given;
  if (!board && listing.pawns) throw context.source.fault("conflict", listing.at, (say) => say.pathWithPawns());
  const start = listing.knights?.map((address) => locate(address, size)).at(0);
  if (board && !board.knight && typeof start === "object" && hasSquare(board, start))
    board = { ...board, knight: start };
  if (board?.knight && listing.pawns && squareCount(board) === 1 && !isDiagram) {
    const knights = [{ at: listing.at, row: board.knight[0], col: board.knight[1] }];
    board = { ...board, ...resolveListing({ at: listing.at, pawns: listing.pawns, knights, size }, context).board };
  }
  const difference = board && differenceFrom(board, listing);
  if (board && difference) {
    const swap = (address: Address): Address =>
      "row" in address ? { at: address.at, row: address.col, col: address.row } : address;
    const isSwapped = agreesWith(board, {
      at: 0,
      knights: listing.knights?.map(swap),
      pawns: listing.pawns?.map(swap),
    });
    const shown = form === "json" ? "board" : isDiagram ? "diagram" : "fen";
    const listed = form === "json" ? form : (listing.form ?? "pieces");
    throw context.source.fault("conflict", difference.at, (say) =>
      say.disagree({ shown, listed, cause: isSwapped ? say.swapped() : say.differs({ ...difference, shown }) }),
    );
  }
  const path = pathAt(listing.path ?? [], size, context);
  return { size, board, path: path.length > 0 ? fromKnight(path, board?.knight ?? null) : givenPath };
}

/** A diagram beside a FEN must show the same board, unless it has kings, which a diagram cannot tell from knights. */
export function expectSameAsFen(diagrams: readonly Reading[], fen: Reading, { source }: Context): void {
  const shown = (board?: Board): string =>
    JSON.stringify(board && [board.rows, board.cols, board.knight, board.mask?.join("")]);
  if (diagrams.length === 0 || shown(diagrams[0].board) === shown(fen.board)) return;
  throw source.fault("conflict", fen.at, (say) => say.otherFen());
}

interface Difference {
  readonly at: number;
  /** What is listed that the board lacks, or that it has a pawn that is not. */
  readonly how: "knight" | "pawn" | "unlisted";
  readonly square: string;
}

function differenceFrom(board: Board, { at, knights = [], pawns }: Listing): Difference | null {
  const isKnight = (square: Square): boolean => board.knight !== null && sameSquare(square, board.knight);
  for (const address of knights) {
    const square = locate(address, board);
    if (typeof square !== "function" && isKnight(square)) continue;
    return { at: address.at, how: "knight", square: addressName(address) };
  }
  if (!pawns) return null;
  const listed = new Set<string>();
  for (const address of pawns) {
    const square = locate(address, board);
    if (typeof square === "function" || !hasSquare(board, square) || isKnight(square)) {
      return { at: address.at, how: "pawn", square: addressName(address) };
    }
    listed.add(square.join(", "));
  }
  if (listed.size === squareCount(board) - (board.knight ? 1 : 0)) return null;
  const missing = pawnsOf(board).find((pawn) => !listed.has(pawn.join(", ")));
  return { at, how: "unlisted", square: `(${missing?.join(", ")})` };
}
