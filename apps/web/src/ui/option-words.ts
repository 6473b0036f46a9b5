// The engine names its options in backticks, for each front end to respell.
import * as say from "../say.js";

/** By option, the label of its field; or null where there is no field, so that advice to set it is left out. */
export type Labels = Readonly<Record<string, string | null>>;

const NO_FIELDS: Labels = { marks: null, from: null, avoidBackRanks: null };

/** A dot that stands alone, or before an equals sign, is a mark on a board and ends nothing. */
const LATER_SENTENCE = /(?<=\S[.।]) .*?\S[.।?](?= |$)/gm;

/** A message as a screen with these fields says it. */
export function inOwnWords(message: string, own: Labels = {}): string {
  const labels = { ...NO_FIELDS, ...own };
  const absent = `\`(?:${Object.keys(labels)
    .filter((name) => labels[name] === null)
    .join("|")})\``;
  return message
    .replace(new RegExp(`, or [^.,]*${absent}[^.,]*`, "g"), "")
    .replace(LATER_SENTENCE, (sentence) => (new RegExp(absent).test(sentence) ? "" : sentence))
    .replace(/`([\w.]+)`/g, (_, name: string) => say.term.quoted({ text: labels[name] ?? name }));
}
