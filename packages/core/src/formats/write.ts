import { expectOneOf, unexpected } from "../base/expect.js";
import { expectWithinLimit, pawnsOf, specOf } from "../board/board.js";
import { writeDiagram } from "../board/diagram.js";
import { countMisfits, gridOfPath, writeNumbers } from "../board/grid.js";
import {
  CHESSBOARD,
  cellOf,
  expectSquare,
  type Notation,
  type Size,
  type Square,
  sameSize,
  sizeName,
  squareName,
} from "../board/square.js";
import type { Figure } from "../figure/figure.js";
import { coversBoard, hasHoles, numbersOf } from "../figure/numbers.js";
import { puzzleId } from "../puzzle/id.js";
import { writeFen } from "./chess/write-fen.js";
import { writeLichessPgn, writeLichessUrl, writePgn } from "./chess/write-pgn.js";
import { rulesToSave, VERSION } from "./heading/rule-text.js";
import { plainTitle } from "./heading/title.js";
import { asCells, headingOf } from "./heading/write-heading.js";
import { expectRoom } from "./room.js";

/** The formats of `write`. `lichess` is PGN with kings, and with arrows in place of moves. */
export const TEXT_FORMATS = [
  "diagram",
  "grid",
  "moves",
  "json",
  "csv",
  "python",
  "fen",
  "pgn",
  "lichess",
  "lichess-url",
] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** Past so many files, a name such as `ka1` or `na1` looks like a piece on a square. */
const PLAIN_FILES = 26 * 11;

export interface WriteOptions {
  /** How a list of moves names its squares. Default: algebraic. */
  readonly notation?: Notation;
}

/** Writes a figure so that it reads back, or refuses and names what the format cannot hold. The text ends in a newline. */
export function write(given: Figure, format: TextFormat, options: WriteOptions = {}): string {
  const figure = checkedFigure(given);
  expectRoom(figure, expectOneOf("format", format, TEXT_FORMATS));
  return writeChecked(figure, format, options);
}

/** `write`, for what `checkedFigure` gave and `expectRoom` passed. A whole path that `isBare` does not name its board. */
export function writeChecked(figure: Figure, format: TextFormat, options: WriteOptions, isBare = false): string {
  const { board, path = [] } = figure;
  const notation = expectOneOf("notation", options.notation ?? "algebraic", ["algebraic", "tuple"]);
  const names = (as = notation): string => path.map((square) => squareName(square, board, as)).join(" ");
  switch (format) {
    case "diagram": {
      const squares = names(board.cols > PLAIN_FILES ? "tuple" : notation);
      return headingOf(figure) + writeDiagram(board) + (figure.path ? `Path: ${squares}\n` : "");
    }
    case "grid":
      return headingOf(figure, hidesBoard(figure, isBare)) + writeNumbered(figure, " ");
    case "csv":
      if (!figure.path && !figure.grid) return asCells(headingOf(figure)) + writeDiagram(board, ",");
      return asCells(headingOf(figure, hidesBoard(figure, false))) + writeNumbered(figure, ",");
    case "moves": {
      const cells = path.map((square) => cellOf(square, board));
      const namesBoard = !coversBoard(figure) || (!isBare && Boolean(board.knight || hasHoles(figure)));
      return `${headingOf(figure, namesBoard)}${sizeLine(board, cells, notation)}${names()}\n`;
    }
    case "json":
      return `${JSON.stringify(figureJson(figure))}\n`;
    case "python":
      return writePython(figure);
    case "fen":
      return `${writeFen(board)}\n`;
    case "pgn":
      return writePgn(figure);
    case "lichess":
      return writeLichessPgn(figure);
    case "lichess-url":
      return writeLichessUrl(board);
  }
}

