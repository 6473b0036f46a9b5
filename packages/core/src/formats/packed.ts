import { expectOneOf, unexpected } from "../base/expect.js";
import { type Board, boardFromMask, createBoard, expectWithinLimit, MAX_SHAPED_SQUARES } from "../board/board.js";
import { expectSize, type Notation, type Size, squaresOf } from "../board/square.js";
import type { Figure } from "../figure/figure.js";
import { rulesToSave, VERSION } from "./heading/rule-text.js";
import { plainTitle } from "./heading/title.js";
import { asCells, headingOf } from "./heading/write-heading.js";
import { emptyMask } from "./reading.js";
import { shapeField, sizeLine, type TextFormat, type WriteOptions, write } from "./write.js";

const CHUNK_BYTES = 1 << 18;
/** More than any one square takes to write. */
const SQUARE_BYTES = 32;
const SQUARES_PER_CHUNK = CHUNK_BYTES / SQUARE_BYTES;

const [NEWLINE, SPACE, COMMA, DASH, ZERO] = [10, 32, 44, 45, 48];

/**
 * Writes a tour from `solvePacked` piece by piece, as `write` would all at once. `grid`, `csv`, `moves` and `json`
 * take any size; the first two hold one more array as long as the board. Each piece is the caller's to keep.
 */
export function writePacked(
  given: Size,
  cells: Uint32Array,
  format: TextFormat,
  options: WriteOptions & Pick<Figure, "title" | "rules"> = {},
): Iterable<string | Uint8Array> {
  const size = expectSize(given);
  expectWithinLimit(size, "full");
  expectCells(cells, size);
  const title = plainTitle(options.title ?? "") || undefined;
  const notation = expectOneOf("notation", options.notation ?? "algebraic", ["algebraic", "tuple"]);
  const whole = createBoard(size);
  const rules = rulesToSave(whole, options.rules);
  const area = size.rows * size.cols;
  const shape = (): Board => {
    const mask = emptyMask(size);
    for (const cell of cells) mask[cell] = 1;
    return boardFromMask(size, mask);
  };
  // The board is named where `write` names it.
  const isHidden = format === "moves" ? cells.length < area : cells.length === 1 || Math.min(size.rows, size.cols) < 3;
  const namesBoard = isHidden && area <= MAX_SHAPED_SQUARES;
  const heading = headingOf({ board: namesBoard ? shape() : whole, title, rules }, namesBoard);
  if (format === "grid") return numbered(heading, size, cells, SPACE, digitCount(cells.length));
  if (format === "csv") return numbered(asCells(heading), size, cells, COMMA, 0);
  if (format === "moves") return listed(heading + sizeLine(size, cells, notation), size, cells, notation, "\n");
  if (format === "json") {
    const board = cells.length < area && area <= MAX_SHAPED_SQUARES ? shape() : whole;
    const fields = { version: rules && VERSION, title, ...size, ...shapeField({ board }), rules };
    return listed(`${JSON.stringify(fields).slice(0, -1)},"path":[`, size, cells, "json", "]}\n");
  }
  return [write({ board: shape(), path: squaresOf(cells, size), title, rules }, format, options)];
}

function expectCells(cells: Uint32Array, { rows, cols }: Size): void {
  if (!(cells instanceof Uint32Array) || cells.length === 0)
    throw unexpected("cells", "a Uint32Array of squares", cells);
  for (let step = 0, area = rows * cols; step < cells.length; step++) {
    if (cells[step] >= area) throw unexpected("cells", `numbers below ${area}`, cells[step]);
  }
}

function digitCount(number: number): number {
  let digits = 1;
  for (let power = 10; power <= number; power = Math.imul(power, 10)) digits++;
  return digits;
}

/** Writes a number's digits, padded on the left to `width`, and returns the offset after them. */
function putNumber(bytes: Uint8Array, at: number, number: number, width: number): number {
  const digits = width || digitCount(number);
  let place = at + digits;
  let rest = number | 0;
  do {
    const tens = (rest / 10) | 0;
    bytes[--place] = ZERO + rest - tens * 10;
    rest = tens;
  } while (rest > 0);
  while (place > at) bytes[--place] = SPACE;
  return at + digits;
}

function* numbered(
  head: string,
  size: Size,
  cells: Uint32Array,
  separator: number,
  width: number,
): Generator<string | Uint8Array> {
  const steps = stepsOf(cells, size);
  if (head) yield head;
  for (let from = 0; from < steps.length; from += SQUARES_PER_CHUNK) {
    yield numberedChunk(steps.subarray(from, from + SQUARES_PER_CHUNK), from % size.cols, size.cols, separator, width);
  }
}

/** By cell, its step from 1, or 0 for a hole. */
function stepsOf(cells: Uint32Array, { rows, cols }: Size): Uint32Array {
  const steps = new Uint32Array(rows * cols);
  for (let step = 0; step < cells.length; step++) steps[cells[step]] = step + 1;
  return steps;
}

function numberedChunk(
  steps: Uint32Array,
  firstCol: number,
  cols: number,
  separator: number,
  width: number,
): Uint8Array {
  const bytes = new Uint8Array(steps.length * ((width || 10) + 1));
  let at = 0;
  for (let index = 0, col = firstCol; index < steps.length; index++) {
    at = putNumber(bytes, at, steps[index], width);
    if (steps[index] === 0) bytes[at - 1] = DASH;
    if (++col === cols) col = 0;
    bytes[at++] = col === 0 ? NEWLINE : separator;
  }
  return bytes.subarray(0, at);
}

function* listed(
  head: string,
  size: Size,
  cells: Uint32Array,
  style: Notation | "json",
  tail: string,
): Generator<string | Uint8Array> {
  if (head) yield head;
  const scratch = new Uint8Array(CHUNK_BYTES);
  for (let from = 0; from < cells.length; from += SQUARES_PER_CHUNK) {
    const part = cells.subarray(from, from + SQUARES_PER_CHUNK);
    const end =
      style === "algebraic"
        ? putNames(scratch, part, size)
        : putPairs(scratch, part, size, style === "json" ? ",[]" : " ()");
    // Every square is written after a separator, which the first does without.
    yield scratch.slice(from === 0 ? 1 : 0, end);
  }
  yield tail;
}

function putPairs(bytes: Uint8Array, cells: Uint32Array, { cols }: Size, signs: string): number {
  const [separator, open, close] = [...signs].map((sign) => sign.charCodeAt(0));
  let at = 0;
  for (let step = 0; step < cells.length; step++) {
    const row = ((cells[step] | 0) / cols) | 0;
    bytes[at++] = separator;
    bytes[at++] = open;
    at = putNumber(bytes, at, row, 0);
    bytes[at++] = COMMA;
    at = putNumber(bytes, at, cells[step] - row * cols, 0);
    bytes[at++] = close;
  }
  return at;
}

function putNames(bytes: Uint8Array, cells: Uint32Array, { rows, cols }: Size): number {
  let at = 0;
  for (let step = 0; step < cells.length; step++) {
    const row = ((cells[step] | 0) / cols) | 0;
    bytes[at++] = SPACE;
    at = putNumber(bytes, putFile(bytes, at, cells[step] - row * cols), rows - row, 0);
  }
  return at;
}

/** `fileName`, without making a string. */
function putFile(bytes: Uint8Array, at: number, col: number): number {
  const last = col < 26 ? at : putFile(bytes, at, ((col / 26) | 0) - 1);
  bytes[last] = 97 + (col % 26);
  return last + 1;
}
