import { asBoard, type Board, type BoardSpec } from "./board.js";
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

/** Where a square of a board of the given size lands. */
export function transformSquare(square: Square, size: Size, transform: Transform): Square {
  const { rows, cols, swap } = PARTS[transform];
  const row = rows ? size.rows - 1 - square[0] : square[0];
  const col = cols ? size.cols - 1 - square[1] : square[1];
  return swap ? [col, row] : [row, col];
}

export function transformBoard(board: Board | BoardSpec, transform: Transform): Board {
  const source = asBoard(board);
  const size = transformSize(source, transform);
  const knight = source.knight && transformSquare(source.knight, source, transform);
  if (source.mask === null) return { ...size, mask: null, knight };
  const mask = new Uint8Array(source.mask.length);
  source.mask.forEach((present, cell) => {
    if (present) mask[cellOf(transformSquare(squareOf(cell, source), source, transform), size)] = 1;
  });
  return { ...size, mask, knight };
}
