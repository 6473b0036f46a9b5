// Poses an Indian tour as questions about its first half: one for each half of the board and pair of ends.

import type { Budget } from "../../base/budget.js";
import { GaveUpError } from "../../base/errors.js";
import { counted } from "../../base/words.js";
import { hasSquare } from "../../board/board.js";
import { halfShift, sideOf } from "../../board/geometry.js";
import { aMoveOf, isMove, type Move, moveKey, movesFrom, reachOf } from "../../board/movement.js";
import { cellOf, isDark, type Square, sameSquare, squareOf } from "../../board/square.js";
import type { Unsolvable } from "../../board/verdict.js";
import { fitsGraph } from "../../graph/move-graph.js";
import { squareImbalance } from "../../paths/balance.js";
import { quickReason } from "../../reasons/quick-reason.js";
import { partOf } from "../../rules/part.js";
import { nameOf, type Problem } from "../../rules/problem.js";
import { refuted } from "../refuted.js";

export interface FirstHalf {
  /** It has both ends. */
  readonly half: Problem;
  /** What the second half adds to each cell. */
  readonly shift: number;
}

/** The line that halves a board, and what lies across it. */
class Divide {
  readonly axis: number;
  readonly length: number;
  /** How far a square is from its twin. */
  readonly distance: number;

  constructor({ indian, board }: Problem) {
    this.axis = indian === "rows" ? 0 : 1;
    this.length = this.axis === 0 ? board.rows : board.cols;
    this.distance = halfShift(this.length);
  }

  sideOf(square: Square): number {
    return sideOf(square[this.axis], this.length);
  }

  /** The same square of the other half. */
  twin(square: Square): Square {
    const line = square[this.axis] - this.sideOf(square) * this.distance;
    return this.axis === 0 ? [line, square[1]] : [square[0], line];
  }

  crosses([from, to]: Move): boolean {
    return this.sideOf(from) !== this.sideOf(to);
  }

  /** The moves within either half, each as it falls on this side. */
  foldOnto(side: number, moves: ReadonlyMap<string, Move>): Map<string, Move> {
    const onSide = (square: Square): Square => (this.sideOf(square) === side ? square : this.twin(square));
    const within = [...moves.values()].filter((move) => !this.crosses(move));
    return new Map(within.map(([from, to]) => [moveKey(onSide(from), onSide(to)), [onSide(from), onSide(to)]]));
  }
}

/** Every half and pair of ends that the rules and the colours allow, or why there is none. */
export function firstHalvesOf(problem: Problem, budget: Budget): FirstHalf[] | Unsolvable {
  const { board, movement, squares, closed } = problem;
  const divide = new Divide(problem);
  const reach = reachOf(movement, divide.axis);
  const lines = (count: number): string => counted(count, divide.axis === 0 ? "row" : "column");
  if (closed && divide.distance > reach) {
    const link = `its first half must end within ${lines(reach)} of where the copy starts, ${lines(divide.distance)} on`;
    const gap = `so the copy ends at least ${lines(2 * divide.distance - reach)} from the start`;
    return refuted(problem, "theorem", `An Indian tour of this board is never closed: ${link}, ${gap}.`);
  }
  const refusal = quickReason(problem);
  if (refusal) return refusal;
  if (!fitsGraph(problem)) throw new GaveUpError("memory");
  const halves = halvesOf(problem, divide, budget);
  if ("status" in halves) return halves;

  const linked = [...halves].flatMap(([side, half]) => linkedEnds(problem, divide, side, half, budget));
  if (linked.length === 0) {
    const link = `An Indian tour's first half ends ${aMoveOf(movement)} from where its copy starts`;
    const outer =
      divide.distance > reach
        ? `, so the tour starts in the outer ${lines(reach)} of one half and ends in those of the other`
        : "";
    return refuted(problem, "theorem", `${link}${outer}; no such ends meet the rules.`);
  }
  // The half and the colour of its first square fix that of its last, so one look serves every such pair of ends.
  const suits = new Map<string, boolean>();
  const candidates = linked.filter(({ half, shift }) => {
    const key = `${shift} ${half.start && isDark(half.start, board)}`;
    if (!suits.has(key)) suits.set(key, !squareImbalance(half));
    return suits.get(key);
  });
  if (candidates.length > 0) return candidates;
  return refuted(
    problem,
    "colours",
    `The colours of a half's ${squares / 2} squares let no path through them end a move from where its copy starts.`,
  );
}

