// Finds and lists tours under `symmetry`, `halves` and `magic`, on boards of more than four squares.

import type { Budget } from "../base/budget.js";
import { Random } from "../base/random.js";
import { withinSteps } from "../base/stint.js";
import { type Method, RETIRED, takeTurns } from "../base/turns.js";
import type { Decision, Unsolvable } from "../board/verdict.js";
import { edgeBetween } from "../graph/graph.js";
import { MoveGraph } from "../graph/move-graph.js";
import { decidePath } from "../reasons/decide-path.js";
import { quickReason, ruleReason } from "../reasons/quick-reason.js";
import type { Problem } from "../rules/problem.js";
import { hasNumberedRule } from "../rules/table.js";
import type { Cycle } from "../search/cycle-problem.js";
import { findCycle } from "../search/find-cycle.js";
import { listCycles } from "../search/list-cycles.js";
import { tryNumbered } from "./numbered/find-numbered.js";
import { halfBoardReason } from "./numbered/half-board.js";
import { magicReason } from "./numbered/magic-reason.js";
import { Numberings, quotasOf } from "./numbered/numbering.js";
import { pairsCanMeet, parityReason, quotaReason } from "./numbered/quota-reason.js";
import { siftedTours, suitsSifting } from "./numbered/sift.js";
import { walkedTours } from "./numbered/walked-tours.js";
import { refuted } from "./refuted.js";
import { type Folding, fold, stateOf, unfold } from "./symmetric/folding.js";
import { isOfKind, type Kind, kindsOf } from "./symmetric/kinds.js";

const FIRST_STEPS = 20_000;
const FIRST_STEPS_A_SQUARE = 500;

interface Plan {
  readonly moves: MoveGraph;
  readonly kinds: readonly Kind[];
}

/** The kinds of symmetry worth trying, or a reason that needs no search for a pattern. */
export function planOf(problem: Problem, budget: Budget): Plan | Unsolvable {
  const byRules = ruleReason(problem);
  if (byRules) return byRules;
  const moves = new MoveGraph(problem);
  budget.spend(2 * problem.squares);
  const symmetric = quickReason(problem, moves) ?? kindsOf(moves);
  if ("status" in symmetric) return symmetric;
  const quotas = quotasOf(moves);
  const message = quotaReason(problem, quotas) ?? magicReason(problem);
  if (message) return refuted(problem, "theorem", message);
  const paired = symmetric.filter((kind) => pairsCanMeet(kind, quotas));
  const clashes = paired.map((kind) => parityReason(moves, kind, quotas));
  const kinds = paired.filter((_, at) => clashes[at] === null);
  if (kinds.length > 0) return halfBoardReason(moves, budget) ?? { moves, kinds };
  if (clashes[0]) return refuted(problem, "theorem", clashes[0]);
  const split = quotas.map(({ name, wanted }) => `${wanted} in the ${name} half`).join(" and ");
  const pairs = "The first half of such a tour has one square from each pair that the symmetry exchanges";
  return refuted(problem, "theorem", `${pairs}, and no such choice puts ${split}.`);
}

export function foldingsOf({ moves, kinds }: Plan, budget: Budget): Folding[] {
  return kinds.flatMap((kind) => fold(moves, kind, budget) ?? []);
}

/** Turns a folding's cycles into tours, each as its vertices in the order of their numbers. */
function unfolder(folding: Folding): (cycle: Cycle) => Int32Array {
  const numberings = new Numberings(folding.moves);
  const ring = new Int32Array(folding.moves.order);
  return (cycle) => {
    unfold(folding, stateOf(folding, cycle), ring);
    numberings.measure(ring);
    return numberings.tour(ring, numberings.found[0]);
  };
}

interface Found {
  readonly folding: Folding;
  readonly tour: Int32Array;
}

