import { unexpected } from "../base/expect.js";
import type { Board, BoardSpec } from "../board/board.js";
import { poseMovement } from "../board/movement.js";
import type { Notation } from "../board/square.js";
import type { Spoken } from "../words/language.js";
import { type Rules, rulesNamedIn } from "./names.js";
import { bareProblem, type Problem } from "./problem.js";
import { refuseRules } from "./refuse.js";
import { RULE_TABLE } from "./table.js";

export function poseProblem(
  source: Board | BoardSpec,
  rules: Rules & Spoken & { readonly notation?: Notation } = {},
): Problem {
  if (typeof rules !== "object" || rules === null) throw unexpected("options", "an object", rules);
  const problem = bareProblem(source, rules.notation, rules.lang);
  const names = rulesNamedIn(rules);
  if (names.length === 0) return problem;
  for (const name of names) {
    if (name === "safe") refuseRules(rules, [name], "This is no route puzzle");
    else if (rules[name] !== undefined) Object.assign(problem, RULE_TABLE[name].pose(rules[name], problem, rules));
  }
  return Object.assign(problem, { movement: poseMovement(problem.board, rules, problem.notation) });
}
