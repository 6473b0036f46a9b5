import { type Board, boardFromId, InputError } from "@knight/core";
import { inPuzzle } from "@knight/core/internal";
import { expectEditable } from "@knight/editor";
import * as say from "../say.js";

const MOST_SQUARES_IN_ALL = 10_000_000;

/** The boards that a link's ids hold. Throws InputError, which says which of them is at fault. */
export function boardsOf(ids: readonly string[]): Board[] {
  let squares = 0;
  return ids.map((id, at) => {
    try {
      const board = boardFromId(id);
      expectEditable(board);
      squares += board.rows * board.cols;
      if (squares <= MOST_SQUARES_IN_ALL) return board;
      throw new InputError("too-large", say.complaint.largeSet);
    } catch (error) {
      if (!(error instanceof InputError) || ids.length === 1) throw error;
      throw inPuzzle(error, at + 1, ids.length);
    }
  });
}
