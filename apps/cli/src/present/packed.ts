// Paths too long to draw, or to hold as lists of squares, are written piece by piece from their cells.
import { type Board, InputError, MAX_SHAPED_SQUARES, type Size, type Square, writePacked } from "@knight/core";
import type { Chunk } from "../io/descriptor.js";
import { isPicture } from "../io/export.js";
import { isDrawable } from "../text/board-art.js";
import type { AnswerOutput } from "./answer.js";

export const pathOf = (cells: Uint32Array, { cols }: Size): Square[] =>
  Array.from(cells, (cell) => [Math.floor(cell / cols), cell % cols]);

/** A tour's JSON with another first piece: the status in place of the size. */
function* answerJson(size: Size, cells: Uint32Array): Generator<Chunk> {
  let isFirst = true;
  for (const piece of writePacked(size, cells, "json")) {
    yield isFirst ? '{"status":"solved","path":[' : piece;
    isFirst = false;
  }
}

/** Streams the path, and answers true, unless it is better written whole. */
export function streamPath(board: Board, cells: Uint32Array, output: AnswerOutput): boolean {
  const { format, title, look } = output;
  if (isDrawable(board) || (board.knight && cells.length <= MAX_SHAPED_SQUARES)) return false;
  if (isPicture(format)) {
    if (cells.length <= MAX_SHAPED_SQUARES) return false;
    throw new InputError("too-large", "The board is too large for a picture. Write it as grid, csv, moves or json.");
  }
  if (format === "json") output.send(answerJson(board, cells));
  else output.send(writePacked(board, cells, format === "text" ? "moves" : format, { title, notation: look.notation }));
  return true;
}
