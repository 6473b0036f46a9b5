import {
  type Board,
  fileName,
  type Grid,
  hasSquare,
  isDark,
  type Notation,
  type Size,
  type Square,
} from "@knight/core";
import type { Movement, Spoken } from "@knight/core/internal";
import { type Paint, unpainted } from "./style.js";

/** How results are shown to a person. */
export interface Look extends Spoken {
  readonly paint: Paint;
  readonly notation: Notation;
  /** Default: a knight's, on a flat board. */
  readonly movement?: Movement;
}

export interface Art {
  readonly size: Size;
  readonly label: (square: Square) => string;
  /** Drawn in brackets, so that nothing depends on colour. */
  readonly marked?: readonly Square[];
  readonly start?: Square | null;
  readonly inSecondHalf?: (square: Square) => boolean;
}

export const EMPTY = ".";

/** A larger board says nothing to the eye. */
export const isDrawable = ({ rows, cols }: Size): boolean => rows * cols <= 10_000;

/** The board with its coordinates, or "" if it is too large to draw. */
export function drawBoard(art: Art, { paint, notation }: Look): string {
  const { size, label, marked = [], start, inSecondHalf } = art;
  if (!isDrawable(size)) return "";
  const isMarked = new Set(marked.map(String));
  const ranks = Array.from({ length: size.rows }, (_, row) => String(notation === "tuple" ? row : size.rows - row));
  const files = Array.from({ length: size.cols }, (_, col) => (notation === "tuple" ? String(col) : fileName(col)));
  const labels = ranks.map((_, row) => files.map((_, col) => label([row, col])));
  const width = longest([...labels.flat(), ...files]);
  const margin = longest(ranks);

  const drawSquare = (text: string, square: Square): string => {
    if (isMarked.has(String(square))) return paint("markedSquare", `[${text}]`.padStart(width + 2));
    const padded = ` ${text.padStart(width)} `;
    if (String(start) === String(square)) return paint("startSquare", padded);
    const shade = isDark(square, size) ? "darkSquare" : "lightSquare";
    return paint(shade, inSecondHalf?.(square) ? paint("secondHalf", padded) : padded);
  };
  // Coloured squares need no dot to be seen.
  const shown = (text: string): string => (text === EMPTY && paint !== unpainted ? "" : text);
  const lines = labels.map((texts, row) => {
    const squares = texts.map((text, col) => drawSquare(shown(text), [row, col]));
    return `${paint("dim", ranks[row].padStart(margin))} ${squares.join("")}`.trimEnd();
  });
  const header = paint("dim", " ".repeat(margin) + files.map((file) => `  ${file.padStart(width)}`).join(""));
  return (notation === "tuple" ? [header, ...lines] : [...lines, header]).join("\n");
}

const longest = (texts: readonly string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);

function stepsOf(path: readonly Square[], { cols }: Size): (square: Square) => number | undefined {
  const steps = new Map(path.map(([row, col], step) => [row * cols + col, step]));
  return ([row, col]) => steps.get(row * cols + col);
}

/** A puzzle: `k` is the knight, and a pawn is `p` or, if it is on the path, the number of its capture. */
export function drawPuzzle(board: Board, path: readonly Square[], marked: readonly Square[], look: Look): string {
  if (!isDrawable(board)) return "";
  const stepAt = stepsOf(board.knight && path.length === 0 ? [board.knight] : path, board);
  const label = (square: Square): string => {
    const step = stepAt(square);
    if (step !== undefined) return step === 0 ? "k" : String(step);
    return hasSquare(board, square) ? "p" : EMPTY;
  };
  return drawBoard({ size: board, label, marked, start: board.knight }, look);
}

/** A tour, numbered from 1: `#` is a hole, and a dot is a square that is not on the path. */
export function drawTour(
  board: Board,
  path: readonly Square[],
  { marked, halves = false }: { readonly marked?: readonly Square[]; readonly halves?: boolean },
  look: Look,
): string {
  if (!isDrawable(board)) return "";
  const stepAt = stepsOf(path, board);
  const label = (square: Square): string => {
    const step = stepAt(square);
    if (step !== undefined) return String(step + 1);
    return hasSquare(board, square) ? EMPTY : "#";
  };
  const inSecondHalf = (square: Square): boolean => halves && (stepAt(square) ?? 0) >= path.length >> 1;
  return drawBoard({ size: board, label, marked, start: path.at(0), inSecondHalf }, look);
}

export function drawGrid(grid: Grid, marked: readonly Square[], look: Look): string {
  const label = ([row, col]: Square): string => (grid[row][col] === null ? "#" : String(grid[row][col] || EMPTY));
  return drawBoard({ size: { rows: grid.length, cols: grid[0].length }, label, marked }, look);
}
