import { type Board, hasSquare, pawnsOf, squareCount } from "../../board/board.js";
import { type Square, sameSquare } from "../../board/square.js";
import { type Context, expectAgreedSize, type Reading } from "../reading.js";
import { without } from "../source.js";
import { findLabelled, type Labelled } from "./labelled.js";
import { fromKnight, locate, pathAt, type Spot, spotName } from "./listing.js";

/** Checks each diagram against the lists written beside it, and takes a solution from them. */
export function withListsBeside(tables: readonly Reading[], text: string, context: Context): readonly Reading[] {
  const listings = findLabelled(without(text, tables), true, { ...context, size: tables[0].size });
  if (listings.length === 0) return tables;
  if (listings.length === tables.length) return tables.map((table, index) => checked(table, listings[index], context));
  if (tables.length === 1) return [listings.reduce((table, listing) => checked(table, listing, context), tables[0])];
  context.note("There are not as many lists of squares as diagrams, so only the diagrams were read.");
  return tables;
}

function checked(table: Reading, listing: Labelled, context: Context): Reading {
  const { board, size } = table;
  if (listing.size) expectAgreedSize(size, table.at, { ...context, size: listing.size });
  if (!board) return table;
  const difference = differenceFrom(board, listing);
  if (difference) {
    const swap = (spot: Spot): Spot => ("row" in spot ? { at: spot.at, row: spot.col, col: spot.row } : spot);
    const swapped = { ...listing, knights: listing.knights?.map(swap), pawns: listing.pawns?.map(swap) };
    const cause = differenceFrom(board, swapped)
      ? difference.cause
      : "rows and columns look swapped. A square is (row, column)";
    const lists = listing.form === "python" ? "tuples" : "list";
    const message = `the diagram and the ${lists} disagree: ${cause}. Correct one of them, or choose with \`from\`.`;
    throw context.source.fault("conflict", difference.at, message);
  }
  const path = listing.path && pathAt(listing.path, size, context);
  const span = { at: Math.min(table.at, listing.at), end: Math.max(table.end, listing.end) };
  return { ...table, ...span, path: table.path ?? (path?.length ? fromKnight(path, board.knight) : undefined) };
}

function differenceFrom(board: Board, { at, knights = [], pawns }: Labelled): { at: number; cause: string } | null {
  const isKnight = (square: Square): boolean => board.knight !== null && sameSquare(square, board.knight);
  for (const spot of knights) {
    const square = locate(spot, board);
    if (typeof square !== "string" && isKnight(square)) continue;
    return { at: spot.at, cause: `the diagram has no knight on ${spotName(spot)}` };
  }
  if (!pawns) return null;
  const listed = new Set<string>();
  for (const spot of pawns) {
    const square = locate(spot, board);
    if (typeof square === "string" || !hasSquare(board, square) || isKnight(square)) {
      return { at: spot.at, cause: `the diagram has no pawn on ${spotName(spot)}` };
    }
    listed.add(square.join(", "));
  }
  if (listed.size === squareCount(board) - (board.knight ? 1 : 0)) return null;
  const missing = pawnsOf(board).find((pawn) => !listed.has(pawn.join(", ")));
  return { at, cause: `only the diagram has a pawn on (${missing?.join(", ")})` };
}
