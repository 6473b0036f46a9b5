// The tours that bear some clues, or none, under `halves`, `magic` and `symmetry`: one search for each way to be symmetric.

import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import { inTurns, type Search } from "../../base/turns.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { colourlessCircuitOf } from "../../paths/circuit.js";
import { type Folding, fold } from "../symmetric/folding.js";
import { isOfKind, type Kind } from "../symmetric/kinds.js";
import { toursOn } from "./hunches.js";
import { type Clues, Ring } from "./ring.js";
import { someStartsOf, startingOn } from "./starts.js";

/** How many pauses of its search a start is given the first time round. */
const FIRST_PATIENCE = 2;

/** The board as it is, with one apex at most. Null if the closing move is none. */
export function unfolded(moves: MoveGraph): Folding | null {
  const quotient = colourlessCircuitOf(moves);
  const group = [moves.cells.map((_, vertex) => vertex)];
  return quotient && { group, reversals: [], moves, quotient, cover: quotient.graph, foldedArc: quotient.graph.edgeOf };
}

/** Each tour's vertices in the order of their numbers. There is a clue, and there are more than four squares. */
export function numberedTours(
  moves: MoveGraph,
  kinds: readonly Kind[],
  clues: Clues,
  budget: Budget,
  random: Random,
): Search<Int32Array> {
  function* toursOf(folding: Folding, earlier: readonly Kind[]): Search<Int32Array> {
    for (const tour of toursBearing(clues, folding, budget, random)) {
      // A closed tour with two axes is of two kinds.
      if (!tour || !moves.problem.closed || !earlier.some((kind) => isOfKind(kind, tour))) yield tour;
    }
  }
  return inTurns(
    kinds.flatMap((kind, at) => {
      const folding = kind.group.length === 1 ? unfolded(moves) : fold(moves, kind, budget);
      return folding ? [toursOf(folding, kinds.slice(0, at))] : [];
    }),
  );
}

/** With no clue, each start in turn is the clue, for longer each time round, until it gives a tour or is refuted. */
export function tourFromAnyStart(base: Folding, budget: Budget, random: Random): Int32Array | null {
  const starts = someStartsOf(base, random);
  random.shuffle(starts);
  const open = new Set(starts);
  for (let patience = FIRST_PATIENCE; open.size > 0; patience *= 4) {
    for (const start of open) {
      const folding = startingOn(base, start, budget);
      let pauses = 0;
      for (const tour of folding ? toursBearing(endsOf(folding.moves), folding, budget, random) : []) {
        if (tour) return tour;
        if (++pauses === patience) break;
      }
      if (pauses < patience) open.delete(start);
    }
  }
  return null;
}

function endsOf({ start, end, order }: MoveGraph): Clues {
  const clues = new Map([[1, start]]);
  return end < 0 ? clues : clues.set(order, end);
}

function toursBearing(clues: Clues, folding: Folding, budget: Budget, random: Random): Search<Int32Array> {
  function* toursOf(ring: Ring): Search<Int32Array> {
    for (const filled of toursOn(ring, budget, random)) yield filled && ring.tourOf(filled);
  }
  return inTurns(echoed(folding, clues).map((all) => toursOf(Ring.of(folding, all))));
}

/** The clues with their images, for each way that the symmetry could carry numbers, where those are few. */
function echoed({ group, reversals, moves: { order, problem } }: Folding, clues: Clues): Clues[] {
  if (group.length === 1 || (reversals.length > 0 && problem.closed)) return [clues];
  const laps = new Set([order / group.length, order - order / group.length]);
  const partners =
    reversals.length > 0
      ? [(number: number): number => order + 1 - number]
      : [...laps].filter(Number.isInteger).map((lap) => (number: number) => ((number - 1 + lap) % order) + 1);
  return partners.flatMap((partner) => {
    const all = new Map(clues);
    for (const [number, vertex] of all) {
      if ((all.get(partner(number)) ?? group[1][vertex]) !== group[1][vertex]) return [];
      all.set(partner(number), group[1][vertex]);
    }
    return new Set(all.values()).size === all.size ? [all] : [];
  });
}
