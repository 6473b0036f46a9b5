// Work that may take long, as data that can be sent to a worker, and what comes back.
import type {
  Board,
  Count,
  Difficulty,
  Figure,
  Fix,
  LeaperName,
  Rules,
  Score,
  Seed,
  Size,
  Square,
  Turn,
  Unknown,
  Unsolvable,
} from "@knight/core";
import type { AnyHint, KindName, Outlook } from "@knight/core/internal";

/** A board and its name. One with no knight may have a tour, whole or begun, and that its rules. */
export type Entry = Pick<Figure, "board" | "title" | "path" | "rules">;

export interface BoardQuestion {
  readonly topic: "verdict" | "count" | "full-count" | "grade" | "starts" | "fixes" | "trace";
  readonly board: Board;
}

export interface HintQuestion {
  readonly topic: "hint" | "rest";
  readonly board: Board;
  readonly played: readonly Turn[];
}

/** Whether every puzzle of one kind in a set has a level. */
export interface LevelsQuestion {
  readonly topic: "levels";
  readonly kind: KindName;
  readonly entries: readonly Entry[];
}

export interface PuzzleQuestion {
  readonly topic: "puzzle";
  readonly kind: KindName;
  /** The piece of a grid. Default: the knight. */
  readonly leaper?: LeaperName;
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly seed: Seed;
}

interface AboutTours {
  readonly board: Board;
  readonly rules: Rules;
}

export interface TourQuestion extends AboutTours {
  readonly topic: "tour";
  readonly seed: number;
}

interface OutlookQuestion extends AboutTours {
  readonly topic: "outlook";
  readonly path: readonly Square[];
}

export interface TourCountQuestion extends AboutTours {
  readonly topic: "tour-count";
}

/** Two questions are the same if their fields are identical. */
export type Question =
  BoardQuestion | HintQuestion | LevelsQuestion | PuzzleQuestion | TourQuestion | OutlookQuestion | TourCountQuestion;

/** What a picture shows: a figure, or the question whose answer is to be drawn. */
export type Subject = Figure | BoardQuestion | TourQuestion;

/** A path in typed arrays, which cross between threads without holding up the keys. */
export interface Solution extends Partial<Score> {
  readonly status: "solved";
  readonly cells: Uint32Array;
  /** By cell, its place in the path from 1, or 0. Of several visits, the first counts. */
  readonly places: Uint32Array;
  /** Set on a route that was not proved the shortest: none has fewer moves than this. */
  readonly atLeast?: number;
}

export type Decided = Solution | Unsolvable | Unknown;

export const BACKTRACK = -1;

/** The plain recursion's moves, each the cell that it captures or BACKTRACK. */
export interface Trace {
  readonly moves: Int32Array;
  readonly end: "solved" | "failed" | "cut-short";
}

/** What questions find out. Each fills in its own fields, or `failure`. */
export interface Findings {
  /** For a route puzzle, its shortest route. */
  readonly verdict?: Decided;
  /** Up to a cap. */
  readonly count?: Count;
  readonly fullCount?: Count;
  /** Null unless there is exactly one solution. */
  readonly difficulty?: Difficulty | null;
  readonly allHaveLevels?: boolean;
  readonly starts?: readonly Square[];
  readonly fixes?: { readonly list: readonly Fix[]; readonly complete: boolean; readonly bestRun: string };
  readonly hint?: AnyHint;
  /** Whether the puzzle can be finished after the moves so far. */
  readonly rest?: Decided["status"];
  readonly trace?: Trace;
  readonly tour?: Decided;
  readonly classification?: string;
  readonly outlook?: Outlook;
  /** A sentence that says what was counted. */
  readonly tourCount?: string;
  readonly puzzle?: Board;
  readonly failure?: string;
}

export function sameQuestion(a: Question, b: Question): boolean {
  const fields = new Map(Object.entries(b));
  return Object.entries(a).every(([name, value]) => fields.get(name) === value);
}
