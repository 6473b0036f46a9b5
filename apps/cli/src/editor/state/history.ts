import type { Board, Square } from "@knight/core";
import { isBlank, isShape, sameBoard } from "./drawing.js";
import { NEW_GAME, noting, type Snapshot, type State } from "./state.js";

/** Undoing goes back as far as this many squares' worth of boards, and no more than MOST_SNAPSHOTS. */
const SQUARES_KEPT = 100_000_000;
const MOST_SNAPSHOTS = 5000;

/** An empty board that has only been resized, as for a tour, is no work to lose. */
export function isUnsaved({ board, saved, file }: State): boolean {
  return !sameBoard(board, saved) && (file !== null || !isBlank(board) || !isBlank(saved));
}

export const withoutPuzzleOrders = (state: State): State => ({
  ...state,
  errands: state.errands.filter(({ topic }) => topic !== "puzzle"),
});

/** Shows another board, and drops whatever belonged to the old one. */
export function showing(state: State, { board, cursor }: Snapshot): State {
  const isResized = board.rows !== state.board.rows || board.cols !== state.board.cols;
  return {
    // A puzzle that arrived now would replace the user's work.
    ...withoutPuzzleOrders(state),
    board,
    cursor,
    play: NEW_GAME,
    watch: { ...state.watch, step: 0, running: false },
    tour: isResized ? { ...state.tour, start: null } : state.tour,
    page: 0,
  };
}

/** A change that can be undone. */
export function change(state: State, board: Board, cursor: Square = state.cursor): State {
  return sameBoard(board, state.board) ? state : showing(remember(state, state), { board, cursor });
}

export function remember(state: State, { board, cursor }: Snapshot): State {
  const kept = Math.min(MOST_SNAPSHOTS, Math.floor(SQUARES_KEPT / (board.rows * board.cols)));
  return { ...state, past: [...state.past.slice(1 - kept), { board, cursor }], future: [] };
}

export function undo(state: State): State {
  const { past, future, board, cursor } = state;
  const last = past.at(-1);
  if (!last) return noting(state, "Nothing to undo.");
  return { ...showing(state, last), past: past.slice(0, -1), future: [...future, { board, cursor }] };
}

export function redo(state: State): State {
  const { past, future, board, cursor } = state;
  const next = future.at(-1);
  if (!next) return noting(state, "Nothing to redo.");
  return { ...showing(state, next), past: [...past, { board, cursor }], future: future.slice(0, -1) };
}

/** Changes to a board from elsewhere: a file, a paste or the generator. */
export function bringIn(state: State, board: Board): State {
  const next = showing(remember(state, state), { board, cursor: board.knight ?? [0, 0] });
  return { ...next, stroke: null, tour: { ...next.tour, start: null, onShape: isShape(board) } };
}

/** Begins on another board, with nothing to undo and nothing unsaved. */
export function startOver(state: State, board: Board, file: State["file"]): State {
  return { ...bringIn(state, board), file, saved: board, past: [] };
}
