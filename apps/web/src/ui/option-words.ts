// The engine names its options in backticks, for each front end to respell.
import { withoutAdviceOn } from "@knight/core/internal";
import * as say from "../say.js";

/** By option, the label of its field; or null where there is no field, so that advice to set it is left out. */
export type Labels = Readonly<Record<string, string | null>>;

const NO_FIELDS: Labels = { marks: null, from: null, avoidBackRanks: null };

/** A message as a screen with these fields says it. */
export function inOwnWords(message: string, own: Labels = {}): string {
  const labels = { ...NO_FIELDS, ...own };
  const absent = Object.keys(labels).filter((name) => labels[name] === null);
  const labelled = (_: string, name: string): string => say.term.quoted({ text: labels[name] ?? name });
  return withoutAdviceOn(absent, message).replace(/`([\w.]+)`/g, labelled);
}
