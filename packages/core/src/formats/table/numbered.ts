import { type Board, boardFromMask } from "../../board/board.js";
import { countMisfits, hasBlank, pathOfGrid } from "../../board/grid.js";
import { isLeap } from "../../board/movement.js";
import { cellOf, type Size, type Square, sizeName, squareOf } from "../../board/square.js";
import type { Grid } from "../../board/tour.js";
import type { Wording } from "../../words/language.js";
import { inTurn } from "../../words/phrases.js";
import { resolveListing } from "../list/listing.js";
import { givenMeaning, meaningOf } from "../marks.js";
import type { Reading } from "../reading.js";
import { type Content, type Context, emptyMask, expectAgreedSize, twoKnights, wantsPuzzle } from "../reading.js";
import { quoted, type Saying, wordingOf } from "../source.js";
import { fitOf, GOOD_FIT } from "./layouts.js";
import { cellOffset, isNumber, type Row } from "./row.js";

/** While a grid is read, a cell holds its number as written, or one of these. */
const BLANK = -1;
const HOLE = -2;
const KNIGHT = -3;
const PAWN = -4;

/** Marks of holes that some people draw blanks with, the likelier first. */
const TWO_FACED = [/^[-*]+$/, /^x+$/i];

/** Reads a numbered grid, whole or partial, that counts from 0 or from 1, or from a knight. */
export function readNumbered(rows: readonly Row[], size: Size, context: Context): Content {
  const { wanted, source } = context;
  const values = new Int32Array(size.rows * size.cols);
  const offsetOf = (cell: number): number => cellOffset(rows[Math.floor(cell / size.cols)], cell % size.cols);
  /** The cells of each mark that `marks` does not explain. */
  const marked = new Map<string, number[]>();
  rows.forEach(({ cells }, row) => {
    for (let col = 0, cell = row * size.cols; col < size.cols; col++, cell++) {
      const value = cellValue(cells[col], context);
      if (value === undefined) throw source.fault("syntax", offsetOf(cell), whyUnread(cells[col]));
      values[cell] = value;
      if (value > 0 || givenMeaning(cells[col] || ".", context.marks)) continue;
      if (!marked.get(cells[col])?.push(cell)) marked.set(cells[col], [cell]);
    }
  });

  const [first, second] = [values.indexOf(KNIGHT), values.lastIndexOf(KNIGHT)];
  if (first !== second) throw twoKnights(source, offsetOf(first), offsetOf(second));
  if (first >= 0) values[first] = stepOfKnight(first, values, size, context);
  const knight = values.indexOf(KNIGHT);
  const hasPawns = values.includes(PAWN);
  const strayNumber = (cell: number): Error => {
    return context.source.fault("conflict", offsetOf(cell), (say) => say.strayNumber());
  };
  const firstNumber = values.findIndex((value) => value >= 0);
  if (hasPawns && knight < 0) throw strayNumber(Math.max(firstNumber, 0));
  const isPuzzle = knight >= 0 && (hasPawns || wanted !== "grid");
  const fromZero = knight >= 0 ? values.includes(1) : countsFromZero(values, size, context);
  const blanks = [...marked].filter(([, [cell]]) => values[cell] === BLANK || (values[cell] === 0 && !fromZero));
  // Of two marks for a blank, one is likely to be a hole, and nothing says which.
  const other = !isPuzzle && blanks.find(([mark]) => mark[0] !== blanks[0][0][0]);
  if (other) throw source.fault("ambiguous", offsetOf(other[1][0]), twoBlanks(blanks[0][0], other[0]));
  const twoFaced = TWO_FACED.map((pattern) => [...marked].filter(([mark]) => pattern.test(mark)));
  const isPlain = isPuzzle || context.vouched || values.includes(BLANK) || blanks.length > 0;
  const unsure = isPlain ? undefined : twoFaced.find(({ length }) => length > 0);
  const cells = unsure?.flatMap(([, marks]) => marks) ?? [];
  const areBlanks = unsure && ((wanted === "grid" && unsure === twoFaced[0]) || needsRoom(values, cells.length));
  if (areBlanks) for (const cell of cells) values[cell] = BLANK;
  const stepOf = (value: number): number | null => {
    if (value === KNIGHT) return 1;
    if (value > 0 || (value === 0 && fromZero && knight < 0)) return fromZero ? value + 1 : value;
    return value !== PAWN && (isPuzzle || value === HOLE) ? null : 0;
  };
  const grid = rows.map((_, row) => Array.from(values.subarray(row * size.cols, (row + 1) * size.cols), stepOf));
  const path = inOrderOfNumbers(grid, size);
  if (!isPuzzle) {
    expectSteps(grid, path, size, rows[0].at, context);
    const hole = areBlanks ? undefined : unsure?.[0][0];
    // Knight saves the tour of a shape with dashes, so those are holes.
    const isDash = hole === "-" && isWritten(hole, rows);
    if (hole && !isDash) return { size, grid, path, doubt: twoMeanings(hole, cells.length, rows) };
    if (wanted === "tour" && !context.puzzle && !context.vouched) {
      const mark = blanks.at(0)?.[0];
      if (mark) context.note((say) => say.readAsMissed({ found: quoted(mark), mark }));
      else if (isDash || fromZero) context.note((say) => say.notReadAsMissed({ isDash }));
    }
    // With only its 1, a grid is a board with a knight.
    const isStart = wanted !== "grid" && path.length === 1 && pathOfGrid(grid) && hasBlank(grid);
    return isStart ? { size, grid, path, board: boardOfGrid(grid, size, path[0]) } : { size, grid, path };
  }

  const isWrong = ([row, col]: Square, index: number): boolean =>
    grid[row][col] !== index + 1 || (index > 0 && !isLeap(context.movement, size, path[index - 1], [row, col]));
  const wrong = context.wanted === "tour" ? undefined : path.find(isWrong);
  if (wrong) throw strayNumber(cellOf(wrong, size));
  return { size, grid, path, board: boardOfGrid(grid, size, squareOf(knight, size)) };
}

