import type { Board, Size, Square, TextFormat } from "@knight/core";
import type { Findings, Question } from "../analysis/questions.js";
import type { Look } from "../terminal/look.js";
import { isShape } from "./drawing.js";

export const MODES = ["edit", "play", "watch", "tours"] as const;
export type Mode = (typeof MODES)[number];
export const MODE_NAMES: Record<Mode, string> = { edit: "Edit", play: "Play", watch: "Watch", tours: "Tours" };

export type Overlay = "moves" | "starts" | "fixes";

/** A pure change of state. */
export type Step = (state: State) => State;

/** The file that the board belongs to. */
export interface BoardFile {
  readonly path: string;
  readonly format: TextFormat;
  readonly title?: string;
  /** Whether it holds something that saving the board would drop. */
  readonly holdsMore: boolean;
  /** Its size and time when last read or written. Null if it did not exist. */
  readonly stamp: string | null;
}

/** Work on the disk. The session does it before the next key, and answers with an `Outcome`. */
export interface Effect {
  readonly kind: "open" | "save" | "export" | "complete";
  readonly path: string;
  /** The user has agreed to replace what the file holds. */
  readonly agreed?: boolean;
  /** What the user was about to do when asked to save. */
  readonly next?: Step;
}

export type Outcome =
  | { readonly type: "opened"; readonly board: Board; readonly file: BoardFile; readonly notes: readonly string[] }
  | { readonly type: "saved"; readonly file: BoardFile }
  | { readonly type: "may-export"; readonly path: string }
  | { readonly type: "completed"; readonly text: string; readonly matches: readonly string[] }
  | { readonly type: "would-replace" | "failed"; readonly message: string };

export interface Prompt {
  readonly kind: "prompt";
  readonly title: string;
  readonly advice: string;
  /** What Enter accepts if nothing is typed. */
  readonly suggestion: string;
  readonly text: string;
  readonly error?: string;
  readonly isForFile: boolean;
  readonly submit: (state: State, text: string) => State;
}

export interface Menu {
  readonly kind: "menu";
  readonly title: string;
  readonly advice?: string;
  readonly choices: readonly { readonly key: string; readonly label: string; readonly choose: Step }[];
  readonly selected: number;
}

export interface Snapshot {
  readonly board: Board;
  readonly cursor: Square;
}

export interface State extends Snapshot {
  readonly mode: Mode;
  /** The terminal, in characters. */
  readonly window: Size;
  readonly look: Look;
  /** The top left square in view. */
  readonly origin: Square;
  /** The board as it was opened, generated or last saved. */
  readonly saved: Board;
  readonly file: BoardFile | null;
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
  /** A mouse drag, and the state of things when it began. */
  readonly stroke: { readonly tool: "pawn" | "eraser" | "knight"; readonly before: Snapshot } | null;
  readonly overlay: Overlay | null;
  readonly showsPath: boolean;
  readonly countsAll: boolean;
  readonly play: { readonly played: readonly Square[]; readonly wantsHint: boolean };
  readonly watch: {
    readonly recursion: boolean;
    readonly step: number;
    readonly running: boolean;
    readonly speed: number;
  };
  readonly tour: { readonly kind: number; readonly start: Square | null; readonly onShape: boolean };
  readonly seed: number;
  /** The last answer on each topic. Read them through `agendaOf`, which leaves out the stale. */
  readonly answers: { readonly [Topic in Question["topic"]]?: { question: Question; findings: Findings } };
  /** Exports and new puzzles that are asked for and not yet done, oldest first. */
  readonly errands: readonly Question[];
  readonly dialog: Prompt | Menu | { readonly kind: "help"; readonly mode: Mode } | null;
  /** How often the page of a panel that is too long has been turned. The view goes round its pages. */
  readonly page: number;
  /** Shown until the next key. */
  readonly note: { readonly text: string; readonly tone: "plain" | "good" | "bad" } | null;
  readonly effect: Effect | null;
  readonly quitting: boolean;
}

export const NEW_GAME: State["play"] = { played: [], wantsHint: false };

export function initialState(given: Pick<State, "board" | "file" | "window" | "look" | "seed">): State {
  const { board } = given;
  return {
    ...given,
    mode: "edit",
    cursor: board.knight ?? [0, 0],
    origin: [0, 0],
    saved: board,
    past: [],
    future: [],
    stroke: null,
    overlay: null,
    showsPath: true,
    countsAll: false,
    play: NEW_GAME,
    watch: { recursion: false, step: 0, running: false, speed: 1 },
    tour: { kind: 0, start: null, onShape: isShape(board) },
    answers: {},
    errands: [],
    dialog: null,
    page: 0,
    note: null,
    effect: null,
    quitting: false,
  };
}

export function noting(state: State, text: string, tone: "plain" | "good" | "bad" = "plain"): State {
  return { ...state, note: { text, tone } };
}

export const turnPage: Step = (state) => ({ ...state, page: state.page + 1 });

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
