import type { Budget } from "../../base/budget.js";
import { lastSound } from "../../base/halving.js";
import type { Square } from "../../board/square.js";
import type { RouteProblem } from "./pose.js";
import { legalWalk } from "./position.js";
import { shortestRoute } from "./route.js";
import type { RouteSlip, RouteSolved } from "./types.js";

/** A slip, with the shortest routes from just before it and just after it. */
export interface FoundSlip extends RouteSlip {
  readonly before: RouteSolved;
  /** Null if it left none. */
  readonly after: RouteSolved | null;
}

export function shortestAfter(problem: RouteProblem, landings: readonly Square[], budget: Budget): RouteSolved | null {
  const answer = shortestRoute(legalWalk(problem, landings).rest, budget);
  return answer.status === "solved" ? answer : null;
}

/** The `landings` have lost time against `best`. */
export function firstSlip(
  problem: RouteProblem,
  landings: readonly Square[],
  best: RouteSolved,
  budget: Budget,
): FoundSlip {
  const [sound, before] = lastSound(Math.min(landings.length, best.moves), best, (moves) => {
    const rest = shortestAfter(problem, landings.slice(0, moves), budget);
    return rest && moves + rest.moves === best.moves ? rest : null;
  });
  const step = sound + 1;
  const after = shortestAfter(problem, landings.slice(0, step), budget);
  return { step, square: landings[step - 1], better: before.path[1], before, after };
}
