import { InputError } from "../base/errors.js";
import { MAX_SHAPED_SQUARES } from "../board/board.js";
import { fileWords } from "../words/language.js";

export const MAX_DEPTH = 32;
export const MAX_LINES = 1_048_576;
/** Labels, step numbers and line breaks come on top of a board's own squares. */
export const MAX_TOKENS = 2 * MAX_SHAPED_SQUARES + MAX_LINES;
/** A step, a row and a column for each square of the largest board. */
const MAX_ENTRIES = 3 * MAX_SHAPED_SQUARES;

const AT_ONCE = 4096;
/** So many entries, or so many ranks of one FEN. A pattern runs several times as fast as a loop over the characters. */
const ENTRIES = new RegExp(String.raw`[\s,;|]*(?:[^\s,;|]+(?:[\s,;|]+|$)){${AT_ONCE}}`, "y");
const RANKS = new RegExp(String.raw`(?:[^\s,;|/]*/){${AT_ONCE}}`, "y");

type Counted =
  "squares" | "allSquares" | "entries" | "values" | "objects" | "lists" | "levels" | "rows" | "lines" | "tokens";

export function tooMany(what: Counted, most: number): InputError {
  return new InputError("too-large", (spoken) => fileWords(spoken).tooMany({ what, most }));
}

/** Holds for every form, so it can be asked in one quick pass, before each reader makes its own. */
export function expectFewEntries(text: string): void {
  if (text.length <= 2 * MAX_ENTRIES) return;
  if (goesPast(RANKS, text, MAX_SHAPED_SQUARES)) throw tooMany("squares", MAX_SHAPED_SQUARES);
  if (goesPast(ENTRIES, text, MAX_ENTRIES)) throw tooMany("entries", MAX_ENTRIES);
}

function goesPast(pattern: RegExp, text: string, limit: number): boolean {
  pattern.lastIndex = 0;
  for (let count = AT_ONCE; pattern.test(text); count += AT_ONCE) if (count > limit) return true;
  return false;
}

/** Enough for the largest board's squares, each a list of two numbers. */
export const MAX_VALUES = 4 * MAX_SHAPED_SQUARES;

/** The readers' limits, for text that is to go to `JSON.parse`, which has none. */
export function expectModestJson(text: string): void {
  let [depth, values, objects, lists, isQuoted] = [0, 0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += Number(char === "\\");
    else if (char === "]" || char === "}") depth--;
    else if (char === "," && ++values > MAX_VALUES) throw tooMany("values", MAX_VALUES);
    else if (char === "{" && ++objects > MAX_LINES) throw tooMany("objects", MAX_LINES);
    else if (char === "[" && ++lists > MAX_SHAPED_SQUARES + MAX_DEPTH) throw tooMany("lists", MAX_SHAPED_SQUARES);
    else if ((char === "[" || char === "{") && ++depth > MAX_DEPTH) throw tooMany("levels", MAX_DEPTH);
  }
}
