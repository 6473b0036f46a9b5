import { InputError } from "../base/errors.js";
import { type Spoken, writingWords } from "../words/language.js";

/** What a writer has to say, in any language: a whole complaint, or a thing that a format cannot hold. */
export type Objection = (say: ReturnType<typeof writingWords>, spoken: Spoken) => string;

export function cannotWrite(objection: Objection): InputError {
  return new InputError("impossible", (spoken) => objection(writingWords(spoken), spoken), { field: "format" });
}
