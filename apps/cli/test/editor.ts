// Drives the editor without a terminal or a thread.
import { parseBoards, pawnsOf, squareName } from "@knight/core";
import { agendaOf, createModel } from "@knight/editor";
import { perform } from "../src/editor/disk/effects.js";
import { operations } from "../src/editor/operations.js";
import { handle } from "../src/editor/state/reducer.js";
import { initialState } from "../src/editor/state/state.js";
import { decode } from "../src/editor/terminal/input.js";

export const EMPTY = "--------\n".repeat(8);

/** From a1, c2 leads to both b4 and e3, which are dead ends. */
export const TWO_DEAD_ENDS = "8/8/8/8/1P6/4P3/2P5/N7";

export const ESC = "\x1b";

export function editorOn(boards = EMPTY, options = {}) {
  const { rows = 24, cols = 80, colour = true, ascii = false, file = null, mode = "edit" } = options;
  const model = createModel({ entries: parseBoards(boards), mode, seed: 1, showsMoves: true, showsLevel: true });
  return initialState({ model, file, window: { rows, cols }, look: { colour, ascii } });
}

/** Sends text as a terminal would, and does each effect on the real disk. */
export function type(state, text) {
  return decode(text, true).inputs.reduce((before, input) => {
    const after = handle(before, input);
    return after.effect ? handle(after, perform(after.effect, after)) : after;
  }, state);
}

/** Writes every export and answers every question that the state has. */
export async function settled(state) {
  const [job] = state.exports;
  if (job) {
    const outcome = await operations.writeExport(job, {}).then(
      (notes) => ({ notes }),
      ({ message }) => ({ failure: message }),
    );
    return settled(handle(state, { type: "exported", ...outcome }));
  }
  const question = agendaOf(state.model).next;
  return question ? settled(handle(state, { type: "answer", question, findings: operations.answer(question) })) : state;
}

export const knownOf = (state) => agendaOf(state.model).known;

/** Such as "Na1 a5 b3": the knight, then the pawns in reading order. */
export function piecesOf({ model: { board } }) {
  const knight = board.knight ? [`N${squareName(board.knight, board)}`] : [];
  return [...knight, ...pawnsOf(board).map((pawn) => squareName(pawn, board))].join(" ");
}
