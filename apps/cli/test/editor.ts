// Drives the editor's reducer without a terminal or a thread.
import { parseBoard, pawnsOf, squareName } from "@knight/core";
import { answer } from "../src/editor/analysis/answer.js";
import { perform } from "../src/editor/files.js";
import { agendaOf } from "../src/editor/state/agenda.js";
import { reduce } from "../src/editor/state/reducer.js";
import { initialState } from "../src/editor/state/state.js";
import { decode } from "../src/editor/terminal/input.js";

export const EMPTY = "--------\n".repeat(8);

/** From a1, c2 leads to both b4 and e3, which are dead ends. */
export const TWO_DEAD_ENDS = "8/8/8/8/1P6/4P3/2P5/N7";

export const ESC = "\x1b";

export function editorOn(board = EMPTY, { rows = 24, cols = 80, colour = true, ascii = false, file = null } = {}) {
  return initialState({ board: parseBoard(board), file, window: { rows, cols }, look: { colour, ascii }, seed: 1 });
}

/** Sends text as a terminal would, and does each effect on the real disk. */
export function type(state, text) {
  return decode(text, true).inputs.reduce((before, input) => {
    const after = reduce(before, input);
    return after.effect ? reduce(after, perform(after.effect, after)) : after;
  }, state);
}

/** Answers every question that the state has. */
export async function settled(state) {
  const question = agendaOf(state).next;
  if (!question) return state;
  const findings = await answer(question, {}).catch((error) => ({ failure: error.message }));
  return settled(reduce(state, { type: "answer", question, findings }));
}

export const knownOf = (state) => agendaOf(state).known;

/** Such as "Na1 a5 b3": the knight, then the pawns in reading order. */
export function piecesOf({ board }) {
  const knight = board.knight ? [`N${squareName(board.knight, board)}`] : [];
  return [...knight, ...pawnsOf(board).map((pawn) => squareName(pawn, board))].join(" ");
}
