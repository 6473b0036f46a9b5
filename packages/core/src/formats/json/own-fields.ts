// The fields of the library's own boards: a mask, and a route puzzle's parts.

import { asRouteBoard } from "../../board/board.js";
import { GUARD_PIECES, type Guard, ROUTE_FIELDS } from "../../board/route-parts.js";
import { type Square, squareOf } from "../../board/square.js";
import { listOf } from "../../words/phrases.js";
import { squareAt } from "../list/listing.js";
import type { Content, Context } from "../reading.js";
import { sizeOf, sortFields } from "./fields.js";
import { type Field, type Fields, isFields, isList, type Value } from "./literal.js";
import { addressesOf, addressOf, mismatch } from "./values.js";

const fieldOf = (value: Value, name: string): Field | undefined =>
  isFields(value) ? value.fields.find(({ key }) => key === name) : undefined;

/** A typed array's JSON is an object with numbered keys. */
const itemsOf = (value?: Value): readonly Value[] =>
  isFields(value) ? value.fields.map((field) => field.value) : isList(value) ? value.items : [];

export function withMaskAsPawns(object: Fields, context: Context): Fields {
  const mask = fieldOf(object, "mask");
  if (!mask || fieldOf(object, "clues") || (mask.value === null && !fieldOf(object, "kind"))) return object;
  const { known } = sortFields(object, context);
  const size = sizeOf(known, context);
  if (!size || known.pawns || known.board) return object;
  context.claim(size);
  const { value, at } = mask;
  const bytes = value === null ? new Array<Value>(size.rows * size.cols).fill(1) : itemsOf(value);
  if (bytes.length !== size.rows * size.cols || bytes.some((byte) => byte !== 0 && byte !== 1))
    throw mismatch(value, at, (say) => say.aMask(), context);
  const knight = itemsOf(known.knight?.value).join();
  const squares = bytes.flatMap((byte, cell) => (byte === 1 ? [{ at, items: squareOf(cell, size) }] : []));
  const pawns = { at, key: "pawns", value: { at, items: squares.filter(({ items }) => items.join() !== knight) } };
  return { ...object, fields: object.fields.map((field) => (field === mask ? pawns : field)) };
}

/** The fields that describe a route puzzle, or none if the object is not one. An `end` alone does not make it one. */
export function routeFieldsOf({ fields }: Fields, { isRoute }: Context): Field[] {
  const own = fields.filter(({ key }) => ROUTE_FIELDS.some((name) => name === key));
  const tells = ({ key, value }: Field): boolean => {
    if (key === "kind") return value === "route";
    return key === "safe" ? value === true : key !== "end" && isList(value) && value.items.length > 0;
  };
  return isRoute || own.some(tells) ? own : [];
}

export function withRouteFields<T extends Content>(found: T, fields: readonly Field[], context: Context): T {
  const { board, size } = found;
  if (!board) return found;
  const squareIn = ({ value, at }: Field): Square => squareAt(addressOf(value, at, context), size, context);
  const guardIn = (guard: Value, at: number): Guard => {
    const [named, square] = [fieldOf(guard, "piece")?.value, fieldOf(guard, "square")];
    const piece = GUARD_PIECES.find((name) => name === named);
    if (piece && square) return { piece, square: squareIn(square) };
    const example = '{"piece": "rook", "square": [0, 7]}';
    throw mismatch(named ?? guard, at, (say) => say.guards({ example, pieces: GUARD_PIECES.join(", ") }), context);
  };
  let { blocked = [], guards = [], end, safe } = board;
  for (const { key, value, at } of fields.filter((field) => field.value !== null && field.key !== "kind")) {
    if (key === "blocked")
      blocked = blocked.concat(addressesOf(value, at, context).map((address) => squareAt(address, size, context)));
    else if (key === "guards")
      guards = guards.concat((isList(value) ? value.items : [value]).map((guard) => guardIn(guard, at)));
    else if (key === "end") end = squareIn({ key, value, at });
    else if (typeof value === "boolean") safe = value;
    else throw mismatch(value, at, (_, spoken) => listOf(spoken, ["true", "false"], "or"), context);
  }
  return { ...found, board: asRouteBoard({ ...board, blocked, guards, end, safe }) };
}
