// Composing a fill-in puzzle: number a tour, then rub out each number in turn that reasoning of the level finds again.
import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { HARD } from "../reasoning.js";
import { levelToFind } from "./deductions.js";
import { Filling } from "./filling.js";

/** A longer run of blanks is more a chore than a puzzle. */
const LONGEST_GAP = 12;
/** About a second. After it, the next number that a trial frees is the last. Only a large board takes so long. */
const TRIAL_EFFORT = 20_000_000;

export interface Clues {
  /** By vertex, its number, or 0. */
  readonly numberOn: Int32Array;
  /** It may be lower than was aimed at. */
  readonly level: number;
}

/** The first number stays, and so does the last of an open tour, as in a newspaper. Null if no other can go. */
export function chooseClues(
  graph: MoveGraph,
  tour: Int32Array,
  most: number,
  random: Random,
  budget: Budget,
): Clues | null {
  const filling = new Filling(graph, budget);
  for (const [step, vertex] of tour.entries()) filling.write(step + 1, vertex);
  const numbers = Array.from({ length: graph.order - (filling.isClosed ? 1 : 2) }, (_, at) => at + 2);
  random.shuffle(numbers);
  const rubOut = (number: number, level: number): boolean => {
    if (filling.isMissing(number)) return false;
    filling.erase(number);
    const isSpare = gapAround(filling, number) <= LONGEST_GAP && levelToFind(filling, level, number) !== null;
    if (!isSpare) filling.write(number, tour[number - 1]);
    return isSpare;
  };
  for (const number of numbers) rubOut(number, Math.min(most, HARD));
  // Trials are slow, so they wait until the other rules have taken all that they can.
  const end = budget.steps + TRIAL_EFFORT;
  for (const number of most > HARD ? numbers : []) if (rubOut(number, most) && budget.steps > end) break;
  const level = levelToFind(filling, most);
  return level === null || filling.blanks === 0 ? null : { numberOn: filling.numberOn, level };
}

function gapAround(filling: Filling, number: number): number {
  let gap = 1;
  for (const step of [1, -1]) for (let far = step; filling.isMissing(filling.beyond(number, far)); far += step) gap++;
  return gap;
}
