import { InputError } from "../base/errors.js";
import { type Notation, type Size, type Square, sameSquare, squareName } from "../board/square.js";

/** What a player does: lands on a square or, in a grid, writes a number on it. To write 0 is to rub out. */
export type Turn = readonly [row: number, col: number, number?: number];

export const squareIn = ([row, col]: Turn): Square => [row, col];

/** `c3`, or `c3=12`. */
export function turnName(turn: Turn, size: Size, notation?: Notation): string {
  return squareName(squareIn(turn), size, notation) + (turn[2] === undefined ? "" : `=${turn[2]}`);
}

/** Without any number that was rubbed out, or its rubbing out. */
export function standing(turns: readonly Turn[]): Turn[] {
  let kept: Turn[] = [];
  for (const turn of turns) {
    if (turn[2] === 0) kept = kept.filter((other) => !sameSquare(squareIn(other), squareIn(turn)));
    else kept.push(turn);
  }
  return kept;
}

/** For the kinds that have no numbers. Whatever is no list of turns passes as it is, for the game to refuse. */
export function landings(turns: readonly Turn[]): readonly Square[] {
  if (areLandings(turns)) return turns;
  throw new InputError("invalid", "Only a grid takes a number on a square.", { field: "played" });
}

const areLandings = (turns: readonly Turn[]): turns is readonly Square[] =>
  !Array.isArray(turns) || turns.every((turn) => turn?.[2] === undefined);
