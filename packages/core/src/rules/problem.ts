import { InputError } from "../base/errors.js";
import { expectOneOf } from "../base/expect.js";
import { expectLanguage } from "../base/languages.js";
import { asBoard, type Board, type BoardSpec, hasSquare, squareCount } from "../board/board.js";
import { type Movement, PLAIN_KNIGHT } from "../board/movement.js";
import { expectSquare, type Notation, type Square, squareName } from "../board/square.js";
import type { Language, Spoken } from "../words/language.js";
import type { Measure, Rules } from "./names.js";

/** The rules that go beyond the ends and the moves, each as it is when not in force. */
export const NO_PATTERN = { symmetry: null, indian: null, halves: null, magic: null } as const;

/** The same for the rules of best paths. */
export const NO_GOAL = { fewest: null, most: null, longest: false, uncrossed: false } as const;

type Pattern = { readonly [Name in keyof typeof NO_PATTERN]: NonNullable<Rules[Name]> | null };

/** A board and its rules, checked against each other. A knight has become `start`, and a symmetry that is not `open` implies `closed`. */
export interface Problem extends Pattern, Spoken {
  readonly board: Board;
  readonly movement: Movement;
  /** The number of squares to visit: at least 1. */
  readonly squares: number;
  readonly start: Square | null;
  /** Differs from `start`, unless that is the only square. */
  readonly end: Square | null;
  readonly closed: boolean;
  readonly distinct: boolean;
  readonly fewest: Measure | null;
  readonly most: Measure | null;
  readonly longest: boolean;
  readonly uncrossed: boolean;
  /** How reasons name squares. */
  readonly notation: Notation;
}

/** It has every field, since a spread that adds one is many times slower. */
const NO_RULES = {
  board: null,
  squares: 0,
  notation: null,
  lang: null,
  movement: PLAIN_KNIGHT,
  start: null,
  end: null,
  closed: false,
  distinct: false,
  ...NO_PATTERN,
  ...NO_GOAL,
};

/** The board under no rules. */
export function bareProblem(source: Board | BoardSpec, notation: Notation = "algebraic", lang?: Language): Problem {
  const board = asBoard(source);
  const squares = squareCount(board);
  if (squares === 0) {
    throw new InputError("empty", "The board has no knight and no squares to visit.", { field: "board" });
  }
  const named = expectOneOf("notation", notation, ["algebraic", "tuple"]);
  return { ...NO_RULES, board, squares, start: board.knight, notation: named, lang: expectLanguage(lang) };
}

/** All that it takes to name a square, or to list some. */
export type Naming = Pick<Problem, "board" | "notation" | "lang">;

export function nameOf({ board, notation }: Naming, square: Square): string {
  return squareName(square, board, notation);
}

export function expectVisited(field: string, value: unknown, problem: Problem): Square {
  const square = expectSquare(field, value, problem.board);
  if (hasSquare(problem.board, square)) return square;
  throw conflict(field, `is ${nameOf(problem, square)}, which is empty; it must be one of the squares to visit.`);
}

/** The message goes on from the rule's name. */
export function conflict(field: string, message: string): InputError {
  return new InputError("conflict", `\`${field}\` ${message}`, { field });
}
