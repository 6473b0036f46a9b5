// Opening, pasting, saving, exporting and quitting: the questions that they ask, so that nothing is lost by surprise.

import { counted } from "@knight/core/internal";
import { entriesOf, entriesToSave, isTourInHand, subjectOf, unlessRefused } from "@knight/editor";
import { readEntries } from "@knight/editor/answer";
import { puzzleMenu } from "./menus.js";
import {
  acting,
  type Choice,
  type FileTask,
  type Intent,
  isUnsaved,
  noting,
  type Outcome,
  type Prompt,
  type State,
} from "./state.js";

const PROMPTS = {
  open: { title: "Open", advice: "Boards in any form. Tab completes the name." },
  save: { title: "Save as", advice: "End the name in .txt, .json, .csv, .fen, .pgn or .py." },
  export: { title: "Export", advice: "A picture (.svg .png .pdf), or text (.txt .json .csv .pgn)." },
};

const INTENTS: Record<Intent, string> = { quit: "Quitting", open: "Opening a file", generate: "A new puzzle" };

const CANCEL: Choice = { key: "esc", label: "Cancel", command: { type: "dismiss" } };

export function askFile(state: State, wants: FileTask, start: Partial<Prompt> = {}): State {
  return { ...state, dialog: { kind: "prompt", wants, ...PROMPTS[wants.kind], suggestion: "", text: "", ...start } };
}

export function saveAs(state: State, next?: Intent): State {
  const suggestion = state.file?.path ?? (isTourInHand(state.model) ? "tour.txt" : "puzzle.txt");
  return askFile(state, { kind: "save", next }, { suggestion });
}

export function save(state: State, next?: Intent): State {
  return state.file ? { ...state, effect: { kind: "save", path: state.file.path, next } } : saveAs(state, next);
}

export function proceed(state: State, next: Intent): State {
  if (next === "open") return askFile(state, { kind: "open" });
  if (next === "generate") return { ...state, dialog: puzzleMenu(state) };
  return { ...state, model: { ...state.model, ordering: null }, quitting: true };
}

/** Proceeds at once if nothing is unsaved, and otherwise asks first. */
export function afterSaving(state: State, next: Intent): State {
  if (!isUnsaved(state)) return proceed(state, next);
  const choices: Choice[] = [
    { key: "y", label: "Yes, save", command: { type: "save-and", next } },
    { key: "n", label: "No, discard them", command: { type: "proceed", next } },
    CANCEL,
  ];
  const advice = `${INTENTS[next]} would lose the unsaved changes.`;
  return { ...state, dialog: { kind: "menu", title: "Save your changes?", advice, choices, selected: 0 } };
}

export function askExport(state: State, extension: string): State {
  const stem = state.model.mode === "tours" ? "tour" : (state.file?.path.replace(/\.\w+$/, "") ?? "puzzle");
  return askFile(state, { kind: "export" }, { suggestion: stem + extension });
}

/** What is pasted replaces a lone board, whose title stays, and is added to a set. */
export function paste(state: State, text: string): State {
  const { set, title } = state.model;
  const read = (): State => {
    const { entries, notes } = readEntries(text);
    const what = entries.length > 1 ? counted(entries.length, "board") : "a board";
    const titled = entries.length > 1 ? entries : [{ ...entries[0], title: entries[0].title ?? title }];
    const action =
      set.entries.length > 1 ? { type: "add-boards" as const, entries } : { type: "load" as const, entries: titled };
    return noting(acting(state, action), [`Pasted ${what}.`, ...notes].join(" "), "good");
  };
  return unlessRefused(read, (error) => noting(state, `Cannot read what was pasted. ${error}`, "bad"));
}

/** A new puzzle is no unsaved work and belongs to no file, unless it was added to one or one waits to be made. */
export function fileNewPuzzle(before: State, state: State): State {
  const { file, saved } = state;
  const entries = entriesOf(state.model);
  if (before.model.ordering === "append") return file ? state : { ...state, saved: [...saved, ...entries.slice(-1)] };
  return file?.stamp === null ? state : { ...state, file: null, saved: entries };
}

/** Takes in what came of the state's effect. */
export function conclude(before: State, outcome: Outcome): State {
  const { effect, dialog, model } = before;
  if (!effect) return before;
  const state = { ...before, effect: null };
  const { path, next } = effect;
  const task: FileTask = { kind: effect.kind === "complete" ? "open" : effect.kind, next };
  switch (outcome.type) {
    case "opened": {
      const { entries, file, notes } = outcome;
      const opened = acting({ ...state, file, saved: entries }, { type: "open", entries });
      const shown = entries[0].path ? acting(opened, { type: "enter", mode: "tours" }) : opened;
      return noting(shown, [`Opened ${path}.`, ...notes].join(" "));
    }
    case "saved": {
      const saved = noting({ ...state, file: outcome.file, saved: entriesToSave(model) }, `Saved ${path}.`, "good");
      return next ? proceed(saved, next) : saved;
    }
    case "may-export": {
      const title = model.mode === "tours" ? undefined : model.title;
      return { ...state, exports: [...state.exports, { path: outcome.path, title, subject: subjectOf(model) }] };
    }
    case "completed": {
      if (dialog?.kind !== "prompt") return state;
      return noting({ ...state, dialog: { ...dialog, text: outcome.text } }, outcome.matches.join("  "));
    }
    case "failed":
      return askFile(state, task, { suggestion: path, error: outcome.message });
    case "would-replace": {
      const choices: Choice[] = [
        { key: "n", label: "No, use another name", command: { type: "ask-file", task } },
        { key: "y", label: "Yes, replace it", command: { type: "perform", effect: { ...effect, agreed: true } } },
        CANCEL,
      ];
      const advice = outcome.message;
      return { ...state, dialog: { kind: "menu", title: "Replace the file?", advice, choices, selected: 0 } };
    }
  }
}
