import type { Board, Count, Difficulty, Fix, Hint, Rules, Size, Square, Unknown, Unsolvable } from "@knight/core";

export interface TourQuestion {
  readonly topic: "tour";
  readonly board: Board;
  readonly rules: Rules;
  readonly start: Square | null;
  readonly seed: number;
}

export interface BoardQuestion {
  readonly topic: "verdict" | "count" | "full-count" | "grade" | "starts" | "fixes" | "trace";
  readonly board: Board;
}

export interface PuzzleQuestion {
  readonly topic: "puzzle";
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

export interface ExportQuestion {
  readonly topic: "export";
  readonly path: string;
  readonly title: string | undefined;
  /** A bare board, or the question whose answer is to be drawn on it. */
  readonly subject: Board | BoardQuestion | TourQuestion;
}

/** Work for the other thread. Two questions are the same if their fields are identical. */
export type Question =
  | BoardQuestion
  | TourQuestion
  | ExportQuestion
  | { readonly topic: "hint"; readonly board: Board; readonly played: readonly Square[] }
  | PuzzleQuestion;

/** A path in typed arrays, which cross between threads without holding up the keys. */
export interface Route {
  readonly status: "solved";
  readonly cells: Uint32Array;
  /** By cell, its place in the path from 1, or 0. */
  readonly places: Uint32Array;
}

export type Decided = Route | Unsolvable | Unknown;

export const BACKTRACK = -1;

/** The plain recursion's moves, each the cell that it captures or BACKTRACK. */
export interface Trace {
  readonly moves: Int32Array;
  readonly end: "solved" | "failed" | "cut-short";
}

/** What questions find out. Each fills in its own fields, or `failure`. */
export interface Findings {
  readonly verdict?: Decided;
  /** Up to a cap. */
  readonly count?: Count;
  readonly fullCount?: Count;
  /** Null unless there is exactly one solution. */
  readonly difficulty?: Difficulty | null;
  readonly starts?: readonly Square[];
  readonly fixes?: { readonly list: readonly Fix[]; readonly complete: boolean; readonly bestRun: string };
  readonly hint?: Hint;
  readonly trace?: Trace;
  readonly tour?: Decided;
  readonly classification?: string;
  readonly puzzle?: Board;
  readonly failure?: string;
}

export function sameQuestion(a: Question, b: Question): boolean {
  const fields = new Map(Object.entries(b));
  return Object.entries(a).every(([name, value]) => fields.get(name) === value);
}
