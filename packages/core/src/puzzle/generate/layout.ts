import { type Board, boardFromMask } from "../../board/board.js";
import { cellOf, type Size, type Square } from "../../board/square.js";
import { type Transform, transformSquare, transformsOf } from "../../board/transform.js";
import { puzzleId } from "../id.js";
import { DIFFICULTIES, type Puzzle } from "../types.js";
import type { Request } from "./request.js";
import type { Level } from "./schedule.js";

/** A puzzle that has been found: the knight's square, then the pawns', in the order of a solution if there is one. */
export interface Layout {
  readonly squares: Square[];
  readonly level: Level;
}

export function boardOf(squares: readonly Square[], size: Size): Board {
  const mask = new Uint8Array(size.rows * size.cols);
  for (const square of squares) mask[cellOf(square, size)] = 1;
  return boardFromMask(size, mask, squares[0]);
}

export function puzzleOf({ squares, level }: Layout, { size, kind }: Request): Puzzle {
  const marks = new Array<string>(size.rows * (size.cols + 1) - 1).fill("-");
  for (let at = size.cols; at < marks.length; at += size.cols + 1) marks[at] = "\n";
  squares.forEach((square, at) => {
    marks[square[0] * (size.cols + 1) + square[1]] = at === 0 ? "k" : "p";
  });
  return {
    id: puzzleId(boardOf(squares, size)),
    board: marks.join(""),
    solution: kind === "unsolvable" ? null : squares,
    difficulty: level === null ? null : DIFFICULTIES[level],
  };
}

/** A text that two layouts share exactly when one is the other, turned or mirrored. */
export function keyOf({ squares: [knight, ...pawns] }: Layout, size: Size): string {
  const cellAfter = (square: Square, transform: Transform): number =>
    cellOf(transformSquare(square, size, transform), size);
  const transforms = transformsOf(size);
  const least = Math.min(...transforms.map((transform) => cellAfter(knight, transform)));
  const images = transforms
    .filter((transform) => cellAfter(knight, transform) === least)
    .map((transform) => new Int32Array(pawns.map((pawn) => cellAfter(pawn, transform))).sort().join());
  return `${least}:${images.sort()[0]}`;
}
