// Each public function has a table with a reader for every one of its options, and so lists the rules that it obeys.

import type { Limits } from "../base/budget.js";
import type { MoveRules } from "../board/movement.js";
import type { Guard } from "../board/route-parts.js";
import { CHESSBOARD, type Size } from "../board/square.js";
import { parseMoves } from "../formats/list/move-text.js";
import { inField, readSquare, readSquares, type SquareLike } from "./names.js";
import { expectOptions, type OptionName } from "./option-names.js";
import { readSize, type SizeLike } from "./size-like.js";

/** Pairs of squares, or text such as `"a1-b3,d4-f5"`. */
type MovesLike = string | readonly (string | readonly [SquareLike, SquareLike])[];

/** The fields that hold squares or a size, as a caller may give them. */
interface Nameable {
  readonly start: SquareLike;
  readonly end: SquareLike;
  readonly knight: SquareLike;
  readonly pawns: Iterable<SquareLike>;
  readonly blocked: readonly SquareLike[];
  readonly guards: readonly Named<Guard>[];
  readonly square: SquareLike;
  readonly played: readonly SquareLike[];
  readonly path: readonly SquareLike[];
  readonly marked: readonly SquareLike[];
  readonly arrows: MovesLike;
  readonly require: MovesLike;
  readonly forbid: MovesLike;
  readonly size: SizeLike;
  readonly shape: string | { readonly board: string };
}

/** `T`, whose squares and sizes may also be given by name. A field that takes a number, of pawns say, has none. */
export type Named<T> = {
  [Key in keyof T]: Key extends keyof Nameable ? (number extends T[Key] ? T[Key] : T[Key] | Nameable[Key]) : T[Key];
};

/** Turns names into squares. Any other value passes as it is, for the function behind to check. */
export type Reader<Value = unknown> = (value: Value, field: string, size: Size | undefined) => unknown;

export type Readers<T> = { readonly [Key in keyof Required<T>]: Reader<Named<T>[Key]> };

/** An option that is missing from `OptionName` does not compile. */
export type Options<T> = keyof T extends OptionName ? Readers<T> : never;

export const asIs: Reader = (value) => value;

export const asSize: Reader<SizeLike | undefined> = (value) => (value === undefined ? value : readSize(value));

export const asSquare: Reader = (value, field, size) =>
  typeof value === "string" ? readSquare(field, value, size) : value;

export const asSquares: Reader = (value, field, size) => {
  if (Array.isArray(value)) return readSquares(field, value, size);
  if (!isIterable(value)) return value;
  const listed = [...value];
  const read = readSquares(field, listed, size);
  // An iterator is spent by now, whereas a collection can be walked again.
  return read === listed && !("next" in value) ? value : read;
};

const isIterable = (value: unknown): value is Iterable<SquareLike> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

export const asGuards: Reader = (value, _field, size) => {
  if (!Array.isArray(value) || !value.some((guard) => typeof guard?.square === "string")) return value;
  return value.map((guard) => ({ ...guard, square: asSquare(guard?.square, "guards", size) }));
};

const holdsName = (item: unknown): boolean =>
  typeof item === "string" || (Array.isArray(item) && item.some((part) => typeof part === "string"));

export const asMoves: Reader = (value, field, size = CHESSBOARD) => {
  const list: unknown = typeof value === "string" ? [value] : value;
  if (!Array.isArray(list) || !list.some(holdsName)) return value;
  return list.flatMap((move) =>
    typeof move === "string" ? inField(field, () => parseMoves(move, size)) : [asSquares(move, field, size)],
  );
};

/** The same object unless it holds a name, so that its getters and its prototype go on working. */
export function readFields<T>(given: NoInfer<Named<T>>, readers: Readers<T>, size?: Size): T;
export function readFields(given: unknown, readers: Readonly<Record<string, Reader>>, size?: Size): unknown {
  if (typeof given !== "object" || given === null) return given;
  let read = given;
  // A class's getters are not among its keys.
  for (const field in given.constructor === Object ? given : readers) {
    const value: unknown = Reflect.get(given, field);
    const named = value === undefined || !Object.hasOwn(readers, field) ? value : readers[field](value, field, size);
    if (Object.is(named, value)) continue;
    if (read === given) read = copyOf(given, Object.keys(readers));
    Reflect.set(read, field, named);
  }
  return read;
}

/** Its own keys, and those of `fields` that it has by a getter or a prototype. */
function copyOf(given: object, fields: readonly string[]): object {
  const present = fields.filter((field) => field in given);
  return { ...given, ...Object.fromEntries(present.map((field) => [field, Reflect.get(given, field)])) };
}

const NAMES = new WeakMap<object, readonly string[]>();

/** `size` is that of the board whose squares the options name. */
export function readOptions<T>(given: NoInfer<Named<T>>, readers: Readers<T> & Options<T>, size?: Size): T {
  const names = NAMES.get(readers) ?? Object.keys(readers);
  NAMES.set(readers, names);
  expectOptions(given, names);
  return readFields<T>(given, readers, size);
}

export const LIMITS: Readers<Limits> = { timeoutMs: asIs, memoryMb: asIs, signal: asIs, onProgress: asIs };

export const MOVE_RULES: Readers<MoveRules> = { leaper: asIs, wrap: asIs, require: asMoves, forbid: asMoves };
