// What a sheet needs of a kind of puzzle.
import type { Board, Figure, Limits, Notation, Square, Verdict } from "@knight/core";
import type { Ruled, Spoken } from "@knight/core/internal";

export type Asking = Limits & Spoken & { readonly notation?: Notation };

/** Half of the band at the top of a sheet. */
export interface Panel {
  readonly figure: Figure;
  readonly heading: string;
  readonly text: string;
}

export interface Solved {
  readonly board: Ruled<Board>;
  readonly path: readonly Square[];
}

export interface SheetKind {
  /** A key must be right, so a solution that is given is not taken on trust. */
  solve(board: Ruled<Board>, given: readonly Square[] | null | undefined, options: Asking): Verdict;
  /** Its sentences of the sheet's instructions. */
  task(board: Ruled<Board>, spoken: Spoken): string[];
  /** For the caption: what anyone can see, such as "12 pawns". */
  size(board: Ruled<Board>, spoken: Spoken): string;
  /** For the caption, in place of a level. */
  aim?(solved: Solved, spoken: Spoken): string;
  /** How many squares are to be listed under the board. `path` is empty if there is no solution. */
  steps(solved: Solved): number;
  /** The key's picture. */
  key(solved: Solved): Figure;
  /** Its sentences at the top of the key. */
  keyNotes?(board: Board, spoken: Spoken): string[];
  /** How its piece moves. */
  moves(board: Ruled<Board>, spoken: Spoken): Panel;
  /** Small puzzles like it, each of which `example` can work through. */
  samples(board: Ruled<Board>): Iterable<Board>;
  /** `answer` lists the squares. */
  example(solved: Solved, answer: string, options: Asking): Omit<Panel, "heading">;
}
