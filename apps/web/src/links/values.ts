// Reading the values of a link's query. A bad one is refused by name, never passed over.

import { InputError } from "@knight/core";
import { complaintWords, expectOneOf, unexpected } from "@knight/core/internal";
import { messageOf } from "../platform/failure.js";

export function oneOf<Choice extends string>(
  name: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  return text ? expectOneOf(name, text, choices) : undefined;
}

export function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw unexpected(name, (spoken) => complaintWords(spoken).whole(), text);
}

export const randomSeed = (): string => String(Math.floor(Math.random() * 1e9));

/** The value, or why the user's input gives none. */
export function attempt<Value>(read: () => Value): { readonly value?: Value; readonly failure?: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof InputError) return { failure: messageOf(error) };
    throw error;
  }
}

/** A switch is on as `name=1`, and otherwise left out. */
export const isOn = (name: string, text: string | undefined): true | undefined =>
  oneOf(name, text, ["1"]) ? true : undefined;
