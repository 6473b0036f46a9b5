import type { Square } from "@knight/core";
import type { Mouse } from "../terminal/input.js";
import { isKnightAt, isPawnAt, sameBoard, withKnight, withPawns } from "./drawing.js";
import { remember, showing } from "./history.js";
import { LINES_ABOVE_CHOICES, layoutOf, panelLineUnder, squareUnder, tabUnder } from "./layout.js";
import { enterMode, moveCursor, startPlaying } from "./navigation.js";
import { captureAtCursor } from "./play.js";
import { type State, turnPage } from "./state.js";
import { startTourAtCursor } from "./tours.js";

const WHEEL: Partial<Record<Mouse["gesture"], Square>> = {
  "wheel-up": [-3, 0],
  "wheel-down": [3, 0],
  "wheel-left": [0, -3],
  "wheel-right": [0, 3],
};

export function applyMouse(state: State, { gesture, x, y }: Mouse): State {
  if (state.dialog) return gesture === "click" ? clickInDialog(state, x, y) : state;
  const wheel = WHEEL[gesture];
  if (wheel) return scroll(state, wheel);
  if (gesture === "release") return { ...state, stroke: null };
  const square = squareUnder(state, x, y);
  if (gesture === "drag") return square ? paint(state, square) : state;

  const tab = y === 0 ? tabUnder(x) : undefined;
  if (tab) return tab === "play" ? startPlaying(state) : enterMode(state, tab);
  if (panelLineUnder(state, x, y) !== null) return turnPage(state);
  if (!square || state.mode === "watch") return state;
  const pointed = { ...state, cursor: square, note: null, page: 0 };
  if (state.mode === "play") return captureAtCursor(pointed);
  if (state.mode === "tours") return startTourAtCursor(pointed);
  const { board } = state;
  const pawnTool = isPawnAt(board, square) ? "eraser" : "pawn";
  const tool = gesture === "right-click" || isKnightAt(board, square) ? "knight" : pawnTool;
  return paint({ ...pointed, stroke: { tool, before: { board, cursor: square } } }, square);
}

function clickInDialog(state: State, x: number, y: number): State {
  const { dialog } = state;
  const closed = { ...state, dialog: null, page: 0 };
  if (dialog?.kind === "help") return closed;
  const line = panelLineUnder(state, x, y);
  const choice = dialog?.kind === "menu" && line !== null ? dialog.choices[line - LINES_ABOVE_CHOICES] : undefined;
  return choice ? choice.choose(closed) : state;
}

function scroll(state: State, [down, right]: Square): State {
  const { view } = layoutOf(state);
  const { board, origin } = state;
  if (down === 0 ? view.cols === board.cols : view.rows === board.rows) return state;
  return { ...moveCursor(state, down, right), origin: [origin[0] + down, origin[1] + right] };
}

/** Carries the stroke on to a square. A whole stroke is one step to undo. */
function paint(state: State, square: Square): State {
  if (!state.stroke) return state;
  const { tool, before } = state.stroke;
  const board =
    tool === "knight"
      ? withKnight(before.board, square)
      : withPawns(state.board, line(state.cursor, square), tool === "pawn");
  if (sameBoard(board, state.board)) return { ...state, cursor: square };
  return showing(state.board === before.board ? remember(state, before) : state, { board, cursor: square });
}

/** A fast drag reports only some of the squares that it crosses. */
function line(from: Square, to: Square): Square[] {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}
