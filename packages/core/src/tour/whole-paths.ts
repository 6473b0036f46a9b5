// The paths that miss no square, for a problem with no goal: with clues they are completions, and otherwise tours.
import type { Budget } from "../base/budget.js";
import type { Seed } from "../base/random.js";
import type { Decision } from "../board/verdict.js";
import { isClued } from "../rules/clues.js";
import type { Problem } from "../rules/problem.js";
import { findCompletion, listCompletions } from "./complete/completions.js";
import { findTour, listTours } from "./methods.js";

export function findWhole(problem: Problem, budget: Budget, seed?: Seed): Decision {
  return isClued(problem) ? findCompletion(problem, budget, seed) : findTour(problem, budget, seed);
}

export function listWhole(problem: Problem, budget: Budget): Iterable<Uint32Array> {
  return isClued(problem) ? listCompletions(problem, budget) : listTours(problem, budget);
}
