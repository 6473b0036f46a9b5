import type { Budget } from "../base/budget.js";
import { GaveUpError } from "../base/errors.js";
import type { Problem } from "../board/rules.js";
import { type Unsolvable, unsolvable } from "../board/verdict.js";
import { refute } from "../search/refutation.js";
import { pairBottleneck, simpleBottleneck } from "./bottleneck.js";
import { circuitOf } from "./circuit.js";
import { crowded } from "./crowded.js";
import { forced } from "./forced.js";
import { layoutOf } from "./layout.js";
import { layoutReason } from "./quick-reason.js";

/** The deeper reasons take quadratic time at worst, and are looked for only this long. */
const STEPS_FOR_A_REASON = 2_000_000;

/** The simplest reason for a problem that passes `ruleReason` and is known to have no solution. */
export function explain(problem: Problem, budget: Budget): Unsolvable {
  const layout = layoutOf(problem);
  const allowance = budget.allowance(STEPS_FOR_A_REASON + 20 * layout.graph.edges);
  const deduced = (): Unsolvable | null => {
    const circuit = circuitOf(problem);
    const crowd = crowded(circuit, allowance);
    const refutation = crowd ? null : refute(circuit, allowance);
    return refutation ? forced(circuit, refutation) : crowd;
  };
  return (
    layoutReason(layout) ??
    simpleBottleneck(layout) ??
    unlessGivenUp(deduced) ??
    unlessGivenUp(() => pairBottleneck(layout, allowance)) ??
    unsolvable("search", "A complete search tried every possibility, and each one fails.")
  );
}

/** The answer is already no, so a limit must not turn it into `unknown`. */
function unlessGivenUp(findReason: () => Unsolvable | null): Unsolvable | null {
  try {
    return findReason();
  } catch (error) {
    if (error instanceof GaveUpError) return null;
    throw error;
  }
}
