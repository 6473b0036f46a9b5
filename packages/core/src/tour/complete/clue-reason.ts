// Contradictions that a person can see between two clues, without trying to fill anything in.

import { changesColour } from "../../board/movement.js";
import type { Square } from "../../board/square.js";
import { type Unsolvable, unsolvable } from "../../board/verdict.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { colourOf, namesOf } from "../../reasons/naming.js";
import type { CluedProblem } from "../../rules/clues.js";
import { nameOf } from "../../rules/problem.js";
import { cluesWords } from "../../words/language.js";

export function clueReason(problem: CluedProblem, shape: MoveGraph): Unsolvable | null {
  const { board, squares: total, closed } = problem;
  const say = cluesWords(problem);
  const clues = [...problem.clues].sort(([a], [b]) => a - b);
  for (const [number, squares] of clues) {
    const where = namesOf(problem, squares);
    if (number > total) return clash(say.tooHigh({ number, squares: where, count: total }), squares);
    if (squares.length > 1) return clash(say.repeated({ number, squares: where }), squares);
  }

  const dark = changesColour(problem.movement, board) ? shape.colours : null;
  const surplus = dark ? 2 * dark.reduce((sum, isDark) => sum + isDark, 0) - total : 0;
  if (Math.abs(surplus) === 1 && clues.length > 0) {
    const [number, [square]] = clues[0];
    const colour = surplus > 0 ? "dark" : "light";
    if ((colourOf(problem, square) === colour) !== (number % 2 === 1)) {
      return unsolvable("colours", say.oddColour({ isDark: surplus > 0, number, square: nameOf(problem, square) }));
    }
  }

  const isWithin = reachTest(
    shape,
    clues.map(([, [square]]) => shape.vertex(square)),
  );
  for (let index = 0; index < clues.length - (closed && clues.length > 1 ? 0 : 1); index++) {
    const [number, [from]] = clues[index];
    const [next, [to]] = clues[(index + 1) % clues.length];
    const moves = (next - number + total) % total;
    const pair = { number, from: nameOf(problem, from), next, to: nameOf(problem, to), moves };
    const differ = colourOf(problem, from) !== colourOf(problem, to);
    if (dark && differ !== (moves % 2 === 1)) {
      return unsolvable("colours", say.apart({ ...pair, fault: differ ? "differ" : "match" }));
    }
    if (!isWithin(shape.vertex(from), shape.vertex(to), moves)) {
      return clash(say.apart({ ...pair, fault: "far" }), [from, to]);
    }
  }
  return null;
}

/** The clues force it at once, so the chain of deductions has no steps. */
function clash(message: string, squares: readonly Square[]): Unsolvable {
  return { status: "unsolvable", reason: { kind: "forced", message, squares, steps: [] } };
}

function reachTest(
  shape: MoveGraph,
  numbered: readonly number[],
): (from: number, to: number, moves: number) => boolean {
  const { firstArc, neighbour } = shape.graph;
  // By vertex, the last search that reached it. No search passes through a clue.
  const reached = new Float64Array(shape.order).fill(-1);
  for (const vertex of numbered) reached[vertex] = Infinity;
  let search = 0;
  return (from, to, moves) => {
    search++;
    for (let layer = [from], left = moves; left > 0 && layer.length > 0; left--) {
      const next: number[] = [];
      for (const vertex of layer) {
        for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
          if (neighbour[arc] === to) return true;
          if (reached[neighbour[arc]] >= search) continue;
          reached[neighbour[arc]] = search;
          next.push(neighbour[arc]);
        }
      }
      layer = next;
    }
    return false;
  };
}
