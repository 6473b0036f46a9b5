import { squareName } from "@knight/core";
import { fileName, isDark } from "@knight/core/internal";
import type { ReactElement } from "react";
import { counted, grouped } from "../../text/words.js";
import { cellAt, isPawnAt, pawnCount } from "../state/drawing.js";
import { layoutOf } from "../state/layout.js";
import { Say, type ViewProps } from "./parts.js";

function placeText({ state, known }: ViewProps): string {
  const { board, cursor, mode, showsPath } = state;
  const name = `${squareName(cursor, board)} (${cursor[0]},${cursor[1]}), ${isDark(cursor, board) ? "dark" : "light"}`;
  const { verdict } = known;
  if (mode !== "edit" || !showsPath || verdict?.status !== "solved" || !isPawnAt(board, cursor)) return name;
  const place = verdict.places[cellAt(cursor, board)];
  return `${name}, ${board.knight ? `capture ${grouped(place - 1)}` : `step ${grouped(place)}`}`;
}

function statusText({ state, known }: ViewProps): string {
  const { board, origin, errands, mode } = state;
  const errand = errands.at(0);
  if (errand) return errand.topic === "export" ? `Exporting ${errand.path}...` : "Making a puzzle...";
  const { view } = layoutOf(state);
  const files = `${fileName(origin[1])}-${fileName(origin[1] + view.cols - 1)}`;
  const ranks = `${board.rows - origin[0] - view.rows + 1}-${board.rows - origin[0]}`;
  const parts = [
    placeText({ state, known }),
    `${board.rows}x${board.cols}`,
    mode === "edit" && counted(pawnCount(board), "pawn"),
    (view.rows < board.rows || view.cols < board.cols) && `showing ${files}, ${ranks}`,
  ];
  return parts.filter(Boolean).join("   ");
}

/** The last note, or else where the cursor is. */
export function Status({ state, known }: ViewProps): ReactElement {
  const { note } = state;
  return note ? <Say tone={note.tone} text={note.text} /> : <Say tone="faint" text={statusText({ state, known })} />;
}
