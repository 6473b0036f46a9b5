// Finds, lists and counts the best paths. A sweep with costs serves the rules of ends and moves. Under any other, every
// tour is listed and measured.

import type { Budget } from "../../base/budget.js";
import { GaveUpError, InputError } from "../../base/errors.js";
import { Random, type Seed } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { finish } from "../../base/turns.js";
import { grouped } from "../../base/words.js";
import { MAX_SHAPED_SQUARES } from "../../board/board.js";
import { squaresOf } from "../../board/square.js";
import type { Decision, Unsolvable } from "../../board/verdict.js";
import { MoveGraph } from "../../graph/move-graph.js";
import { type Circuit, circuitOf, colourlessCircuitOf } from "../../paths/circuit.js";
import { isClued } from "../../rules/clues.js";
import { BEST_RULES, PLAIN_RULES, type RuleName } from "../../rules/names.js";
import { conflict, NO_GOAL, type Problem } from "../../rules/problem.js";
import { isWithin } from "../../rules/table.js";
import { uncrossed } from "../../rules/uncrossed.js";
import { refuted } from "../refuted.js";
import { findWhole, listWhole } from "../whole-paths.js";
import { Contest } from "./contest.js";
import { type Field, fieldOf } from "./field.js";
import { walkLong } from "./long-walk.js";
import { loopOf } from "./loop.js";
import { costOfPath, hasGoal, plainFloor } from "./measure.js";
import { Scoreboard } from "./scoreboard.js";

const SWEPT_RULES: readonly RuleName[] = [...PLAIN_RULES, ...BEST_RULES];
/** How long to look for a path that misses no square, before looking for the longest. */
const STEPS_FOR_A_TOUR = 2_000_000;
const MORE_STEPS_A_SQUARE = 200;
const UNTANGLING_STEPS_A_SQUARE = 100_000;
const BYTES_PER_LISTED_PATH = 200;

interface Search {
  readonly score: Scoreboard;
  readonly budget: Budget;
  readonly keepsTies: boolean;
  readonly seed?: Seed;
}

/** It gives the reason if there is no path at all. */
type Searching = Generator<Field, Unsolvable | null>;

export function asksForBest(problem: Problem): boolean {
  return hasGoal(problem) || problem.uncrossed;
}

/** At a limit, the best so far. */
export function findBest(problem: Problem, budget: Budget, seed?: Seed): Decision {
  const score = new Scoreboard(problem, budget);
  try {
    const refusal = finish(searchFor(problem, { score, budget, keepsTies: false, seed }));
    return score.answer ?? refusal ?? noPath(problem);
  } catch (error) {
    if (error instanceof GaveUpError && score.answer) return score.answer;
    throw error;
  }
}

/** Goes on from what the scoreboard has, until the best is proved. */
export function settleBest(problem: Problem, score: Scoreboard, budget: Budget): void {
  finish(searchFor(problem, { score, budget, keepsTies: false }));
}

/** The last is all the best paths. There is none if there is no path. */
export function bestFields(problem: Problem, budget: Budget): Iterable<Field> {
  return searchFor(problem, { score: new Scoreboard(problem, budget), budget, keepsTies: true });
}

/**
 * If some path misses no square, the longest paths are the tours: this gives the problem that asks for those.
 * It takes a search, so a count, a list or a sample does it once, before all else.
 */
export function asTours(problem: Problem, budget: Budget): Problem {
  const tour = problem.longest && !problem.uncrossed ? wholeTour(problem, budget) : undefined;
  if (tour?.status !== "solved") return problem;
  new Scoreboard(problem, budget).offer(plainFloor(problem), () => tour.cells);
  return { ...problem, ...NO_GOAL };
}

function searchFor(problem: Problem, search: Search): Searching {
  if (problem.squares > MAX_SHAPED_SQUARES) {
    const message = `The best path is sought among up to ${grouped(MAX_SHAPED_SQUARES)} squares, and this board has more.`;
    throw new InputError("too-large", message, { field: "board" });
  }
  return problem.longest ? longestPaths(problem, search) : bestTours(problem, search);
}

function* bestTours(problem: Problem, search: Search): Searching {
  const { score, budget, seed, keepsTies } = search;
  const first = findWhole({ ...problem, ...NO_GOAL }, budget, seed);
  if (first.status === "unsolvable") return first;
  const isSwept = isWithin(problem, SWEPT_RULES) && !isClued(problem) && problem.squares > 2;
  const cells = fits(problem, first.cells) ? first.cells : isSwept && untangled(problem, first.cells, search);
  if (cells) score.offer(costOfCells(problem, cells), () => cells);
  if (score.isProved && !keepsTies) return null;
  budget.check();
  return yield* isSwept ? contestOn(circuitOf(new MoveGraph(problem)), search) : byListing(problem, search);
}

