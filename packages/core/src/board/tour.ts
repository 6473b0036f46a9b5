import type { Size, Square } from "./square.js";

/** A board's rows with a step number, from 1, on each square: 0 where it is blank, null where there is no square. */
export type Grid = readonly (readonly (number | null)[])[];

/** A path as someone wrote it down, right or wrong. */
export interface Tour extends Size {
  readonly path: Square[];
  /** Present if it was written as a numbered grid, whose holes, blanks and repeated numbers a path cannot show. */
  readonly grid?: Grid;
  /** Present if what the grid leaves out could be squares that the path misses. Only a board lets `check` call it valid. */
  readonly doubt?: string;
}
