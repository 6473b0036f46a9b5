import { InputError } from "../base/errors.js";
import { expectBoolean, expectInteger, expectOneOf, unexpected } from "../base/expect.js";
import { grouped } from "../base/words.js";
import { type Board, squareCount } from "../board/board.js";
import { isMove, type Move, type Movement, type MoveRules, poseMovement } from "../board/movement.js";
import { expectSquare, type Notation, type Size, type Square, sizeName } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import { DIVISIONS, type Figure } from "../figure/figure.js";
import { numbersOf } from "../figure/numbers.js";
import { withHeldRules } from "../rules/held.js";
import { MOVE_RULES } from "../rules/names.js";
import { refuseRules } from "../rules/refuse.js";
import { writingWords } from "../words/language.js";
import { printableText } from "./lettering.js";
import { COLOUR, MONOCHROME, type Palette } from "./palette.js";

/** The most squares, rows times columns, that a picture shows. */
export const MAX_PICTURE_SQUARES = 65_536;
const LONGEST_SIDE = 1024;
/** Past this many steps, a puzzle shows its numbers only if they are asked for. */
const MOST_DEFAULT_NUMBERS = 200;

/** The ways to show a path. */
export const PICTURE_STYLES = ["line", "numbers", "both"] as const;
export type PictureStyle = (typeof PICTURE_STYLES)[number];

/** How a figure is drawn. The rules say which moves close a tour or cross an edge, and are themselves shown. */
export interface PictureOptions extends MoveRules {
  /** Default: `numbers` for clues, `both` for any other `grid` or a puzzle of up to 200 squares, otherwise `line`. */
  readonly style?: PictureStyle;
  /** Black, white and grey. Default: false. */
  readonly monochrome?: boolean;
  /** Default: true. */
  readonly coordinates?: boolean;
  /** `tuple` numbers the rows and columns from 0 at the top left. Default: `algebraic`. */
  readonly notation?: Notation;
  /** Draws the move from the last square to the first, if it is one. Default: true for a whole tour. */
  readonly closed?: boolean;
  /** Draws the path's halves differently. Default: true for a symmetric, Indian or half-board tour. */
  readonly twoColours?: boolean;
  /** In pixels. Default: enough for every square to be read. */
  readonly width?: number;
}

/** A figure and its options, checked, with the defaults filled in. */
export interface Plan {
  readonly board: Board;
  readonly movement: Movement;
  /** Any squares of the board: a wrong tour can be drawn too. Each is an object of its own. */
  readonly path: readonly Square[];
  /** Numbers that make no path, each drawn as it was written. */
  readonly grid: Grid | undefined;
  readonly marked: readonly Square[];
  readonly arrows: readonly Move[];
  /** The axes whose halves are divided: 0 for the rows. */
  readonly divide: readonly number[];
  readonly title: string;
  readonly caption: string;
  readonly style: PictureStyle;
  readonly palette: Palette;
  readonly coordinates: boolean;
  readonly notation: Notation;
  readonly closed: boolean;
  readonly twoColours: boolean | undefined;
  readonly width: number | undefined;
}

export function planPicture(figure: Figure, given: PictureOptions): Plan {
  if (typeof figure !== "object" || figure === null || figure.board === undefined || figure.board === null) {
    throw unexpected("figure", "{ board, path, marked, title }", figure);
  }
  const options = withHeldRules(figure, given);
  const { board, path: steps = [], grid } = numbersOf(figure);
  expectDrawable(board);
  const path = expectSquares("path", steps, board);
  const text = (field: "title" | "caption"): string => {
    const { [field]: value = "" } = figure;
    if (typeof value === "string") return printableText(value);
    throw unexpected(field, "a text", value);
  };
  const divide =
    figure.divide && { rows: [0], columns: [1], both: [0, 1] }[expectOneOf("divide", figure.divide, DIVISIONS)];

  const flag = (field: "monochrome" | "coordinates" | "closed" | "twoColours"): boolean | undefined => {
    const value = options[field];
    return value === undefined ? value : expectBoolean(field, value);
  };
  const showsNumbers = grid !== undefined || (board.knight && path.length <= MOST_DEFAULT_NUMBERS);
  const usualStyle = grid && areClues(grid) ? "numbers" : showsNumbers ? "both" : "line";
  const isWholeTour = !board.knight && !board.kind && path.length === squareCount(board);
  const notation = expectOneOf("notation", options.notation ?? "algebraic", ["algebraic", "tuple"]);
  if (board.kind === "route") refuseRules(options, MOVE_RULES, "A route puzzle is the plain knight's");
  const movement = poseMovement(board, options, notation);
  return {
    board,
    movement,
    path,
    grid: path.length > 0 ? undefined : grid,
    marked: expectSquares("marked", figure.marked ?? [], board),
    arrows: expectArrows(figure.arrows ?? [], board),
    divide: divide ?? [],
    title: text("title"),
    caption: text("caption"),
    style: expectOneOf("style", options.style ?? usualStyle, PICTURE_STYLES),
    palette: flag("monochrome") ? MONOCHROME : COLOUR,
    coordinates: flag("coordinates") ?? true,
    notation,
    closed:
      (flag("closed") ?? isWholeTour) && path.length > 2 && isMove(movement, board, path[0], path[path.length - 1]),
    twoColours: flag("twoColours"),
    width: expectWidth(options.width),
  };
}

export const expectWidth = (width: unknown): number | undefined =>
  width === undefined ? undefined : expectInteger("width", width, 16);

/** Whether there are blanks, and numbers that are not one stretch of a tour. */
function areClues(grid: Grid): boolean {
  const steps = grid.flat();
  const given = new Set(steps.filter(Boolean).map(Number));
  return steps.includes(0) && [...given].filter((step) => !given.has(step - 1)).length > 1;
}

export function expectDrawable(size: Size): void {
  if (size.rows * size.cols <= MAX_PICTURE_SQUARES && Math.max(size.rows, size.cols) <= LONGEST_SIDE) return;
  const facts = { most: MAX_PICTURE_SQUARES, side: LONGEST_SIDE, size: sizeName(size) };
  throw new InputError("too-large", (spoken) => writingWords(spoken).largePicture(facts), { field: "size" });
}

function expectArrows(arrows: readonly Move[], size: Size): Move[] {
  const isPair = (arrow: Move): boolean => Array.isArray(arrow) && arrow.length === 2;
  if (!Array.isArray(arrows) || arrows.length > MAX_PICTURE_SQUARES || !arrows.every(isPair)) {
    throw unexpected("arrows", "a list of [from, to] pairs of squares", arrows);
  }
  return arrows.map(([from, to]) => [expectSquare("arrows", from, size), expectSquare("arrows", to, size)]);
}

function expectSquares(field: string, squares: readonly Square[], size: Size): Square[] {
  if (!Array.isArray(squares) || squares.length > MAX_PICTURE_SQUARES) {
    throw unexpected(field, `a list of up to ${grouped(MAX_PICTURE_SQUARES)} squares`, squares);
  }
  return Array.from(squares, (square) => expectSquare(field, square, size));
}
