import { inputWords, type Spoken, type Wording } from "../words/language.js";
import { InputError, shown } from "./errors.js";

/** The error for an argument or option of the wrong type or range. */
export function unexpected(field: string, expected: string | Wording, value: unknown): InputError {
  const said = (spoken: Spoken): string =>
    inputWords(spoken).unexpected({
      field,
      expected: typeof expected === "string" ? expected : expected(spoken),
      value: shown(value),
    });
  return new InputError("invalid", typeof expected === "string" ? said({}) : said, { field });
}

export function expectInteger(field: string, value: unknown, least: number): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= least) return value;
  throw unexpected(field, (spoken) => inputWords(spoken).wholeFrom({ least }), value);
}

export function expectBoolean(field: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw unexpected(field, "true or false", value);
}

export function expectOneOf<const T extends string>(field: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  throw unexpected(field, (spoken) => inputWords(spoken).oneOf({ choices: choices.join(", ") }), value);
}