/** Windows need an uncrossed tour to begin with. Where a tour seldom crosses itself, they can find one as the fewest crossings. */
function untangled(problem: Problem, cells: Uint32Array, { budget, seed }: Search): Uint32Array | undefined {
  const loosened: Problem = { ...problem, ...NO_GOAL, fewest: "crossings" };
  const crossings = costOfCells(loosened, cells);
  if (2 * crossings > problem.squares) return undefined;
  const score = new Scoreboard(loosened);
  score.offer(crossings, () => cells);
  withinSteps(budget, UNTANGLING_STEPS_A_SQUARE * problem.squares, (stint) =>
    finish(contestOn(circuitOf(new MoveGraph(loosened)), { score, budget: stint, keepsTies: false, seed })),
  );
  return score.cost === 0 ? score.answer?.cells : undefined;
}

function* contestOn(circuit: Circuit | null, { score, budget, seed, keepsTies }: Search): Searching {
  if (!circuit || (score.isProved && !keepsTies)) return null;
  const contest = new Contest(circuit, score, new Random(seed ?? ""), budget);
  const cells = score.answer?.cells;
  if (cells && cells.length > 1) contest.enter({ cost: score.cost, loop: loopOf(circuit, cells) });
  yield* contest.run(keepsTies);
  return null;
}

function* byListing(problem: Problem, { score, budget, keepsTies }: Search): Searching {
  const room = budget.memoryBytes / (BYTES_PER_LISTED_PATH + 4 * problem.squares);
  let ties: Uint32Array[] = [];
  for (const cells of listWhole({ ...problem, ...NO_GOAL }, budget)) {
    budget.spend(8 * cells.length);
    const cost = costOfCells(problem, cells);
    if (cost > score.cost || !fits(problem, cells)) continue;
    if (cost < score.cost) ties = [];
    score.offer(cost, () => cells);
    if (!keepsTies && score.isProved) return null;
    if (keepsTies && ties.push(cells) > room) throw new GaveUpError("memory");
  }
  score.raiseFloor(Infinity);
  if (ties.length > 0) yield fieldOf(ties);
  return null;
}

function* longestPaths(problem: Problem, search: Search): Searching {
  const { score, budget, seed, keepsTies } = search;
  const { squares, closed, start, end, movement } = problem;
  const tour = wholeTour(problem, budget, seed);
  if (tour?.status === "unsolvable") score.raiseFloor(plainFloor(problem) + 1);
  else if (tour && fits(problem, tour.cells)) {
    score.offer(plainFloor(problem), () => tour.cells);
    if (squares <= 2) yield fieldOf([tour.cells]);
    if (squares <= 2 || !keepsTies) return null;
  }

  const moves = new MoveGraph(problem);
  const isFree = !closed && !(start && end) && movement.required.size === 0;
  if (isFree && !problem.uncrossed && !score.answer) walkLong(moves, score, budget);
  if (squares > 2) yield* contestOn(colourlessCircuitOf(moves), search);
  if (score.isProved || !isFree) return null;
  // No move can be made, and so a square alone is as long a path as any.
  const only = Math.max(moves.start, moves.end);
  const paths = Array.from(only < 0 ? moves.cells : [moves.cells[only]], (cell) => Uint32Array.of(cell));
  score.offer(0, () => paths[0]);
  score.raiseFloor(0);
  yield fieldOf(paths);
  return null;
}

/** Undefined if it is hard to tell. */
function wholeTour(problem: Problem, budget: Budget, seed?: Seed): Decision | undefined {
  if (isClued(problem)) throw conflict("longest", "cannot go with a grid's clues, which number a whole tour.");
  const steps = STEPS_FOR_A_TOUR + MORE_STEPS_A_SQUARE * problem.squares;
  return withinSteps(budget, steps, (stint) => findWhole({ ...problem, ...NO_GOAL }, stint, seed));
}

function costOfCells(problem: Problem, cells: Uint32Array): number {
  return costOfPath(problem, squaresOf(cells, problem.board));
}

function fits(problem: Problem, cells: Uint32Array): boolean {
  return !problem.uncrossed || uncrossed.faults(true, squaresOf(cells, problem.board), problem).length === 0;
}

function noPath(problem: Problem): Unsolvable {
  const { longest, closed, uncrossed: isUncrossed } = problem;
  if (!longest) return refuted(problem, "search", "Every tour that meets the other rules crosses itself.");
  const kind = `${closed ? "closed " : ""}${isUncrossed ? "uncrossed " : ""}path`;
  return refuted(problem, "search", `No ${kind} meets the rules, however many squares it misses.`);
}