/** A knight stands where its walk begins, unless it is a move from the last number and none from the 1. */
function stepOfKnight(knight: number, values: Int32Array, size: Size, { movement }: Context): number {
  const highest = values.reduce((a, b) => Math.max(a, b), 0);
  const isNear = (step: number): boolean =>
    isLeap(movement, size, squareOf(knight, size), squareOf(values.indexOf(step), size));
  const hasArrived = values.includes(1) && !values.includes(PAWN) && isNear(highest) && !isNear(1);
  return hasArrived && highest === values.filter((value) => value > 0).length ? highest + 1 : KNIGHT;
}

function whyUnread(cell: string): Saying {
  return (say) =>
    inTurn(say.expected({ what: say.aStep(), found: quoted(cell) }), /^x\d/.test(cell) && say.routeDrawing());
}

function cellValue(cell: string, { marks }: Context): number | undefined {
  const given = givenMeaning(cell || ".", marks);
  if (given) return given === "knight" ? KNIGHT : given === "pawn" ? BLANK : HOLE;
  if (isNumber(cell)) {
    const number = Number.parseFloat(cell);
    return Number.isInteger(number) && number < 1e9 ? number : undefined;
  }
  if (/^(?:[._?]*|-1|null|none|nan?)$/i.test(cell)) return BLANK;
  if (/^(?:[-*]+|x+|[#█■]+)$/i.test(cell)) return HOLE;
  const meaning = meaningOf(cell, marks);
  return meaning && { knight: KNIGHT, pawn: PAWN, empty: BLANK, obstacle: BLANK }[meaning];
}

function twoBlanks(first: string, second: string): Saying {
  return (say) => {
    const [one, another] = [first, second].map((mark) => (mark ? quoted(mark) : say.emptyCell()));
    return say.twoBlanks({ one, another, first, second, hasEmpty: !first || !second });
  };
}

/** Whether the numbers go beyond their own count, and fit if so many holes are blanks. */
function needsRoom(values: Int32Array, holes: number): boolean {
  const numbers = values.filter((value) => value >= 0 || value === KNIGHT);
  const highest = numbers.reduce((a, b) => Math.max(a, b), 0);
  return highest > numbers.length && highest <= numbers.length + holes;
}

/** So many numbers that repeat or are too high are no misprints: the table is something else. */
function expectSteps(grid: Grid, path: readonly Square[], size: Size, at: number, context: Context): void {
  const misfits = context.vouched || context.from === "grid" ? 0 : countMisfits(grid);
  const [first, second, last] = [0, 1, -1].map((step) => path.at(step)).map((to) => (to && grid[to[0]][to[1]]) ?? 0);
  const areSeveral = misfits > 0 && second === 1 && hasBlank(grid);
  if (!areSeveral && (misfits < Math.min(2, path.length) || misfits * 4 <= path.length)) return;
  // The later steps of a larger tour are all too high.
  if (!areSeveral && last - first + 1 === path.length && fitOf(path, size, context) >= GOOD_FIT) return;
  const facts = { areSeveral, size: sizeName(size), misfits, count: path.length };
  throw context.source.fault("ambiguous", at, (say) => say.noGrid(facts));
}

/** Gaps between cells are read as dashes. */
const isWritten = (mark: string, rows: readonly Row[]): boolean =>
  rows.some(({ text }) => !text || text.includes(mark));

/** A stuck walk and the tour of a shape are written alike. */
function twoMeanings(mark: string, count: number, rows: readonly Row[]): Wording {
  return wordingOf((say) => say.holeOrSquare({ found: isWritten(mark, rows) ? quoted(mark) : say.gap(), count, mark }));
}

/** One 0 is a first step, unless the last number shows that the count began at 1, or the 0 is no move from it. */
function countsFromZero(values: Int32Array, size: Size, { movement }: Context): boolean {
  const [zero, one, two] = [0, 1, 2].map((number) => values.indexOf(number));
  if (zero < 0 || zero !== values.lastIndexOf(0)) return false;
  const leaps = (from: number, to: number): boolean => isLeap(movement, size, squareOf(from, size), squareOf(to, size));
  if (one >= 0 && two >= 0 && leaps(one, two) && !leaps(zero, one)) return false;
  return !values.includes(values.filter((value) => value !== HOLE).length) || values.includes(HOLE);
}

/** The numbered squares, in the order of their numbers. */
export function inOrderOfNumbers(grid: Grid, size: Size): Square[] {
  const area = size.rows * size.cols;
  // A step and its cell share one double, which holds both exactly, so the built-in numeric sort orders them.
  const keys = new Float64Array(area);
  let count = 0;
  grid.forEach((steps, row) => {
    steps.forEach((step, col) => {
      if (step) keys[count++] = step * area + row * size.cols + col;
    });
  });
  return Array.from(keys.subarray(0, count).sort(), (key) => squareOf(key % area, size));
}

/** The squares of a grid, numbered or blank. */
export function boardOfGrid(grid: Grid, size: Size, knight: Square | null): Board {
  const mask = emptyMask(size).map((_, cell) =>
    grid[Math.floor(cell / size.cols)][cell % size.cols] === null ? 0 : 1,
  );
  return boardFromMask(size, mask, knight);
}

/** Two columns in which numbers repeat are no grid, but a path with one square a line. A third may count the steps. */
export function readPairs(table: readonly Row[], heading: string | undefined, context: Context): Content | null {
  const counts = ({ cells }: Row, row: number): boolean => cells.length === 3 && +cells[0] === +table[0].cells[0] + row;
  const rows =
    table.length > 3 && table.every(counts) ? table.map((row) => ({ ...row, cells: row.cells.slice(1) })) : table;
  if (rows.length < 2 || !rows.every(({ cells }) => cells.length === 2 && cells.every(isNumber))) return null;
  const isHeaded = heading !== undefined && /\brow\W{1,9}col/i.test(heading);
  if (!isHeaded && new Set(rows.flatMap(({ cells }) => cells)).size === rows.length * 2) return null;
  if (heading !== undefined && /\b(?:x\W{1,9}y|col\w{0,4}\W{1,9}row)\b/i.test(heading)) {
    throw context.source.fault("ambiguous", rows[0].at, (say) => say.headings({ cause: "order" }));
  }
  const path = rows.map(({ at, cells }) => ({ at, row: Number(cells[0]), col: Number(cells[1]) }));
  const pairs = resolveListing({ at: rows[0].at, path }, context);
  // With no heading, only their moves show that they are squares. A tour to check may be as wrong as it likes.
  const isProved =
    isHeaded ||
    context.from === "moves" ||
    !wantsPuzzle(context) ||
    fitOf(pairs.path ?? [], pairs.size, context) >= (rows.length < 7 ? 1 : GOOD_FIT);
  return isProved ? pairs : null;
}

/** The grid under a `Board id` line, which is as Knight wrote it. */
export function readVouchedGrid(text: string, context: Context): Reading[] {
  if (!context.vouched) return [];
  const size = { rows: context.vouched.rows, cols: context.vouched.cols };
  const lines = Array.from(text.matchAll(/^[-\d.#,;\t ]+$/gm)).filter(([line]) => /[^,;\s]/.test(line));
  const rows = lines.map(({ 0: line, index }) => ({ at: index, text: line, cells: line.match(/[^,;\t ]+/g) ?? [] }));
  if (rows.length !== size.rows || rows.some(({ cells }) => cells.length !== size.cols)) return [];
  const [{ at }, last] = [rows[0], rows[rows.length - 1]];
  const form = /[,;\t]/.test(last.text) ? "csv" : "grid";
  context.claim(size);
  expectAgreedSize(size, at, context);
  return [{ ...readNumbered(rows, size, context), form, at, end: last.at + last.text.length }];
}
