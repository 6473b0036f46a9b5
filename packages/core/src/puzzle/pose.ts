import { InputError } from "../base/errors.js";
import type { Board, BoardSpec } from "../board/board.js";
import type { Notation, Square } from "../board/square.js";
import { bareProblem, type Problem } from "../rules/problem.js";
import type { Spoken } from "../words/language.js";

/** A problem with a knight and no further rules. */
export interface PuzzleProblem extends Problem {
  readonly start: Square;
}

export function posePuzzle(
  board: Board | BoardSpec,
  options: Spoken & { readonly notation?: Notation } = {},
): PuzzleProblem {
  const problem = bareProblem(board, options.notation, options.lang);
  if (problem.start) return { ...problem, start: problem.start };
  const message = "The board has no knight, so it is a shape to tour, not a puzzle. Mark the knight's square with k.";
  throw new InputError("invalid", message, { field: "board" });
}
