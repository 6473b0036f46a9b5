import type { Budget } from "../base/budget.js";
import type { Problem } from "../board/rules.js";
import { type Unsolvable, unsolvable } from "../board/verdict.js";
import { layoutOf } from "./layout.js";
import { layoutReason } from "./quick-reason.js";

/** The simplest reason for a problem that passes the colour count and is known to have no solution. */
export function explain(problem: Problem, _budget: Budget): Unsolvable {
  return layoutReason(layoutOf(problem)) ?? unsolvable("search", "Every possible path was tried, and each one fails.");
}
