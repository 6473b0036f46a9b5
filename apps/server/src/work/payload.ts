import { InputError } from "@knight/core";
import { decode, grouped, parseLiteral } from "@knight/core/internal";
import type { z } from "zod";
import type { Caps } from "./caps.js";

/** A request's input, as it came off the wire. */
export interface Payload {
  readonly body: Uint8Array;
  /** What `Content-Type` calls the body. With curl, anything is a "form" unless it is told otherwise. */
  readonly label: "json" | "text" | "form";
  readonly query: string;
}

export type Fields = Record<string, unknown>;

/** Unless boards may have more squares. */
const LONGEST_LIST = 1_000_000;

const FORM = /^[a-z]\w*=\S*\s?$/i;
/** Text with its line ends, or of a form that needs none: JSON, a FEN, a size, an id or a list of moves. */
const WHOLE_TEXT = /[\n/[({×]|[a-z]\d|\d x \d/i;
/** Fields of requests that a board's own JSON may have too, and those that a saved file may. */
const IN_BOARD_FILES = ["size", "title", "start", "width"];
const IN_SAVED_FILES = [...IN_BOARD_FILES, "board", "path", "tour", "grid", "kind", "end", "safe"];

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields of the body and of the query together. A body that has no fields is the value of `textField`. */
export function readFields(payload: Payload, { maxSquares }: Caps, schema: z.ZodObject, textField?: string): Fields {
  const fields = fieldsOf(payload, schema, textField);
  expectShortLists(fields, Math.max(maxSquares, LONGEST_LIST), 3);
  return fields;
}

/** Checking each item of a list takes far longer than parsing it, so one that no board could fill is refused first. */
function expectShortLists(fields: Fields, most: number, depth: number): void {
  for (const [field, value] of Object.entries(fields)) {
    if (isFields(value) && !ArrayBuffer.isView(value) && depth > 1) expectShortLists(value, most, depth - 1);
    if (!Array.isArray(value) || value.length <= most) continue;
    throw new InputError("too-large", `\`${field}\` has more than ${grouped(most)} items.`, { field });
  }
}

function fieldsOf({ body, label, query }: Payload, schema: z.ZodObject, textField?: string): Fields {
  if (body.length === 0) return withQuery({}, query, schema);
  const text = decode(body);
  if (label === "form" && FORM.test(text)) return withQuery({}, `${text.trim()}&${query}`, schema);
  const isOption = (key: string, ofFiles: readonly string[]): boolean =>
    Object.hasOwn(schema.shape, key) && !ofFiles.includes(key);
  const asFields = (fields: Fields): Fields => {
    // Only a saved file has a version. Options may have been added to it.
    if (!textField || !("version" in fields)) return withQuery(fields, query, schema);
    const options = Object.entries(fields).filter(([key]) => isOption(key, IN_SAVED_FILES));
    const file = JSON.stringify({ ...fields, ...Object.fromEntries(options.map(([key]) => [key, undefined])) });
    return withQuery({ ...Object.fromEntries(options), [textField]: options.length > 0 ? file : text }, query, schema);
  };
  if (label === "json" || textField === undefined) return asFields(readJson(text, textField));

  // `fetch` and curl mislabel JSON unless they are told otherwise. Reading that as a board would drop its options.
  const value = text.trimStart().startsWith("{") ? objectIn(text) : undefined;
  if (isFields(value) && Object.keys(value).some((key) => isOption(key, IN_BOARD_FILES))) return asFields(value);
  if (label === "form" && !WHOLE_TEXT.test(text.trim())) {
    const message = "The body's rows are all on one line. Send a file with curl's --data-binary: -d drops line ends.";
    throw new InputError("syntax", message, { field: textField });
  }
  return withQuery({ [textField]: text }, query, schema);
}

function withQuery(fields: Fields, query: string, schema: z.ZodObject): Fields {
  if (query === "") return fields;
  const entries = new Map(Object.entries(fields));
  for (const [field, text] of new URLSearchParams(query)) {
    if (entries.has(field)) throw new InputError("conflict", `\`${field}\` is given twice; give it once.`, { field });
    entries.set(field, Object.hasOwn(schema.shape, field) ? queryValue(text, schema.shape[field]) : text);
  }
  return Object.fromEntries(entries);
}

function readJson(text: string, textField?: string): Fields {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const advice = textField === undefined ? "" : " To send a board alone, use `Content-Type: text/plain`.";
    throw new InputError("syntax", `The body is not JSON: ${error.message}.${advice}`);
  }
  if (isFields(value)) return value;
  if (textField !== undefined) return { [textField]: value };
  throw new InputError("invalid", "The body must be a JSON object, with a field for each input.");
}

/** In a query, `true`, `12` and `[0,1]` are JSON if the field takes that, and text otherwise. */
function queryValue(text: string, schema: z.ZodType): unknown {
  const value = jsonOrText(text);
  return schema.safeParse(value).success || !schema.safeParse(text).success ? value : text;
}

/** JSON, or what the board's reader would take for it: a literal of Python, or one with a comma too many. */
function objectIn(text: string): unknown {
  const value = jsonOrText(text);
  return value === text ? parseLiteral(text) : value;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
