import { asAnyBoard, type Board, type BoardSpec, boardFromMask } from "./board.js";
import { boardWithClues } from "./grid.js";
import { cellOf, type Size, type Square, squareOf } from "./square.js";

/** The eight ways to turn or mirror a board. Turns are clockwise; `mirror` swaps left and right, `flip` top and bottom. */
export const TRANSFORMS = [
  "identity",
  "quarter-turn",
  "half-turn",
  "three-quarter-turn",
  "mirror",
  "flip",
  "transpose",
  "anti-transpose",
] as const;
export type Transform = (typeof TRANSFORMS)[number];

/** Each transform reverses the rows, the columns or both, and then may swap rows with columns. */
const PARTS: Record<Transform, { readonly rows: boolean; readonly cols: boolean; readonly swap: boolean }> = {
  identity: { rows: false, cols: false, swap: false },
  "quarter-turn": { rows: true, cols: false, swap: true },
  "half-turn": { rows: true, cols: true, swap: false },
  "three-quarter-turn": { rows: false, cols: true, swap: true },
  mirror: { rows: false, cols: true, swap: false },
  flip: { rows: true, cols: false, swap: false },
  transpose: { rows: false, cols: false, swap: true },
  "anti-transpose": { rows: true, cols: true, swap: true },
};

export function transformSize({ rows, cols }: Size, transform: Transform): Size {
  return PARTS[transform].swap ? { rows: cols, cols: rows } : { rows, cols };
}

/** The turns and reflections that keep the size. */
export function transformsOf(size: Size): Transform[] {
  return TRANSFORMS.filter((transform) => transformSize(size, transform).rows === size.rows);
}

/** Where a square of a board of the given size lands. */
export function transformSquare(square: Square, size: Size, transform: Transform): Square {
  const { rows, cols, swap } = PARTS[transform];
  const row = rows ? size.rows - 1 - square[0] : square[0];
  const col = cols ? size.cols - 1 - square[1] : square[1];
  return swap ? [col, row] : [row, col];
}

/** Every piece moves with the board. Pawns still attack downwards, so a `safe` route survives only `mirror`. */
export function transformBoard(board: Board | BoardSpec, transform: Transform): Board {
  const source = asAnyBoard(board);
  const size = transformSize(source, transform);
  const moved = (square: Square): Square => transformSquare(square, source, transform);
  if (source.clues) {
    const clues = Array.from({ length: size.rows }, () => new Array<number | null>(size.cols));
    for (const [row, numbers] of source.clues.entries()) {
      for (const [col, number] of numbers.entries()) {
        const [toRow, toCol] = moved([row, col]);
        clues[toRow][toCol] = number;
      }
    }
    return { ...source, ...boardWithClues(clues) };
  }
  if (source.mask === null && !source.kind)
    return { ...size, mask: null, knight: source.knight && moved(source.knight) };
  return movePieces(source, size, moved);
}

/** A board of the given size, with everything that stood on a square now on its image. */
export function movePieces(board: Board, { rows, cols }: Size, moved: (square: Square) => Square): Board {
  const mask = new Uint8Array(rows * cols);
  for (let cell = 0; cell < board.rows * board.cols; cell++) {
    if (board.mask === null || board.mask[cell]) mask[cellOf(moved(squareOf(cell, board)), { rows, cols })] = 1;
  }
  const image = boardFromMask({ rows, cols }, mask, board.knight && moved(board.knight));
  if (board.kind !== "route") return image;
  return asAnyBoard({
    ...board,
    ...image,
    blocked: board.blocked?.map(moved),
    guards: board.guards?.map(({ piece, square }) => ({ piece, square: moved(square) })),
    end: board.end && moved(board.end),
  });
}
