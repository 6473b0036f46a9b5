import { isOnBoard, type Size, type Square, sameSquare } from "../../board/square.js";
import type { Link } from "./block.js";

/** The squares that one path is to cover: a rectangle at the top left of the board, or nearly. */
export interface Region extends Size {
  /** On four rows or columns: only the squares of this lane. */
  readonly lane?: number;
  /** The links and holes lie close together, so that one block holds them all. */
  readonly links?: readonly Link[];
  readonly holes?: readonly Square[];
}

/** Whether the square is on one of the two middle lines of a board of four rows, or else of four columns. */
export function isInner([row, col]: Square, { rows }: Size): boolean {
  const line = rows === 4 ? row : col;
  return line === 1 || line === 2;
}

/**
 * A board of four lines has two lanes, 0 and 1: the outer squares of one colour, with the inner squares of the other.
 * Only a move between inner squares changes lane, and a tour has room for just one.
 */
export function laneOf(square: Square, size: Size): number {
  return (square[0] + square[1] + Number(isInner(square, size))) % 2;
}

export function isInRegion(square: Square, region: Region): boolean {
  const { lane, holes = [] } = region;
  if (!isOnBoard(square, region) || holes.some((hole) => sameSquare(hole, square))) return false;
  return lane === undefined || laneOf(square, region) === lane;
}

/** The squares of the region that are at most `reach` rows and columns from `centre`. */
export function squaresAround([row, col]: Square, reach: number, region: Region): Square[] {
  const squares: Square[] = [];
  for (let down = -reach; down <= reach; down++) {
    for (let right = -reach; right <= reach; right++) squares.push([row + down, col + right]);
  }
  return squares.filter((square) => isInRegion(square, region));
}
