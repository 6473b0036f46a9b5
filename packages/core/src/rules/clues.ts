// A partly numbered grid as a problem. `poseProblem` refuses one, so that no question drops its clues unawares.

import { unexpected } from "../base/expect.js";
import { type Board, type BoardSpec, hasClueFrom, hasSquare } from "../board/board.js";
import { type Numbering, readNumbering } from "../board/grid.js";
import { type Notation, type Square, sameSquare } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import type { Spoken } from "../words/language.js";
import type { Rules } from "./names.js";
import { poseProblem } from "./pose.js";
import { conflict, nameOf, type Problem } from "./problem.js";

export type CluedBoard = Board & { readonly clues: Grid };

/** `start` and `end` are among the clues, and the first and last numbers, if given, are `start` and `end`. */
export interface CluedProblem extends Problem {
  readonly clues: Numbering["places"];
}

export function hasClues(board: Board | BoardSpec): board is CluedBoard {
  return hasClueFrom(board, 1);
}

export function isClued(problem: Problem): problem is CluedProblem {
  return "clues" in problem;
}

/** `poseProblem` for a question that asks `isClued` before anything else. */
export function poseKeepingClues(
  board: Board | BoardSpec,
  rules: Rules & Spoken & { readonly notation?: Notation },
): Problem {
  return hasClues(board) ? poseClued(board, rules) : poseProblem(board, rules);
}

export function poseClued(
  source: CluedBoard,
  rules: Rules & Spoken & { readonly notation?: Notation } = {},
): CluedProblem {
  const { board: shape, places } = readNumbering(source.clues);
  // A knight on the 1 is only that clue again.
  const knight = places.get(1)?.some((one) => source.knight && sameSquare(one, source.knight)) ? null : source.knight;
  const problem = poseProblem({ ...source, knight, clues: undefined }, rules);
  const { board, squares } = problem;
  const isPresent = (square: Square): boolean => hasSquare(board, square);
  if (shape.rows !== board.rows || shape.cols !== board.cols || ![...places.values()].flat().every(isPresent)) {
    throw unexpected("board", "made by parseBoard, with clues that fit its squares", source);
  }

  const clues = new Map(places);
  const endOf = (field: "start" | "end", number: number): Square | null => {
    const square = problem[field];
    if (!square) return places.get(number)?.[0] ?? null;
    const clash = (fault: string): Error => conflict(field, `is ${nameOf(problem, square)}, but ${fault}.`);
    const borne = source.clues[square[0]][square[1]];
    if (borne && borne !== number) throw clash(`the grid has ${borne} there, not ${number}`);
    const given = places.get(number) ?? [square];
    if (!given.some((other) => sameSquare(other, square))) {
      throw clash(`the grid has its ${number} on ${nameOf(problem, given[0])}`);
    }
    clues.set(number, given);
    return square;
  };
  const ends = { start: endOf("start", 1), end: endOf("end", squares) };
  return { ...problem, ...ends, board: { ...board, knight: null }, clues };
}
