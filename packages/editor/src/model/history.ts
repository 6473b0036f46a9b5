import type { Board, Rules, Square } from "@knight/core";
import * as say from "../say.js";
import { sameBoard } from "./drawing.js";
import { type Model, NEW_ATTEMPT, noting, pathByHand, type Snapshot, startedAgain } from "./model.js";
import { isAnswerKnown } from "./secrecy.js";

/** Undoing goes back as far as this many squares' worth of boards, and no more than MOST_SNAPSHOTS. */
const SQUARES_KEPT = 100_000_000;
const MOST_SNAPSHOTS = 5000;

export function snapshotOf({ board, title, cursor, set, tour }: Snapshot): Snapshot {
  return { board, title, cursor, set, ...(pathByHand(tour) && { tour }) };
}

/** Rules that name squares mean nothing on another board. */
export function withoutSquares({ start, end, require, forbid, ...rest }: Rules): Rules {
  return rest;
}

/** Shows another board, and drops whatever belonged to the old one. */
export function showing(model: Model, snapshot: Snapshot): Model {
  const { board, tour, watch } = model;
  const isResized = snapshot.board.rows !== board.rows || snapshot.board.cols !== board.cols;
  return {
    ...model,
    ...snapshotOf(snapshot),
    // A puzzle that arrived now would replace the user's work.
    ordering: null,
    isRevealed: snapshot.set === model.set && isAnswerKnown(model),
    play: NEW_ATTEMPT,
    watch: { ...watch, step: 0, running: false },
    tour: { ...startedAgain(tour), rules: isResized ? withoutSquares(tour.rules) : tour.rules },
  };
}

/** A change that can be undone. */
export function change(model: Model, board: Board, cursor: Square = model.cursor): Model {
  if (sameBoard(board, model.board)) return model;
  return sayingRules(showing(leaving(model), { ...model, board, cursor }), model.board);
}

/** Before a change that starts a tour by hand again. */
export function leaving(model: Model): Model {
  const remembered = remember(model, model);
  return pathByHand(model.tour) ? noting(remembered, "The moves by hand are gone. Undo brings them back.") : remembered;
}

/** An edit that changes the rules should not go unnoticed. */
export function sayingRules(model: Model, before: Board): Model {
  const { clues, kind } = model.board;
  if (before.clues && !clues) return noting(model, say.note.numbersGone());
  if (!kind || before.kind) return model;
  return noting(model, say.note.nowRoute());
}

export function remember(model: Model, snapshot: Snapshot): Model {
  const { rows, cols } = snapshot.board;
  const kept = Math.min(MOST_SNAPSHOTS, Math.floor(SQUARES_KEPT / (rows * cols)));
  return { ...model, past: [...model.past.slice(1 - kept), snapshotOf(snapshot)], future: [] };
}

const restoring = (model: Model, snapshot: Snapshot): Model => ({ ...showing(model, snapshot), ...snapshot });

export function undo(model: Model): Model {
  const { past, future } = model;
  const last = past.at(-1);
  if (!last) return noting(model, say.note.noUndo());
  return { ...restoring(model, last), past: past.slice(0, -1), future: [...future, snapshotOf(model)] };
}

export function redo(model: Model): Model {
  const { past, future } = model;
  const next = future.at(-1);
  if (!next) return noting(model, say.note.noRedo());
  return { ...restoring(model, next), past: [...past, snapshotOf(model)], future: future.slice(0, -1) };
}
