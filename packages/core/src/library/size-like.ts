// A size, or the size of a board. No board is built, so naming squares stays quick and brings little into a bundle.
import { unexpected } from "../base/expect.js";
import type { RouteParts } from "../board/route-parts.js";
import { CHESSBOARD, expectSize, type Size } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import { parseSize } from "../formats/list/square-text.js";
import { isPuzzleId, numbersOfId } from "../puzzle/id.js";

type Pieces = { readonly [Part in "knight" | "pawns" | keyof RouteParts]?: unknown };

/** `{ rows, cols }`, a name such as `"6x6"`, or any `BoardLike`. */
export type SizeLike = string | Grid | (Partial<Size> & Pieces) | { readonly board: SizeLike };

/** A diagram as `write` and `generate` give it: a route's line, its end, its safety, and the rows. */
export const DIAGRAM = /^(Route: fewest moves(?:, end (\w+))?(, safe)?\n)?([-pk#qrbn\n]+)$/;

export function readSize(given: SizeLike): Size {
  if (typeof given === "string") return sizeOfText(given);
  if (typeof given !== "object" || given === null) throw unexpected("size", "{ rows, cols }, or a board", given);
  if (isGrid(given)) return expectSize({ rows: given.length, cols: given[0]?.length });
  if (isHolder(given)) return readSize("grid" in given && Array.isArray(given.grid) ? given.grid : given.board);
  return expectSize("knight" in given || "pawns" in given ? sizeOf(given) : given);
}

/** The size by which a board's squares are named. */
export function sizeOf(board: Partial<Size> | undefined): Size {
  return { rows: board?.rows ?? CHESSBOARD.rows, cols: board?.cols ?? CHESSBOARD.cols };
}

export const isGrid = (given: object): given is Grid => Array.isArray(given);

export function isHolder(given: object): given is { readonly board: unknown } {
  return "board" in given && !["rows", "cols", "knight", "pawns"].some((field) => field in given);
}

function sizeOfText(text: string): Size {
  if (isPuzzleId(text)) {
    const [rows, cols] = numbersOfId(text).numbers;
    return expectSize({ rows, cols });
  }
  const lines = DIAGRAM.exec(text.trim())?.[4].split("\n");
  const isEven = lines?.every((line) => line.length === lines[0].length);
  return lines && isEven ? { rows: lines.length, cols: lines[0].length } : parseSize(text);
}
