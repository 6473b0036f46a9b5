// The kinds of puzzle. Each has three parts, kept apart so that a bundle takes only what it uses: a `Rulebook`, which
// needs no search; a `Solver`; and a `Maker`. Front ends reach them through `rulebookOf`, `solverOf` and `anyMaker`.
import { type Board, hasClueFrom } from "../board/board.js";
import type { Notation, Square } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import type { Spoken } from "../words/language.js";
import type { RouteFault } from "./route/types.js";
import type { Turn } from "./turn.js";

export const KIND_NAMES = ["capture", "route", "grid"] as const;
export type KindName = (typeof KIND_NAMES)[number];

export const kindOf = (board: Board): KindName => board.kind ?? (hasClueFrom(board, 2) ? "grid" : "capture");

/** A puzzle part of the way through. */
export interface Game {
  /** The knight's first square, then each one landed on. A grid has none until it is solved. */
  readonly path: readonly Square[];
  /** Where the piece stands. A grid has none. */
  readonly knight?: Square;
  /** Where it may land next, in reading order. In a grid, that depends on the number. */
  readonly moves: readonly Square[];
  /** The squares that enemies attack. */
  readonly barred: readonly Square[];
  /** A grid's numbers, given and written. */
  readonly numbers?: Grid;
  /** How many pawns still stand, or squares are blank. */
  readonly left: number;
  readonly status: "playing" | "solved" | "stuck";
}

export interface Played {
  /** The turns so far. Default: none. */
  readonly played?: readonly Turn[];
}

export interface MoveOptions extends Played, Spoken {
  /** How messages name squares. Default: algebraic. */
  readonly notation?: Notation;
}

/** Why a move is refused. */
export interface MoveFault {
  readonly kind:
    | Exclude<RouteFault["kind"], "unfinished">
    | ("no-pawn" | "finished")
    | ("hole" | "given" | "blank" | "taken" | "no-such-number");
  /** The square, then the piece or the number that bars it, if any. */
  readonly squares: readonly Square[];
  readonly message: string;
}

/** Each function throws InputError if a turn that has been played is illegal, or the board is no puzzle. */
export interface Rulebook {
  /** Whether only a solution in the fewest moves counts. */
  readonly wantsFewest: boolean;
  after(board: Board, played: readonly Turn[]): Game;
  /** Null if the turn is legal. */
  faultOf(board: Board, turn: Turn, options: MoveOptions): MoveFault | null;
}
