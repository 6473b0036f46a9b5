import type { Budget } from "../base/budget.js";
import { GaveUpError } from "../base/errors.js";
import { Random, type Seed } from "../base/random.js";
import { MAX_SHAPED_SQUARES } from "../board/board.js";
import type { Problem } from "../board/rules.js";
import type { Decision } from "../board/verdict.js";
import { findCycle } from "../search/find-cycle.js";
import { circuitOf, pathOf } from "./circuit.js";
import { explain } from "./explain.js";
import { ruleReason } from "./quick-reason.js";

/** A path under `start`, `end` and `closed`, or the simplest reason that there is none. */
export function findPath(problem: Problem, budget: Budget, seed?: Seed): Decision {
  const refusal = ruleReason(problem);
  if (refusal) return refusal;
  const cells = searchPath(problem, budget, seed);
  return cells ? { status: "solved", cells } : explain(problem, budget);
}

/** The same without a reason, which can cost more than the answer. */
export function searchPath(problem: Problem, budget: Budget, seed?: Seed): Uint32Array | null {
  if (ruleReason(problem)) return null;
  if (problem.squares === 1) return Uint32Array.of(problem.board.mask?.indexOf(1) ?? 0);
  if (problem.squares > MAX_SHAPED_SQUARES) throw new GaveUpError("memory");
  const circuit = circuitOf(problem);
  const cycle = findCycle(circuit, budget, seed === undefined ? undefined : new Random(seed));
  return cycle && pathOf(circuit, cycle);
}
