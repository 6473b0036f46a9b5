import {
  type Board,
  type BoardSpec,
  check,
  createBoard,
  type Difficulty,
  GaveUpError,
  grade,
  InputError,
  type Limits,
  type Notation,
  parseBoard,
  type Square,
  solve,
  squareCount,
  squareName,
  type Verdict,
} from "@knight/core";
import { MAX_PICTURE_SQUARES, printableText } from "@knight/core/internal";

/** A puzzle to print. What `generate` and `parseBoards` return will do. */
export interface WorksheetPuzzle {
  /** Text in any form that `parseBoard` reads, or a board. */
  readonly board: string | Board | BoardSpec;
  readonly title?: string;
  /** Printed in the key. */
  readonly id?: string;
  /** Default: found by solving. */
  readonly solution?: readonly Square[] | null;
  /** Default: found by grading. Null prints none. */
  readonly difficulty?: Difficulty | null;
}

/** A puzzle with all that its card and its place in the key show. */
export interface Exercise {
  /** Counted from 1. */
  readonly number: number;
  readonly board: Board;
  /** The length of the answer: a puzzle's captures, or a tour's squares. */
  readonly steps: number;
  readonly title: string;
  readonly id: string;
  readonly difficulty: Difficulty | null;
  /** The solution, or nothing. */
  readonly path: readonly Square[];
  /** The squares to blame where there is no solution. */
  readonly marked: readonly Square[];
  /** The moves, or the reason why there are none. */
  readonly answer: string;
}

/** Gives the options for the next piece of work, or throws GaveUpError if the limits are used up. */
export type LimitsLeft = () => Limits & { readonly notation?: Notation };

/** Solves and grades the puzzle where that has not been done. A complaint about it names its number. */
export function prepareExercise(puzzle: WorksheetPuzzle, number: number, limits: LimitsLeft): Exercise {
  try {
    return prepare(puzzle, number, limits);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.code, `Puzzle ${number}: ${error.message}`, error);
    throw error;
  }
}

function prepare(puzzle: WorksheetPuzzle, number: number, limits: LimitsLeft): Exercise {
  const board = boardOf(puzzle.board);
  if (board.rows * board.cols > MAX_PICTURE_SQUARES) {
    const message = `A worksheet's board may have up to ${MAX_PICTURE_SQUARES.toLocaleString("en")} squares.`;
    throw new InputError("too-large", message, { field: "size" });
  }
  const verdict = puzzle.solution ? checked(puzzle.solution, board) : solve(board, limits());
  if (verdict.status === "unknown") throw new GaveUpError(verdict.limit);
  const known = {
    number,
    board,
    steps: squareCount(board) - (board.knight ? 1 : 0),
    title: printableText(puzzle.title ?? ""),
    id: printableText(puzzle.id ?? ""),
  };
  if (verdict.status === "unsolvable") {
    const { squares, message } = verdict.reason;
    return { ...known, difficulty: null, path: [], marked: squares, answer: `No solution. ${message}` };
  }
  const { path } = verdict;
  const difficulty = puzzle.difficulty === undefined ? difficultyOf(board, limits()) : puzzle.difficulty;
  return { ...known, difficulty, path, marked: [], answer: listMoves(board, path, limits().notation) };
}

/** A key must be right, so a solution that is given is not taken on trust. */
function checked(solution: readonly Square[], board: Board): Verdict {
  const report = check(solution, board);
  if (report.valid) return { status: "solved", path: [...solution] };
  throw new InputError("conflict", `\`solution\` is wrong. ${report.problems[0].message}`, { field: "solution" });
}

function boardOf(source: string | Board | BoardSpec): Board {
  if (typeof source === "string") return parseBoard(source);
  return "mask" in source ? source : createBoard(source);
}

/** Only a capture puzzle with a single solution has a difficulty. */
function difficultyOf(board: Board, limits: Limits): Difficulty | null {
  if (!board.knight) return null;
  const result = grade(board, limits);
  if (result.status === "unknown") throw new GaveUpError(result.limit);
  return result.status === "graded" ? result.difficulty : null;
}

/** A no-break space keeps each number on the line of its square. */
function listMoves(board: Board, path: readonly Square[], notation: Notation | undefined): string {
  const steps = board.knight ? path.slice(1) : path;
  return steps.map((square, index) => `${index + 1}.\u00a0${squareName(square, board, notation)}`).join("   ");
}
