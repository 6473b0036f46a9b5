// What the terminal adds to the shared model: a window, a file and dialogs. Like the model, it is plain data.

import type { Size, Square, TextFormat } from "@knight/core";
import {
  type Action,
  type Entry,
  entriesOf,
  entriesToSave,
  isBlank,
  type Mode,
  type Model,
  reduce,
  type Subject,
  sameBoard,
  type Tone,
  type Tool,
  type UserAction,
} from "@knight/editor";
import type { Look } from "../terminal/look.js";

export const MODE_NAMES: Record<Mode, string> = { edit: "Edit", play: "Play", watch: "Watch", tours: "Tours" };

/** What Space and the mouse draw. */
export type Brush = Exclude<Tool, "knight" | "eraser">;
export const BRUSH_NAMES: ReadonlyMap<Brush, string> = new Map([
  ["pawn", "pawn"],
  ["blocker", "blocker"],
  ["guard-queen", "enemy queen"],
  ["guard-rook", "enemy rook"],
  ["guard-bishop", "enemy bishop"],
  ["guard-knight", "enemy knight"],
  ["end", "end square"],
]);

/** How a file is written. */
export interface FileForm {
  readonly format: TextFormat;
  /** What parts the cells of a spreadsheet. */
  readonly separator: string;
  readonly newline: string;
  readonly setTitle?: string;
}

/** The file that the boards belong to. */
export interface BoardFile extends FileForm {
  readonly path: string;
  /** Whether it holds something that saving the boards would drop. */
  readonly holdsMore: boolean;
  /** Its size and time when last read or written. Null if it did not exist. */
  readonly stamp: string | null;
}

/** What would lose unsaved work, and so waits for the user's word. */
export type Intent = "quit" | "open" | "generate";

export interface FileTask {
  readonly kind: "open" | "save" | "export";
  /** What the user was about to do when asked to save. */
  readonly next?: Intent;
}

/** Work on the disk. The session does it before the next key, and answers with an `Outcome`. */
export interface Effect extends Omit<FileTask, "kind"> {
  readonly kind: FileTask["kind"] | "complete";
  readonly path: string;
  /** The user has agreed to replace what the file holds. */
  readonly agreed?: boolean;
}

export interface Opened {
  readonly entries: readonly Entry[];
  readonly file: BoardFile;
  readonly notes: readonly string[];
}

export type Outcome =
  | ({ readonly type: "opened" } & Opened)
  | { readonly type: "saved"; readonly file: BoardFile }
  | { readonly type: "may-export"; readonly path: string }
  | { readonly type: "completed"; readonly text: string; readonly matches: readonly string[] }
  | { readonly type: "would-replace" | "failed"; readonly message: string };

export interface Export {
  readonly path: string;
  readonly title?: string;
  readonly subject: Subject;
}

/** What a menu's choice does. */
export type Command =
  | UserAction
  | { readonly type: "pick-brush"; readonly brush: Brush }
  | { readonly type: "save-and" | "proceed"; readonly next: Intent }
  | { readonly type: "ask-file"; readonly task: FileTask }
  | { readonly type: "perform"; readonly effect: Effect };

export interface Prompt {
  readonly kind: "prompt";
  /** What the text is for. */
  readonly wants: "size" | "square" | FileTask;
  readonly title: string;
  readonly advice: string;
  /** What Enter accepts if nothing is typed. */
  readonly suggestion: string;
  readonly text: string;
  readonly error?: string;
}

export interface Choice {
  readonly key: string;
  readonly label: string;
  readonly command: Command;
}

export interface Menu {
  readonly kind: "menu";
  readonly title: string;
  readonly advice?: string;
  readonly choices: readonly Choice[];
  readonly selected: number;
}

export interface State {
  readonly model: Model;
  /** The terminal, in characters. */
  readonly window: Size;
  readonly look: Look;
  /** The top left square in view. */
  readonly origin: Square;
  readonly brush: Brush;
  /** The boards as they were opened, generated or last saved. */
  readonly saved: readonly Entry[];
  readonly file: BoardFile | null;
  /** Those that are asked for and not yet written, oldest first. */
  readonly exports: readonly Export[];
  readonly dialog: Prompt | Menu | { readonly kind: "help"; readonly mode: Mode } | null;
  /** How often the page of a panel that is too long has been turned. The view goes round its pages. */
  readonly page: number;
  readonly effect: Effect | null;
  readonly quitting: boolean;
}

export function initialState(given: Pick<State, "model" | "file" | "window" | "look">): State {
  return {
    ...given,
    origin: [0, 0],
    brush: "pawn",
    saved: entriesOf(given.model),
    exports: [],
    dialog: null,
    page: 0,
    effect: null,
    quitting: false,
  };
}

/** Hands an action to the model. */
export function acting(state: State, action: Action): State {
  const model = reduce(state.model, action);
  const isSameText = model.board === state.model.board && model.mode === state.model.mode;
  return { ...state, model, page: isSameText ? state.page : 0 };
}

export const noting = (state: State, text: string, tone?: Tone): State => acting(state, { type: "say", text, tone });

export const turnPage = (state: State): State => ({ ...state, page: state.page + 1 });

export function sameBoards(a: readonly Entry[], b: readonly Entry[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ board, path = [] }, at) => sameBoard(board, b[at].board) && String(path) === String(b[at].path ?? []))
  );
}

/** An empty board that has only been resized, as for a tour, is no work to lose. */
export function isUnsaved({ model, saved, file }: State): boolean {
  const entries = entriesToSave(model);
  return !sameBoards(entries, saved) && (file !== null || ![...entries, ...saved].every(({ board }) => isBlank(board)));
}
