import { ints } from "../base/ints.js";
import type { Board } from "./board.js";
import { LEAPS } from "./moves.js";

/** A board's squares as vertices, numbered in reading order, and the knight's moves between them. */
export interface MoveGraph {
  /** By vertex, its cell. */
  readonly cells: Int32Array;
  /** By cell, its vertex, or -1 if it is not a square to visit. */
  readonly vertexAt: Int32Array;
  /** Each move once, as two vertices. */
  readonly moves: Int32Array;
}

const DOWNWARD_LEAPS = LEAPS.slice(4);

export function moveGraph({ rows, cols, mask }: Board): MoveGraph {
  const vertexAt = ints(rows * cols);
  let order = 0;
  for (let cell = 0; cell < vertexAt.length; cell++) vertexAt[cell] = mask === null || mask[cell] ? order++ : -1;

  const cells = ints(order);
  const moves = ints(order * 8);
  let length = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (vertexAt[cell] < 0) continue;
      cells[vertexAt[cell]] = cell;
      for (let leap = 0; leap < DOWNWARD_LEAPS.length; leap++) {
        const down = DOWNWARD_LEAPS[leap][0];
        const right = DOWNWARD_LEAPS[leap][1];
        if (row + down >= rows || col + right < 0 || col + right >= cols) continue;
        const target = vertexAt[cell + down * cols + right];
        if (target < 0) continue;
        moves[length++] = vertexAt[cell];
        moves[length++] = target;
      }
    }
  }
  return { cells, vertexAt, moves: moves.subarray(0, length) };
}
