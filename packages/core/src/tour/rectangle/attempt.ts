import type { Budget } from "../../base/budget.js";
import { Random, type Seed } from "../../base/random.js";

/** One try at a construction. It makes free choices (ends, cuts, paths of blocks), and an unlucky one makes it fail. */
export interface Attempt {
  readonly budget: Budget;
  readonly random: Random;
  /** How far cuts may move from the squares that they avoid. It grows from try to try, and the blocks with it. */
  readonly slack: number;
  /** The columns of the whole board: a square is written as `row * stride + col`. */
  readonly stride: number;
}

/** Fills `cells` with a tour. False says only that this attempt failed. */
export type Construction = (cells: Uint32Array, attempt: Attempt) => boolean;

const MOST_ATTEMPTS = 200;
const MOST_SLACK = 12;

export function* attempts(stride: number, budget: Budget, seed: Seed): Generator<Attempt> {
  const random = new Random(seed);
  for (let failures = 0; failures < MOST_ATTEMPTS; failures++) {
    yield { budget, random, slack: Math.min(failures, MOST_SLACK), stride };
  }
}

export function pick<T>(choices: readonly T[], random: Random): T {
  return choices[random.below(choices.length)];
}
