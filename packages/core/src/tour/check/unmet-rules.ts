import { type Square, sameSquare } from "../../board/square.js";
import { isClued } from "../../rules/clues.js";
import { nameOf, type Problem } from "../../rules/problem.js";
import { type Fault, faultOf } from "../../rules/rule.js";
import { ruleFaults } from "../../rules/table.js";
import { unmetWords } from "../../words/language.js";

/** The clues and the rules that a sound tour breaks, in the order of its steps. */
export function unmetRules(tour: readonly Square[], problem: Problem): Fault[] {
  const faults: Fault[] = [];
  for (const [number, squares] of isClued(problem) ? [...problem.clues].sort(([a], [b]) => a - b) : []) {
    for (const clue of squares) {
      const isAnEnd = [problem.start, problem.end].some((square) => square && sameSquare(square, clue));
      if (isAnEnd || (number <= tour.length && sameSquare(tour[number - 1], clue))) continue;
      const message = unmetWords(problem).missesClue({ number, square: nameOf(problem, clue) });
      faults.push(faultOf(tour, message, [clue], Math.min(number, tour.length)));
    }
  }
  return [...faults, ...ruleFaults(tour, problem)].sort((a, b) => a.step - b.step);
}
