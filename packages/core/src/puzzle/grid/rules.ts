// What a fill-in puzzle may be, as its id holds it.

import { InputError } from "../../base/errors.js";
import { LEAPER_NAMES, pieceOf } from "../../board/leaper.js";
import { type Size, sizeName } from "../../board/square.js";
import { limitWords, type Wording } from "../../words/language.js";
import type { GridRules } from "../types.js";

export const GRID_RULES = ["leaper", "closed"] as const;

/** A short id could otherwise name millions of blanks. */
const MOST_SQUARES = 10_000;

export function expectGridSize(size: Size): void {
  if (size.rows * size.cols <= MOST_SQUARES) return;
  const message: Wording = (spoken) => limitWords(spoken).largeGrid({ most: MOST_SQUARES, size: sizeName(size) });
  throw new InputError("too-large", message, { field: "size" });
}

/** Each in its one spelling, and left out where it changes nothing. */
export function gridRules({ leaper = "knight", closed }: GridRules): { rules?: GridRules } {
  const { name, leaps } = pieceOf(leaper);
  const named = LEAPER_NAMES.find((known) => known === name) ?? leaps;
  const rules = { ...(closed && { closed }), ...(named !== "knight" && { leaper: named }) };
  return Object.keys(rules).length > 0 ? { rules } : {};
}
