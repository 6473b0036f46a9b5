import { InputError, shown } from "../../base/errors.js";
import type { Size } from "../../board/square.js";
import { fromKnight, type Listing, resolveListing, type Spot, squareAt } from "../list/listing.js";
import { sizeFrom, spotFrom } from "../list/square-text.js";
import type { Content, Context, Reading } from "../reading.js";
import { quoted, Source } from "../source.js";
import { readCells } from "../table/cells.js";
import { type Field, type Fields, isFields, isList, type List, parseLiterals, type Value } from "./literal.js";

/** Reads the text of a board that stands inside JSON. */
export type ReadText = (text: string, context: Context) => Content;

type Found = Content & Pick<Reading, "title" | "id">;

const KEYS = [
  ["rows", /^(?:n?rows|height)$/],
  ["cols", /^(?:n?cols|columns|width)$/],
  ["size", /^(?:board)?size$/],
  ["knight", /^(?:knights?|kidx|start|knight(?:pos|position|square))$/],
  ["pawns", /^(?:pawns?|pidxs|squares|pawn(?:positions|squares))$/],
  ["path", /^(?:path|solution|tour|moves)$/],
  ["board", /^(?:board|grid|diagram|fen|puzzle|position)$/],
  ["title", /^(?:title|name)$/],
  ["id", /^id$/],
] as const;
type Known = Partial<Record<(typeof KEYS)[number][0], Field>>;

