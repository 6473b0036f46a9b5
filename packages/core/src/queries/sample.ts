import { Budget, type Limits } from "../base/budget.js";
import { GaveUpError, isOutOfMemory } from "../base/errors.js";
import { expectInteger } from "../base/expect.js";
import { Random, type Seed } from "../base/random.js";
import type { Board, BoardSpec } from "../board/board.js";
import { type Square, squaresOf } from "../board/square.js";
import { isClued, poseKeepingClues } from "../rules/clues.js";
import { PLAIN_RULES, type RuleName, type Rules } from "../rules/names.js";
import type { Problem } from "../rules/problem.js";
import { isWithin } from "../rules/table.js";
import { asksForBest, asTours, bestFields } from "../tour/best/best.js";
import type { Field } from "../tour/best/field.js";
import { leaderTest } from "../tour/distinct/leaders.js";
import { type Drawer, drawerOf } from "../tour/draw-tours.js";
import { rectangleRefusal } from "../tour/rectangle/rectangle.js";
import { MOST_TINY_SQUARES } from "../tour/sifting.js";
import { countUpTo } from "./count-sum.js";
import { listSolutions } from "./solutions.js";

export interface SampleOptions extends Rules, Limits {
  /** How many to draw. Default: 1. */
  readonly count?: number;
  /** The same seed gives the same paths, and a longer run begins with those of a shorter. Default: a new one each time. */
  readonly seed?: Seed;
}

const SWEPT_RULES: readonly RuleName[] = [...PLAIN_RULES, "symmetry", "open", "halves"];

/** Paths are drawn this many at a time, or as many as make so many squares if each time takes a sweep. */
const BATCH = 2048;
const DEAR_BATCH_SQUARES = 4_000_000;
/** Listed solutions may hold this many squares in all, or less if memory is short. */
const MOST_LISTED_SQUARES = 20_000_000;
const BYTES_PER_LISTED_SQUARE = 8;
/** On a board of up to so many squares listing has a head start, since a wide one may have few solutions. */
const SMALL_BOARD = 10_000;
const HEAD_START = 50_000;
/** While draws mostly miss, listing has this many steps for each square of each. */
const LISTING_STEPS = 50;

export function sample(board: Board | BoardSpec, options: SampleOptions = {}): IterableIterator<Square[]> {
  const problem = poseKeepingClues(board, options);
  const wanted = options.count === undefined ? 1 : expectInteger("count", options.count, 0);
  const seed = options.seed ?? Math.random();
  const random = new Random(seed);
  const budget = new Budget(options);
  return (function* (): Generator<Square[]> {
    budget.check();
    if (wanted === 0 || rectangleRefusal(problem)) return;
    let drawn = 0;
    const plain = asTours(problem, budget);
    for (const cells of asksForBest(plain)
      ? bestDraws(plain, budget, random)
      : draws(plain, budget, seed, random, wanted)) {
      yield squaresOf(cells, problem.board);
      if (++drawn === wanted) return;
    }
  })();
}

function* bestDraws(problem: Problem, budget: Budget, random: Random): Generator<Uint32Array> {
  let whole: Field | undefined;
  for (const field of bestFields(problem, budget)) whole = field;
  const isLeader = problem.distinct ? leaderTest(problem) : undefined;
  while (whole) {
    budget.spend(4 * problem.squares);
    const cells = whole.at(random.belowBig(whole.count));
    if (isLeader?.(cells) ?? true) yield cells;
  }
}

/** Draws from the sweep's numbering where there is one. Where there is none, or its draws mostly miss, from a full list. */
function* draws(problem: Problem, budget: Budget, seed: Seed, random: Random, wanted: number): Generator<Uint32Array> {
  const list = new List(problem, budget);
  if (problem.squares <= SMALL_BOARD) list.grow(HEAD_START);
  const drawer = list.isWhole ? undefined : sweptDrawer(problem, budget, list);
  if (drawer === null) return;
  if (drawer) {
    const isLeader = problem.distinct ? leaderTest(problem) : undefined;
    let tries = 0;
    let hits = 0;
    while (!list.isWhole) {
      const length = drawer.isDear ? Math.ceil(DEAR_BATCH_SQUARES / problem.squares) : BATCH;
      const needed = problem.halves || problem.distinct ? length : Math.min(length, 2 * (wanted - hits));
      const sources = Array.from({ length: needed }, () => new Random(seed, ++tries));
      const found = drawer.draw(sources).flatMap((cells) => (cells && (isLeader?.(cells) ?? true) ? [cells] : []));
      hits += found.length;
      yield* found;
      if (problem.halves && found.length === 0) list.grow(LISTING_STEPS * length * problem.squares);
    }
  } else if (!list.isWhole) list.grow(Infinity);
  if (!list.isWhole) throw new GaveUpError("memory", "There are too many solutions to number within the memory limit.");
  while (list.paths.length > 0) {
    budget.spend(problem.squares);
    yield list.paths[Number(random.belowBig(BigInt(list.paths.length)))];
  }
}

/** Undefined if the sweep cannot number this problem, and listing might. */
function sweptDrawer(problem: Problem, budget: Budget, list: List): Drawer | null | undefined {
  if (!isWithin(problem, SWEPT_RULES) || isClued(problem) || problem.squares <= MOST_TINY_SQUARES) return undefined;
  try {
    return drawerOf(problem, budget);
  } catch (error) {
    if (isOutOfMemory(error) && countUpTo(problem, budget, BigInt(list.room)).exact) return undefined;
    throw error;
  }
}

/** The solutions, listed a little at a time for as long as there is room. */
class List {
  readonly paths: Uint32Array[] = [];
  readonly room: number;
  isWhole = false;
  private readonly solutions: Iterator<Uint32Array>;
  private readonly budget: Budget;

  constructor(problem: Problem, budget: Budget) {
    this.room = Math.ceil(
      Math.min(MOST_LISTED_SQUARES, budget.memoryBytes / BYTES_PER_LISTED_SQUARE) / problem.squares,
    );
    this.solutions = listSolutions(problem, budget);
    this.budget = budget;
  }

  grow(steps: number): void {
    for (const until = this.budget.steps + steps; this.budget.steps < until && this.paths.length < this.room; ) {
      const next = this.solutions.next();
      this.isWhole = next.done === true;
      if (next.done) return;
      this.paths.push(next.value);
      this.budget.spend(next.value.length);
    }
  }
}
