import type { Size } from "@knight/core";
import type { DriverAction } from "@knight/editor";
import type { Input } from "../terminal/input.js";
import { keyInDialog, withText } from "./dialog.js";
import { conclude, fileNewPuzzle, paste } from "./filing.js";
import { bindingsOf, PAGE_KEY } from "./keys.js";
import { followCursor } from "./layout.js";
import { applyMouse } from "./mouse.js";
import { acting, noting, type Outcome, type State } from "./state.js";

export type Event =
  | Input
  | Outcome
  | DriverAction
  | { readonly type: "resize"; readonly window: Size }
  | { readonly type: "exported"; readonly failure?: string; readonly notes?: readonly string[] };

/** Turns what happens at the terminal into the model's actions. What needs the disk is left in the state as a request. */
export function handle(state: State, event: Event): State {
  return followCursor(apply(state, event));
}

function apply(state: State, event: Event): State {
  const { dialog } = state;
  switch (event.type) {
    case "key":
      return pressKey(state, event.key);
    case "mouse":
      return applyMouse(state, event);
    case "paste":
      if (dialog?.kind === "prompt") return withText(state, dialog, dialog.text + event.text.trim().split(/[\r\n]/)[0]);
      return dialog?.kind === "menu" ? state : paste({ ...state, dialog: null }, event.text);
    case "resize":
      return { ...state, window: event.window };
    case "tick":
    case "progress":
      return acting(state, event);
    case "answer": {
      const answered = acting(state, event);
      return answered.model.set === state.model.set ? answered : fileNewPuzzle(state, answered);
    }
    case "exported":
      return endExport(state, event.failure, event.notes);
    default:
      return conclude(state, event);
  }
}

function pressKey(before: State, key: string): State {
  const isPaging = key === PAGE_KEY && (!before.dialog || before.dialog.kind === "help");
  const state = { ...acting(before, { type: "dismiss" }), quitting: false, page: isPaging ? before.page : 0 };
  if (state.dialog && !isPaging) return keyInDialog(state, key);
  const binding = bindingsOf(state.model.mode).find(({ keys }) => keys.includes(key));
  return binding ? binding.run(state, key) : state;
}

function endExport(before: State, failure?: string, notes: readonly string[] = []): State {
  const [{ path }, ...exports] = before.exports;
  const state = { ...before, exports };
  // Whoever was leaving must see that an export failed.
  if (failure) return noting({ ...state, quitting: false }, failure, "bad");
  return noting(state, [`Exported ${path}.`, ...notes].join(" "), "good");
}
