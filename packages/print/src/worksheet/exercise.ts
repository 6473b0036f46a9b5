import {
  type Board,
  type BoardSpec,
  boardFromId,
  createBoard,
  type Difficulty,
  GaveUpError,
  type Grid,
  type GridRules,
  InputError,
  type Limits,
  type Notation,
  parseBoard,
  puzzleId,
  type Reason,
  type Square,
  squareName,
} from "@knight/core";
import {
  asRouteBoard,
  inPuzzle,
  kindOf,
  MAX_PICTURE_SQUARES,
  paperWords,
  printableText,
  type Spoken,
  sheetWords,
  solverOf,
  termWords,
  type Wording,
  withoutLevel,
} from "@knight/core/internal";
import type { Asking } from "./kind.js";
import { sheetKindOf } from "./kinds.js";

/** Nobody follows a longer proof on paper. */
const MOST_STEPS_TOLD = 16;

/** A puzzle to print. What `generate` and `parseBoards` return will do. */
export interface WorksheetPuzzle {
  /** Text in any form that `parseBoard` reads, or a board. */
  readonly board: string | Board | BoardSpec;
  readonly title?: string;
  /** Printed under the board. Default: the board's own id. */
  readonly id?: string;
  /** Default: found by solving. */
  readonly solution?: readonly Square[] | null;
  /** Default: found by grading. Null prints none. */
  readonly difficulty?: Difficulty | null;
  /** `route` makes the board a route puzzle, to which `end` and `safe` add their rules. */
  readonly kind?: "route" | "grid";
  readonly end?: Square;
  readonly safe?: boolean;
  /** The clues of a grid to fill in, in place of `board`'s. */
  readonly grid?: Grid;
  readonly rules?: GridRules;
}

/** A puzzle with all that its card and its place in the key show. */
export interface Exercise {
  /** Counted from 1. */
  readonly number: number;
  readonly board: Board;
  /** The length of the answer: a puzzle's moves, or a tour's squares. A grid's goes on the board, and so is 0. */
  readonly steps: number;
  readonly title: string;
  readonly id: string;
  /** The sentences of the sheet's instructions that it needs. */
  readonly task: readonly string[];
  /** For the caption: what anyone can see, such as "12 pawns". */
  readonly size: string;
  /** For the caption: what only a solvable puzzle has, such as its level. */
  readonly rating: string | null;
  /** The solution, or nothing. */
  readonly path: readonly Square[];
  /** The squares to blame where there is no solution. */
  readonly marked: readonly Square[];
  /** The moves, or the reason why there are none. */
  readonly answer: string;
}

/** Gives the options for the next piece of work, or throws GaveUpError if the limits are used up. */
export type LimitsLeft = () => Asking;

/** Solves and grades the puzzle where that has not been done. A complaint about it names its number. */
export function prepareExercise(puzzle: WorksheetPuzzle, number: number, limits: LimitsLeft): Exercise {
  try {
    return prepare(puzzle, number, limits);
  } catch (error) {
    if (error instanceof InputError) throw inPuzzle(error, number);
    throw error;
  }
}

/** For a sheet with unsolvable puzzles, where the pupil must not be able to tell them by their captions. */
export function disguised(exercise: Exercise): Exercise {
  return { ...exercise, title: withoutLevel(exercise.title), rating: null, steps: Math.max(1, exercise.steps) };
}

function prepare(puzzle: WorksheetPuzzle, number: number, limits: LimitsLeft): Exercise {
  const board = boardOf(puzzle);
  if (board.rows * board.cols > MAX_PICTURE_SQUARES) {
    const message: Wording = (spoken) => paperWords(spoken).largeBoard({ most: MAX_PICTURE_SQUARES });
    throw new InputError("too-large", message, { field: "size" });
  }
  const kind = sheetKindOf(board);
  const verdict = kind.solve(board, puzzle.solution, limits());
  if (verdict.status === "unknown") throw new GaveUpError(verdict.limit);
  const spoken = limits();
  const solved = { board, path: verdict.status === "solved" ? verdict.path : [] };
  const known = {
    ...solved,
    number,
    steps: kind.steps(solved),
    title: printableText(puzzle.title ?? ""),
    id: printableText(puzzle.id ?? puzzleId(board)),
    task: kind.task(board, spoken),
    size: kind.size(board, spoken),
  };
  if (verdict.status === "unsolvable") {
    return { ...known, rating: null, marked: verdict.reason.squares, answer: whyNot(verdict.reason, spoken) };
  }
  const level = puzzle.difficulty === undefined ? difficultyOf(board, limits()) : puzzle.difficulty;
  const rating = kind.aim?.(solved, spoken) ?? (level && termWords(spoken).level({ level }));
  return { ...known, rating, marked: [], answer: listMoves(known, spoken.notation) };
}

function whyNot({ message, steps = [] }: Reason, spoken: Spoken): string {
  const say = sheetWords(spoken);
  const told =
    steps.length > MOST_STEPS_TOLD
      ? [say.moreSteps()]
      : steps.map((step, index) => `${index + 1}.\u00a0${step.message}`);
  return [`${say.noSolution()} ${message}`, ...told].join("\n");
}

function boardOf({ board: source, kind, end, safe, grid, rules }: WorksheetPuzzle): Board {
  if (kind === "route" || end || safe) {
    return asRouteBoard(
      typeof source === "string" ? parseBoard(source, { kind: "route" }) : createBoard({ ...source, kind: "route" }),
      { end, safe },
    );
  }
  const board = grid ? createBoard(grid) : typeof source === "string" ? parseBoard(source) : createBoard(source);
  // By way of its id, which refuses the rules that a sheet could not state.
  return kindOf(board) === "grid" ? boardFromId(puzzleId({ board, rules })) : board;
}

/** Only a puzzle with a single solution has a difficulty. */
function difficultyOf(board: Board, limits: Limits): Difficulty | null {
  const result = board.knight || board.clues ? solverOf(board).grade?.(board, limits) : undefined;
  if (result?.status === "unknown") throw new GaveUpError(result.limit);
  return result?.status === "graded" ? result.difficulty : null;
}

/** A no-break space keeps each number on the line of its square. */
function listMoves({ board, path, steps }: Pick<Exercise, "board" | "path" | "steps">, notation?: Notation): string {
  const listed = path.slice(path.length - steps);
  return listed.map((square, index) => `${index + 1}.\u00a0${squareName(square, board, notation)}`).join("   ");
}
