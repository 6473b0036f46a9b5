import { CHESSBOARD, expectSize, expectSquare, isOnBoard, type Size, type Square } from "./square.js";

/** The knight's eight moves as [rows down, columns right], in reading order. Leap 7 - i undoes leap i. */
export const LEAPS: readonly Square[] = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

export function isKnightMove(from: Square, to: Square): boolean {
  return Math.abs((from[0] - to[0]) * (from[1] - to[1])) === 2;
}

/** The squares that a knight on `square` can move to, in reading order. */
export function validMoves(square: Square, size: Size = CHESSBOARD): Square[] {
  const [row, col] = expectSquare("square", square, expectSize(size));
  return LEAPS.map(([down, right]): Square => [row + down, col + right]).filter((to) => isOnBoard(to, size));
}
