import { type Limits, withinLimits } from "../../base/budget.js";
import type { Board } from "../../board/board.js";
import { MoveGraph } from "../../graph/move-graph.js";
import { hasClues, poseClued } from "../../rules/clues.js";
import type { Ruled } from "../../rules/held.js";
import { EXPERT } from "../reasoning.js";
import { DIFFICULTIES, type Difficulty } from "../types.js";
import { levelToFind } from "./deductions.js";
import { Filling } from "./filling.js";

/** The level that `gradeGrid` would give, if deductions alone fill the grid. It needs none of the code that searches. */
export function levelWithoutSearch(board: Ruled<Board>, limits: Limits): Difficulty | null {
  const { rules } = board;
  if (!hasClues(board)) return null;
  const problem = poseClued(board, rules);
  const level = withinLimits(limits, (budget) => {
    const graph = new MoveGraph(problem);
    const filling = new Filling(graph, budget);
    for (const [number, squares] of problem.clues) {
      if (squares.length > 1 || !filling.fits(number, graph.vertex(squares[0]))) return null;
      filling.write(number, graph.vertex(squares[0]));
    }
    return levelToFind(filling, EXPERT);
  });
  return typeof level === "number" ? DIFFICULTIES[level] : null;
}
