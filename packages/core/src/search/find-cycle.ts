import type { Budget } from "../base/budget.js";
import type { Random } from "../base/random.js";
import type { CycleProblem } from "./cycle-problem.js";
import { CycleSearch } from "./cycle-search.js";

/** The vertices of a cycle in order, from vertex 0, or null if there is none. The graph is simple and bipartite. */
export function findCycle(problem: CycleProblem, budget: Budget, random?: Random): Int32Array | null {
  const search = CycleSearch.begin(problem, budget, random);
  return search && (search.merge() || search.branch()) ? search.cycle : null;
}
