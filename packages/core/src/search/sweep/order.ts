import type { Budget } from "../../base/budget.js";
import type { Graph } from "../graph.js";
import { Cut } from "./cut.js";

/** Choosing an order may take this share of the work that the best order so far foretells. */
const EFFORT = 1 / 8;
const MOST_STARTS = 64;
/** The budget's steps for one vertex of one trial. */
const STEPS_PER_VERTEX = 20;

/** Follows a rule for the next vertex to the end, unless the cost reaches `bound`. */
function follow(graph: Graph, budget: Budget, bound: number, next: (cut: Cut) => number): Cut | null {
  const cut = new Cut(graph);
  while (cut.length < graph.order && cut.cost < bound) {
    cut.sweepAndFollow(next(cut));
    budget.spend(STEPS_PER_VERTEX);
  }
  return cut.cost < bound ? cut : null;
}

/** Takes the vertices as they are numbered, from `first` and in the given direction. */
function inTurn(first: number, direction: number): (cut: Cut) => number {
  let vertex = first;
  return (cut) => {
    while (cut.swept[vertex]) vertex += direction;
    return vertex;
  };
}

/** Takes the vertex of the frontier that adds the fewest states, leaning to the oldest by `patience` a place. */
function greedily(start: number, patience: number): (cut: Cut) => number {
  const elsewhere = inTurn(0, 1);
  return (cut) => {
    if (cut.frontier.length === 0) return cut.swept[start] ? elsewhere(cut) : start;
    let best = cut.frontier[0];
    let least = Infinity;
    cut.frontier.forEach((vertex, place) => {
      const growth = cut.growth(vertex) + patience * place;
      if (growth < least) [best, least] = [vertex, growth];
    });
    return best;
  };
}

/**
 * An order in which to sweep the vertices with few states, or null if every one tried is too wide.
 * The more states are at stake, up to `maxStates`, the more orders are tried.
 */
export function chooseOrder(graph: Graph, budget: Budget, maxStates: number): Cut | null {
  const startedAt = budget.steps;
  let best = follow(graph, budget, Infinity, inTurn(0, 1));
  best = follow(graph, budget, best?.cost ?? Infinity, inTurn(graph.order - 1, -1)) ?? best;
  let start = 0;
  for (let trial = 0; trial < MOST_STARTS; trial++) {
    const bound = best?.cost ?? Infinity;
    if (budget.steps - startedAt > Math.min(bound, maxStates) * EFFORT && trial > 0) break;
    const cut = follow(graph, budget, bound, greedily(start, trial % 2 === 0 ? 0.02 : 0.15));
    best = cut ?? best;
    // Where a good sweep ends is a good place to start. Otherwise the golden ratio spreads the starts evenly.
    start = cut ? cut.order[graph.order - 1] : Math.floor((((trial + 1) * 0.618034) % 1) * graph.order);
  }
  return best;
}
