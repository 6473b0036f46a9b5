import { InputError } from "@knight/core";
import type { z } from "zod";

/** A request's input, as it came off the wire. */
export interface Payload {
  readonly body: Uint8Array;
  /** Whether the body is declared to be JSON. */
  readonly json: boolean;
  readonly query: string;
}

export type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields of the body and of the query together. A body of plain text is the value of `textField`. */
export function readFields({ body, json, query }: Payload, schema: z.ZodObject, textField?: string): Fields {
  const fields = body.length === 0 ? {} : json ? readJson(body) : readText(body, textField);
  if (query === "") return fields;
  const entries = new Map(Object.entries(fields));
  for (const [field, text] of new URLSearchParams(query)) {
    if (entries.has(field)) throw new InputError("conflict", `\`${field}\` is given twice; give it once.`, { field });
    entries.set(field, Object.hasOwn(schema.shape, field) ? queryValue(text, schema.shape[field]) : text);
  }
  return Object.fromEntries(entries);
}

function readJson(body: Uint8Array): Fields {
  let value: unknown;
  try {
    value = JSON.parse(decode(body));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const message = `The body is not JSON: ${error.message}. To send a board alone, use \`Content-Type: text/plain\`.`;
    throw new InputError("syntax", message);
  }
  if (isFields(value)) return value;
  throw new InputError("invalid", "The body must be a JSON object, with a field for each input.");
}

/** `fetch` labels JSON as plain text unless it is told otherwise. Reading that as a board would drop its rules. */
function readText(body: Uint8Array, textField?: string): Fields {
  if (textField === undefined) return readJson(body);
  const text = decode(body);
  const value = text.trimStart().startsWith("{") ? jsonOrText(text) : text;
  return isFields(value) && (textField in value || "board" in value) ? value : { [textField]: body };
}

/** In a query, `true`, `12` and `[0,1]` are JSON if the field takes that, and text otherwise. */
function queryValue(text: string, schema: z.ZodType): unknown {
  const value = jsonOrText(text);
  return schema.safeParse(value).success || !schema.safeParse(text).success ? value : text;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const UTF8 = new TextDecoder();
const decode = (body: Uint8Array): string => UTF8.decode(body);
