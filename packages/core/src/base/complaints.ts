// Errors in a person's own language.
import { complaintWords, type Spoken } from "../words/language.js";
import { type GaveUpError, InputError } from "./errors.js";

/** The error's message in the language. What only a program or a tour's rules can provoke is told by its option. */
export function messageIn(spoken: Spoken, error: InputError | GaveUpError): string {
  if (error.wording) return error.wording(spoken);
  const field = (spoken.lang ?? "en") !== "en" && error instanceof InputError && error.field;
  return field ? complaintWords(spoken).field({ field }) : error.message;
}

/** The same error, for one of several puzzles. `number` is from 1. */
export function inPuzzle(error: InputError, number: number, count = 0): InputError {
  const said = (spoken: Spoken): string =>
    complaintWords(spoken).inPuzzle({ number, count, complaint: messageIn(spoken, error) });
  return new InputError(error.code, said, error);
}
