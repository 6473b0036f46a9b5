import { InputError, shown } from "../base/errors.js";
import { unexpected } from "../base/expect.js";
import { type Board, boardFromMask, expectWithinLimit } from "./board.js";
import { cellOf, type Square } from "./square.js";
import type { Grid } from "./tour.js";

/** What a grid says: its shape, and by number the squares that bear it, in reading order. */
export interface Numbering {
  readonly board: Board;
  readonly places: ReadonlyMap<number, readonly Square[]>;
}

export function readNumbering(grid: Grid): Numbering {
  if (!Array.isArray(grid) || !grid.every(Array.isArray)) {
    throw unexpected("grid", "a list of rows, each a list of numbers (parseGrid reads text)", grid);
  }
  const size = { rows: grid.length, cols: grid.length > 0 ? grid[0].length : 0 };
  expectWithinLimit(size, "shaped");
  const invalid = (message: string): InputError => new InputError("invalid", message, { field: "grid" });
  const mask = new Uint8Array(size.rows * size.cols);
  const places = new Map<number, Square[]>();
  for (let row = 0; row < size.rows; row++) {
    const line: Grid[number] = grid[row];
    if (line.length !== size.cols) {
      throw invalid(`Row ${row + 1} of \`grid\` has ${line.length} squares, but the first has ${size.cols}.`);
    }
    for (const [col, number] of line.entries()) {
      if (number === null) continue;
      if (!Number.isSafeInteger(number) || number < 0) {
        const expected = "a step from 1, 0 for a blank, or null for a hole";
        throw invalid(`(${row}, ${col}) in \`grid\` must be ${expected}, but got ${shown(number)}.`);
      }
      mask[row * size.cols + col] = 1;
      const others = places.get(number);
      if (others) others.push([row, col]);
      else if (number > 0) places.set(number, [[row, col]]);
    }
  }
  if (!mask.includes(1)) throw new InputError("empty", "The grid has no squares.", { field: "grid" });
  return { board: boardFromMask(size, mask), places };
}

export const hasBlank = (grid: Grid = []): boolean => grid.some((steps) => steps.includes(0));

/** Whether it has numbers, but not each from 1 up on a square of its own with no blank left. */
export function isPartlyNumbered(grid: Grid): boolean {
  const numbers = Float64Array.from(grid.flat().filter((number) => number !== null)).sort();
  return numbers.some((number) => number > 0) && numbers.some((number, index) => number !== index + 1);
}

/** The grid's shape, with the knight on its 1. */
export function boardWithClues(grid: Grid): Board {
  const { board, places } = readNumbering(grid);
  return { ...board, knight: places.get(1)?.[0] ?? null, clues: grid };
}

/** The squares in the order of their numbers, which run from 1 with no gap or repeat. */
export function pathOf(places: Numbering["places"]): Square[] {
  const squares = new Array<Square>(places.size);
  for (const [step, [square]] of places) squares[step - 1] = square;
  return squares;
}

/** The step of each square of a path, 0 on the board's other squares, and null elsewhere. */
export function gridOfPath({ rows, cols, mask }: Board, path: readonly Square[]): Grid {
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col): number | null =>
      mask === null || mask[cellOf([row, col], { rows, cols })] ? 0 : null,
    ),
  );
  path.forEach(([row, col], index) => {
    grid[row][col] = index + 1;
  });
  return grid;
}

/** The path that a grid shows. It shows none unless its numbers run from 1 with no gap or repeat. */
export function pathOfGrid(grid: Grid): Square[] | undefined {
  const count = grid.reduce((sum, steps) => sum + steps.filter(Boolean).length, 0);
  const path = new Array<Square | undefined>(count).fill(undefined);
  grid.forEach((steps, row) => {
    steps.forEach((step, col) => {
      if (step && step <= count) path[step - 1] = [row, col];
    });
  });
  return count > 0 && path.every((square) => square !== undefined) ? path : undefined;
}

/** How many of a grid's numbers no tour of it could have: those that come again, and those that are too high. */
export function countMisfits(grid: Grid): number {
  const squares = grid.reduce((sum, steps) => sum + steps.filter((step) => step !== null).length, 0);
  const seen = new Uint8Array(squares + 1);
  let misfits = 0;
  for (const steps of grid) {
    for (const step of steps) {
      if (step && (step > squares || seen[step])) misfits++;
      else if (step) seen[step] = 1;
    }
  }
  return misfits;
}

/** In aligned columns, or between commas, with `.` for a blank and `#` for a hole. */
export function writeNumbers(grid: Grid, separator: " " | ",", hole = "#"): string {
  const highest = grid.reduce(
    (most, steps) => steps.reduce<number>((high, step) => Math.max(high, step ?? 0), most),
    0,
  );
  const width = separator === " " ? String(highest).length : 0;
  const cell = (step: number | null): string =>
    (step === null ? hole : step === 0 ? "." : String(step)).padStart(width);
  return grid.map((row) => `${row.map(cell).join(separator)}\n`).join("");
}
