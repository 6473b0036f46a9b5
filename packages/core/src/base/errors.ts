import { limitWords, type Wording } from "../words/language.js";

/** What is wrong with an input, for programs to switch on. */
export type InputErrorCode =
  | "empty" // there is nothing to read or to visit
  | "syntax" // the text is in no known form
  | "ambiguous" // the text has two readings
  | "off-board" // a square lies outside the board
  | "conflict" // two parts of the input contradict each other
  | "too-large" // past a stated limit
  | "invalid" // a value of the wrong type or range
  | "impossible"; // well formed, but nothing can meet the request

/** Where the fault lies: a place in a text, counted from 1, or the argument or option that holds it. */
export interface InputPlace {
  readonly line?: number;
  readonly column?: number;
  readonly field?: string;
}

/** An error that is meant for a person. Its message is English. */
abstract class Complaint extends Error {
  /** Hidden, so that the error's own fields stay plain data. */
  readonly #wording: Wording | undefined;

  constructor(message: string | Wording) {
    super(typeof message === "string" ? message : message({}));
    if (typeof message !== "string") this.#wording = message;
  }

  /** The message in any language, if it comes from the catalogue. */
  get wording(): Wording | undefined {
    return this.#wording;
  }
}

/**
 * Bad input. The message stands alone: it gives the place, the cause and what was expected.
 * It names options in backticks, so that a front end can respell `size` as --size.
 */
export class InputError extends Complaint implements InputPlace {
  override readonly name = "InputError";
  readonly code: InputErrorCode;
  readonly line?: number;
  readonly column?: number;
  readonly field?: string;

  constructor(code: InputErrorCode, message: string | Wording, place: InputPlace = {}) {
    super(message);
    this.code = code;
    this.line = place.line;
    this.column = place.column;
    this.field = place.field;
  }
}

/** Why work stopped before it had an answer. */
export type Limit = "time" | "memory" | "cancelled";

/** Thrown at a limit by the functions that have no `unknown` answer, so that stopping never looks like finishing. */
export class GaveUpError extends Complaint {
  override readonly name = "GaveUpError";
  readonly limit: Limit;

  constructor(limit: Limit, message: string | Wording = (spoken) => limitWords(spoken).gaveUp({ limit })) {
    super(message);
    this.limit = limit;
  }
}

export function isOutOfMemory(error: unknown): error is GaveUpError {
  return error instanceof GaveUpError && error.limit === "memory";
}

/** A short, single-line rendering of any value, for "expected …, but got …". */
export function shown(value: unknown): string {
  const text = Array.isArray(value) ? `[${value.slice(0, 6).map(shownFlat).join(", ")}]` : shownFlat(value);
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

function shownFlat(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "[…]";
  return typeof value === "object" && value !== null ? "{…}" : String(value);
}
