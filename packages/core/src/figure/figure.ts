import type { Board } from "../board/board.js";
import type { Move } from "../board/movement.js";
import type { Square } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import type { Rules } from "../rules/names.js";

export const DIVISIONS = ["rows", "columns", "both"] as const;

/** One document: what a reader gives, a writer takes and a picture shows. */
export interface Figure {
  readonly board: Board;
  /** A solution or a tour, whole or not. Its steps count from 1. */
  readonly path?: readonly Square[];
  /** The numbers as they were written, if they leave blanks, skip or repeat: clues, a misprint, steps 33 to 64. */
  readonly grid?: Grid;
  /** The board is only the squares of the path, since a bare list of moves gave no other. It is not saved as known. */
  readonly isBoardGuessed?: boolean;
  readonly rules?: Rules;
  /** Squares to point out, such as those of a reason. */
  readonly marked?: readonly Square[];
  /** Moves to point out in a picture, each from its first square to its second. */
  readonly arrows?: readonly Move[];
  /** In a picture, a line between the top and bottom halves (`rows`) or the left and right, with each half's count of steps. */
  readonly divide?: (typeof DIVISIONS)[number];
  /** Text below a picture. */
  readonly caption?: string;
  readonly title?: string;
  /** The title of the set that it belongs to. */
  readonly setTitle?: string;
}
