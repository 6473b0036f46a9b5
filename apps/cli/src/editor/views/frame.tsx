import { renderToString } from "ink";
import { agendaOf } from "../state/agenda.js";
import { layoutOf } from "../state/layout.js";
import type { State } from "../state/state.js";
import { toAscii } from "../terminal/look.js";
import { App, showsBoard } from "./app.js";
import { drawBoard } from "./board.js";
import { sceneOf } from "./scene.js";

/**
 * The screen for a state, a string a line. Ink lays out all but the board, which is written over the gap left for it:
 * Ink parses every coloured character again in each frame, which is too slow for thousands of squares.
 */
export function frameOf(state: State): string[] {
  const { window, look } = state;
  const { known } = agendaOf(state);
  const text = renderToString(<App state={state} known={known} />, { columns: window.cols }).split("\n");
  const lines = Array.from({ length: window.rows }, (_, row) => text[row] ?? "");
  if (showsBoard(state)) {
    const layout = layoutOf(state);
    const { top, left } = layout.board;
    for (const [row, line] of drawBoard(state, layout, sceneOf(state, known)).entries()) {
      lines[top + row] += `\x1b[${left + 1}G${line}`;
    }
  }
  return look.ascii ? lines.map(toAscii) : lines;
}
