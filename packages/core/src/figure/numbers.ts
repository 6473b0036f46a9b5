import { unexpected } from "../base/expect.js";
import { asAnyBoard, boardToShow, hasClueFrom, hasSquare, squareCount } from "../board/board.js";
import { isPartlyNumbered, pathOfGrid, readNumbering } from "../board/grid.js";
import { cellOf, sameSize, sameSquare, sizeName } from "../board/square.js";
import type { Figure } from "./figure.js";

/**
 * A figure's numbers, wherever it had them, as a writer or a picture wants them. The board has no clues. There is a
 * `path` only if the numbers make one, and a `grid` only if they are not a whole tour's.
 */
export function numbersOf(figure: Figure): Pick<Figure, "board" | "path" | "grid"> {
  const given = asAnyBoard(figure.board);
  const board = boardToShow(given);
  const path = figure.path?.length === 0 ? undefined : figure.path;
  const grid = figure.grid ?? (hasClueFrom(given, 2) ? given.clues : undefined);
  if (grid === undefined) return { board, path };
  const { board: shape, places } = readNumbering(grid);
  if (!sameSize(shape, board)) throw unexpected("grid", `${sizeName(board)}, as its board is`, sizeName(shape));
  // A path that goes beyond the clues is their completion.
  if (path && path.length > [...places.values()].flat().length) return { board, path };
  return { board, path: pathOfGrid(grid), grid: isPartlyNumbered(grid) ? grid : undefined };
}

/** Whether the path visits each of the board's squares once, and begins at its knight if it has one. */
export function coversBoard({ board, path }: Figure): boolean {
  if (path?.length !== squareCount(board) || (board.knight && !sameSquare(path[0], board.knight))) return false;
  const seen = new Uint8Array(board.rows * board.cols);
  return path.every((square) => hasSquare(board, square) && seen[cellOf(square, board)]++ === 0);
}

/** Whether its board is known to have holes, which a tour's path does not tell from squares that it misses. */
export const hasHoles = ({ board, isBoardGuessed }: Figure): boolean => board.mask !== null && !isBoardGuessed;
