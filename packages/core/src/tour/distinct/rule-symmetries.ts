import { type Square, sameSquare } from "../../board/square.js";
import { edgeBetween, endsOf } from "../../graph/graph.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import type { Permutation } from "../../graph/permutations.js";
import { isClued } from "../../rules/clues.js";
import { askRules } from "../../rules/table.js";

/** The shape's turns and reflections that turn each rule into itself, and so each solution into one. The identity is first. */
export function ruleSymmetries(moves: MoveGraph): Permutation[] {
  const { problem, graph, required } = moves;
  const clued = isClued(problem) ? [...problem.clues.values()].flat() : [];
  return moves.shapeSymmetries((image, transform) => {
    const moved = (square: Square): Square => moves.square(image[moves.vertex(square)]);
    const imageOf = (edge: number): number => {
      const [a, b] = endsOf(graph, edge);
      return edgeBetween(graph, image[a], image[b]);
    };
    for (let edge = 0; edge < graph.edges; edge++) if (imageOf(edge) < 0) return false;
    return (
      required.every((edge) => required.includes(imageOf(edge))) &&
      clued.every((square) => sameSquare(moved(square), square)) &&
      askRules(problem, (rule, value) => rule.isKeptBy(value, { transform, moved }, problem)).every(Boolean)
    );
  });
}
