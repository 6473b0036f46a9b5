// The one table of keys. It binds them, and the hints and the help page are made from it.
import type { Square } from "@knight/core";
import { modeAfter } from "./dialog.js";
import { askSize, clear, erase, fill, placeKnight, toggleOverlay, togglePawn, transform } from "./edit.js";
import { askExport, open, quit, save, saveAs } from "./filing.js";
import { redo, undo } from "./history.js";
import { enterMode, moveCursor, startPlaying } from "./navigation.js";
import { askHint, captureAtCursor, captureNumbered, choosePuzzle, restart, takeBack } from "./play.js";
import { type Mode, type State, turnPage } from "./state.js";
import { chooseTourKind, startTourAtCursor, toggleShape, touring } from "./tours.js";
import { changeSpeed, stepBy, toggleRecursion, toggleRunning } from "./watch.js";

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
function bind(keys: string, hint: string | null, help: string, run: Binding["run"]): Binding {
  const [label, names] = keys.includes(": ") ? keys.split(": ") : [keys.split(" ")[0], keys];
  return { keys: names.split(" "), label, hint, help, run };
}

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

const move: Binding["run"] = (state, key) => moveCursor(state, ...DIRECTIONS[key]);
const step: Binding["run"] = (state, key) => stepBy(state, DIRECTIONS[key][0] + DIRECTIONS[key][1]);

const ARROWS = "arrows: left down up right h j k l";
const LEAPS = "HJKL: H J K L pageup pagedown home end";
const MOVING = [bind(ARROWS, "move", "move (also h j k l)", move), bind(LEAPS, null, "move 8 squares", move)];

export const MODE_KEYS: Readonly<Record<Mode, readonly Binding[]>> = {
  edit: [
    ...MOVING,
    bind("space", "pawn", "add or remove a pawn", togglePawn),
    bind("n", "knight", "place the knight", placeKnight),
    bind("del: delete backspace", null, "empty the square", erase),
    bind("u ctrl+z", "undo", "undo", undo),
    bind("U ctrl+r ctrl+y", null, "redo", redo),
    bind("z", "size", "change the board's size", askSize),
    bind("f", "fill", "fill the board with pawns", fill),
    bind("c", "clear", "clear the board", clear),
    bind("r", "turn", "turn it a quarter", (state) => transform(state, "quarter-turn")),
    bind("m", "mirror", "mirror it", (state) => transform(state, "mirror")),
    bind("v", "moves", "show the knight's moves", (state) => toggleOverlay(state, "moves")),
    bind("b", "starts", "show where it could start", (state) => toggleOverlay(state, "starts")),
    bind("i", "fixes", "show what would fix it", (state) => toggleOverlay(state, "fixes")),
    bind("a", null, "hide or show the answer", (state) => ({ ...state, showsPath: !state.showsPath })),
    bind("#", null, "count every solution", (state) => ({ ...state, countsAll: !state.countsAll })),
  ],
  play: [
    bind("1-8: 1 2 3 4 5 6 7 8", "capture", "capture the numbered pawn", captureNumbered),
    ...MOVING,
    bind("space enter", "capture here", "capture at the cursor", captureAtCursor),
    bind("u backspace ctrl+z", "take back", "take back a capture", takeBack),
    bind("i", "hint", "get a hint", askHint),
    bind("r", "restart", "start again", restart),
  ],
  watch: [
    bind("space enter", "run or pause", "run or pause", toggleRunning),
    bind(ARROWS, "step", "step back or forward", step),
    bind(LEAPS, null, "8 steps; Home, End: all", step),
    bind("r", "recursion or solution", "the recursion, or the solution", toggleRecursion),
    bind("+ =", "faster", "faster", (state) => changeSpeed(state, 1)),
    bind("-", "slower", "slower", (state) => changeSpeed(state, -1)),
  ],
  tours: [
    bind("c", "kind", "choose the kind of tour", chooseTourKind),
    ...MOVING,
    bind("space enter n", "start here", "start on this square", startTourAtCursor),
    bind("del: delete backspace", null, "start anywhere", (state) => touring(state, { start: null })),
    bind("r", "another", "find another tour", (state) => ({ ...state, seed: state.seed + 1 })),
    bind("z", "size", "change the board's size", askSize),
    bind("u ctrl+z", null, "undo a change to the board", undo),
    bind("d", "drawn shape", "the drawn shape, or the board", toggleShape),
    bind("s ctrl+s", "save tour", "save the tour as text", (state) => askExport(state, ".txt")),
  ],
};

/** A mode's own keys come before these. */
export const COMMON_KEYS: readonly Binding[] = [
  bind("s ctrl+s", "save", "save the board", (state) => save(state)),
  bind("S", null, "save under another name", (state) => saveAs(state)),
  bind("g", "new puzzle", "generate a new puzzle", choosePuzzle),
  bind("o", "open", "open a file (or paste a board)", open),
  bind("x", "export", "export a picture", (state) => askExport(state, ".svg")),
  bind("tab shift+tab", "mode", "next mode", (state, key) =>
    enterMode(state, modeAfter(state.mode, key === "tab" ? 1 : -1)),
  ),
  bind("e esc", null, "Edit: draw a puzzle", (state) => enterMode(state, "edit")),
  bind("p", null, "Play: solve it yourself", startPlaying),
  bind("w", null, "Watch: see it being solved", (state) => enterMode(state, "watch")),
  bind("t", null, "Tours: visit every square", (state) => enterMode(state, "tours")),
  bind(PAGE_KEY, null, "more of a long text", turnPage),
  bind("?", "help", "this page", (state) => ({ ...state, dialog: { kind: "help", mode: state.mode } })),
  bind("q", "quit", "quit", quit),
];

/** The keys that work in a mode. */
export function bindingsOf(mode: Mode): Binding[] {
  const own = MODE_KEYS[mode];
  return [...own, ...COMMON_KEYS.filter(({ label }) => !own.some((binding) => binding.label === label))];
}
