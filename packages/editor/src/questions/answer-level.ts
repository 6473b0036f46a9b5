import type { Board, Difficulty, Limits } from "@knight/core";
import { kindOf, type Solver } from "@knight/core/internal";
import type { Entry, Findings, LevelsQuestion } from "./questions.js";
import { briefly } from "./solution.js";

/** It is handed the part of the kind's solver that it needs, so that a page loads no other. */
export function levelOf(board: Board, limits: Limits, grader: Solver["grade"]): Difficulty | null {
  const graded = grader?.(board, briefly(limits));
  return graded?.status === "graded" ? graded.difficulty : null;
}

export function answerLevels(
  { entries, kind }: LevelsQuestion,
  limits: Limits,
  graderOf: (board: Board) => Solver["grade"],
): Findings {
  const hasLevel = ({ board }: Entry): boolean =>
    (board.knight !== null || kind === "grid") && levelOf(board, limits, graderOf(board)) !== null;
  return { allHaveLevels: entries.filter(({ board }) => kindOf(board) === kind).every(hasLevel) };
}
