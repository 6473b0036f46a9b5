import type { Size } from "../../board/square.js";
import type { Address } from "../list/listing.js";
import { addressFrom, sizeFrom } from "../list/square-text.js";
import { pieceName } from "../marks.js";
import type { Context } from "../reading.js";
import { quoted } from "../source.js";
import { type Field, type Fields, isFields, isList, type Value } from "./literal.js";
import { addressesOf, addressOf, isPath, mismatch, numberOf } from "./values.js";

/** The fields that mean something, by their names without case, spaces, dashes or underscores. */
const KEYS = [
  ["rows", /^(?:n?rows|height)$/],
  ["cols", /^(?:n?cols|columns|width)$/],
  ["size", /^(?:board)?size$/],
  ["knight", /^(?:knights?|kidx|start|knight(?:pos|position|square))$/],
  ["pawns", /^(?:pawns?|pidxs|squares|stars|targets|pawn(?:positions|squares))$/],
  ["path", /^(?:path|solution|tour|moves)$/],
  ["board", /^(?:boards?|grid|cells|diagram|fen|puzzles?|position|paths|tours)$/],
  ["title", /^(?:title|name)$/],
  ["id", /^id$/],
] as const;
export type Known = Partial<Record<(typeof KEYS)[number][0], Field>>;

export function sortFields({ fields }: Fields, { source }: Context): { known: Known; unknown: Field[] } {
  const known: Known = {};
  const unknown: Field[] = [];
  for (const field of fields) {
    const plain = field.key.toLowerCase().replace(/[-_ ]/g, "");
    // A route's answer gives the number of its moves beside its path.
    if (plain === "moves" && typeof field.value === "number") continue;
    const name =
      plain === "rows" && isList(field.value) ? "board" : KEYS.find(([, pattern]) => pattern.test(plain))?.[0];
    const earlier = name && known[name];
    if (!name) unknown.push(field);
    else if (!earlier) known[name] = field;
    else if (name !== "title" && (name !== "board" || earlier.key === field.key)) {
      throw source.fault("conflict", field.at, (say, spoken) =>
        say.givenTwice({ key: quoted(field.key), where: source.where(earlier.at, spoken) }),
      );
    }
  }
  return { known, unknown };
}

export function textOf(field: Field | undefined): string | undefined {
  return typeof field?.value === "string" || typeof field?.value === "number" ? String(field.value) : undefined;
}

export function sizeOf({ rows, cols, size }: Known, context: Context): Size | undefined {
  const side = (value: Value, at: number): number => {
    const number = numberOf(value);
    if (number !== null && Number.isSafeInteger(number) && number > 0) return number;
    throw mismatch(value, at, (say) => say.aSide(), context);
  };
  if (rows || cols) {
    return { rows: rows ? side(rows.value, rows.at) : 8, cols: cols ? side(cols.value, cols.at) : 8 };
  }
  if (!size) return undefined;
  const { value, at } = size;
  const inner = isFields(value) ? sortFields(value, context).known : {};
  if (inner.rows && inner.cols) return sizeOf(inner, context);
  if (isList(value) && value.items.length === 2)
    return { rows: side(value.items[0], at), cols: side(value.items[1], at) };
  return (typeof value === "string" && sizeFrom(value)) || { rows: side(value, at), cols: side(value, at) };
}

/** A position as board widgets keep it, `{"a1": "wN", "c2": "bP"}`, or null. */
export function piecesBySquare(fields: readonly Field[]): Address[] | null {
  const addresses = fields.flatMap(({ key, value, at }) => {
    const address = addressFrom(key, at);
    const piece = typeof value === "string" && /^[wb].$/.test(value) && pieceName(value[1]);
    return address && piece ? [{ ...address, piece }] : [];
  });
  return addresses.length > 0 && addresses.length === fields.length ? addresses : null;
}

export function knightsOf({ value, at }: Field, context: Context): Address[] {
  if (value === null) return [];
  const isSeveral = isList(value) && value.items.length > 0 && isPath(value);
  return isSeveral ? addressesOf(value, at, context) : [addressOf(value, at, context)];
}
