// The app's sentences, in the language that it speaks now.
import type { Language } from "@knight/core";
import { appWords, complaintWords, playersWords, playWords } from "@knight/core/internal";
import { speakIn as speakModelIn, spoken } from "@knight/editor/say";

export { grid, lang, status, term } from "@knight/editor/say";
export { learn, make, marking, print, sheet } from "./say-later.js";
export const app = spoken(appWords);
export const play = spoken(playWords);
export const players = spoken(playersWords);
export const complaint = spoken(complaintWords);

/** The language must be loaded. */
export function speakIn(language: Language): void {
  speakModelIn(language);
  document.documentElement.lang = language;
}