/** With each part checked and in its one form, and an empty one left out. */
export function checkedFigure(figure: Figure): Figure {
  if (typeof figure !== "object" || figure === null) throw unexpected("figure", "{ board, path, title }", figure);
  const { board, path, grid } = numbersOf(figure);
  expectWithinLimit(board, "shaped");
  return {
    board,
    path: path?.map((square) => expectSquare("path", square, board)),
    grid,
    ...(figure.isBoardGuessed && { isBoardGuessed: true }),
    rules: rulesToSave(board, figure.rules),
    title: plainTitle(figure.title ?? "") || undefined,
    setTitle: plainTitle(figure.setTitle ?? "") || undefined,
  };
}

/**
 * Whether bare numbers could be read as something else: a puzzle as a shape, two columns as a list of squares, a
 * column of holes as comment marks, or a badly wrong grid as several.
 */
function hidesBoard(figure: Figure, isBare: boolean): boolean {
  const { board, path, grid } = figure;
  if (path?.length === 1) return true;
  if (board.knight && (!isBare || !coversBoard(figure))) return true;
  if (!path && grid?.every(([first]) => first === null)) return true;
  return Math.min(board.rows, board.cols) < 3 || (grid !== undefined && countMisfits(grid) > 0);
}

/** A list of moves needs its size unless it reaches the far sides of its board, and its files look like files. */
export function sizeLine(size: Size, cells: ArrayLike<number>, notation: Notation): string {
  const farRow = notation === "tuple" ? size.rows - 1 : 0;
  let [reachesRow, reachesCol] = [false, false];
  for (let step = 0; step < cells.length && !(reachesRow && reachesCol); step++) {
    reachesRow ||= Math.floor(cells[step] / size.cols) === farRow;
    reachesCol ||= cells[step] % size.cols === size.cols - 1;
  }
  return reachesRow && reachesCol && size.cols <= PLAIN_FILES ? "" : `Size: ${sizeName(size)}\n`;
}

const isTour = (figure: Figure): boolean => !figure.board.knight && !figure.board.kind && coversBoard(figure);

export const shapeField = (figure: Figure): { board?: string } =>
  hasHoles(figure) ? { board: puzzleId(figure.board) } : {};

/** The fields of the format json. It has a version if it has any that the first release did not. */
function figureJson(
  figure: Figure,
): Size & Partial<ReturnType<typeof specOf>> & Omit<Figure, "board"> & { version?: number } {
  const { board, path, rules, title, setTitle } = figure;
  const grid = path ? undefined : figure.grid;
  const version = grid || rules || setTitle ? VERSION : undefined;
  const pieces = isTour(figure) ? shapeField(figure) : grid && !board.knight ? {} : specOf(board);
  return { version, setTitle, title, rows: board.rows, cols: board.cols, ...pieces, rules, grid, path };
}

export function pythonTuple([row, col]: Square): string {
  return `(${row}, ${col})`;
}

export function pythonSet(squares: readonly Square[]): string {
  return squares.length > 0 ? `{${squares.map(pythonTuple).join(", ")}}` : "set()";
}

function writePython(figure: Figure): string {
  const { board, path, title, setTitle, rules } = figure;
  const hasPieces = !isTour(figure) || hasHoles(figure);
  const lines = [
    headingOf({ board, setTitle }).replace(/.+/, "# $&").trimEnd(),
    // A JSON string is also one of Python's.
    title !== undefined && `title = ${JSON.stringify(title)}`,
    headingOf({ board, rules }).replace(/.+/, "# $&").trimEnd(),
    !(hasPieces && sameSize(board, CHESSBOARD)) && `size = (${board.rows}, ${board.cols})`,
    hasPieces && `k_idx = ${board.knight ? pythonTuple(board.knight) : "None"}`,
    hasPieces && `p_idxs = ${pythonSet(pawnsOf(board))}`,
    path && `path = [${path.map(pythonTuple).join(", ")}]`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

function writeNumbered({ board, path, grid = gridOfPath(board, path ?? []) }: Figure, separator: " " | ","): string {
  // Beside other numbers than a path's, a dash could be a blank.
  return writeNumbers(grid, separator, path ? "-" : "#");
}
