// The puzzle of the worked example.
import { type Board, pawnsOf, squareCount, TRANSFORMS, transformBoard } from "@knight/core";
import { sheetKindOf } from "./kinds.js";

/** The squares that an answer must visit, wherever on the board they are; or a grid's numbers. */
function shapeOf(board: Board): string {
  const { knight, end, clues } = board;
  if (clues) return JSON.stringify(clues);
  const squares = pawnsOf(board);
  const [top, left] = knight ?? squares[0];
  return [...squares, ...(end ? [end] : [])].map(([row, col]) => [row - top, col - left]).join(" ");
}

/** One like the first of the boards that is none of them, moved or turned. Undefined if they leave none. */
export function sampleFor(boards: readonly Board[]): Board | undefined {
  return [...sheetKindOf(boards[0]).samples(boards[0])].find((sample) => {
    const shapes = new Set(TRANSFORMS.map((how) => shapeOf(transformBoard(sample, how))));
    const isAlike = (board: Board): boolean => board.kind === sample.kind && squareCount(board) === squareCount(sample);
    return !boards.some((board) => isAlike(board) && shapes.has(shapeOf(board)));
  });
}
