import type { Board, Difficulty, Limits } from "@knight/core";
import type { Solver } from "@knight/core/internal";
import { briefly } from "./solution.js";

/** It is handed the part of the kind's solver that it needs, so that a page loads no other. */
export function levelOf(board: Board, limits: Limits, grader: Solver["grade"]): Difficulty | null {
  const graded = grader?.(board, briefly(limits));
  return graded?.status === "graded" ? graded.difficulty : null;
}
