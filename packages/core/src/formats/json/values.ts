import { type InputError, shown } from "../../base/errors.js";
import type { Address } from "../list/listing.js";
import { addressFrom } from "../list/square-text.js";
import type { Context } from "../reading.js";
import type { Saying } from "../source.js";
import { type Fields, isFields, isList, type List, Pair, type Value } from "./literal.js";

export function isPath({ items: [first] }: List): boolean {
  if (typeof first === "string")
    return /\d/.test(first) && !/^\d+$|^[\d ]{5,}$/.test(first) && addressFrom(first, 0) !== null;
  return isFields(first) || addressOfPair(first) !== null;
}

export function numberOf(value: Value | undefined): number | null {
  if (typeof value === "number") return value;
  return typeof value === "string" && /^ ?-?\d+(?:\.\d+)? ?$/.test(value) ? Number(value) : null;
}

export function addressesOf(value: Value, at: number, context: Context): Address[] {
  if (isList(value)) return value.items.map((item) => addressOf(item, value.at, context));
  if (typeof value !== "string") throw mismatch(value, at, (say) => say.squares(), context);
  return (value.match(/[^\s,;>-]+/g) ?? []).map((name) => addressOf(name, at, context));
}

export function addressOf(value: Value, at: number, context: Context): Address {
  const address =
    typeof value === "string"
      ? addressFrom(value, at)
      : isFields(value)
        ? addressOfFields(value)
        : addressOfPair(value);
  if (address) return address;
  throw mismatch(value, at, (say) => say.aJsonSquare(), context);
}

function addressOfPair(value: Value): Address | null {
  if (value instanceof Pair) return value;
  if (!isList(value) || value.items.length !== 2) return null;
  const [row, col] = value.items.map(numberOf);
  return row === null || col === null ? null : { at: value.at, row, col };
}

export function addressOfFields({ at, fields }: Fields): Address | null {
  const named = (pattern: RegExp): number | null => numberOf(fields.find(({ key }) => pattern.test(key))?.value);
  const [row, col] = [named(/^r(?:ow)?$/i), named(/^c(?:ol|olumn)?$/i)];
  const step = named(/^(?:step|move|order|n|num|number|val|value|clue)$/i) ?? undefined;
  return row === null || col === null ? null : { at, row, col, step };
}

export function mismatch(value: Value, at: number, expected: Saying, { source }: Context): InputError {
  const got = shown(isList(value) ? value.items.map((item) => (isList(item) ? [] : item)) : value);
  return source.fault("invalid", isList(value) || isFields(value) ? value.at : at, (say, spoken) =>
    say.expected({ what: expected(say, spoken), found: got }),
  );
}
