import type { Choices } from "../../ui/fields.js";

/** The puzzles that a piece's tour is known as, by the value of `leaper`. */
export const GRID_KINDS: Choices<string> = [
  ["knight", "Knight's tour"],
  ["king", "Hidato"],
  ["wazir", "Numbrix"],
];

export const EXAMPLES: Readonly<Record<string, string | undefined>> = {
  knight: ` .  .  . 13  .  .
 7  . 19 28  .  .
 .  .  .  .  .  .
 .  .  .  .  .  4
22 31 10  . 16 25
 .  .  1  .  . 34`,
  king: `18  .  .  .  .  .
17  .  .  .  . 27
 .  .  #  #  .  .
 .  .  #  #  .  .
 .  6  .  .  .  .
 .  .  4  . 32  1`,
  wazir: ` 9  .  7  .  5
 .  .  .  .  .
15  . 13  .  1
 .  .  .  .  .
17  . 21  . 25`,
};