/** By side, the halves that may come first, each with the prescribed moves of both. */
function halvesOf(problem: Problem, divide: Divide, budget: Budget): Map<number, Problem> | Unsolvable {
  const { board, movement, halves, squares } = problem;
  const sides = [-1, 1].map((side) => ({ side, mask: new Uint8Array(board.rows * board.cols), top: 0, left: 0 }));
  for (let cell = 0; cell < board.rows * board.cols; cell++) {
    const square = squareOf(cell, board);
    if (!hasSquare(board, square)) continue;
    budget.spend(1);
    const side = divide.sideOf(square);
    if (side === 0 || !hasSquare(board, divide.twin(square))) {
      const fault = side === 0 ? "is on the middle line, in neither half" : "has no twin in the other";
      const need = "An Indian tour needs two halves of the same shape";
      return refuted(problem, "theorem", `${need}, but ${nameOf(problem, square)} ${fault}.`);
    }
    const half = sides[side < 0 ? 0 : 1];
    half.mask[cell] = 1;
    half.top += Number(sideOf(square[0], board.rows) < 0);
    half.left += Number(sideOf(square[1], board.cols) < 0);
  }

  const posed = new Map<number, Problem>();
  for (const { side, mask, top, left } of sides) {
    const [required, forbidden] = [divide.foldOnto(side, movement.required), divide.foldOnto(side, movement.forbidden)];
    if ([...required.keys()].some((key) => forbidden.has(key))) {
      return refuted(
        problem,
        "theorem",
        "An Indian tour makes the same moves in both halves, but a required move's twin is forbidden.",
      );
    }
    if ((halves?.top ?? top) !== top || (halves?.left ?? left) !== left) continue;
    const folded = { ...problem, movement: { ...movement, required, forbidden } };
    posed.set(side, partOf(folded, mask, { start: null, end: null, closed: false }));
  }
  if (posed.size > 0) return posed;
  return refuted(
    problem,
    "theorem",
    `The first ${squares / 2} squares of an Indian tour are a whole half of the board, and neither half has that split.`,
  );
}

/** The half with each pair of ends that joins it to its copy, and closes the tour if it must. */
function linkedEnds(problem: Problem, divide: Divide, side: number, half: Problem, budget: Budget): FirstHalf[] {
  const { board, movement, start, end, closed } = problem;
  const crossings = [...movement.required].filter(([, move]) => divide.crosses(move)).map(([key]) => key);
  const reach = reachOf(movement, divide.axis);
  const linked: FirstHalf[] = [];
  for (let cell = 0; cell < board.rows * board.cols; cell++) {
    const first = squareOf(cell, board);
    const depth = side < 0 ? first[divide.axis] : divide.length - 1 - first[divide.axis];
    if (depth >= reach || !hasSquare(half.board, first) || (start && !sameSquare(first, start))) continue;
    const again = divide.twin(first);
    for (const last of movesFrom(movement, board, again)) {
      budget.spend(1);
      if (!hasSquare(half.board, last) || (half.squares > 1 && sameSquare(first, last))) continue;
      const final = divide.twin(last);
      if ((end && !sameSquare(final, end)) || (closed && !isMove(movement, board, final, first))) continue;
      if (!crossings.every((key) => key === moveKey(last, again) || (closed && key === moveKey(final, first))))
        continue;
      linked.push({ half: { ...half, start: first, end: last }, shift: cellOf(again, board) - cell });
    }
  }
  return linked;
}
