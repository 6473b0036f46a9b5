import type { Board, Progress, Rules, Square, Turn } from "@knight/core";
import type { Entry, Findings, PuzzleQuestion, Question } from "../questions/questions.js";
import { blankBoard, isShape, type Tool } from "./drawing.js";

export const MODES = ["edit", "play", "watch", "tours"] as const;
export type Mode = (typeof MODES)[number];

export type Overlay = "moves" | "starts" | "fixes";
export type Tone = "plain" | "good" | "bad";

/** The boards of a file, a link or a run of new puzzles. */
export interface BoardSet {
  /** The one at `at` is as it was before any edits: read them through `entriesOf`. */
  readonly entries: readonly Entry[];
  readonly at: number;
  /** They came to be played, so no mode shows an answer unasked. */
  readonly isSecret: boolean;
  /** They were made to order, and so can more be. */
  readonly isEndless?: boolean;
}

/** What undoing brings back. */
export interface Snapshot {
  readonly board: Board;
  readonly title: string | undefined;
  readonly cursor: Square;
  readonly set: BoardSet;
  /** In the history, only if moves had been made by hand. */
  readonly tour?: Touring;
}

export interface Touring {
  readonly rules: Rules;
  readonly onShape: boolean;
  /** Null while the engine finds the tour. */
  readonly byHand: Attempt<Square> | null;
  /** The tour by hand, meanwhile. */
  readonly setAside?: Attempt<Square>;
  readonly isCounting: boolean;
}

/** How a player has done on one puzzle. */
export interface Result {
  /** `solved-long`: a route with more moves than it needs. */
  readonly status: "started" | "solved-long" | "solved";
  /** Stages shown before it was solved. One that is seen again is not counted again. */
  readonly hints: number;
  /** How many stages of each hint have been seen, by the moves that it is about. */
  readonly hintsSeen?: Readonly<Record<string, number>>;
  /** A restart counts as one. */
  readonly takeBacks: number;
  readonly sawAnswer: boolean;
}

/** In a grid, the number that a tap writes, and which way the next ones count. */
export interface Pen {
  readonly number: number;
  readonly step: 1 | -1;
}

/** A puzzle being played, or a tour being tried by hand. */
export interface Attempt<Played extends Turn = Turn> {
  /** The squares landed on, after a puzzle's knight; or the numbers written. */
  readonly played: readonly Played[];
  /** What a restart took away, until the next move. */
  readonly cleared?: readonly Played[];
  /** Read it through `penOf`. */
  readonly pen?: Pen;
  /** How many stages of the hint have been asked for. */
  readonly hint: number;
  /** While moves are taken back as the hint asks: how many it wants left. */
  readonly backTo?: number;
  /** The player says that it cannot be done. */
  readonly claimsImpossible: boolean;
}

/** Everything that an editor knows, as plain data. Only `reduce` changes it. */
export interface Model extends Snapshot {
  readonly mode: Mode;
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
  /** A drag, and the state of things when it began. */
  readonly stroke: { readonly tool: Tool; readonly erases: boolean; readonly before: Snapshot } | null;
  readonly overlay: Overlay | null;
  readonly showsPath: boolean;
  /** The answer of this board of a secret set has been asked for. */
  readonly isRevealed: boolean;
  readonly countsAll: boolean;
  readonly play: Attempt;
  /** Whether to mark the legal moves, in Play and in a tour by hand. Finding them is part of the exercise. */
  readonly showsMoves: boolean;
  /** Whether Play works out the puzzle's level. */
  readonly showsLevel: boolean;
  /** By puzzle id. */
  readonly results: Readonly<Record<string, Result>>;
  readonly watch: {
    readonly recursion: boolean;
    readonly step: number;
    readonly running: boolean;
    readonly speed: number;
  };
  readonly tour: Touring;
  readonly seed: number;
  /** The last new puzzle that was asked for. */
  readonly order: PuzzleQuestion | null;
  /** What to do with that puzzle, while it has not come. */
  readonly ordering: "replace" | "append" | null;
  /** The last answer on each topic. Read them through `agendaOf`, which leaves out the stale. */
  readonly answers: { readonly [Topic in Question["topic"]]?: { question: Question; findings: Findings } };
  readonly progress: { readonly question: Question; readonly progress: Progress } | null;
  /** What came of the user's last action; if it was a move that was refused, with its square. */
  readonly note: { readonly text: string; readonly tone: Tone; readonly refused?: Square } | null;
}

export const NEW_ATTEMPT: Attempt<never> = { played: [], hint: 0, claimsImpossible: false };

export interface ModelOptions extends Partial<Pick<Model, "mode" | "results" | "seed" | "showsMoves" | "showsLevel">> {
  /** Default: an empty chessboard. */
  readonly entries?: readonly Entry[];
  readonly at?: number;
}

export function createModel(options: ModelOptions = {}): Model {
  const { mode = "edit", results = {}, seed = 0, showsMoves = false, showsLevel = false } = options;
  const entries = options.entries?.length ? options.entries : [{ board: blankBoard({ rows: 8, cols: 8 }) }];
  const snapshot = snapshotAt({ entries, at: options.at ?? 0, isSecret: mode === "play" });
  return {
    ...snapshot,
    mode,
    past: [],
    future: [],
    stroke: null,
    overlay: null,
    showsPath: true,
    isRevealed: false,
    countsAll: false,
    play: NEW_ATTEMPT,
    showsMoves,
    showsLevel,
    results,
    watch: { recursion: false, step: 0, running: false, speed: 1 },
    tour: { rules: {}, onShape: isShape(snapshot.board), byHand: null, isCounting: false, ...savedTour(snapshot) },
    seed,
    order: null,
    ordering: null,
    answers: {},
    progress: null,
    note: null,
  };
}

/** The tour that came with the board in hand, to go on with by hand. */
export function savedTour({ set: { entries, at }, board }: Snapshot): Partial<Touring> {
  const { path, rules } = entries[at];
  if (entries[at].board !== board || (!path && !rules)) return {};
  return { rules: rules ?? {}, byHand: path ? { ...NEW_ATTEMPT, played: path } : null };
}

/** The squares that have been visited by hand, if any. */
export function pathByHand(tour: Touring | undefined): readonly Square[] | undefined {
  const path = (tour?.byHand ?? tour?.setAside)?.played;
  return path?.length ? path : undefined;
}

/** Another board or other rules make another problem, so a tour by hand starts again and a count stops. */
export function startedAgain({ rules, onShape, byHand }: Touring): Touring {
  return { rules, onShape, byHand: byHand && NEW_ATTEMPT, isCounting: false };
}

/** The set, open at its `at` or the nearest board to that. */
export function snapshotAt(set: BoardSet): Snapshot {
  const at = clamp(set.at, 0, set.entries.length - 1);
  const { board, title } = set.entries[at];
  return { board, title, cursor: board.knight ?? [0, 0], set: { ...set, at } };
}

export const noting = (model: Model, text: string, tone: Tone = "plain"): Model => ({ ...model, note: { text, tone } });

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
