// The one table of keys. It binds them, and the hints and the help page are made from it.
import type { Square } from "@knight/core";
import { attemptOf, hidesAnswer, isTourInHand, type Mode, type UserAction } from "@knight/editor";
import { modeAfter } from "./dialog.js";
import { afterSaving, askExport, save, saveAs } from "./filing.js";
import { brushMenu, rulesMenu, sizePrompt, squarePrompt, tourKindMenu } from "./menus.js";
import { choosing, enter, moveNumbered } from "./moves.js";
import { acting, type State, turnPage } from "./state.js";

export interface Binding {
  readonly keys: readonly string[];
  /** How the keys are written. */
  readonly label: string;
  readonly help: string;
  /** A word or two for the line of hints, or null to leave it out. */
  readonly hint: string | null;
  readonly run: (state: State, key: string) => State;
}

/** `keys` is a list of names, the first of which is shown, or "label: names". */
function bind(keys: string, hint: string | null, help: string, does: UserAction | Binding["run"]): Binding {
  const [label, names] = keys.includes(": ") ? keys.split(": ") : [keys.split(" ")[0], keys];
  const run = typeof does === "function" ? does : (state: State): State => acting(state, does);
  return { keys: names.split(" "), label, hint, help, run };
}

const asking =
  (dialogOf: (state: State) => State["dialog"]): Binding["run"] =>
  (state) => ({ ...state, dialog: dialogOf(state) });

export const PAGE_KEY = ".";

