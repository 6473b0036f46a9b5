import type { Limits, Unknown } from "../base/budget.js";
import type { Seed } from "../base/random.js";
import type { Board, BoardSpec } from "../board/board.js";
import type { Leaper } from "../board/leaper.js";
import type { Move } from "../board/movement.js";
import type { Size, Square } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import type { Reason, RouteSolved, Solved, Unsolvable } from "../board/verdict.js";
import type { Spoken } from "../words/language.js";
import type { Fact } from "./facts.js";

/** The levels, easiest first. A puzzle's level is the weakest reasoning that finds its one solution. */
export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * Capture puzzles with exactly one solution; at least one; or none, though the colours allow one and a single change
 * would give one. Or route puzzles, with exactly one shortest route. Or grids to fill in, with exactly one completion.
 */
export const PUZZLE_KINDS = ["unique", "solvable", "unsolvable", "route", "grid"] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export interface GridRules {
  /** The piece: `king` for a Hidato, `wazir` for a Numbrix. Default: the knight. */
  readonly leaper?: Leaper;
  /** The last number is a move from the first. */
  readonly closed?: boolean;
}

/** A generated puzzle. Plain data: it can be written as JSON. */
export interface Puzzle {
  /** Holds the board: see `boardFromId`. */
  readonly id: string;
  /**
   * A line for each row, of `k`, `p` and `-`; in a route puzzle also `#` for a blocker, and `q`, `r`, `b` or `n`. A
   * grid has its numbers, with `.` for a blank and `#` for a hole.
   */
  readonly board: string;
  /** The knight's square, then each one landed on; or a grid's squares, from its 1. Null for the kind `unsolvable`. */
  readonly solution: Square[] | null;
  /** Null unless the puzzle is of the kind `unique` or `grid`. */
  readonly difficulty: Difficulty | null;
  /** A capture puzzle has none, nor any of those below. */
  readonly kind?: "route" | "grid";
  /** A grid's clues. */
  readonly grid?: Grid;
  /** Those of a grid, unless it is a knight's open tour. */
  readonly rules?: GridRules;
  /** A route's fewest. */
  readonly moves?: number;
  readonly end?: Square;
  readonly safe?: boolean;
}

/** What to generate. The same options give the same puzzles; the limits only decide whether the run finishes. */
export interface GenerateOptions extends Limits, Spoken, GridRules {
  /**
   * A number, or the fewest and the most, between which it rises through the run. A route with 0 is a maze. Every kind
   * but `grid` needs it.
   */
  readonly pawns?: number | readonly [from: number, to: number];
  /** Default: 8x8. */
  readonly size?: Size;
  /** Default: 1. */
  readonly count?: number;
  /** `rising` shares the puzzles evenly among the levels, easiest first. Default: any level. */
  readonly difficulty?: Difficulty | "rising";
  /** Default: `unique`. */
  readonly kind?: PuzzleKind;
  /** Default: 0. */
  readonly seed?: Seed;
  /** Keeps pawns off the first and last ranks, where chess sites refuse them. Default: false. */
  readonly avoidBackRanks?: boolean;
  /** Only puzzles that need a trial even when they are worked from both ends. Default: false. */
  readonly tough?: boolean;
  /** For routes: the number of blocked squares. Default: 0. */
  readonly blocked?: number;
  /** For routes: the number of guards. Default: 0. */
  readonly guards?: number;
  /** For routes: the knight may not land where a pawn could capture it. Default: false. */
  readonly safe?: boolean;
  /** For routes: the length of the shortest. Default: any that needs a quiet move. */
  readonly moves?: number;
  /** For grids, in place of `size`: a board whose squares are to be numbered. */
  readonly shape?: Board | BoardSpec;
  /** Hears, at the end of the run, where it has less variety or fewer levels than one would expect. */
  readonly onNote?: (note: string) => void;
}

/** One capture of a solution, and how a person would find it. */
export interface GradeStep {
  /** The pawn to capture. */
  readonly square: Square;
  /** The reasoning that this step needs. */
  readonly difficulty: Difficulty;
  /** The other captures on offer, which all lose. */
  readonly ruledOut: readonly Square[];
  /** Whole sentences, fit to read aloud. */
  readonly message: string;
  /** The argument of the message, as data. */
  readonly facts: readonly Fact[];
}

/** The level of a puzzle with exactly one solution, and that solution as a step for each pawn. */
export interface Graded {
  readonly status: "graded";
  readonly difficulty: Difficulty;
  readonly steps: GradeStep[];
}

export type Grade = Graded | { readonly status: "not-unique" } | Unsolvable | Unknown;

/** The parts of a hint, in the order in which they give more away. */
export const HINT_STAGES = ["look", "why", "move"] as const;

/** One part of a hint: what to say, and what to show on the board meanwhile. */
export interface HintStage {
  readonly stage: (typeof HINT_STAGES)[number];
  readonly message: string;
  /** Squares to highlight. */
  readonly squares: readonly Square[];
  /** Lines to draw. */
  readonly moves: readonly Move[];
}

/** A capture that keeps the puzzle solvable, and why. */
export interface HintMove {
  readonly status: "move";
  readonly square: Square;
  readonly message: string;
  /** Where to look, why, and the move. */
  readonly stages: readonly HintStage[];
  /** Why the captures that lose do so. */
  readonly facts: readonly Fact[];
}

/** The first capture after which the puzzle could no longer be solved. */
export interface HintMistake {
  readonly status: "mistake";
  /** Its place in `played`, counted from 1. */
  readonly step: number;
  readonly square: Square;
  /** A capture that would have kept the puzzle solvable. */
  readonly better: Square;
  /** Why the position after the mistake has no solution. */
  readonly reason: Reason;
  readonly message: string;
  /** Which capture lost, why, and the better one. */
  readonly stages: readonly HintStage[];
  /** Why it loses, in the position before it. */
  readonly facts: readonly Fact[];
}

/** `finished`: every pawn is captured. `unsolvable`: the puzzle had no solution before any capture. */
export type Hint =
  HintMove | HintMistake | { readonly status: "finished"; readonly message: string } | Unsolvable | Unknown;

/** A single change that makes a board solvable. */
export interface Fix {
  readonly change: "add-pawn" | "remove-pawn" | "move-knight";
  /** The pawn's square, or the empty square that the knight moves to. */
  readonly square: Square;
  readonly message: string;
}

/** What can be done with a board that has no solution. */
export interface Suggested extends Unsolvable {
  /** The most pawns that were captured in one run. Unless `proved`, a longer run may exist, of up to `atMost`. */
  readonly best: {
    readonly captures: number;
    /** The knight's square, then each capture. */
    readonly path: Square[];
    readonly proved: boolean;
    readonly atMost: number;
    readonly message: string;
  };
  readonly fixes: Fix[];
  /** False if a limit came before every single change had been tried. */
  readonly fixesComplete: boolean;
  /** The fewest moves if quiet ones are allowed, as `route` gives them. Left out if a limit came before any was found. */
  readonly route?: RouteSolved | Unsolvable;
}

/** A board that is solvable already gets its solution. */
export type Suggestions = Suggested | Solved | Unknown;
