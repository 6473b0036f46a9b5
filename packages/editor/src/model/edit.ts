import { type Board, type Size, type Square, type Transform, transformBoard, transformSquare } from "@knight/core";
import { asRouteBoard } from "@knight/core/internal";
import * as say from "../say.js";
import {
  type DrawnKind,
  isEndAt,
  isKnightAt,
  painted,
  pieceCount,
  piecesOf,
  resized,
  sameBoard,
  type Tool,
  unpainted,
  withKind,
} from "./drawing.js";
import { change, remember, sayingRules, showing, snapshotOf } from "./history.js";
import { type Model, noting } from "./model.js";

/** Whether a tool that is used on the square takes its own piece away. */
function erasesAt(board: Board, tool: Tool, square: Square): boolean {
  return tool === "end" ? isEndAt(board, square) : tool !== "knight" && piecesOf(board)(square) === tool;
}

/** Uses a tool once, at the cursor. */
export function paint(model: Model, tool: Tool): Model {
  const { board, cursor } = model;
  if (isKnightAt(board, cursor) && tool !== "knight" && tool !== "eraser" && tool !== "end")
    return noting(model, say.note.knightIsHere());
  return change(model, (erasesAt(board, tool, cursor) ? unpainted : painted)(board, tool, [cursor]));
}

/** Starts a drag at the cursor. One that starts on the knight moves it. */
export function beginStroke(model: Model, given: Tool): Model {
  const { board, cursor } = model;
  const tool = isKnightAt(board, cursor) && given !== "eraser" && given !== "end" ? "knight" : given;
  const stroke = { tool, erases: erasesAt(board, tool, cursor), before: snapshotOf(model) };
  return extendStroke({ ...model, stroke }, cursor);
}

/** Carries the drag on to a square. A whole drag is one step to undo. */
export function extendStroke(model: Model, square: Square): Model {
  if (!model.stroke) return model;
  const { tool, erases, before } = model.stroke;
  const isCarried = tool === "knight" || (tool === "end" && !(erases && isEndAt(before.board, square)));
  const board = isCarried
    ? painted(before.board, tool, [square])
    : (erases ? unpainted : painted)(model.board, tool, line(model.cursor, square));
  if (sameBoard(board, model.board)) return { ...model, cursor: square };
  const remembered = model.board === before.board ? remember(model, before) : model;
  return sayingRules(showing(remembered, { ...model, board, cursor: square }), before.board);
}

/** A fast drag reports only some of the squares that it crosses. */
function line(from: Square, to: Square): Square[] {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}

export function setKind(model: Model, kind: DrawnKind): Model {
  const board = withKind(model.board, kind);
  const next = change(model, board);
  const isLess = pieceCount(board) < pieceCount(model.board) || (model.board.safe && !board.safe);
  return isLess
    ? noting(next, "A capture puzzle has no blockers, guards, end or attacks. Undo brings them back.")
    : next;
}

/** A name may come letter by letter, and is one step to undo. */
export function setTitle(model: Model, title: string | undefined): Model {
  if (title === model.title) return model;
  const last = model.past.at(-1);
  const isGoingOn = last?.board === model.board && last.set === model.set && model.future.length === 0;
  return { ...(isGoingOn ? model : remember(model, model)), title };
}

export function toggleSafe(model: Model): Model {
  const { board } = model;
  return change(model, asRouteBoard(board, { safe: !board.safe }));
}

export function transform(model: Model, how: Transform): Model {
  return change(model, transformBoard(model.board, how), transformSquare(model.cursor, model.board, how));
}

export function resize(model: Model, size: Size): Model {
  const board = resized(model.board, size);
  const [row, col] = model.cursor;
  const next = change(model, board, [Math.max(0, row + board.rows - model.board.rows), Math.min(col, board.cols - 1)]);
  // Tours shows no pieces, so this may be the only sign.
  const lost = model.board.mask ? pieceCount(model.board) - pieceCount(board) : 0;
  return lost > 0 ? noting(next, say.note.fellOff({ count: lost }), "bad") : next;
}
