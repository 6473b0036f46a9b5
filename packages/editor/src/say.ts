// The sentences of the model and its views. A page or a thread speaks one language at a time.
import type { Language } from "@knight/core";
import { gridWords, noteWords, type Spoken, speechWords, statusWords, termWords } from "@knight/core/internal";

export let lang: Language = "en";

/** The language must be loaded. */
export function speakIn(language: Language): void {
  lang = language;
}

/** A section of the catalogue, in whichever language is spoken when a sentence is taken from it. */
/* @__NO_SIDE_EFFECTS__ */
export function spoken<Section extends object>(sectionIn: (spoken: Spoken) => Section): Section {
  return new Proxy(sectionIn({}), { get: (_, key) => Reflect.get(sectionIn({ lang }), key) });
}

export const term = spoken(termWords);
export const status = spoken(statusWords);
export const note = spoken(noteWords);
export const speech = spoken(speechWords);
export const grid = spoken(gridWords);
