// Joining the catalogue's clauses, which start in lower case and have no full stop, into sentences.
import { type Spoken, termWords } from "./language.js";

/** A square's name keeps its small letter. */
export function capitalised(text: string): string {
  return /^[a-z]+\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1);
}

export function sentence(spoken: Spoken, clause: string): string {
  return capitalised(termWords(spoken).sentence({ clause }));
}

/** "a, and b, and c". There must be at least one. */
export function allOf(spoken: Spoken, clauses: readonly string[]): string {
  return clauses.reduce((first, second) => termWords(spoken).andAlso({ first, second }));
}

/** "a, b and c", or with "or". */
export function listOf(spoken: Spoken, names: readonly string[], joint: "and" | "or" = "and"): string {
  if (names.length < 2) return names.join("");
  return termWords(spoken)[joint]({ first: names.slice(0, -1).join(", "), last: names[names.length - 1] });
}

/** Those that are there, with a space between. */
export function inTurn(...sentences: readonly (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
