// A puzzle's id is its board, so ids that have been handed out must open for ever: never change version 1, add a 2.
//
// Version 1 is "pz1_", then a list of numbers in Elias's gamma code, five bits a digit, then two check digits.
// The numbers are the rows, the columns, the knight's cell + 2 (1 for no knight), and the lengths of the runs of empty
// and taken cells in turn. The first run may have no cells, so 1 is added to it.
import { InputError, shown } from "../base/errors.js";
import { asBoard, type Board, type BoardSpec, boardFromMask, expectWithinLimit } from "../board/board.js";
import { cellOf, squareOf } from "../board/square.js";

const PREFIX = "pz1_";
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
  const source = asBoard(board);
  const { rows, cols, knight } = source;
  const bits = [rows, cols, knight ? cellOf(knight, source) + 2 : 1, ...runsOf(source)].map(gammaCode).join("");
  let digits = "";
  for (let at = 0; at < bits.length; at += 5) {
    digits += DIGITS[Number.parseInt(bits.slice(at, at + 5).padEnd(5, "0"), 2)];
  }
  return PREFIX + digits + checkDigits(digits);
}

/** The board that `puzzleId` named. Case does not matter, and i, l and o are read as 1, 1 and 0. */
export function boardFromId(id: string): Board {
  const fault = (cause: string): InputError => new InputError("syntax", `${shown(id)} ${cause}`, { field: "board" });
  if (!isPuzzleId(id)) throw fault(`is not a puzzle's id, which is ${PREFIX} and then letters and digits.`);
  const text = id.trim().toLowerCase();
  if (!text.startsWith(PREFIX)) throw fault(`is an id from a later release; this one reads ids that start ${PREFIX}.`);

  const body = text.slice(PREFIX.length).replace(/[il]/g, "1").replaceAll("o", "0");
  const digits = body.slice(0, -2);
  const board = !body.includes("u") && checkDigits(digits) === body.slice(-2) ? boardOf(numbersOf(digits)) : null;
  if (board === null) throw fault("is a damaged puzzle id: a character is wrong or missing. Copy it again, whole.");
  return board;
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

function checkDigits(digits: string): string {
  let rest = 1;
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
