// Where things are on the screen. The views draw by it, and the mouse is read by it.
import type { Size, Square } from "@knight/core";
import { fileName } from "@knight/core/internal";
import { clamp, MODE_NAMES, MODES, type Mode, type State } from "./state.js";

export const SMALLEST_WINDOW: Size = { rows: 14, cols: 48 };
export const HEADER_ROWS = 1;
export const STATUS_ROWS = 2;
export const HINT_ROWS = 2;
/** The header starts with this, a column from the edge. */
export const BRAND = "♞ Knight  ";

/** A menu's border, its title and a blank line come before its first choice. */
export const LINES_ABOVE_CHOICES = 3;

const GAP = 3;
const WIDEST_PANEL = 52;

/** A square's size in characters, largest first. */
const SHADED_CELLS: readonly Size[] = [
  { rows: 3, cols: 7 },
  { rows: 2, cols: 5 },
  { rows: 1, cols: 3 },
];
const RULED_CELLS: readonly Size[] = [
  { rows: 4, cols: 8 },
  { rows: 2, cols: 6 },
  { rows: 2, cols: 5 },
  { rows: 1, cols: 3 },
];

export interface Area extends Size {
  readonly top: number;
  readonly left: number;
}

export interface Layout {
  readonly cell: Size;
  /** 1 where neighbouring squares share a line of the screen, which makes the board a line taller. */
  readonly seam: 0 | 1;
  /** Lines part the squares, where shading cannot. */
  readonly isRuled: boolean;
  /** How many squares are in view. */
  readonly view: Size;
  /** The width of the ranks' labels, and of the space after them. */
  readonly gutter: number;
  /** With its labels. */
  readonly board: Area;
  readonly panel: Area;
}

export function layoutOf({ board, window, look, mode }: State): Layout {
  const isShaded = look.colour && !look.ascii;
  const gutter = String(board.rows).length + 1;
  const bodyRows = window.rows - HEADER_ROWS - STATUS_ROWS - HINT_ROWS;
  const narrowestPanel = clamp(Math.floor(window.cols * 0.4), 24, 36);
  const room = { rows: bodyRows - 1, cols: window.cols - narrowestPanel - GAP - gutter - 3 };

  const longestLabel = Math.max(
    fileName(board.cols - 1).length,
    mode === "tours" ? `${board.rows * board.cols}`.length : 0,
  );
  const cells = (isShaded ? SHADED_CELLS : RULED_CELLS).map(({ rows, cols }) => ({
    rows,
    cols: Math.max(cols, longestLabel + 1),
  }));
  const seamOf = ({ rows }: Size): 0 | 1 => (rows % 2 === 0 ? 1 : 0);
  const fits = (cell: Size): boolean =>
    cell.rows * board.rows + seamOf(cell) <= room.rows && cell.cols * board.cols <= room.cols;
  const cell = cells.find(fits) ?? cells[cells.length - 1];
  const seam = seamOf(cell);
  const view = {
    rows: clamp(Math.floor((room.rows - seam) / cell.rows), 1, board.rows),
    cols: clamp(Math.floor(room.cols / cell.cols), 1, board.cols),
  };

  const rows = view.rows * cell.rows + seam + 1;
  const cols = gutter + view.cols * cell.cols + 1;
  const panelCols = Math.min(WIDEST_PANEL, window.cols - cols - GAP - 1);
  const left = Math.max(1, (window.cols - cols - GAP - panelCols) >> 1);
  const top = HEADER_ROWS + clamp((bodyRows - Math.max(rows, 20)) >> 1, rows < bodyRows ? 1 - seam : 0, 8);
  const panelTop = Math.max(top + seam, HEADER_ROWS + 1);
  return {
    cell,
    seam,
    isRuled: !isShaded && seam === 1,
    view,
    gutter,
    board: { top, left, rows, cols },
    panel: { top: panelTop, left: left + cols + GAP - 1, rows: HEADER_ROWS + bodyRows - panelTop, cols: panelCols },
  };
}

/** The square under a point of the screen, if any. */
export function squareUnder(state: State, x: number, y: number): Square | null {
  const { cell, seam, view, gutter, board } = layoutOf(state);
  const down = y - board.top;
  const col = Math.floor((x - board.left - gutter) / cell.cols);
  if (down < 0 || down >= view.rows * cell.rows + seam || col < 0 || col >= view.cols) return null;
  return [state.origin[0] + Math.min(Math.floor(down / cell.rows), view.rows - 1), state.origin[1] + col];
}

/** The line of the panel under a point of the screen, if any. */
export function panelLineUnder(state: State, x: number, y: number): number | null {
  const { top, left, rows, cols } = layoutOf(state).panel;
  return x >= left && x < left + cols && y >= top && y < top + rows ? y - top : null;
}

/** The mode whose tab is at a column of the header. A tab is its name and a character on each side. */
export function tabUnder(x: number): Mode | undefined {
  let end = 1 + BRAND.length;
  return MODES.find((mode) => {
    const start = end;
    end += MODE_NAMES[mode].length + 2;
    return x >= start && x < end;
  });
}

/** Scrolls as little as shows the cursor, and outside Edit the squares that a knight there could reach. */
export function followCursor(state: State): State {
  const { view } = layoutOf(state);
  const { board, cursor, origin, mode } = state;
  const along = (axis: 0 | 1, seen: number, length: number): number => {
    const margin = mode === "edit" ? 0 : Math.min(2, (seen - 1) >> 1);
    return clamp(clamp(origin[axis], cursor[axis] + margin - seen + 1, cursor[axis] - margin), 0, length - seen);
  };
  const [row, col] = [along(0, view.rows, board.rows), along(1, view.cols, board.cols)];
  return row === origin[0] && col === origin[1] ? state : { ...state, origin: [row, col] };
}
