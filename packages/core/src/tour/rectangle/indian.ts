import { isKnightMove } from "../../board/moves.js";
import { cellOf, isOnBoard, type Size, type Square, sameSquare, sizeName } from "../../board/square.js";
import type { Unsolvable } from "../../board/verdict.js";
import { nameOf, type Problem } from "../../rules/problem.js";
import { refuted } from "../refuted.js";
import { type Construction, pick } from "./attempt.js";
import { tourBetween } from "./plain.js";
import { squaresAround } from "./region.js";
import { canBeEnds, hasOpenTour } from "./theorems.js";

type Direction = NonNullable<Problem["indian"]>;

/** The ends of the half tour, as squares of the top or left half, and whether that half is toured first. */
interface Plan {
  readonly from: Square;
  readonly to: Square;
  readonly isFromOrigin: boolean;
}

/** A patch of squares this far from a corner holds every case of colour and of inner and outer lines. */
const CORNER_REACH = 3;

/** Why a full rectangle has no Indian tour under the rules, if a theorem says so. */
export function indianRefusal(problem: Problem, direction: Direction): Unsolvable | null {
  const obstacle = obstacleOf(problem, direction);
  return obstacle === null ? null : refuted(problem, "theorem", `${obstacle}.`);
}

/** An Indian tour: a tour of one half that ends a move from its own start in the other half, written twice. */
export function indianConstruction(problem: Problem, direction: Direction): Construction {
  const { half, shift } = halve(problem.board, direction);
  const distance = cellOf(shift, problem.board);
  const plans = plansFor(problem, direction).filter(({ from, to }) => canBeEnds(from, to, half));
  return (cells, attempt) => {
    const { from, to, isFromOrigin } = pick(plans, attempt.random);
    const length = cells.length / 2;
    if (!tourBetween(cells.subarray(0, length), half, from, to, attempt)) return false;
    cells.copyWithin(length, 0, length);
    const shifted = isFromOrigin ? cells.subarray(length) : cells.subarray(0, length);
    for (let at = 0; at < length; at++) shifted[at] += distance;
    return true;
  };
}

function obstacleOf(problem: Problem, direction: Direction): string | null {
  const { board, start, end, closed } = problem;
  const { half } = halve(board, direction);
  const none = `${sizeName(board)} has no Indian tour by ${direction}`;
  if (!Number.isInteger(half.rows + half.cols)) return `${none}: an odd number of ${direction} has no equal halves`;
  if (!hasOpenTour(half)) return `${none}: its half, ${sizeName(half)}, has no tour`;
  if (closed) {
    const joins = "to join the halves and to close, the first half must end a move from two shifts of its start";
    return `No Indian tour of a rectangle is closed: ${joins}, which lie a whole board apart`;
  }
  const plans = plansFor(problem, direction);
  if (plans.some(({ from, to }) => canBeEnds(from, to, half))) return null;
  const ends = `${start ? ` from ${nameOf(problem, start)}` : ""}${end ? ` to ${nameOf(problem, end)}` : ""}`;
  const need = "the first half must end a move from where the second begins";
  const fault = plans.length === 0 ? "that is out of its reach" : `no tour of ${sizeName(half)} has such ends`;
  return `${none}${ends}: ${need}, and ${fault}`;
}

function halve({ rows, cols }: Size, direction: Direction): { half: Size; shift: Square } {
  return direction === "rows"
    ? { half: { rows: rows / 2, cols }, shift: [rows / 2, 0] }
    : { half: { rows, cols: cols / 2 }, shift: [0, cols / 2] };
}

/** The ways to join the halves by a move. Where the rules give neither end, only those that start near a corner. */
function plansFor({ board, start, end }: Problem, direction: Direction): Plan[] {
  const { half, shift } = halve(board, direction);
  const moved = ([row, col]: Square, times: number): Square => [row + times * shift[0], col + times * shift[1]];
  const plans: Plan[] = [];
  const consider = (first: Square, last: Square, forwards: number): void => {
    const isFromOrigin = forwards > 0;
    const [from, to] = isFromOrigin ? [first, moved(last, -1)] : [moved(first, -1), last];
    const isJoined = isKnightMove(moved(last, -forwards), moved(first, forwards));
    const isAllowed = isOnBoard(from, half) && isOnBoard(to, half) && (!end || sameSquare(last, end));
    if (isJoined && isAllowed) plans.push({ from, to, isFromOrigin });
  };
  for (const forwards of [1, -1]) {
    const firsts = start ? [start] : squaresAround(end ? moved(end, -2 * forwards) : [0, 0], CORNER_REACH, board);
    for (const first of firsts) {
      for (const last of squaresAround(moved(first, 2 * forwards), 2, board)) consider(first, last, forwards);
    }
  }
  return plans;
}
