import type { Limits, Unknown } from "../../base/budget.js";
import type { RouteRules as BoardRules } from "../../board/route-parts.js";
import type { Notation, Square } from "../../board/square.js";
import type { Premise, RouteSolved, Unsolvable } from "../../board/verdict.js";
import type { Spoken } from "../../words/language.js";
import type { HintStage } from "../types.js";

export interface RouteRules extends BoardRules, Spoken {
  /** How messages name squares. Default: algebraic. */
  readonly notation?: Notation;
}

export interface RouteOptions extends RouteRules, Limits {}

export interface RoutePlayed {
  /** The squares landed on so far, with or without the knight's own first. Default: none. */
  readonly played?: readonly Square[];
}

export type { RouteSolved };

export type RouteResult = RouteSolved | Unsolvable | Unknown;

/** A route puzzle part of the way through. */
export interface RoutePosition {
  /** The knight's first square, then each one landed on. */
  readonly path: Square[];
  readonly knight: Square;
  /** Those that still stand. */
  readonly pawns: Square[];
  /** Where the knight may land next. */
  readonly legal: Square[];
  /** The squares that guards attack, and with `safe` those that standing pawns do. */
  readonly barred: Square[];
  readonly finished: boolean;
}

/** The first thing wrong with a route. */
export interface RouteFault {
  readonly kind: "not-a-move" | "blocked" | "guarded" | "unsafe" | "unfinished";
  /** The move, counted from 1. For `unfinished`, the number of moves made. */
  readonly step: number;
  /** The square landed on, then the piece that bars it, if any. For `unfinished`, what is still to be reached. */
  readonly squares: readonly Square[];
  readonly message: string;
}

/** The first move after which the fewest moves were out of reach. */
export interface RouteSlip {
  /** Counted from 1. */
  readonly step: number;
  readonly square: Square;
  /** A move that would have kept to a shortest route. */
  readonly better: Square;
}

/** A pupil's route, judged. */
export interface RouteReport {
  readonly status: "checked";
  /** Every move is legal, and the route does all that the puzzle asks. */
  readonly valid: boolean;
  readonly moves: number;
  /** The knight's first square, then each one landed on before any illegal move. */
  readonly path: Square[];
  readonly fault?: RouteFault;
  /** The shortest route, or the best found within the limits. Absent if there is none, or none was found. */
  readonly best?: RouteSolved;
  /** For a valid route: how many more moves it makes than `best`. */
  readonly extra?: number;
  readonly slip?: RouteSlip;
  readonly message: string;
}

/**
 * - `distance`: the square is `count` moves from the knight.
 * - `tempting`: if the pawn on the square is taken first, finishing takes `count` moves.
 * - `barred`: the knight may not land on the squares, though they are a move away.
 * - `fewest`: from the square, `count` moves would have finished.
 * - `detour`: by way of the square it takes `count`, or with none it cannot be done.
 */
export const ROUTE_FACT_KINDS = ["distance", "tempting", "barred", "fewest", "detour"] as const;
export type RouteFact = Premise<(typeof ROUTE_FACT_KINDS)[number]>;

/** The next move of a shortest route, and why. */
export interface RouteHintMove {
  readonly status: "move";
  readonly square: Square;
  /** The pawn to capture next, or else the end. */
  readonly target: Square;
  /** The moves to `target`, and to the finish, this one included. */
  readonly distance: number;
  readonly movesLeft: number;
  /** A pawn that is at least as near as `target`, and the moves to the finish if it is taken first. */
  readonly tempting?: { readonly square: Square; readonly movesLeft: number };
  readonly stages: readonly HintStage[];
  /** The stage `why`, as data. */
  readonly facts: readonly RouteFact[];
  readonly message: string;
}

export interface RouteHintMistake extends RouteSlip {
  readonly status: "mistake";
  /** The moves that it cost, or null if it left no route at all. */
  readonly extra: number | null;
  readonly stages: readonly HintStage[];
  /** The stage `why`, as data. */
  readonly facts: readonly RouteFact[];
  readonly message: string;
}

export type RouteHint =
  RouteHintMove | RouteHintMistake | { readonly status: "finished"; readonly message: string } | Unsolvable | Unknown;
