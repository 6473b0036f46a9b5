// Errors in a person's own language.
import { complaintWords, type Spoken } from "../words/language.js";
import { type GaveUpError, InputError, type InputErrorCode } from "./errors.js";

/** A case of an ICU select has no hyphen. */
const CASES: Partial<Record<InputErrorCode, string>> = { "off-board": "outside", "too-large": "large" };

/** The error's message in the language. One that the catalogue lacks is told by its code and its place. */
export function messageIn(spoken: Spoken, error: InputError | GaveUpError): string {
  if (error.wording) return error.wording(spoken);
  if ((spoken.lang ?? "en") === "en" || !(error instanceof InputError)) return error.message;
  const { code, field, line, column = 1 } = error;
  const say = complaintWords(spoken);
  const complaint = field === "format" ? say.format() : say.gist({ code: CASES[code] ?? code });
  return line === undefined ? complaint : say.atLine({ line, column, complaint });
}

/** The same error, for one of several puzzles. `number` is from 1. */
export function inPuzzle(error: InputError, number: number, count = 0): InputError {
  const said = (spoken: Spoken): string =>
    complaintWords(spoken).inPuzzle({ number, count, complaint: messageIn(spoken, error) });
  return new InputError(error.code, said, error);
}
