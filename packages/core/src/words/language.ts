// English is always at hand, a section at a time: `hintWords(spoken)` has the sentences of the catalogue's "hint".
// Any other language is loaded on request.
import type { Language } from "./compiled/languages.js";

export * from "./compiled/en.js";
export { LANGUAGES, type Language } from "./compiled/languages.js";

/** The option of every function that answers in words. */
export interface Spoken {
  /** The language of the messages: any but English after `loadLanguage`. Default: "en". */
  readonly lang?: Language;
}

/** A sentence that can be said in any language, for code that is told of none. */
export type Wording = (spoken: Spoken) => string;
