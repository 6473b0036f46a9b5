import { GaveUpError, InputError } from "@knight/core";
import { complaintWords, messageIn } from "@knight/core/internal";
import { lang } from "@knight/editor/say";

/** What browsers say when `import()` fails. */
const NOT_LOADED = /dynamically imported module|module script/;

/** Whether the engine refused or gave up, as it should, and nothing went wrong. */
export const isComplaint = (error: unknown): error is InputError | GaveUpError =>
  error instanceof InputError || error instanceof GaveUpError;

/** In the language that the page or the worker speaks. */
export function messageOf(error: unknown): string {
  if (isComplaint(error)) return messageIn({ lang }, error);
  const message = error instanceof Error ? error.message : String(error);
  return NOT_LOADED.test(message) ? complaintWords({ lang }).noPart() : message;
}
