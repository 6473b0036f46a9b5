// An Indian tour is a path through one half of the board whose last square is a move from its first, shifted.

import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { type Method, RETIRED, takeTurns } from "../../base/turns.js";
import { squaresOf } from "../../board/square.js";
import type { Decision } from "../../board/verdict.js";
import { countPaths } from "../../paths/count-paths.js";
import { listPaths } from "../../paths/list-paths.js";
import { searchPath } from "../../paths/search-path.js";
import type { Problem } from "../../rules/problem.js";
import { ruleFaults } from "../../rules/table.js";
import { refuted } from "../refuted.js";
import { type FirstHalf, firstHalvesOf } from "./first-halves.js";

const FIRST_STEPS_A_SQUARE = 1000;

/** These rules are tested on each whole tour. */
const isSifted = ({ symmetry, magic }: Problem): boolean => symmetry !== null || magic !== null;

export function findIndianTour(problem: Problem, budget: Budget, random: Random): Decision {
  const candidates = firstHalvesOf(problem, budget);
  if ("status" in candidates) return candidates;
  random.shuffle(candidates);
  const search = (candidate: FirstHalf, stint: Budget): Uint32Array | null => {
    if (isSifted(problem)) return toursFrom(problem, candidate, stint).next().value ?? null;
    const cells = searchPath(candidate.half, stint, random.below(2 ** 30));
    return cells && repeated(cells, candidate.shift);
  };
  // One pair of ends that is hard to refute must not hold up the others.
  const methodFor =
    (candidate: FirstHalf): Method<Uint32Array> =>
    (steps) => {
      budget.spend(candidate.half.squares);
      return withinSteps(budget, steps, (stint) => search(candidate, stint) ?? RETIRED);
    };
  const cells = takeTurns(FIRST_STEPS_A_SQUARE * problem.squares, candidates.map(methodFor));
  if (cells) return { status: "solved", cells };
  const others = isSifted(problem) ? ", and gives a tour that meets the other rules" : "";
  return refuted(
    problem,
    "search",
    `A full search finds no path through half the board that ends a move from where its copy starts${others}.`,
  );
}

export function* listIndianTours(problem: Problem, budget: Budget): Generator<Uint32Array> {
  const candidates = firstHalvesOf(problem, budget);
  if (!("status" in candidates)) for (const candidate of candidates) yield* toursFrom(problem, candidate, budget);
}

export function countIndianTours(problem: Problem, budget: Budget): bigint {
  const candidates = firstHalvesOf(problem, budget);
  let total = 0n;
  for (const candidate of "status" in candidates ? [] : candidates) {
    if (isSifted(problem)) for (const _ of toursFrom(problem, candidate, budget)) total++;
    else total += countPaths(candidate.half, budget).count;
  }
  return total;
}

function* toursFrom(problem: Problem, { half, shift }: FirstHalf, budget: Budget): Generator<Uint32Array, undefined> {
  for (const path of listPaths(half, budget)) {
    const cells = repeated(path, shift);
    if (!isSifted(problem) || ruleFaults(squaresOf(cells, problem.board), problem).length === 0) yield cells;
  }
}

export function repeated(half: Uint32Array, shift: number): Uint32Array {
  const cells = new Uint32Array(2 * half.length);
  cells.set(half);
  for (let step = 0; step < half.length; step++) cells[half.length + step] = half[step] + shift;
  return cells;
}
