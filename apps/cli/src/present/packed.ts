// Paths too long to draw, or to hold as lists of squares, are written piece by piece from their cells.

import { type Board, type Size, writePacked } from "@knight/core";
import { answerFields, answerRules, MAX_SHAPED_SQUARES } from "@knight/core/internal";
import type { Chunk } from "../io/descriptor.js";
import { isPicture } from "../io/export.js";
import { progressLine } from "../io/status.js";
import { isDrawable } from "../text/board-art.js";
import { solvedHeadline } from "../text/verdicts.js";
import { grouped } from "../text/words.js";
import type { AnswerOutput } from "./answer.js";

/** A tour's JSON with another first piece: the status in place of the size. */
function* answerJson(size: Size, cells: Uint32Array, fields: object): Generator<Chunk> {
  let isFirst = true;
  for (const piece of writePacked(size, cells, "json")) {
    yield isFirst ? `${JSON.stringify({ status: "solved", ...fields }).slice(0, -1)},"path":[` : piece;
    isFirst = false;
  }
}

/** Streams the path, and answers true, unless it is better written whole. */
export async function streamPath(board: Board, cells: Uint32Array, output: AnswerOutput): Promise<boolean> {
  const { format, title, look } = output;
  if (isPicture(format) || isDrawable(board) || (board.knight && cells.length <= MAX_SHAPED_SQUARES)) return false;
  const rules = answerRules(board, cells.length, output.rules);
  const options = { ...rules, title, notation: look.notation };
  const size = { rows: board.rows, cols: board.cols };
  const pieces =
    format === "json"
      ? answerJson(size, cells, answerFields(board, rules, output.showing.isBare))
      : writePacked(size, cells, format === "text" ? "moves" : format, options);
  const headline = format === "text" ? `${solvedHeadline(board, cells.length, look)}\n\n` : "";
  await output.sendPieces(watched(headline, pieces, output.file !== undefined));
  return true;
}

/** Progress is shown only for a file: a pipe may be waiting for a person. */
function* watched(headline: string, pieces: Iterable<Chunk>, showsProgress: boolean): Generator<Chunk> {
  const showProgress = progressLine("Writing");
  let written = 0;
  yield headline;
  for (const piece of pieces) {
    yield piece;
    written += piece.length;
    if (showsProgress) showProgress(`${grouped(Math.floor(written / 1e6))} MB`);
  }
}
