import { InputError } from "../base/errors.js";
import { grouped } from "../base/words.js";
import { MAX_SHAPED_SQUARES } from "../board/board.js";

export const MAX_DEPTH = 32;
export const MAX_LINES = 1_048_576;
/** Labels, step numbers and line breaks come on top of a board's own squares. */
export const MAX_TOKENS = 2 * MAX_SHAPED_SQUARES + MAX_LINES;
/** A step, a row and a column for each square of the largest board. */
const MAX_ENTRIES = 3 * MAX_SHAPED_SQUARES;

/** By character code, 1 for what stands between entries. */
const PARTING = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\s,;|]/.test(String.fromCharCode(code))));
const SLASH = "/".charCodeAt(0);

export function tooMany(what: string, limit: number): InputError {
  return new InputError("too-large", `The input has more ${what} than the limit, ${grouped(limit)}.`);
}

/** Holds for every form, so it can be asked in one quick pass, before each reader makes its own. */
export function expectFewEntries(text: string): void {
  if (text.length <= 2 * MAX_ENTRIES) return;
  for (let at = 0, entries = 0, slashes = 0, wasParted = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isParted = PARTING[Math.min(code, 127)];
    if (wasParted > isParted && ++entries > MAX_ENTRIES) throw tooMany("entries", MAX_ENTRIES);
    // A FEN's ranks make one entry.
    slashes = isParted ? 0 : slashes + Number(code === SLASH);
    if (slashes > MAX_SHAPED_SQUARES) throw tooMany("squares in one board", MAX_SHAPED_SQUARES);
    wasParted = isParted;
  }
}
