// Finds, lists and counts the numberings that fit a grid's clues, under any rules.

import type { Budget } from "../../base/budget.js";
import { Random, type Seed } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { inTurns, type Search } from "../../base/turns.js";
import { hasSquare } from "../../board/board.js";
import { cellOf, type Square, squareOf, squaresOf } from "../../board/square.js";
import { type Decision, type Unsolvable, unsolvable } from "../../board/verdict.js";
import { MoveGraph } from "../../graph/move-graph.js";
import { directionsOf, type PathCount } from "../../paths/sum.js";
import type { CluedProblem } from "../../rules/clues.js";
import { NO_PATTERN, type Problem } from "../../rules/problem.js";
import { hasNumberedRule, isPatterned, ruleFaults } from "../../rules/table.js";
import { cluesWords } from "../../words/language.js";
import { type FirstHalf, firstHalvesOf } from "../indian/first-halves.js";
import { repeated } from "../indian/indian.js";
import { countTours, findTour, listTours, methodFor } from "../methods.js";
import { magicReason } from "../numbered/magic-reason.js";
import { numberedTours, unfolded } from "../numbered/numbered-tours.js";
import { type Clues, Ring } from "../numbered/ring.js";
import { tally } from "../numbered/tally.js";
import { rectangleRefusal } from "../rectangle/rectangle.js";
import { refuted } from "../refuted.js";
import { MOST_TINY_SQUARES, siftTours } from "../sifting.js";
import { kindsOf } from "../symmetric/kinds.js";
import { clueReason } from "./clue-reason.js";

/** The steps for asking whether the shape has a tour at all. Clues can make a hard shape easy. */
const SHAPE_STEPS = 1_000_000;
const SHAPE_STEPS_A_SQUARE = 200;
const MOST_SQUARES_UNASKED = 200;
/** A count lists this many first, since listing learns where a hard puzzle is hard. */
const MOST_LISTED = 100n;

export function findCompletion(problem: CluedProblem, budget: Budget, seed?: Seed): Decision {
  const whole = wholeOf(problem);
  if (!whole) {
    const first = listCompletions(problem, budget, seed).next();
    return first.done ? first.value : { status: "solved", cells: first.value };
  }
  const found = plainReason(problem, new MoveGraph(problem)) ?? findTour(whole.problem, budget, seed);
  return found.status === "solved" ? { ...found, cells: whole.renumber(found.cells) } : found;
}

/** Each numbering once. At the end it returns why there is none, which is of use only if none came. */
export function* listCompletions(
  problem: CluedProblem,
  budget: Budget,
  seed: Seed = "",
): Generator<Uint32Array, Unsolvable> {
  const shape = new MoveGraph(problem);
  // A small grid is mostly filled in before the first pause, and then its shape needs no asking.
  let isShapeInDoubt = shape.order <= MOST_SQUARES_UNASKED;
  let reason = plainReason(problem, shape) ?? (isShapeInDoubt ? null : shapeReason(problem, budget));
  for (const cells of reason ? [] : searchFor(problem, shape, budget, new Random(seed))) {
    if (cells) yield cells;
    else if (isShapeInDoubt) reason = shapeReason(problem, budget);
    isShapeInDoubt = false;
    if (reason) break;
  }
  return (
    reason ??
    (isShapeInDoubt ? shapeReason(problem, budget) : null) ??
    unsolvable("search", cluesWords(problem).noCompletion())
  );
}

/** How many `listCompletions` yields. A numbering has a direction, so `directed` is the same. */
export function countCompletions(problem: CluedProblem, budget: Budget, limit?: bigint): PathCount {
  const found = countPast(problem, budget, limit);
  const exact = limit === undefined || found < limit;
  const count = exact ? found : limit;
  return { count, directed: count, exact };
}

/** Their number, or any number from `limit` up to that. */
function countPast(problem: CluedProblem, budget: Budget, limit?: bigint): bigint {
  const whole = wholeOf(problem);
  if (whole)
    return plainReason(problem, new MoveGraph(problem)) ? 0n : countTours(whole.problem, budget, limit).directed;
  let listed = 0n;
  for (const cells of listCompletions(problem, budget)) {
    if (++listed === limit) break;
    if (listed !== MOST_LISTED || isPatterned(problem)) continue;
    const shape = new MoveGraph(problem);
    const folding = unfolded(shape);
    if (folding) return tally(Ring.of(folding, cluesOf(problem, shape)), shape.verticesAt(cells), budget, limit);
  }
  return listed;
}

