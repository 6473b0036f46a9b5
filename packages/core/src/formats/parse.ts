import { InputError } from "../base/errors.js";
import {
  asBoard,
  type Board,
  boardFromMask,
  expectWithinLimit,
  hasSquare,
  specOf,
  squareCount,
} from "../board/board.js";
import { boardWithClues, gridOfPath, isPartlyNumbered, pathOfGrid } from "../board/grid.js";
import { cellOf, type Size, type Square } from "../board/square.js";
import type { Grid, Tour } from "../board/tour.js";
import type { Figure } from "../figure/figure.js";
import type { Ruled } from "../rules/held.js";
import type { Rules } from "../rules/names.js";
import { contextOf, type ReadOptions } from "./context.js";
import { decode } from "./decode.js";
import { readAll, theOnly } from "./detect.js";
import { VERSION } from "./heading/rule-text.js";
import { parseLiterals, plain } from "./json/literal.js";
import { type Context, emptyMask, type ReadForm, type Reading } from "./reading.js";
import { boardOfGrid } from "./table/numbered.js";
import { readPlainDiagram } from "./table/plain-diagram.js";
import { checkedFigure, shapeField, TEXT_FORMATS, type TextFormat } from "./write.js";

export type { ReadOptions };

/** One board of a file that may hold several, with whatever else the file says of it. */
export interface NamedBoard extends Figure {
  readonly board: Ruled<Board>;
  readonly id?: string;
}

/** A path as it was written, with the rules and the board that the input gives for it. */
export type SavedTour = Ruled<Tour> & { readonly board?: Board };

/** What an input holds, ready to write or draw. A list of moves has the shape that it covers for its board. */
export interface Document extends NamedBoard {
  /** A `tour` has numbers or a path, and no knight. */
  readonly kind: "board" | "tour";
  readonly form: ReadForm;
  /** The format that writes this form again, if one does. */
  readonly format: TextFormat | null;
}

type DocumentJson = Size & { version?: number; rules?: Rules } & (
    | ReturnType<typeof specOf>
    | { board?: string; path: readonly Square[] }
    | { grid: Grid }
  );

/** The squares that a reading covers, with a knight on the first step of a path if `asPuzzle`. */
function boardOf({ board, grid, path = [], size, doubt }: Reading, asPuzzle: boolean, context: Context): Board {
  if (board) return board;
  if (doubt) context.note((_, spoken) => doubt(spoken));
  const knight = asPuzzle ? (path.at(0) ?? null) : null;
  if (grid) return boardOfGrid(grid, size, knight);
  context.claim(size);
  const mask = emptyMask(size);
  for (const square of path) mask[cellOf(square, size)] = 1;
  return boardFromMask(size, mask, knight);
}

/** Whoever is given the value is given its rules, and obeys or refuses them. */
const ruled = <T extends object>(value: T, { rules }: Reading): Ruled<T> =>
  rules ? Object.assign(value, { rules }) : value;

/** Whether its only number is a 1, which is the knight, and no more. */
const isLoneStart = (grid: Grid): boolean => pathOfGrid(grid)?.length === 1;

/** A walk on a shape says what its numbers would, in whichever form it was saved. */
function numbersOfWalk({ board, path }: Reading): Grid | undefined {
  if (!board || board.knight || board.kind || !path?.every((square) => hasSquare(board, square))) return undefined;
  const grid = gridOfPath(board, path);
  return pathOfGrid(grid)?.length === path.length ? grid : undefined;
}

function puzzleOf(reading: Reading, context: Context): Board {
  const grid = reading.grid ?? numbersOfWalk(reading);
  // A longest path is an answer, though it leaves blanks.
  if (grid && reading.rules?.longest && pathOfGrid(grid)) return boardOf(reading, false, context);
  if (grid && isPartlyNumbered(grid) && !(reading.board && isLoneStart(grid))) return boardWithClues(grid);
  if (!reading.board) context.note((say) => say.pathAsBoard());
  return boardOf(reading, true, context);
}

function tourOf(reading: Reading, { source }: Context): SavedTour {
  const { size, grid, path, board, doubt, at } = reading;
  const parts = { ...(grid && { grid }), ...(board && { board }), ...(doubt && { doubt: doubt({}) }) };
  if (path) return ruled({ ...size, path, ...parts }, reading);
  throw source.fault("invalid", at, (say) => say.noPath());
}

function readOne(input: string | Uint8Array, options: ReadOptions, wanted: Context["wanted"]): [Reading, Context] {
  const context = contextOf(decode(input), options, wanted);
  return [theOnly(readAll(context), context), context];
}

