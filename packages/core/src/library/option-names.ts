// One object may serve several calls, so a key passes if any function takes it. A rule passes only where it is obeyed.
import { InputError } from "../base/errors.js";
import { unexpected } from "../base/expect.js";
import { ALL_RULES } from "../rules/names.js";
import { asksFor, refuseOtherRules } from "../rules/refuse.js";

/** Every option of `@knight/core` and `@knight/print` that is no rule. */
// biome-ignore format: a line for each family of functions
const SETTINGS = [
  "timeoutMs", "memoryMb", "signal", "onProgress", "onNote", "notation", "lang",
  "seed", "scramble", "limit", "count", "played",
  "pawns", "size", "difficulty", "kind", "avoidBackRanks", "tough", "blocked", "guards", "moves", "shape",
  "from", "marks", "board", "title",
  "style", "monochrome", "coordinates", "twoColours", "width",
  "font", "paper", "crop", "perPage", "key", "instructions", "example", "link",
] as const;

export type OptionName = (typeof SETTINGS)[number] | (typeof ALL_RULES)[number];

const KNOWN: ReadonlySet<string> = new Set([...SETTINGS, ...ALL_RULES]);
/** Only `generate` takes these, as numbers. Anywhere else they would be meant for the board. */
const BOARD_PARTS = ["blocked", "guards"];

/** `taken` are the options of the function that was called. */
export function expectOptions(options: unknown, taken: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw unexpected("options", "an object", options);
  }
  for (const field in options) {
    if (taken.includes(field) || Reflect.get(options, field) === undefined) continue;
    const refusal = (message: string): InputError => new InputError("invalid", message, { field });
    if (!KNOWN.has(field)) throw refusal(`There is no option \`${field}\`. Here there are ${taken.join(", ")}.`);
    if (BOARD_PARTS.includes(field) && asksFor(options, field)) {
      throw refusal(`\`${field}\` is a part of the board, not an option.`);
    }
  }
  refuseOtherRules(options, taken, "This function");
}
