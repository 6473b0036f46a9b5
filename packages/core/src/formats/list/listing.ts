import { boardFromMask, createBoard, hasSquare } from "../../board/board.js";
import { isLeap } from "../../board/movement.js";
import {
  CHESSBOARD,
  cellOf,
  fileName,
  isOnBoard,
  offBoardMessage,
  type Size,
  type Square,
  sameSquare,
} from "../../board/square.js";
import { inputWords, type Wording } from "../../words/language.js";
import { type Content, type Context, emptyMask, expectAgreedSize, strangePiece, twoKnights } from "../reading.js";

/** A square as it was written. One given by its rank has no row until the board's size is known. */
export type Address = { readonly at: number; readonly col: number; readonly piece?: string; readonly step?: number } & (
  | { readonly row: number }
  | { readonly rank: number }
);

/** A board or a path given square by square. What the input leaves out is undefined. */
export interface Listing {
  readonly at: number;
  size?: Size;
  knights?: readonly Address[];
  pawns?: Address[];
  path?: readonly Address[];
}

/** Squares that each have a number of their own go by it, so that a list may be printed in columns or sorted. */
export function inStepOrder(addresses: Address[]): Address[] {
  if (
    addresses.some(({ step }) => step === undefined) ||
    new Set(addresses.map(({ step }) => step)).size < addresses.length
  )
    return addresses;
  return addresses.toSorted((a, b) => (a.step ?? 0) - (b.step ?? 0));
}

/** The inverse of `fileName`. */
export function fileIndex(letters: string): number {
  let number = 0;
  for (let at = 0; at < letters.length; at++) number = number * 26 + (letters.charCodeAt(at) & 31);
  return number - 1;
}

export function addressName(address: Address): string {
  return "row" in address ? `(${address.row}, ${address.col})` : `${fileName(address.col)}${address.rank}`;
}

export function placeOf(address: Address, { rows }: Size): Square {
  // Adding 0 turns -0 into 0.
  return ["row" in address ? address.row + 0 : rows - address.rank, address.col + 0];
}

/** Where an address lies, or a sentence that says why it lies nowhere. */
export function locate(address: Address, size: Size): Square | Wording {
  const square = placeOf(address, size);
  if (!square.every(Number.isInteger)) return (spoken) => inputWords(spoken).notWhole({ square: addressName(address) });
  if (isOnBoard(square, size)) return square;
  return (spoken) => offBoardMessage(spoken, addressName(address), size, "row" in address);
}

export function squareAt(address: Address, size: Size, { source }: Context): Square {
  const square = locate(address, size);
  if (typeof square !== "function") return square;
  throw source.fault(
    placeOf(address, size).every(Number.isInteger) ? "off-board" : "invalid",
    address.at,
    (_, spoken) => square(spoken),
  );
}

/** The squares of a path. Those of a tour that is to be checked may lie off the board. */
export function pathAt(addresses: readonly Address[], size: Size, context: Context): Square[] {
  return addresses.map((address) => {
    const square = placeOf(address, size);
    const isFine = square.every(Number.isInteger) && (context.wanted === "tour" || isOnBoard(square, size));
    return isFine ? square : squareAt(address, size, context);
  });
}

function smallestSize(path: readonly Address[]): Size {
  let [rows, cols] = [1, 1];
  for (const address of path) {
    rows = Math.max(rows, Math.floor("row" in address ? address.row + 1 : address.rank));
    cols = Math.max(cols, Math.floor(address.col) + 1);
  }
  return { rows, cols };
}

/** A path that was written without the knight's own square gets it. */
export function fromKnight(path: Square[], knight: Square | null): Square[] {
  return knight && !path.some((square) => sameSquare(square, knight)) ? [knight, ...path] : path;
}

/** A solution is often written as its captures alone. */
function fromPuzzleKnight(path: Square[], size: Size, { puzzle, movement, isRoute }: Context): Square[] {
  const knight = puzzle?.knight;
  if (!knight || !isOnBoard(knight, size) || !isLeap(movement, size, knight, path[0])) return path;
  return isRoute ? [knight, ...path] : fromKnight(path, knight);
}

/** Pairs count from 1 if only so they lie on their board or, with none given, if only so they fill most of one. */
function fromZero(listing: Listing, context: Context): Listing {
  // The start may be a name, though the rest are pairs.
  const named = listing.path?.slice(0, 1).filter((address) => "rank" in address) ?? [];
  const pairs = listing.path?.slice(named.length);
  if (!pairs?.length || !pairs.every((address) => "row" in address)) return listing;
  const zeros = pairs.reduce((count, { row, col }) => count + Number(row < 1 || col < 1), 0);
  if (zeros > Number(pairs.length >= 12)) return listing;
  const path = pairs.map((address) => ({ ...address, row: address.row - 1, col: address.col - 1 }));
  const size = listing.size ?? context.size;
  const board = context.puzzle ?? (size && { ...size, mask: null, knight: null });
  const misses = (addresses: typeof pairs): number =>
    addresses.filter(({ row, col }) => board && !hasSquare(board, [row, col])).length;
  const lines = (axis: "row" | "col"): Set<number> => new Set(path.map((address) => address[axis]));
  const [rows, cols] = [lines("row"), lines("col")];
  const fills = path.length >= 8 && rows.has(0) && cols.has(0) && path.length * 2 > (rows.size - zeros) * cols.size;
  if (board ? misses(path) > zeros + Number(path.length >= 12) || misses(pairs) < misses(path) + 2 : !fills)
    return listing;
  context.note((say) => say.fromOne());
  return { ...listing, path: [...named, ...path] };
}

