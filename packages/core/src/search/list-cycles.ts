import type { Budget } from "../base/budget.js";
import { Backtracking } from "./backtracking.js";
import type { Cycle, CycleProblem } from "./cycle-problem.js";
import { CycleSearch } from "./cycle-search.js";
import { FREE, type Literal, taking } from "./propagation.js";

/** Among so few free edges, plain backtracking cannot wander far. */
const FEW_FREE = 48;

/**
 * Every cycle once, in bounded memory.
 * Each cycle found is pinned down by taking its free edges one by one, until few are left and backtracking can list the
 * rest; then the last of those choices is reversed and the full search runs again. So no time goes into a large branch
 * that holds no cycle, beyond proving that.
 */
export function* listCycles(problem: CycleProblem, budget: Budget): Generator<Cycle> {
  const search = CycleSearch.begin(problem, budget);
  if (!search) return;
  const { matching } = search;
  const { slots, edges } = matching;
  const backtracking = new Backtracking(edges, budget, problem.odd);
  const choices: Literal[] = [];
  for (let found = search.merge() || search.branch(); ; found = search.branch()) {
    if (found) {
      for (let slot = 0; problem.graph.edges - edges.length > FEW_FREE; slot++) {
        if (edges.state[slots[slot]] !== FREE) continue;
        choices.push(taking(slots[slot]));
        search.branching.choose(taking(slots[slot]));
        search.branching.deduce();
      }
      const pinned = edges.length;
      for (const _ of backtracking.cycles()) {
        yield search.takenCycle();
        matching.rewind(pinned);
      }
    }
    const open = choices.findLastIndex((literal) => (literal & 1) === 0);
    if (open < 0) return;
    choices.length = open + 1;
    choices[open] ^= 1;
    search.branching.backtrack(open);
    search.branching.choose(choices[open]);
  }
}
