import { InputError, type Square, squareCount, type Transform, transformBoard } from "@knight/core";
import { parseDocuments, parseSize, transformSquare } from "@knight/core/internal";
import { counted } from "../../text/words.js";
import { blankBoard, expectEditable, filled, isKnightAt, isPawnAt, resized, withKnight, withPawns } from "./drawing.js";
import { bringIn, change } from "./history.js";
import { noting, type Overlay, type Prompt, type State, type Step } from "./state.js";

export function togglePawn(state: State): State {
  const { board, cursor } = state;
  if (isKnightAt(board, cursor)) return noting(state, "The knight is here. Pawns go on the other squares.");
  return change(state, withPawns(board, [cursor], !isPawnAt(board, cursor)));
}

export const placeKnight: Step = (state) => change(state, withKnight(state.board, state.cursor));

export function erase(state: State): State {
  const { board, cursor } = state;
  return change(state, isKnightAt(board, cursor) ? withKnight(board, null) : withPawns(board, [cursor], false));
}

export const fill: Step = (state) => change(state, filled(state.board));

export const clear: Step = (state) => noting(change(state, blankBoard(state.board)), "Cleared. Press u to undo.");

export function transform(state: State, how: Transform): State {
  return change(state, transformBoard(state.board, how), transformSquare(state.cursor, state.board, how));
}

export const toggleOverlay = (state: State, overlay: Overlay): State => ({
  ...state,
  overlay: state.overlay === overlay ? null : overlay,
});

export function askSize(state: State): State {
  const prompt: Prompt = {
    kind: "prompt",
    title: "Board size",
    advice: "Rows x columns, such as 5x6, or one number for a square board.",
    suggestion: `${state.board.rows}x${state.board.cols}`,
    text: "",
    isForFile: false,
    submit: (now, text) =>
      unlessRefused(
        () => resize(now, text),
        (error) => ({ ...now, dialog: { ...prompt, text, error } }),
      ),
  };
  return { ...state, dialog: prompt };
}

function resize(state: State, text: string): State {
  const board = resized(state.board, parseSize(text));
  const [row, col] = state.cursor;
  const cursor: Square = [Math.max(0, row + board.rows - state.board.rows), Math.min(col, board.cols - 1)];
  const next = change(state, board, cursor);
  // Tours shows no pieces, so this may be the only sign.
  const lost = state.board.mask ? squareCount(state.board) - squareCount(board) : 0;
  return lost > 0 ? noting(next, `${counted(lost, "piece")} fell off the board. Press u to undo.`, "bad") : next;
}

/** Replaces the board with the one in a pasted text, in any form that core reads. */
export function paste(state: State, text: string): State {
  const read = (): State => {
    const notes: string[] = [];
    const documents = parseDocuments(text, { onNote: (note) => notes.push(note) });
    const [{ board }] = documents;
    expectEditable(board);
    const what = documents.length > 1 ? `the first of ${counted(documents.length, "board")}` : "a board";
    return noting(bringIn(state, board), [`Pasted ${what}.`, ...notes].join(" "), "good");
  };
  return unlessRefused(read, (error) => noting(state, `Cannot read what was pasted. ${error}`, "bad"));
}

/** Runs `work`, and hands the message of an InputError to `refused`. */
export function unlessRefused<T, R>(work: () => T, refused: (message: string) => R): T | R {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return refused(error.message);
    throw error;
  }
}