/** Reads a board from any text form, or from a size such as "8x8". */
export function parseBoard(input: string | Uint8Array, options: ReadOptions = {}): Ruled<Board> {
  const text = decode(input);
  const plain = options.from || options.size || options.marks || options.kind ? null : readPlainDiagram(text);
  if (plain) return plain;
  const [reading, context] = readOne(text, options, "board");
  return ruled(puzzleOf(reading, context), reading);
}

/** Reads every board of an input: diagrams one under another, a FEN or an id a line, PGN games, JSON Lines. */
export function parseBoards(input: string | Uint8Array, options: ReadOptions = {}): NamedBoard[] {
  const context = contextOf(decode(input), options, "board", Infinity);
  return readAll(context).map((reading) => ({
    board: ruled({ ...puzzleOf(reading, context) }, reading),
    ...partsOf(reading),
  }));
}

/** Reads a tour or a solution, right or wrong: `check` judges it. */
export function parseTour(input: string | Uint8Array, options: ReadOptions = {}): SavedTour {
  return tourOf(...readOne(input, options, "tour"));
}

/** Reads every tour of an input, as `parseTour` reads one. */
export function parseTours(input: string | Uint8Array, options: ReadOptions = {}): SavedTour[] {
  const context = contextOf(decode(input), options, "tour", Infinity);
  const readings = readAll(context);
  const walked = readings.filter(({ path }) => path);
  if (walked.length > 0 && walked.length < readings.length) context.note((say) => say.pathlessIgnored());
  return (walked.length > 0 ? walked : readings).map((reading) => tourOf(reading, context));
}

/** Reads a partly numbered grid. Any other board is all blanks, but for its knight or its path. */
export function parseGrid(input: string | Uint8Array, options: ReadOptions = {}): Ruled<Grid> {
  const [reading] = readOne(input, options, "grid");
  const { grid, size, board = { ...size, mask: null, knight: null }, path } = reading;
  if (reading.doubt) throw new InputError("ambiguous", reading.doubt);
  expectWithinLimit(size, "shaped");
  return ruled(grid ?? gridOfPath(asBoard(board), path ?? (board.knight ? [board.knight] : [])), reading);
}

/** Reads whichever the input holds, a board or a tour, and says what form it had. */
export function parseDocument(input: string | Uint8Array, options: ReadOptions = {}): Document {
  return documentOf(...readOne(input, options, "any"));
}

/** Reads every board and tour of an input, as `parseDocument` reads one. */
export function parseDocuments(input: string | Uint8Array, options: ReadOptions = {}): Document[] {
  const context = contextOf(decode(input), options, "any", Infinity);
  return readAll(context).map((reading) => documentOf(reading, context));
}

/** The one value that a text is, as the readers of JSON see it. Undefined if it is not that. */
export function parseLiteral(text: string): unknown {
  try {
    const values = parseLiterals(contextOf(text, {}), 0);
    return values.length === 1 ? plain(values[0].value) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A document as the CLI and the server give it: the puzzle or the tour, with its rules and without its titles. */
export function documentJson({ kind, ...document }: Figure & Pick<Document, "kind">): DocumentJson {
  const { board, path, grid, rules } = checkedFigure(document);
  const size = { rows: board.rows, cols: board.cols, ...(rules && { version: VERSION, rules }) };
  if (grid && !path) return { version: VERSION, ...size, grid };
  if (kind === "board" || !path) return { ...size, ...specOf(board) };
  return { ...size, ...(path.length < squareCount(board) ? specOf(board) : shapeField({ ...document, board })), path };
}

/** Numbers that skip or repeat are no path, and stay as they were written. */
function partsOf(reading: Reading): Omit<NamedBoard, "board"> {
  const { rules, title, setTitle, id } = reading;
  const { grid, path: written }: Partial<Reading> =
    reading.board?.knight && reading.grid && isLoneStart(reading.grid) ? {} : reading;
  const isPartial = grid !== undefined && isPartlyNumbered(grid);
  const path = isPartial ? pathOfGrid(grid) : written;
  return {
    ...(path?.length && { path }),
    ...(isPartial && { grid }),
    ...(rules && { rules }),
    ...(title && { title }),
    ...(setTitle && { setTitle }),
    ...(id && { id }),
  };
}

function documentOf(reading: Reading, context: Context): Document {
  const { form } = reading;
  const figure = { board: boardOf(reading, false, context), ...partsOf(reading) };
  const isBoardGuessed = !reading.board && !reading.grid && figure.board.mask !== null;
  if (isBoardGuessed) context.note((say) => say.missedAsHoles());
  const kind = (figure.path || figure.grid) && !figure.board.knight ? "tour" : "board";
  const format = TEXT_FORMATS.find((candidate) => candidate === form) ?? null;
  return { ...figure, ...(isBoardGuessed && { isBoardGuessed }), kind, form, format };
}
