import {
  type Board,
  DIFFICULTIES,
  type Difficulty,
  isKnightMove,
  legalCaptures,
  type Square,
  squareName,
} from "@knight/core";
import { sameSquare } from "@knight/core/internal";
import { pawnCount } from "./drawing.js";
import { afterSaving } from "./filing.js";
import { bringIn } from "./history.js";
import { type Menu, noting, type State, type Step } from "./state.js";

export const isPlayable = ({ board }: State): boolean => board.knight !== null && pawnCount(board) > 0;

export const knightInPlay = ({ board, play }: State): Square | null => play.played.at(-1) ?? board.knight;

export const capturesOf = ({ board, play }: State): Square[] => (board.knight ? legalCaptures(board, play.played) : []);

function havingPlayed(state: State, played: readonly Square[]): State {
  const next = { ...state, play: { played, wantsHint: false } };
  return { ...next, cursor: knightInPlay(next) ?? state.cursor };
}

/** Makes the capture that is labelled with the digit. */
export function captureNumbered(state: State, digit: string): State {
  const square = capturesOf(state).at(Number(digit) - 1);
  if (!square) return noting(state, `No capture has the number ${digit}.`);
  return havingPlayed(state, [...state.play.played, square]);
}

export function captureAtCursor(state: State): State {
  const { board, cursor, play } = state;
  const knight = knightInPlay(state);
  if (!knight) return state;
  if (capturesOf(state).some((square) => sameSquare(square, cursor)))
    return havingPlayed(state, [...play.played, cursor]);
  if (sameSquare(cursor, knight)) return noting(state, "Choose one of the numbered pawns.");
  const fault = isKnightMove(knight, cursor)
    ? "has no pawn, and every move must capture"
    : `is not a knight's move from ${squareName(knight, board)}`;
  return noting(state, `${squareName(cursor, board)} ${fault}.`, "bad");
}

export function takeBack(state: State): State {
  const { played } = state.play;
  return played.length > 0 ? havingPlayed(state, played.slice(0, -1)) : noting(state, "Nothing to take back.");
}

export const restart: Step = (state) => havingPlayed(state, []);

export const askHint: Step = (state) => ({ ...state, play: { ...state.play, wantsHint: true } });

export function orderPuzzle(state: State, difficulty: Difficulty): State {
  const seed = state.seed + 1;
  const { rows, cols } = state.board;
  return { ...state, seed, errands: [...state.errands, { topic: "puzzle", size: { rows, cols }, difficulty, seed }] };
}

/** A new puzzle is no unsaved work and belongs to no file, unless one was named that does not exist yet. */
export function receivePuzzle(state: State, puzzle: Board): State {
  const next = bringIn(state, puzzle);
  return state.file?.stamp === null ? next : { ...next, file: null, saved: puzzle };
}

export function choosePuzzle(state: State): State {
  const last = state.answers.puzzle?.question;
  const menu: Menu = {
    kind: "menu",
    title: "New puzzle",
    advice: `On this ${state.board.rows}x${state.board.cols} board, with exactly one solution.`,
    choices: DIFFICULTIES.map((difficulty, at) => ({
      key: String(at + 1),
      label: difficulty,
      choose: (now) => orderPuzzle(now, difficulty),
    })),
    selected: last?.topic === "puzzle" ? DIFFICULTIES.indexOf(last.difficulty) : 0,
  };
  return afterSaving(state, "A new puzzle", (now) => ({ ...now, dialog: menu }));
}
