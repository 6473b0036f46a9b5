// Tours with no trace of how the first was found. An end of the path moves to a square next to it, and the stretch
// between turns round: Mansfield's "backbite". A move and its undoing are equally likely, so in the long run so is
// every tour that can be reached.
import type { Budget } from "../../base/budget.js";
import { InputError } from "../../base/errors.js";
import type { Random } from "../../base/random.js";
import { edgeBetween } from "../../graph/graph.js";
import { MoveGraph } from "../../graph/move-graph.js";
import { decidePath } from "../../reasons/decide-path.js";
import type { Problem } from "../../rules/problem.js";
import { generatorWords, type Wording } from "../../words/language.js";
import { inTurn } from "../../words/phrases.js";

/** For each square and each direction of the piece. */
const BITES = 25;
/** A closed tour is waited for through so many times the bites of mixing. Few leapers' paths close so seldom. */
const PATIENCE = 20;

interface MixedTours {
  readonly graph: MoveGraph;
  /** The vertices in order. */
  draw(random: Random): Int32Array;
}

/** Throws an InputError if the problem has no tour. */
export function mixedTours(problem: Problem, budget: Budget): MixedTours {
  const find = (seed: number): Uint32Array => {
    const found = decidePath(problem, budget, seed);
    if (found.status === "solved") return found.cells;
    const message: Wording = (spoken) =>
      inTurn(
        generatorWords(spoken).noTour({ isClosed: problem.closed }),
        (spoken.lang ?? "en") === "en" && found.reason.message,
      );
    throw new InputError("impossible", message, { field: problem.board.mask ? "shape" : "size" });
  };
  find(0);
  const graph = new MoveGraph(problem);
  // Bites cannot reach every tour of a narrow board, so each draw starts from one of its own.
  return { graph, draw: (random) => mixed(graph, graph.verticesAt(find(random.below(2 ** 31))), random, budget) };
}

function mixed({ graph, problem }: MoveGraph, path: Int32Array, random: Random, budget: Budget): Int32Array {
  const { order, firstArc, neighbour } = graph;
  const directions = problem.movement.piece.offsets.length;
  const last = order - 1;
  const stepOf = new Int32Array(order);
  for (let step = 0; step < order; step++) stepOf[path[step]] = step;
  const turnRound = (from: number, to: number): void => {
    budget.spend((to - from) >> 4);
    for (let low = from, high = to; low < high; low++, high--) {
      const vertex = path[low];
      path[low] = path[high];
      path[high] = vertex;
      stepOf[path[low]] = low;
      stepOf[vertex] = high;
    }
  };

  const bites = BITES * order * directions;
  let kept: Int32Array = path.slice();
  for (let bite = 1; bite <= PATIENCE * bites; bite++) {
    const choice = random.below(2 * directions);
    const end = path[choice & 1 ? last : 0];
    const arc = firstArc[end] + (choice >> 1);
    if (arc < firstArc[end + 1]) {
      if (choice & 1) turnRound(stepOf[neighbour[arc]] + 1, last);
      else turnRound(0, stepOf[neighbour[arc]] - 1);
    }
    budget.spend(1);
    if (bite < bites || (problem.closed && edgeBetween(graph, path[0], path[last]) < 0)) continue;
    kept = path;
    break;
  }
  const shift = problem.closed ? random.below(order) : 0;
  const tour = kept.map((_, step) => kept[(step + shift) % order]);
  return random.below(2) === 0 ? tour : tour.reverse();
}
