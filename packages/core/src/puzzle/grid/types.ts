import type { Unknown } from "../../base/budget.js";
import type { Square } from "../../board/square.js";
import type { Unsolvable } from "../../board/verdict.js";
import type { Difficulty, HintStage } from "../types.js";

/**
 * Each of the first seven puts `number` on the first of the squares, and rests on the others.
 *
 * - `only-move`: it is the one blank that is a move from the second square.
 * - `between`: it is the one blank that is a move from both the others.
 * - `two-ways`: the path must enter and leave it, and has only the other two to do so by.
 * - `only-way`: every way across the blanks between the others has the number there.
 * - `only-number`: no other missing number can stand there, and still be joined to the known ones on either side.
 * - `trial`: its other square, the second, has just failed.
 * - `search`: no short argument decides, but a search completed the grid so.
 * - `choice`: the number can only go on one of the squares.
 * - `suppose`: the facts up to the next contradiction hold if the number is on the square.
 * - `no-way`: a contradiction: the missing numbers between the squares, or on from the one, have no way.
 * - `dead-end`: a contradiction: the path cannot both enter and leave the first square.
 */
export const GRID_FACT_KINDS = [
  "only-move",
  "between",
  "two-ways",
  "only-way",
  "only-number",
  "trial",
  "search",
  "choice",
  "suppose",
  "no-way",
  "dead-end",
] as const;
export type GridFactKind = (typeof GRID_FACT_KINDS)[number];

/** One link of an argument. It follows from the grid, and from the facts before it. */
export interface GridFact {
  readonly kind: GridFactKind;
  /** A contradiction has none. */
  readonly number?: number;
  readonly squares: readonly Square[];
}

interface Argued {
  readonly number: number;
  readonly square: Square;
  readonly message: string;
  readonly facts: readonly GridFact[];
}

/** The number that the weakest reasoning finds next. */
export interface GridHintMove extends Argued {
  readonly status: "move";
  readonly stages: readonly HintStage[];
}

/** The first number that was written, and still stands, with which the grid cannot be completed. */
export interface GridHintMistake extends Argued {
  readonly status: "mistake";
  /** Its place in `played`, counted from 1. */
  readonly step: number;
  /** Where it can go. */
  readonly better: Square;
  readonly stages: readonly HintStage[];
}

export type GridHint =
  GridHintMove | GridHintMistake | { readonly status: "finished"; readonly message: string } | Unsolvable | Unknown;

export interface GridStep extends Argued {
  /** The reasoning that this step needs. */
  readonly difficulty: Difficulty;
}

/** The level of a grid with exactly one completion, and a step for each blank. */
export type GridGrade =
  | { readonly status: "graded"; readonly difficulty: Difficulty; readonly steps: GridStep[] }
  | { readonly status: "not-unique" }
  | Unsolvable
  | Unknown;
