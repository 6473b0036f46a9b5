// What a route puzzle adds to a board.

import { InputError } from "../base/errors.js";
import { expectBoolean, expectOneOf, unexpected } from "../base/expect.js";
import { inputWords, type Spoken, type Wording } from "../words/language.js";
import { listOf } from "../words/phrases.js";
import { cellOf, expectSquare, type Size, type Square, sameSquare, squareName } from "./square.js";

export const GUARD_PIECES = ["queen", "rook", "bishop", "knight"] as const;
export type GuardPiece = (typeof GUARD_PIECES)[number];

/** An enemy piece that never moves and cannot be captured. Its square is barred, and so is each that it attacks. */
export interface Guard {
  readonly piece: GuardPiece;
  readonly square: Square;
}

/** On a `Board`, a part that is empty or false is left out, and lists are in reading order. */
export interface RouteParts {
  /** Capture every pawn in the fewest moves, quiet ones allowed. A `Board` has it exactly when it is a route puzzle. */
  readonly kind?: "route";
  /** Squares that the knight cannot land on. They stop a guard's lines. */
  readonly blocked?: readonly Square[];
  readonly guards?: readonly Guard[];
  /** The square to finish on. With no pawns, the puzzle is a maze. */
  readonly end?: Square;
  /** Never land where a pawn that still stands could capture. Pawns attack down the board. */
  readonly safe?: boolean;
}

/** Each, if it is given, replaces what the board says. */
export interface RouteRules extends Pick<RouteParts, "end" | "safe"> {
  /** Where the knight stands. */
  readonly start?: Square;
}

export const ROUTE_FIELDS = ["kind", "blocked", "guards", "end", "safe"] as const;

interface Pieces extends Size {
  readonly mask: Uint8Array | null;
  readonly knight: Square | null;
}

export function isRouteSpec({ kind, blocked, guards, end, safe }: RouteParts): boolean {
  const holdsAny = (list: unknown): boolean => list !== undefined && !(Array.isArray(list) && list.length === 0);
  return kind === "route" || holdsAny(blocked) || holdsAny(guards) || isGiven(end) || (isGiven(safe) && safe !== false);
}

/** JSON says null for what is absent. */
function isGiven<T>(value: T | null | undefined): value is T {
  return value !== undefined && value !== null;
}

/** Checks the parts against the knight, the pawns and each other, and puts them in the form that a `Board` keeps. */
export function expectRouteParts(parts: RouteParts, board: Pieces): RouteParts {
  const safe = parts.safe ?? false;
  expectBoolean("safe", safe);
  const standing = new Map<number, string>();
  const occupant = (square: Square): string | undefined => {
    if (board.knight && sameSquare(square, board.knight)) return "knight";
    return board.mask === null || board.mask[cellOf(square, board)] ? "pawn" : standing.get(cellOf(square, board));
  };
  /** False if the same thing stands there already. */
  const place = (field: string, square: Square, what: string): boolean => {
    const other = occupant(square);
    standing.set(cellOf(square, board), what);
    if (other === undefined || other === what) return other === undefined;
    const message: Wording = (spoken) => {
      const say = inputWords(spoken);
      const [first, second] = [other, what].map((kind) => say.occupant({ kind }));
      return say.twoPieces({ square: squareName(square, board), first, second });
    };
    throw new InputError("conflict", message, { field });
  };

  const blocked = itemsOf("blocked", parts.blocked, "a list of squares")
    .map((square) => expectSquare("blocked", square, board))
    .filter((square) => place("blocked", square, "blocker"))
    .sort((a, b) => cellOf(a, board) - cellOf(b, board));
  const guards = itemsOf("guards", parts.guards, "a list of { piece, square }")
    .map((guard) => expectGuard(guard, board))
    .filter(({ piece, square }) => place("guards", square, piece === "knight" ? "guard" : piece))
    .sort((a, b) => cellOf(a.square, board) - cellOf(b.square, board));
  const end = isGiven(parts.end) ? expectSquare("end", parts.end, board) : null;
  return {
    kind: "route",
    ...(blocked.length > 0 && { blocked }),
    ...(guards.length > 0 && { guards }),
    ...(end && { end }),
    ...(safe && { safe }),
  };
}

function itemsOf<T>(field: string, list: Iterable<T> | undefined, expected: string): T[] {
  if (!isGiven(list)) return [];
  if (typeof list !== "object" || !(Symbol.iterator in list)) throw unexpected(field, expected, list);
  return [...list];
}

function expectGuard(guard: Guard, size: Size): Guard {
  if (typeof guard !== "object" || guard === null || Array.isArray(guard)) {
    throw unexpected("guards", "a list of { piece, square }", guard);
  }
  return {
    piece: expectOneOf("guards.piece", guard.piece, GUARD_PIECES),
    square: expectSquare("guards", guard.square, size),
  };
}

/** "blocked squares and guards", or nothing: for a message that says what cannot be honoured or kept. */
export function featuresOf({ blocked, guards, end, safe }: RouteParts, spoken: Spoken): string {
  const held = Object.entries({ blocked, guards, end, safe }).filter(([, value]) => value);
  return listOf(
    spoken,
    held.map(([feature]) => inputWords(spoken).routeFeature({ feature })),
  );
}

/** Those features as the end of an English clause: ", with guards". */
export function routeFeatures(parts: RouteParts): string {
  return featuresOf(parts, {}).replace(/^./, ", with $&");
}
