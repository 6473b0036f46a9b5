// A puzzle's id is its board, so ids that have been handed out must open for ever: never change a version, add another.
//
// Version 1 is "pz1_", then a list of numbers in Elias's gamma code, five bits a digit, then two check digits.
// The numbers are the rows, the columns, the knight's cell + 2 (1 for no knight), and the lengths of the runs of empty
// and taken cells in turn. The first run may have no cells, so 1 is added to it.
//
// Version 2, "pz2_", is a route puzzle. Four things come between the knight and the runs: 2 for `safe`, or 1; the end's
// cell + 2, or 1; the number of obstacles + 1; and for each, in reading order, how many cells on from the last it is
// (the first is counted from -1), and its place in OBSTACLES + 1. The check digits cover the version too.
//
// Version 3, "pz3_", is a grid to fill in. After the rows and the columns come 2 for `closed`, or 1; the number of the
// piece's leaps, and for each its shorter side + 1 and its longer; and for each square that is not blank, in reading
// order, how many cells on from the last it is, and its number + 1, or 1 for a hole.

import { InputError, shown } from "../base/errors.js";
import { asAnyBoard, type Board, type BoardSpec, boardFromMask, expectWithinLimit } from "../board/board.js";
import { boardWithClues } from "../board/grid.js";
import { type Leap, pieceOf } from "../board/leaper.js";
import type { Guard } from "../board/route-parts.js";
import { cellOf, type Size, type Square, squareOf } from "../board/square.js";
import type { Ruled } from "../rules/held.js";
import { refuseOtherRules } from "../rules/refuse.js";
import { inputWords } from "../words/language.js";
import { expectGridSize, GRID_RULES, gridRules } from "./grid/rules.js";
import { type KindName, kindOf } from "./kind.js";
import type { GridRules } from "./types.js";

const VERSIONS = [1, 2, 3] as const;
type Version = (typeof VERSIONS)[number];

const OBSTACLES = ["blocked", "queen", "rook", "bishop", "knight"] as const;
/** Crockford's base 32: no i, l, o or u, so that an id can be copied from paper. */
const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
/** The largest prime that fits two digits. It catches every wrong digit and every swap of two neighbours. */
const CHECK_MODULUS = 1021;

/** Whether the text has the look of a puzzle's id, as no size, square or FEN has. It may still be mistyped. */
export function isPuzzleId(text: string): boolean {
  return typeof text === "string" && /^pz\d+_[0-9a-z]+$/i.test(text.trim());
}

/** A short name that holds the whole board, is safe in URLs and shells, and opens in every later release. */
export function puzzleId(board: Board | BoardSpec): string {
  const source = asAnyBoard(board);
  const [version, numbersOf] = WRITERS[kindOf(source)];
  const bits = [source.rows, source.cols, ...numbersOf(source)].map(gammaCode).join("");
  let digits = "";
  for (let at = 0; at < bits.length; at += 5) {
    digits += DIGITS[Number.parseInt(bits.slice(at, at + 5).padEnd(5, "0"), 2)];
  }
  return `pz${version}_${digits}${checkDigits(version, digits)}`;
}

const WRITERS: Readonly<Record<KindName, readonly [Version, (board: Board) => number[]]>> = {
  capture: [1, (board) => [squareCode(board.knight, board), ...runsOf(board)]],
  route: [2, (board) => [squareCode(board.knight, board), ...routeNumbers(board), ...runsOf(board)]],
  grid: [3, gridNumbers],
};

/** The board that `puzzleId` named, with a grid's rules. Case does not matter, and i, l and o are read as 1, 1 and 0. */
export function boardFromId(id: string): Ruled<Board> {
  const { version, numbers } = numbersOfId(id);
  const board = [boardOf, routeBoardOf, gridBoardOf][version - 1](numbers);
  if (board === null) throw fault(id, "damagedId");
  return board;
}

function fault(id: string, cause: "notId" | "laterId" | "damagedId"): InputError {
  return new InputError("syntax", (spoken) => inputWords(spoken)[cause]({ id: shown(id) }), { field: "board" });
}

/** They start with the rows and the columns. */
export function numbersOfId(id: string): { version: Version; numbers: number[] } {
  if (!isPuzzleId(id)) throw fault(id, "notId");
  const [prefix, rest] = id.trim().toLowerCase().split("_");
  const version = VERSIONS.find((known) => prefix === `pz${known}`);
  if (!version) throw fault(id, "laterId");

  const body = rest.replace(/[il]/g, "1").replaceAll("o", "0");
  const digits = body.slice(0, -2);
  if (body.includes("u") || checkDigits(version, digits) !== body.slice(-2)) throw fault(id, "damagedId");
  return { version, numbers: numbersOf(digits) };
}

function squareCode(square: Square | null | undefined, size: Size): number {
  return square ? cellOf(square, size) + 2 : 1;
}

function routeNumbers(board: Board): number[] {
  const { blocked = [], guards = [], end, safe } = board;
  const obstacles = [
    ...blocked.map((square) => [cellOf(square, board), OBSTACLES.indexOf("blocked")]),
    ...guards.map(({ piece, square }) => [cellOf(square, board), OBSTACLES.indexOf(piece)]),
  ].sort(([a], [b]) => a - b);
  const placed = obstacles.flatMap(([cell, what], at) => [cell - (at > 0 ? obstacles[at - 1][0] : -1), what + 1]);
  return [safe ? 2 : 1, squareCode(end, board), obstacles.length + 1, ...placed];
}

