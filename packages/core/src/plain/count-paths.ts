// Two methods count. Listing costs time by the solution, and the sweep by the board's breadth. Neither cost is known
// beforehand, so they take turns, and the first to finish answers.
import type { Budget } from "../base/budget.js";
import { GaveUpError } from "../base/errors.js";
import { MAX_SHAPED_SQUARES } from "../board/board.js";
import type { Problem } from "../board/rules.js";
import { sweepCountInTurns } from "../search/sweep/sweep.js";
import { circuitOf } from "./circuit.js";
import { listPaths } from "./list-paths.js";
import { countVariations } from "./variations.js";

export interface PathCount {
  /** Each drawing once. */
  readonly count: bigint;
  /** Each direction that the rules allow. */
  readonly directed: bigint;
  /** False if there are `limit` drawings or more: then `count` is the limit. */
  readonly exact: boolean;
}

/** The steps for which listing runs alone. They settle most puzzles. */
const HEAD_START = 10_000;
/** After that, the sweep's steps for each step of listing, unless a limit is within listing's reach. */
const SWEEP_SHARE = 8;
/** Solutions that add up to more squares than this are too many to list. */
const LISTABLE_SQUARES = 50_000_000;

/** Counts the paths under `start`, `end` and `closed`. One that is `known` already saves a search. */
export function countPaths(problem: Problem, budget: Budget, limit?: bigint, known?: Uint32Array): PathCount {
  const found = countDrawings(problem, budget, limit, known);
  const exact = limit === undefined || found < limit;
  const count = exact ? found : limit;
  return { count, directed: isReversible(problem) ? 2n * count : count, exact };
}

/** Whether each drawing obeys the rules in both of its directions. */
function isReversible({ squares, start, end, closed }: Problem): boolean {
  return closed ? squares > 2 && !(start && end) : squares > 1 && !start && !end;
}

/** The number of drawings, or any number from `limit` up to that. */
function countDrawings(problem: Problem, budget: Budget, limit?: bigint, known?: Uint32Array): bigint {
  const listing = new Listing(problem, budget, limit);
  if (!known) listing.runUntil(HEAD_START);
  const path = known ?? listing.first;
  if (listing.isDone || !path) return listing.found;
  if (problem.squares === 1) return 1n;

  const listable = BigInt(Math.ceil(LISTABLE_SQUARES / problem.squares));
  const atLeast = countVariations(problem.board, path, limit ?? listable, budget);
  if (limit !== undefined && atLeast >= limit) return atLeast;
  if (problem.squares > MAX_SHAPED_SQUARES) throw new GaveUpError("memory");

  const isListingOfUse = limit !== undefined || atLeast < listable;
  const share = limit !== undefined && limit <= listable ? 1 : SWEEP_SHARE;
  const startedAt = budget.steps - listing.steps;
  const sweep = sweepCountInTurns(circuitOf(problem), budget);
  let turn = sweep.next();
  for (; !turn.done; turn = sweep.next()) {
    if (isListingOfUse) listing.runUntil((budget.steps - startedAt - listing.steps) / share);
    if (listing.isDone) return listing.found;
  }
  if (turn.value !== "too-wide") return turn.value;

  budget.fraction = undefined;
  while (isListingOfUse && !listing.isDone && listing.found < (limit ?? listable)) listing.advance();
  if (listing.isDone) return listing.found;
  throw new GaveUpError("memory");
}

/** Counting one path at a time, which can be put aside and taken up again. */
class Listing {
  found = 0n;
  first: Uint32Array | null = null;
  /** Every path is found, or as many as the limit. */
  isDone = false;
  /** The part of the budget that it has spent. */
  steps = 0;
  private readonly paths: Generator<Uint32Array>;
  private readonly budget: Budget;
  private readonly limit: bigint | undefined;

  constructor(problem: Problem, budget: Budget, limit?: bigint) {
    this.paths = listPaths(problem, budget);
    this.budget = budget;
    this.limit = limit;
  }

  runUntil(steps: number): void {
    while (!this.isDone && this.steps < steps) this.advance();
  }

  advance(): void {
    const before = this.budget.steps;
    const next = this.paths.next();
    this.budget.spend(1);
    this.steps += this.budget.steps - before;
    if (!next.done) {
      this.first ??= next.value;
      this.found++;
    }
    this.isDone = next.done === true || this.found === this.limit;
  }
}
