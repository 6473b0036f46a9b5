// Finds, lists and counts the solutions of a problem, its clues aside, by the method that handles its rules.

import type { Budget } from "../base/budget.js";
import { GaveUpError, isOutOfMemory } from "../base/errors.js";
import { Random, type Seed } from "../base/random.js";
import { withinSteps } from "../base/stint.js";
import { type Method, RETIRED, takeTurns } from "../base/turns.js";
import type { Decision } from "../board/verdict.js";
import { countPaths } from "../paths/count-paths.js";
import { listPaths } from "../paths/list-paths.js";
import { type PathCount, pathCount, totalOf } from "../paths/sum.js";
import { decidePath } from "../reasons/decide-path.js";
import { PLAIN_RULES, type RuleName } from "../rules/names.js";
import { NO_PATTERN, type Problem } from "../rules/problem.js";
import { isWithin } from "../rules/table.js";
import { foldedSum } from "./count-folded.js";
import { findFoldedTour, listFoldedTours } from "./folded-tours.js";
import { countIndianTours, findIndianTour, listIndianTours } from "./indian/indian.js";
import { rectangleTour } from "./rectangle/rectangle.js";
import { refuted } from "./refuted.js";
import { MOST_TINY_SQUARES, siftTours } from "./sifting.js";

const FOLDED_RULES: readonly RuleName[] = [...PLAIN_RULES, "symmetry", "open", "halves", "magic"];
const INDIAN_RULES: readonly RuleName[] = [...FOLDED_RULES, "indian"];

/** With a limit, listing and counting take turns. Listing has the first, of this many steps. */
const FIRST_STEPS = 1_000_000;

/** A name, not an object, so that a bundle which only finds tours takes no code for counting them. */
export function methodFor(problem: Problem): "plain" | "indian" | "folded" | "sifted" {
  if (isWithin(problem, PLAIN_RULES)) return "plain";
  if (problem.indian && isWithin(problem, INDIAN_RULES)) return "indian";
  return problem.squares > MOST_TINY_SQUARES && isWithin(problem, FOLDED_RULES) ? "folded" : "sifted";
}

export function findTour(problem: Problem, budget: Budget, seed?: Seed): Decision {
  return rectangleTour(problem, budget, seed) ?? searchTour(problem, budget, seed);
}

/** With no theorem or construction of rectangles. */
export function searchTour(problem: Problem, budget: Budget, seed?: Seed): Decision {
  const method = methodFor(problem);
  if (method === "plain") return decidePath(problem, budget, seed);
  if (method === "indian") return findIndianTour(problem, budget, new Random(seed ?? ""));
  if (method === "folded") return findFoldedTour(problem, budget, new Random(seed ?? ""));
  const plain = findTour({ ...problem, ...NO_PATTERN }, budget);
  if (plain.status === "unsolvable") return plain;
  const [cells] = siftTours(problem, budget);
  return cells ? { status: "solved", cells } : refuted(problem, "search", "No order of these squares meets the rules.");
}

/** Under a rule that depends on the numbering every numbered tour, and otherwise each drawing once. */
export function listTours(problem: Problem, budget: Budget): Iterable<Uint32Array> {
  const lists = { plain: listPaths, indian: listIndianTours, folded: listFoldedTours, sifted: siftTours };
  return lists[methodFor(problem)](problem, budget);
}

/** How many tours `listTours` yields. A count that reaches `limit` stops there, and is not exact. */
export function countTours(problem: Problem, budget: Budget, limit?: bigint, known?: Uint32Array): PathCount {
  if (methodFor(problem) === "plain") return countPaths(problem, budget, limit, known);
  return pathCount(problem, limit === undefined ? countAll(problem, budget) : countUpTo(problem, budget, limit), limit);
}

function countAll(problem: Problem, budget: Budget): bigint {
  const method = methodFor(problem);
  if (method === "indian") return countIndianTours(problem, budget);
  if (method === "folded") return totalOf(foldedSum(problem, budget, false), budget).count;
  return countByListing(problem, budget);
}

function countByListing(problem: Problem, budget: Budget, limit?: bigint): bigint {
  let count = 0n;
  for (const _ of listTours(problem, budget)) if (++count === limit) break;
  return count;
}

function countUpTo(problem: Problem, budget: Budget, limit: bigint): bigint {
  const byListing = (stint: Budget): bigint => countByListing(problem, stint, limit);
  const unlessTooLarge = (stint: Budget): bigint | typeof RETIRED => {
    try {
      return countAll(problem, stint);
    } catch (error) {
      if (isOutOfMemory(error)) return RETIRED;
      throw error;
    }
  };
  const methods = [byListing, unlessTooLarge].map(
    (count): Method<bigint> =>
      (steps) =>
        withinSteps(budget, steps, count),
  );
  const count = takeTurns(FIRST_STEPS, methods);
  if (count === null) throw new GaveUpError("memory");
  return count;
}
