import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { MoveGraph } from "../../graph/move-graph.js";
import { ruleReason } from "../../reasons/quick-reason.js";
import { ruleSymmetries } from "../distinct/rule-symmetries.js";
import { type Folding, fold } from "../symmetric/folding.js";
import { quotasOf } from "./numbering.js";
import { parityReason, quotaReason } from "./quota-reason.js";

/** The vertices that the rules let a tour start on. */
export function startsOf({ moves }: Folding): number[] {
  return moves.start >= 0 ? [moves.start] : [...moves.cells.keys()].filter((vertex) => vertex !== moves.end);
}

/** The same in sets that a symmetry of the rules exchanges, whose members have as many tours. */
export function alikeStartsOf(folding: Folding): number[][] {
  const images = folding.group.length === 1 ? ruleSymmetries(folding.moves) : [];
  return startsOf(folding)
    .map((vertex) => [...new Set([vertex, ...images.map((image) => image[vertex])])])
    .filter((alike) => alike[0] === Math.min(...alike));
}

/** One of each such set. If they have no tour, there is none. */
export function someStartsOf(folding: Folding, random: Random): number[] {
  return alikeStartsOf(folding).map((alike) => alike[random.below(alike.length)]);
}

/** The problem posed again with this start. Null if it is plain that it has no tour. */
export function startingOn(base: Folding, vertex: number, budget: Budget): Folding | null {
  const quotas = quotasOf(base.moves);
  const posed = { ...base.moves.problem, start: base.moves.square(vertex) };
  budget.spend(10 * base.moves.order);
  if (ruleReason(posed) || quotaReason(posed, quotas)) return null;
  const moves = new MoveGraph(posed);
  return parityReason(moves, base, quotas) ? null : fold(moves, base, budget);
}