/** A tour from any of the foldings, so that one that is hard to refute holds up no other. Those with none leave the set. */
function findInAny(foldings: Set<Folding>, squares: number, budget: Budget, random: Random): Found | null {
  const attempt = (folding: Folding, steps: number): Int32Array | typeof RETIRED | undefined => {
    if (hasNumberedRule(folding.moves.problem)) return tryNumbered(folding, steps, budget, random);
    const cycle = withinSteps(budget, steps, (stint) => findCycle(folding.quotient, stint, random));
    return cycle === null ? RETIRED : cycle && unfolder(folding)(cycle);
  };
  const methodFor =
    (folding: Folding): Method<Found> =>
    (steps) => {
      const tour = attempt(folding, steps);
      if (tour === RETIRED) foldings.delete(folding);
      return tour instanceof Int32Array ? { folding, tour } : tour;
    };
  return takeTurns(FIRST_STEPS + FIRST_STEPS_A_SQUARE * squares, Array.from(foldings, methodFor));
}

/** A half turn makes each line's sum follow from its opposite's, so magic tours are far commoner among symmetric ones. */
function shortCuts(problem: Problem, budget: Budget): Folding[] {
  if (!problem.magic || problem.symmetry) return [];
  const plan = planOf({ ...problem, symmetry: "half-turn", closed: true }, budget);
  return "status" in plan ? [] : foldingsOf(plan, budget);
}

/** A short cut's tours are closed, and may make a required move only in closing, which an open tour does not. */
function obeys({ closed }: Problem, { folding: { moves }, tour }: Found): boolean {
  return closed === moves.problem.closed || !moves.required.includes(closingEdge(moves, tour));
}

const closingEdge = ({ graph }: MoveGraph, tour: Int32Array): number =>
  edgeBetween(graph, tour[0], tour[tour.length - 1]);

export function findFoldedTour(problem: Problem, budget: Budget, random: Random): Decision {
  const plan = planOf(problem, budget);
  if ("status" in plan) return plan;
  const plain = decidePath(problem, budget);
  if (plain.status === "unsolvable") return plain;
  const foldings = foldingsOf(plan, budget);
  random.shuffle(foldings);
  const open = new Set([...shortCuts(problem, budget), ...foldings]);
  let found = findInAny(open, problem.squares, budget, random);
  for (; found && !obeys(problem, found); found = findInAny(open, problem.squares, budget, random))
    open.delete(found.folding);
  if (found) return { status: "solved", cells: plan.moves.cellsAt(found.tour) };
  const wanted = [
    problem.symmetry && "that symmetry",
    problem.halves && "that split between the halves",
    problem.magic && "those sums",
  ];
  const tours = problem.closed ? "closed tours" : "tours";
  return refuted(
    problem,
    "search",
    `There are ${tours}, but a full search finds none with ${wanted.filter(Boolean).join(" and ")}.`,
  );
}

export function* listFoldedTours(problem: Problem, budget: Budget): Generator<Uint32Array> {
  const plan = planOf(problem, budget);
  if ("status" in plan) return;
  const foldings = new Set([...shortCuts(problem, budget), ...foldingsOf(plan, budget)]);
  const random = new Random("");
  const listed: Folding[] = [];
  for (;;) {
    const found = findInAny(foldings, problem.squares, budget, random);
    if (!found) return;
    const { folding } = found;
    for (const tour of toursOf(found, budget)) {
      budget.spend(tour.length >> 2);
      const isNew = !listed.some((earlier) => isTourOf(earlier, tour));
      if (isNew && obeys(problem, { folding, tour })) yield plan.moves.cellsAt(tour);
    }
    // With no symmetry, that was every tour.
    if (folding.group.length === 1) return;
    listed.push(folding);
    foldings.delete(folding);
  }
}

/** A closed tour may be of two kinds, and an open one that happens to close may be a short cut's. */
function isTourOf(folding: Folding, tour: Int32Array): boolean {
  return folding.moves.problem.closed && isOfKind(folding, tour) && closingEdge(folding.moves, tour) >= 0;
}

function toursOf({ folding, tour }: Found, budget: Budget): Iterable<Int32Array> {
  const { problem } = folding.moves;
  if (!hasNumberedRule(problem)) return drawings(folding, budget);
  return problem.magic && suitsSifting(folding) ? siftedTours(folding, budget) : walkedTours(folding, budget, tour);
}

function* drawings(folding: Folding, budget: Budget): Generator<Int32Array> {
  const tourOf = unfolder(folding);
  for (const cycle of listCycles(folding.quotient, budget)) yield tourOf(cycle);
}
