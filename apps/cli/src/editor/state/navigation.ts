import { isBlank } from "./drawing.js";
import { knightInPlay, orderPuzzle } from "./play.js";
import { clamp, type Mode, type State } from "./state.js";

export function moveCursor(state: State, down: number, right: number): State {
  const { cursor, board } = state;
  return {
    ...state,
    cursor: [clamp(cursor[0] + down, 0, board.rows - 1), clamp(cursor[1] + right, 0, board.cols - 1)],
  };
}

export function enterMode(state: State, mode: Mode): State {
  if (mode === state.mode) return state;
  const next = { ...state, mode, page: 0, watch: { ...state.watch, step: 0, running: false } };
  if (mode === "watch") return { ...next, cursor: state.board.knight ?? state.cursor };
  return mode === "play" ? { ...next, cursor: knightInPlay(state) ?? state.cursor } : next;
}

/** Play, and on an empty board with a first puzzle. */
export function startPlaying(state: State): State {
  const next = enterMode(state, "play");
  const isFresh = isBlank(state.board) && !state.file && state.past.length === 0;
  return isFresh && state.errands.length === 0 ? orderPuzzle(next, "easy") : next;
}
