import type { Score } from "../../board/verdict.js";
import type { Measure } from "../../rules/names.js";
import { type Spoken, tourWords } from "../../words/language.js";

interface Goal extends Spoken {
  readonly fewest?: Measure | null;
  readonly most?: Measure | null;
}

/** "69 crossings", "1 move". */
export function describeValue(goal: Goal, count: number): string {
  return tourWords(goal).value({ measure: String(goal.fewest ?? goal.most ?? "moves"), count });
}

/** "It has 69 crossings, and none has fewer." */
export function describeScore({ value, optimal, bound }: Score, goal: Goal): string {
  const facts = { value: describeValue(goal, value), isFewest: Boolean(goal.fewest), bound };
  return optimal ? tourWords(goal).best(facts) : tourWords(goal).unproved(facts);
}