/** There is a clue, and `clueReason` has found no fault. */
function* searchFor(problem: CluedProblem, shape: MoveGraph, budget: Budget, random: Random): Search<Uint32Array> {
  const whole = wholeOf(problem);
  if (whole) {
    const goesBothWays = directionsOf(whole.problem) === 2;
    for (const cells of listTours(whole.problem, budget)) {
      yield whole.renumber(cells);
      if (goesBothWays) yield whole.renumber(cells.map((_, step) => cells.at(-step) ?? 0));
    }
  } else if (problem.squares <= MOST_TINY_SQUARES || methodFor(problem) === "sifted") {
    yield* siftTours(problem, budget);
  } else if (problem.indian) {
    const halves = firstHalvesOf(problem, budget);
    if (!("status" in halves)) yield* inTurns(halves.map((half) => indianTours(problem, half, budget, random)));
  } else {
    const kinds = kindsOf(shape);
    if ("status" in kinds) return;
    for (const tour of numberedTours(shape, kinds, cluesOf(problem, shape), budget, random)) {
      yield tour && shape.cellsAt(tour);
    }
  }
}

function cluesOf({ clues }: CluedProblem, shape: MoveGraph): Clues {
  return new Map(Array.from(clues, ([number, [square]]) => [number, shape.vertex(square)]));
}

/** Where the clues are no more than a tour's ends, or would be if a closed one were numbered from one of them. */
function wholeOf(problem: CluedProblem): { problem: Problem; renumber: (cells: Uint32Array) => Uint32Array } | null {
  const { clues, ...unclued } = problem;
  const { squares, closed } = unclued;
  if (clues.size > 2) return null;
  for (const first of closed && !hasNumberedRule(problem) ? clues.keys() : [1]) {
    const last = first === 1 ? squares : first - 1;
    if ([...clues.keys()].some((number) => number !== first && number !== last)) continue;
    const [start = null, end = null] = [first, last].map((number) => clues.get(number)?.[0]);
    return {
      problem: { ...unclued, start, end },
      renumber: (cells) => cells.map((_, step) => cells[(step + squares - first + 1) % squares]),
    };
  }
  return null;
}

/** The clues of the second half are clues of the first too. */
function* indianTours(problem: CluedProblem, first: FirstHalf, budget: Budget, random: Random): Search<Uint32Array> {
  const { board, squares, start, end } = first.half;
  const clues = new Map<number, readonly Square[]>();
  const ends: [number, (Square | null)[]][] = [
    [1, [start]],
    [squares, [end]],
  ];
  for (const [number, [square]] of [...problem.clues, ...ends]) {
    const own = ((number - 1) % squares) + 1;
    const cell = square ? cellOf(square, board) - (number > squares ? first.shift : 0) : -1;
    const here = squareOf(cell, board);
    if (cell < 0 || !hasSquare(board, here) || cellOf(clues.get(own)?.[0] ?? here, board) !== cell) return;
    clues.set(own, [here]);
  }
  if (new Set(Array.from(clues.values(), String)).size < clues.size) return;
  const half = { ...first.half, clues };
  const shape = new MoveGraph(half);
  for (const path of clueReason(half, shape) ? [] : searchFor(half, shape, budget, random)) {
    const cells = path && repeated(path, first.shift);
    budget.spend(squares);
    yield cells && ruleFaults(squaresOf(cells, board), problem).length === 0 ? cells : null;
  }
}

/** A reason that needs no search. */
function plainReason(problem: CluedProblem, shape: MoveGraph): Unsolvable | null {
  const refusal = clueReason(problem, shape) ?? rectangleRefusal(problem);
  if (refusal) return refusal;
  const noMagic = magicReason(problem);
  if (noMagic) return refuted(problem, "theorem", noMagic);
  const kinds = problem.symmetry && shape.order > MOST_TINY_SQUARES ? kindsOf(shape) : [];
  return "status" in kinds ? kinds : null;
}

/** Why there is no tour between the given ends, whatever the other clues. */
function shapeReason(problem: Problem, budget: Budget): Unsolvable | null {
  const decide = (stint: Budget): Decision => findTour({ ...problem, ...NO_PATTERN }, stint);
  const verdict = withinSteps(budget, SHAPE_STEPS + SHAPE_STEPS_A_SQUARE * problem.squares, decide);
  return verdict?.status === "unsolvable" ? verdict : null;
}