/** Squares whose numbers skip are clues, and a list of them does not show its board. */
function expectPath(addresses: readonly Address[], path: readonly Square[], size: Size, context: Context): void {
  if (context.from === "moves" || addresses.some(({ step }) => step === undefined)) return;
  const steps = addresses.map(({ step }) => step ?? 0).sort((a, b) => a - b);
  const skips = steps.filter((step, index) => step > (steps[index - 1] ?? 1) + 1).length;
  if (skips === 0) return;
  const leaps = path.filter((square, index) => index > 0 && isLeap(context.movement, size, path[index - 1], square));
  if (context.wanted !== "grid" && leaps.length * 1.25 >= path.length - 1) return;
  throw context.source.fault("ambiguous", addresses[0].at, (say) => say.skippingList());
}

/** Checks a listing, and builds what it lists. A knight with no list of pawns has one on every other square. */
export function resolveListing(written: Listing, context: Context): Content {
  const { source } = context;
  const { knights, pawns } = written;
  const isBoard = knights !== undefined || pawns !== undefined || written.path === undefined;
  const listing = isBoard || context.vouched ? written : fromZero(written, context);
  if (listing.size) expectAgreedSize(listing.size, listing.at, context);
  const { rows, cols } =
    listing.size ?? context.size ?? (isBoard ? CHESSBOARD : (context.puzzle ?? smallestSize(listing.path ?? [])));
  const size = { rows, cols };
  // This refuses a size past the limit, and takes no memory.
  const full = createBoard(size);
  const path = listing.path && pathAt(listing.path, size, context);
  if (path?.length === 0 && !isBoard) throw source.fault("empty", listing.at, (say) => say.noSquares({ isPath: true }));
  if (!isBoard && path) expectPath(listing.path ?? [], path, size, context);
  if (!isBoard) return { size, path: path && fromPuzzleKnight(path, size, context) };

  if (knights && knights.length > 1) throw twoKnights(source, knights[0].at, knights[1].at);
  const knight = knights?.length ? squareAt(knights[0], size, context) : null;
  const solution = path?.length ? fromKnight(path, knight) : undefined;
  if (pawns === undefined) return { size, board: { ...full, knight }, path: solution };

  context.claim(size);
  const mask = emptyMask(size);
  let repeated: Address | undefined;
  for (const pawn of pawns) {
    const square = squareAt(pawn, size, context);
    if (knight && sameSquare(square, knight)) {
      throw source.fault("conflict", pawn.at, (say) => say.knightOnPawn({ square: addressName(pawn) }));
    }
    if (mask[cellOf(square, size)]) repeated ??= pawn;
    mask[cellOf(square, size)] = 1;
  }
  if (repeated) context.note((say) => say.pawnTwice({ square: addressName(repeated) }));
  return { size, board: boardFromMask(size, mask, knight), path: solution };
}

/** A listing with no pawns, as a path from its start. */
export function pathOfListing(
  { at, size: given, knights = [], path: addresses = [] }: Listing,
  context: Context,
): Content & { path: Square[] } {
  const { size, path = [] } = resolveListing({ at, size: given, path: [...knights, ...addresses] }, context);
  const written = knights.length > 0 && path.length > 1 && sameSquare(path[0], path[1]) ? path.slice(1) : path;
  // By custom, a square is written twice in `a1-c2 c2-d4`, and where a closed tour comes back.
  const unlinked = written.filter(
    (square, index) => index % 2 === 1 || index === 0 || !sameSquare(square, written[index - 1]),
  );
  if (context.vouched) return { size, path };
  const inPairs = written.length % 2 === 0 && (written.length - unlinked.length) * 2 > written.length / 2 - 1;
  const once = inPairs ? unlinked : written;
  const distinct =
    once.length > 16 && !context.isRoute && context.from !== "moves"
      ? new Set(once.map((square) => cellOf(square, size))).size
      : 0;
  if (distinct >= 8 && distinct * 2 < once.length) {
    throw context.source.fault("ambiguous", at, (say) => say.repeatingList());
  }
  const [last, beforeLast] = [once[once.length - 1], once[once.length - 2]];
  const closes = once.length >= 5 && sameSquare(once[0], last) && isLeap(context.movement, size, beforeLast, last);
  if (!closes || context.isRoute) return { size, path: once };
  context.note((say) => say.readAsClosed());
  return { size, path: once.slice(0, -1) };
}

/** As in chess notation, a square with no letter holds a pawn. */
export function sortPieces(addresses: readonly Address[], context: Context): { knights: Address[]; pawns: Address[] } {
  for (const address of addresses) {
    const { piece = "pawn" } = address;
    if (piece === "king") context.note((say) => say.kingsIgnored());
    else if (piece !== "pawn" && piece !== "knight")
      throw strangePiece(context.source, address.at, piece, addressName(address));
  }
  return {
    knights: addresses.filter(({ piece }) => piece === "knight"),
    pawns: addresses.filter(({ piece = "pawn" }) => piece === "pawn"),
  };
}