function gridNumbers(board: Ruled<Board>): number[] {
  refuseOtherRules(board.rules ?? {}, GRID_RULES, "A grid's id");
  expectGridSize(board);
  const { leaper = "knight", closed } = board.rules ?? {};
  const { leaps } = pieceOf(leaper);
  const numbers = [closed ? 2 : 1, leaps.length, ...leaps.flatMap(([short, long]) => [short + 1, long])];
  let last = -1;
  for (const [cell, number] of (board.clues ?? []).flat().entries()) {
    if (number === 0) continue;
    numbers.push(cell - last, (number ?? 0) + 1);
    last = cell;
  }
  return numbers;
}

function runsOf({ rows, cols, mask }: Board): number[] {
  if (mask === null) return [1, rows * cols];
  const runs = [1];
  for (let cell = 0; cell < mask.length; cell++) {
    if (mask[cell] === runs.length % 2) runs.push(0);
    runs[runs.length - 1]++;
  }
  return runs;
}

function gammaCode(number: number): string {
  const binary = number.toString(2);
  return binary.padStart(2 * binary.length - 1, "0");
}

function checkDigits(version: Version, digits: string): string {
  let rest: number = version;
  for (const digit of digits) rest = (rest * 32 + DIGITS.indexOf(digit)) % CHECK_MODULUS;
  rest = (rest * 32 * 32) % CHECK_MODULUS;
  return DIGITS[rest >> 5] + DIGITS[rest & 31];
}

function numbersOf(digits: string): number[] {
  const bits = Array.from(digits, (digit) => DIGITS.indexOf(digit).toString(2).padStart(5, "0")).join("");
  const numbers: number[] = [];
  for (let at = 0, lead = bits.indexOf("1"); lead >= 0; lead = bits.indexOf("1", at)) {
    at = 2 * lead - at + 1;
    numbers.push(Number.parseInt(bits.slice(lead, at), 2));
  }
  return numbers;
}

/** Null if the numbers describe no board. */
function boardOf([rows, cols, knightCode, ...runs]: readonly number[]): Board | null {
  if (runs.length === 0) return null;
  runs[0]--;
  const size = { rows, cols };
  const isFull = runs.length === 2 && runs[0] === 0;
  if (runs.reduce((sum, run) => sum + run) !== rows * cols || knightCode - 2 >= rows * cols) return null;
  expectWithinLimit(size, isFull ? "full" : "shaped");
  const knight = knightCode > 1 ? squareOf(knightCode - 2, size) : null;
  if (isFull) return { ...size, mask: null, knight };

  const mask = new Uint8Array(rows * cols);
  for (let at = 0, cell = 0; at < runs.length; cell += runs[at++]) mask.fill(at % 2, cell, cell + runs[at]);
  return boardFromMask(size, mask, knight);
}

/** Null if the numbers describe no route puzzle. */
function routeBoardOf([
  rows,
  cols,
  knightCode,
  safeCode,
  endCode,
  countCode,
  ...rest
]: readonly number[]): Board | null {
  const placed = rest.splice(0, 2 * (countCode - 1));
  const board = boardOf([rows, cols, knightCode, ...rest]);
  if (board === null || safeCode > 2 || endCode - 2 >= rows * cols) return null;
  const blocked: Square[] = [];
  const guards: Guard[] = [];
  for (let at = 0, cell = -1; at < placed.length; at += 2) {
    cell += placed[at];
    const what = OBSTACLES.at(placed[at + 1] - 1);
    if (what === undefined || board.mask?.[cell] !== 0) return null;
    if (what === "blocked") blocked.push(squareOf(cell, board));
    else guards.push({ piece: what, square: squareOf(cell, board) });
  }
  const end = endCode > 1 ? squareOf(endCode - 2, board) : undefined;
  return asAnyBoard({ ...board, kind: "route", blocked, guards, end, safe: safeCode === 2 });
}

/** Null if the numbers describe no grid. */
function gridBoardOf(numbers: readonly number[]): Ruled<Board> | null {
  const [rows, cols, closedCode, leapCount] = numbers;
  const placed = numbers.slice(4 + 2 * leapCount);
  if (placed.length === 0 || placed.length % 2 === 1 || closedCode > 2) return null;
  expectGridSize({ rows, cols });
  const clues = Array.from({ length: rows }, () => new Array<number | null>(cols).fill(0));
  for (let at = 0, cell = -1; at < placed.length; at += 2) {
    cell += placed[at];
    if (cell >= rows * cols) return null;
    clues[Math.floor(cell / cols)][cell % cols] = placed[at + 1] - 1 || null;
  }
  return { ...boardWithClues(clues), ...gridRules(rulesIn(numbers)) };
}

function rulesIn([, , closedCode, leapCount, ...rest]: readonly number[]): GridRules {
  const sides = rest.slice(0, 2 * leapCount);
  const leaper = sides.flatMap((side, at): Leap[] => (at % 2 === 1 ? [[sides[at - 1] - 1, side]] : []));
  return { leaper, closed: closedCode === 2 };
}

/** Only a grid's id holds any. It builds no board. */
export function rulesOfId(text: string): Ruled<object> {
  return /^\s*pz3_/i.test(text) ? { rules: rulesIn(numbersOfId(text).numbers) } : {};
}
