import type { Size } from "@knight/core";
import type { Findings, Question } from "../analysis/questions.js";
import type { Input } from "../terminal/input.js";
import { keyInDialog, withText } from "./dialog.js";
import { paste } from "./edit.js";
import { conclude } from "./filing.js";
import { bindingsOf, PAGE_KEY } from "./keys.js";
import { followCursor } from "./layout.js";
import { applyMouse } from "./mouse.js";
import { receivePuzzle } from "./play.js";
import { noting, type Outcome, type State } from "./state.js";
import { followKnight, tick } from "./watch.js";

export type Action =
  | Input
  | Outcome
  | { readonly type: "resize"; readonly window: Size }
  | { readonly type: "tick" }
  | { readonly type: "answer"; readonly question: Question; readonly findings: Findings };

/** Everything that the editor does, as a pure function. What needs the disk or a thread is left in the state as a request. */
export function reduce(state: State, action: Action): State {
  return followCursor(apply(state, action));
}

function apply(state: State, action: Action): State {
  const { dialog } = state;
  switch (action.type) {
    case "key":
      return pressKey(state, action.key);
    case "mouse":
      return applyMouse(state, action);
    case "paste":
      if (dialog?.kind === "prompt")
        return withText(state, dialog, dialog.text + action.text.trim().split(/[\r\n]/)[0]);
      return dialog?.kind === "menu" ? state : paste({ ...state, dialog: null }, action.text);
    case "resize":
      return { ...state, window: action.window };
    case "tick":
      return tick(state);
    case "answer":
      return followKnight(takeAnswer(state, action.question, action.findings));
    default:
      return conclude(state, action);
  }
}

function pressKey(before: State, key: string): State {
  const isPaging = key === PAGE_KEY && (!before.dialog || before.dialog.kind === "help");
  const state = { ...before, note: null, stroke: null, quitting: false, page: isPaging ? before.page : 0 };
  if (state.dialog && !isPaging) return keyInDialog(state, key);
  const binding = bindingsOf(state.mode).find(({ keys }) => keys.includes(key));
  return binding ? binding.run(state, key) : state;
}

function takeAnswer(before: State, question: Question, findings: Findings): State {
  const answers = { ...before.answers, [question.topic]: { question, findings } };
  const state = { ...before, answers, errands: before.errands.filter((errand) => errand !== question) };
  if (!before.errands.includes(question)) return state;
  // Whoever was leaving must see that an export failed.
  if (findings.failure) return noting({ ...state, quitting: false }, findings.failure, "bad");
  if (findings.puzzle) return receivePuzzle(state, findings.puzzle);
  return question.topic === "export" ? noting(state, `Exported ${question.path}.`, "good") : state;
}