const LEAP = 8;
const DIRECTIONS: Readonly<Record<string, Square>> = {
  left: [0, -1],
  down: [1, 0],
  up: [-1, 0],
  right: [0, 1],
  h: [0, -1],
  j: [1, 0],
  k: [-1, 0],
  l: [0, 1],
  H: [0, -LEAP],
  J: [LEAP, 0],
  K: [-LEAP, 0],
  L: [0, LEAP],
  pageup: [-LEAP, 0],
  pagedown: [LEAP, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

const move: Binding["run"] = (state, key) => acting(state, { type: "move-cursor", by: DIRECTIONS[key] });
const step: Binding["run"] = (state, key) =>
  acting(state, { type: "step", by: DIRECTIONS[key][0] + DIRECTIONS[key][1] });
const chooseHere: Binding["run"] = (state) => acting(state, choosing(state.model, state.model.cursor));

const ARROWS = "arrows: left down up right h j k l";
const LEAPS = "HJKL: H J K L pageup pagedown home end";
const MOVING = [bind(ARROWS, "move", "move (also h j k l)", move), bind(LEAPS, null, "move 8 squares", move)];

const SIZE = bind("z", "size", "change the board's size", asking(sizePrompt));

export const MODE_KEYS: Readonly<Record<Mode, readonly Binding[]>> = {
  edit: [
    ...MOVING,
    bind("space", "pawn", "add or remove a pawn", (state) => acting(state, { type: "paint", tool: state.brush })),
    bind("n", "knight", "place the knight", { type: "paint", tool: "knight" }),
    bind("del: delete backspace", null, "empty the square", { type: "paint", tool: "eraser" }),
    bind("u ctrl+z", "undo", "undo", { type: "undo" }),
    bind("U ctrl+r ctrl+y", null, "redo", { type: "redo" }),
    SIZE,
    bind("d", "draw with", "draw blockers, guards, an end", asking(brushMenu)),
    bind("R", null, "rules: captures, route, safe", asking(rulesMenu)),
    bind("f", "fill", "fill the board with pawns", { type: "fill" }),
    bind("c", "clear", "clear the board", { type: "clear" }),
    bind("r", "turn", "turn it a quarter", { type: "transform", how: "quarter-turn" }),
    bind("m", "mirror", "mirror it", { type: "transform", how: "mirror" }),
    bind("v", "moves", "show the knight's moves", { type: "toggle-overlay", overlay: "moves" }),
    bind("b", "starts", "show where it could start", { type: "toggle-overlay", overlay: "starts" }),
    bind("i", "fixes", "show what would fix it", { type: "toggle-overlay", overlay: "fixes" }),
    bind("a", null, "hide or show the answer", { type: "toggle-answer" }),
    bind("#", null, "count every solution", { type: "toggle-count-all" }),
  ],
  play: [
    bind("1-8: 1 2 3 4 5 6 7 8", "go", "make the numbered move", moveNumbered),
    ...MOVING,
    bind("space enter", "go here", "move to the cursor", chooseHere),
    bind("u backspace ctrl+z", "take back", "take back a move", { type: "take-back" }),
    bind("i", "hint", "get a hint, then more of it", { type: "hint" }),
    bind("n", "next", "the next puzzle", { type: "next" }),
    bind("r", "restart", "start again", { type: "restart" }),
    bind("v", "moves", "hide or show the legal moves", { type: "toggle-moves" }),
    bind("m", null, "type the square to move to", asking(squarePrompt)),
    bind("!", null, "say that it cannot be done", { type: "claim-impossible" }),
  ],
  watch: [
    bind("space enter", "run or pause", "run or pause", { type: "toggle-running" }),
    bind(ARROWS, "step", "step back or forward", step),
    bind(LEAPS, null, "8 steps; Home, End: all", step),
    bind("r", "recursion or solution", "the recursion, or the solution", { type: "toggle-recursion" }),
    bind("+ =", "faster", "faster", { type: "change-speed", by: 1 }),
    bind("-", "slower", "slower", { type: "change-speed", by: -1 }),
    bind("a", null, "show a hidden answer", (state) =>
      hidesAnswer(state.model) ? acting(state, { type: "toggle-answer" }) : state,
    ),
  ],
  tours: [
    bind("c", "kind", "choose the kind of tour", asking(tourKindMenu)),
    ...MOVING,
    bind("space enter n", "this square", "start, or move, here", chooseHere),
    bind("del: delete backspace", null, "start anywhere", { type: "set-start", square: null }),
    bind("r", "another", "another tour, or another try", (state) =>
      acting(state, { type: attemptOf(state.model) ? "restart" : "another-tour" }),
    ),
    bind("b", "by hand", "try a tour by hand", { type: "toggle-by-hand" }),
    bind("i", null, "by hand: get a hint", { type: "hint" }),
    bind("v", null, "by hand: hide or show moves", { type: "toggle-moves" }),
    SIZE,
    bind("u ctrl+z", null, "undo a move, or a change", (state) => {
      const attempt = attemptOf(state.model);
      return acting(state, { type: attempt?.played.length || attempt?.cleared ? "take-back" : "undo" });
    }),
    bind("d", "drawn shape", "the drawn shape, or the board", { type: "toggle-shape" }),
    bind("#", null, "count the tours", { type: "toggle-tour-count" }),
    bind("s ctrl+s", "save tour", "save the tour as text", (state) =>
      attemptOf(state.model) && isTourInHand(state.model) ? save(state) : askExport(state, ".txt"),
    ),
  ],
};

/** A mode's own keys come before these. */
export const COMMON_KEYS: readonly Binding[] = [
  bind("s ctrl+s", "save", "save the board", (state) => save(state)),
  bind("S", null, "save under another name", (state) => saveAs(state)),
  bind("g", "new puzzle", "generate a new puzzle", (state) => afterSaving(state, "generate")),
  bind("o", "open", "open a file (or paste a board)", (state) => afterSaving(state, "open")),
  bind("x", "export", "export a picture", (state) => askExport(state, ".svg")),
  bind("[ ]: [ ]", null, "previous, next board of a set", (state, key) =>
    acting(state, { type: key === "]" ? "next" : "previous" }),
  ),
  bind("A D: A D", null, "add a board, delete this one", (state, key) =>
    acting(enter(state, "edit"), { type: key === "A" ? "add-board" : "remove-board" }),
  ),
  bind("tab shift+tab", "mode", "next mode", (state, key) =>
    acting(state, { type: "enter", mode: modeAfter(state.model.mode, key === "tab" ? 1 : -1) }),
  ),
  bind("e esc", null, "Edit: draw a puzzle", (state) => enter(state, "edit")),
  bind("p", null, "Play: solve it yourself", (state) => enter(state, "play")),
  bind("w", null, "Watch: see it being solved", (state) => enter(state, "watch")),
  bind("t", null, "Tours: visit every square", (state) => enter(state, "tours")),
  bind(PAGE_KEY, null, "more of a long text", turnPage),
  bind(
    "?",
    "help",
    "this page",
    asking(({ model }) => ({ kind: "help", mode: model.mode })),
  ),
  bind("q", "quit", "quit", (state) => afterSaving(state, "quit")),
];

/** The keys that work in a mode. */
export function bindingsOf(mode: Mode): Binding[] {
  const own = MODE_KEYS[mode];
  return [...own, ...COMMON_KEYS.filter(({ label }) => !own.some((binding) => binding.label === label))];
}
