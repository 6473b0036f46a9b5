// Opening, saving, exporting and quitting: the questions that they ask, so that nothing is lost by surprise.
import type { ExportQuestion } from "../analysis/questions.js";
import { isBlank } from "./drawing.js";
import { isUnsaved, startOver, withoutPuzzleOrders } from "./history.js";
import { type Effect, type Menu, noting, type Outcome, type Prompt, type State, type Step } from "./state.js";
import { tourQuestion } from "./tours.js";

const PROMPTS = {
  open: { title: "Open", advice: "A board in any form. Tab completes the name." },
  save: { title: "Save as", advice: "End the name in .txt, .json, .csv, .fen, .pgn or .py." },
  export: { title: "Export", advice: "A picture (.svg .png .pdf), or text (.txt .json .csv .pgn)." },
};

type Task = Omit<Effect, "path" | "agreed"> & { readonly kind: keyof typeof PROMPTS };

function askFile(state: State, { kind, next }: Task, start: Partial<Prompt>): State {
  const submit = (now: State, path: string): State => ({ ...now, effect: { kind, path, next } });
  const prompt: Prompt = { kind: "prompt", ...PROMPTS[kind], suggestion: "", text: "", isForFile: true, submit };
  return { ...state, dialog: { ...prompt, ...start } };
}

const CANCEL = { key: "esc", label: "Cancel", choose: (state: State): State => state };

export function saveAs(state: State, next?: Step): State {
  return askFile(state, { kind: "save", next }, { suggestion: state.file?.path ?? "puzzle.txt" });
}

export function save(state: State, next?: Step): State {
  return state.file ? { ...state, effect: { kind: "save", path: state.file.path, next } } : saveAs(state, next);
}

/** Does `next` at once if nothing is unsaved, and otherwise asks first. */
export function afterSaving(state: State, what: string, next: Step): State {
  if (!isUnsaved(state)) return next(state);
  const choices: Menu["choices"] = [
    { key: "y", label: "Yes, save", choose: (now) => save(now, next) },
    { key: "n", label: "No, discard them", choose: next },
    CANCEL,
  ];
  const advice = `${what} would lose the unsaved changes.`;
  return { ...state, dialog: { kind: "menu", title: "Save your changes?", advice, choices, selected: 0 } };
}

export const quit: Step = (state) =>
  afterSaving(state, "Quitting", (now) => ({ ...withoutPuzzleOrders(now), quitting: true }));

export const open: Step = (state) => afterSaving(state, "Opening a file", (now) => askFile(now, { kind: "open" }, {}));

export function askExport(state: State, extension: string): State {
  const stem = state.mode === "tours" ? "tour" : (state.file?.path.replace(/\.\w+$/, "") ?? "puzzle");
  return askFile(state, { kind: "export" }, { suggestion: stem + extension });
}

/** An export shows an answer only where the screen does. */
function subjectOf(state: State): ExportQuestion["subject"] {
  const { mode, board, showsPath } = state;
  if (mode === "tours") return tourQuestion(state);
  const isBare = mode === "play" || (mode === "edit" && !showsPath) || isBlank(board);
  return isBare ? board : { topic: "verdict", board };
}

/** Takes in what came of the state's effect. */
export function conclude(before: State, outcome: Outcome): State {
  const { effect, dialog } = before;
  if (!effect) return before;
  const state = { ...before, effect: null };
  const { path, next } = effect;
  const task: Task = { kind: effect.kind === "complete" ? "open" : effect.kind, next };
  switch (outcome.type) {
    case "opened":
      return noting(startOver(state, outcome.board, outcome.file), [`Opened ${path}.`, ...outcome.notes].join(" "));
    case "saved": {
      const saved = noting({ ...state, file: outcome.file, saved: state.board }, `Saved ${path}.`, "good");
      return next ? next(saved) : saved;
    }
    case "may-export": {
      const title = state.mode === "tours" ? undefined : state.file?.title;
      const errand: ExportQuestion = { topic: "export", path: outcome.path, title, subject: subjectOf(state) };
      return { ...state, errands: [...state.errands, errand] };
    }
    case "completed": {
      if (dialog?.kind !== "prompt") return state;
      return noting({ ...state, dialog: { ...dialog, text: outcome.text } }, outcome.matches.join("  "));
    }
    case "failed":
      return askFile(state, task, { suggestion: path, error: outcome.message });
    case "would-replace": {
      const choices: Menu["choices"] = [
        { key: "n", label: "No, use another name", choose: (now) => askFile(now, task, {}) },
        { key: "y", label: "Yes, replace it", choose: (now) => ({ ...now, effect: { ...effect, agreed: true } }) },
        CANCEL,
      ];
      const menu: Menu = { kind: "menu", title: "Replace the file?", advice: outcome.message, choices, selected: 0 };
      return { ...state, dialog: menu };
    }
  }
}
