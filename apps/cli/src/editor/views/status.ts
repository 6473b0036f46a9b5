import { fileName, hasSquare, isDark, squareName } from "@knight/core";
import { cellOf, counted, grouped } from "@knight/core/internal";
import { pawnCount } from "@knight/editor";
import { layoutOf } from "../state/layout.js";
import type { ViewProps, Words } from "./parts.js";

function placeText({ state, known }: ViewProps): string {
  const { board, cursor, mode, showsPath } = state.model;
  const name = `${squareName(cursor, board)} (${cursor[0]},${cursor[1]}), ${isDark(cursor, board) ? "dark" : "light"}`;
  const { verdict } = known;
  if (mode !== "edit" || !showsPath || verdict?.status !== "solved" || !hasSquare(board, cursor)) return name;
  const place = verdict.places[cellOf(cursor, board)];
  if (!board.knight || board.clues) return `${name}, step ${grouped(place)}`;
  return place > 1 ? `${name}, ${board.kind === "route" ? "move" : "capture"} ${grouped(place - 1)}` : name;
}

function statusText({ state, known }: ViewProps): string {
  const { model, origin, exports } = state;
  const { board, mode } = model;
  if (exports.length > 0) return `Exporting ${exports[0].path}...`;
  if (model.ordering) return "Making a puzzle...";
  const { view } = layoutOf(state);
  const files = `${fileName(origin[1])}-${fileName(origin[1] + view.cols - 1)}`;
  const ranks = `${board.rows - origin[0] - view.rows + 1}-${board.rows - origin[0]}`;
  const parts = [
    placeText({ state, known }),
    `${board.rows}x${board.cols}`,
    mode === "edit" && !board.clues && counted(pawnCount(board), "pawn"),
    (view.rows < board.rows || view.cols < board.cols) && `showing ${files}, ${ranks}`,
  ];
  return parts.filter(Boolean).join("   ");
}

/** The last note, or else where the cursor is. */
export function statusLine(props: ViewProps): Words {
  return props.state.model.note ?? { tone: "faint", text: statusText(props) };
}
