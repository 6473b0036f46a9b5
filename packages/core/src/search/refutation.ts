// A proof without trial and error that there is no cycle: the deductions of steps 1, 2 and 4, cut down to those that the
// contradiction rests on.
import type { Budget } from "../base/budget.js";
import type { CycleProblem } from "./cycle-problem.js";
import { Matching } from "./matching.js";
import { clashingEdges, premisesOf } from "./premises.js";
import { type Clause, type Deduction, IMPLIED, Propagation } from "./propagation.js";
import { findSplit, smallestPiece } from "./splitting.js";
import { TightCrowds } from "./tight-crowds.js";

export interface Step extends Deduction {
  /** The settled edges that it follows from. */
  readonly premises: readonly number[];
  /** For an IMPLIED step, the vertices that need every edge that they can get. */
  readonly crowd?: readonly number[];
}

export type Contradiction =
  /** The last step is the opposite of an earlier one. */
  | { readonly kind: "clash"; readonly step: Step }
  /** These vertices cannot each have two of the edges that are left: see `Crowd`. */
  | { readonly kind: "crowd"; readonly vertices: readonly number[]; readonly isOdd: boolean }
  /** These vertices meet the rest only through one fragment, or not at all. */
  | { readonly kind: "split"; readonly vertices: readonly number[]; readonly fragment: readonly number[] };

export interface Refutation {
  readonly steps: readonly Step[];
  readonly contradiction: Contradiction;
}

/** Null if deduction alone finds no contradiction. Every vertex must have at least two edges. `start` saves work. */
export function refute({ graph, required }: CycleProblem, budget: Budget, start?: Matching): Refutation | null {
  const edges = new Propagation(graph, required);
  const crowds = new Map<Clause, readonly number[]>();
  const stepOf = (step: Step): Step =>
    step.cause === IMPLIED ? Object.assign(step, { crowd: crowds.get(edges.clauses[step.detail]) }) : step;
  const stepsTo = (settled: readonly number[]): Step[] => chainTo(edges, settled).map(stepOf);

  let matching: Matching | undefined;
  while (edges.propagate()) {
    budget.spend(4 * graph.edges);
    const split = findSplit(edges);
    if (split) {
      const { vertices, settled } = smallestPiece(edges, split);
      return { steps: stepsTo(settled), contradiction: { kind: "split", vertices, fragment: split.fragment } };
    }
    matching ??= new Matching(edges, budget, start);
    if (matching.complete() >= 0) {
      const { vertices, isOdd, relief } = matching.smallestCrowd();
      return {
        steps: stepsTo(relief.map((literal) => literal >> 1)),
        contradiction: { kind: "crowd", vertices, isOdd },
      };
    }
    const tight = smallestTightCrowd(matching);
    if (!tight) return null;
    tight.crowds.settle(tight.component);
    crowds.set(edges.clauses[edges.clauses.length - 1], tight.crowds.needy(tight.component));
  }
  const { clash } = edges;
  if (!clash) return null;
  const step = stepOf({ ...clash, premises: premisesOf(edges, clash, edges.length) });
  return { steps: [...stepsTo(clashingEdges(edges, clash)), step], contradiction: { kind: "clash", step } };
}

/** The deductions that settled these edges, and those that they rest on, in the order they were made. */
function chainTo(edges: Propagation, settled: readonly number[]): Step[] {
  const wanted = new Set(settled);
  const chain: Step[] = [];
  for (let at = edges.length - 1; at >= 0; at--) {
    if (!wanted.has(edges.trail[at] >> 1)) continue;
    const deduction = edges.deductionAt(at);
    const premises = premisesOf(edges, deduction, at);
    chain.push({ literal: deduction.literal, cause: deduction.cause, detail: deduction.detail, premises });
    for (const premise of premises) wanted.add(premise);
  }
  return chain.reverse();
}

function smallestTightCrowd(matching: Matching): { crowds: TightCrowds; component: number } | null {
  let best: { crowds: TightCrowds; component: number } | null = null;
  let smallest = Infinity;
  for (const side of matching.sides.isBipartite ? [0, 1] : [0]) {
    const crowds = new TightCrowds(matching, side);
    for (const [component, { length }] of crowds.components.entries()) {
      if (length >= smallest || !crowds.entries(component)?.length) continue;
      smallest = length;
      best = { crowds, component };
    }
  }
  return best;
}