const OPENING =
  /^[ \t]{0,80}(?:(?:board|grid|data) ?= ?)?(?:(?:np\.)?array\()?(?=\{\s{0,200}(?:["'}/]|\w{1,40} ?:)|\[\s{0,200}(?:[[{"'(/]|\]\s*$|-?\d+(?:[ ,]+-?\d+){2}|\d+\]))/m;

/** Where JSON begins, if the text is JSON under at most a title. */
export function findJson(text: string): number | null {
  const match = OPENING.exec(text);
  if (!match) return null;
  const above = text.slice(0, match.index);
  return /[[({][ \t]*\n|\d ?, ?\d+ ?[)\]]|(?:knight|pawns|idxs?|size) ?[:=]/i.test(above)
    ? null
    : match.index + match[0].length;
}

/** Reads one JSON value, a list of boards, or JSON Lines. */
export function readJson(from: number, tidied: Context, readText: ReadText): Reading[] {
  // Tidying would turn the curly quotes in a title into the ends of its string.
  const { original, text } = tidied.source;
  const verbatim = original !== text && original.includes('"') ? findJson(original) : null;
  const context = verbatim === null ? tidied : { ...tidied, source: new Source(original, "verbatim") };

  let values = parseLiterals(context.source, verbatim ?? from);
  if (
    values.length > 1 &&
    values.every(({ value }) => isList(value) && !value.items.some((item) => isList(item) || isFields(item)))
  ) {
    const { at } = values[0];
    values = [{ at, end: values[values.length - 1].end, value: { at, items: values.map(({ value }) => value) } }];
  }
  return values.flatMap(({ value, at, end }) =>
    readValue(value, at, context, readText).map((found): Reading => ({ ...found, form: "json", at, end })),
  );
}

function readValue(value: Value, at: number, context: Context, readText: ReadText): Found[] {
  if (isFields(value)) return readFields(value, context, readText);
  if (typeof value === "string") return [readString(value, at, context, readText)];
  if (!isList(value) || value.items.length === 0) throw mismatch(value, at, "a board or a tour", context);
  const [first] = value.items;
  const isBoard = isFields(first) ? !spotOfFields(first) : typeof first === "string" && /[\n/]/.test(first);
  if (isBoard) return value.items.flatMap((item) => readValue(item, value.at, context, readText));
  if (isPath(value)) return [resolveListing({ at: value.at, path: spotsOf(value, at, context) }, context)];
  return [readRows(value, context)];
}

function isPath({ items: [first] }: List): boolean {
  if (typeof first === "string")
    return /\d/.test(first) && !/^\d+$|^[\d ]{5,}$/.test(first) && spotFrom(first, 0) !== null;
  return (
    isFields(first) ||
    (isList(first) && first.items.length === 2 && first.items.every((item) => numberOf(item) !== null))
  );
}

/** Rows of numbers or marks, rows as strings, or one flat list of numbers. */
function readRows(list: List, context: Context): Content {
  const cellOf = (value: Value): string => {
    if (isList(value) || isFields(value)) throw mismatch(value, list.at, "a number or a mark", context);
    return typeof value === "boolean" ? String(Number(value)) : String(value ?? "").trim() || ".";
  };
  const cellsOf = (row: Value): string[] => {
    if (isList(row)) return row.items.map(cellOf);
    return typeof row === "string" ? new Source(row).text.trim().split(/\s+/) : [cellOf(row)];
  };
  const rows = list.items.map((row) => ({ at: isList(row) ? row.at : list.at, text: "", cells: cellsOf(row) }));
  return readCells(rows, undefined, { ...context, from: undefined });
}

function readString(text: string, at: number, context: Context, readText: ReadText): Content {
  try {
    return readText(text, context);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw context.source.fault(error.code, at, `the board's text cannot be read. ${error.message}`);
  }
}

function readFields(object: Fields, outer: Context, readText: ReadText): Found[] {
  const { known, unknown } = sortFields(object, outer);
  const names = { title: textOf(known.title), id: textOf(known.id) };
  const size = sizeOf(known, outer);
  const context = size ? { ...outer, size } : outer;
  const { board, knight, pawns } = known;
  const path = known.path?.value === null ? undefined : known.path;
  if (size) resolveListing({ at: object.at, size }, outer);

  const content =
    board ?? (path && isList(path.value) && path.value.items.length > 0 && !isPath(path.value) ? path : undefined);
  if (content) {
    if (pawns) throw outer.source.fault("conflict", pawns.at, `give either ${quoted(content.key)} or the pawns.`);
    return readValue(content.value, content.at, context, readText).map((found) => {
      const start =
        knight?.value && found.board ? squareAt(spotOf(knight.value, knight.at, context), found.size, context) : null;
      const steps =
        path && path !== content
          ? spotsOf(path.value, path.at, context).map((spot) => squareAt(spot, found.size, context))
          : [];
      if (knight && start && start.join() !== found.board?.knight?.join()) {
        context.note(`${quoted(knight.key)} is ignored: the knight is taken from ${quoted(content.key)}.`);
      }
      const solution = steps.length > 0 ? fromKnight(steps, found.board?.knight ?? null) : found.path;
      return { ...found, path: solution, title: names.title ?? found.title, id: names.id ?? found.id };
    });
  }

  const nested = unknown.filter(({ value }) => isList(value) || isFields(value));
  if (!size && !knight && !pawns && !path) {
    const isAnswer = unknown.some(({ key }) => key === "status");
    if (nested.length === 1 && !isAnswer) return readValue(nested[0].value, nested[0].at, context, readText);
    throw outer.source.fault("syntax", object.at, 'expected "knight" and "pawns", "board" or "path" in this object.');
  }
  if (!path && (!knight || !pawns)) {
    // A misspelt name would leave a board with no knight, or with a pawn on every square.
    const suspect = unknown.find(
      ({ value }) => isList(value) || isFields(value) || (typeof value === "string" && spotFrom(value, 0)),
    );
    if (suspect)
      throw outer.source.fault("syntax", suspect.at, `expected "knight" or "pawns", but got ${quoted(suspect.key)}.`);
    if (knight?.value && !pawns) context.note("No pawns are listed, so every square but the knight's holds one.");
  }
  const listing: Listing = {
    at: object.at,
    knights: knight && (pawns || !path) ? knightsOf(knight, context) : undefined,
    pawns: pawns && spotsOf(pawns.value, pawns.at, context),
    path: path && spotsOf(path.value, path.at, context),
  };
  return [{ ...resolveListing(listing, context), ...names }];
}

function sortFields({ fields }: Fields, { source }: Context): { known: Known; unknown: Field[] } {
  const known: Known = {};
  const unknown: Field[] = [];
  for (const field of fields) {
    const plain = field.key.toLowerCase().replace(/[-_ ]/g, "");
    const name = KEYS.find(([, pattern]) => pattern.test(plain))?.[0];
    const earlier = name && known[name];
    if (!name) unknown.push(field);
    else if (!earlier) known[name] = field;
    else if (name !== "title" && (name !== "board" || earlier.key === field.key)) {
      throw source.fault(
        "conflict",
        field.at,
        `${quoted(field.key)} was given already, at ${source.where(earlier.at)}.`,
      );
    }
  }
  return { known, unknown };
}

function textOf(field: Field | undefined): string | undefined {
  return typeof field?.value === "string" || typeof field?.value === "number" ? String(field.value) : undefined;
}

function numberOf(value: Value | undefined): number | null {
  if (typeof value === "number") return value;
  return typeof value === "string" && /^ ?-?\d+(?:\.\d+)? ?$/.test(value) ? Number(value) : null;
}

function sizeOf({ rows, cols, size }: Known, context: Context): Size | undefined {
  const side = (value: Value, at: number): number => {
    const number = numberOf(value);
    if (number !== null && Number.isSafeInteger(number) && number > 0) return number;
    throw mismatch(value, at, "a whole number of rows or columns, at least 1", context);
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

function knightsOf({ value, at }: Field, context: Context): Spot[] {
  if (value === null) return [];
  const isSeveral = isList(value) && value.items.length > 0 && isPath(value);
  return isSeveral ? spotsOf(value, at, context) : [spotOf(value, at, context)];
}

function spotsOf(value: Value, at: number, context: Context): Spot[] {
  if (isList(value)) return value.items.map((item) => spotOf(item, value.at, context));
  if (typeof value !== "string") throw mismatch(value, at, "a list of squares", context);
  return (value.match(/[^\s,;>-]+/g) ?? []).map((name) => spotOf(name, at, context));
}

function spotOf(value: Value, at: number, context: Context): Spot {
  const [row, col] = isList(value) && value.items.length === 2 ? value.items.map(numberOf) : [null, null];
  if (isList(value) && row !== null && col !== null) return { at: value.at, row, col };
  const spot = typeof value === "string" ? spotFrom(value, at) : isFields(value) ? spotOfFields(value) : null;
  if (spot) return spot;
  throw mismatch(value, at, 'a square, as [row, col] or as "d5"', context);
}

function spotOfFields({ at, fields }: Fields): Spot | null {
  const named = (pattern: RegExp): number | null => numberOf(fields.find(({ key }) => pattern.test(key))?.value);
  const [row, col] = [named(/^r(?:ow)?$/i), named(/^c(?:ol|olumn)?$/i)];
  return row === null || col === null ? null : { at, row, col };
}

function mismatch(value: Value, at: number, expected: string, { source }: Context): InputError {
  const got = shown(isList(value) ? value.items.map((item) => (isList(item) ? [] : item)) : value);
  return source.fault(
    "invalid",
    isList(value) || isFields(value) ? value.at : at,
    `expected ${expected}, but got ${got}.`,
  );
}
