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
  puzzleId,
  type Reason,
  type Square,
  solve,
  squareCount,
  squareName,
  type Verdict,
} from "@knight/core";
import {
  asRouteBoard,
  inPuzzle,
  MAX_PICTURE_SQUARES,
  paperWords,
  printableText,
  type Spoken,
  sheetWords,
  termWords,
  type Wording,
  withoutLevel,
} from "@knight/core/internal";
import { keyRoute, routeSize, routeTask } from "./route.js";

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
  /** Makes the board a route puzzle, to which `end` and `safe` add their rules. */
  readonly kind?: "route";
  readonly end?: Square;
  readonly safe?: boolean;
}

/** A puzzle with all that its card and its place in the key show. */
export interface Exercise {
  /** Counted from 1. */
  readonly number: number;
  readonly board: Board;
  /** The length of the answer: a puzzle's moves, or a tour's squares. */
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
export type LimitsLeft = () => Limits & Spoken & { readonly notation?: Notation };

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
  return { ...exercise, title: withoutLevel(exercise.title), rating: null };
}

function prepare(puzzle: WorksheetPuzzle, number: number, limits: LimitsLeft): Exercise {
  const board = boardOf(puzzle);
  if (board.rows * board.cols > MAX_PICTURE_SQUARES) {
    const message: Wording = (spoken) => paperWords(spoken).largeBoard({ most: MAX_PICTURE_SQUARES });
    throw new InputError("too-large", message, { field: "size" });
  }
  const isRoute = board.kind === "route";
  const verdict = isRoute ? keyRoute(board, puzzle.solution, limits()) : keyPath(board, puzzle.solution, limits());
  if (verdict.status === "unknown") throw new GaveUpError(verdict.limit);
  const steps = squareCount(board) - (board.knight ? 1 : 0);
  const spoken = limits();
  const [say, terms] = [sheetWords(spoken), termWords(spoken)];
  const known = {
    number,
    board,
    steps,
    title: printableText(puzzle.title ?? ""),
    id: printableText(puzzle.id ?? puzzleId(board)),
    task: isRoute ? routeTask(board, spoken) : [board.knight ? say.captureTask() : say.tourTask()],
    size: isRoute ? routeSize(board, spoken) : (board.knight ? terms.pawns : terms.squares)({ count: steps }),
  };
  if (verdict.status === "unsolvable") {
    const { reason } = verdict;
    return { ...known, rating: null, path: [], marked: reason.squares, answer: whyNot(reason, spoken) };
  }
  const { path } = verdict;
  const solved = { ...known, path, marked: [], answer: listMoves(board, path, limits().notation) };
  if (isRoute) return { ...solved, steps: path.length - 1, rating: terms.moves({ count: path.length - 1 }) };
  const level = puzzle.difficulty === undefined ? difficultyOf(board, limits()) : puzzle.difficulty;
  return { ...solved, rating: level && terms.level({ level }) };
}

function whyNot({ message, steps = [] }: Reason, spoken: Spoken): string {
  const say = sheetWords(spoken);
  const told =
    steps.length > MOST_STEPS_TOLD
      ? [say.moreSteps()]
      : steps.map((step, index) => `${index + 1}.\u00a0${step.message}`);
  return [`${say.noSolution()} ${message}`, ...told].join("\n");
}

/** A key must be right, so a solution that is given is not taken on trust. */
function keyPath(board: Board, solution: WorksheetPuzzle["solution"], limits: Limits): Verdict {
  if (!solution) return solve(board, limits);
  const report = check(solution, board);
  if (report.valid) return { status: "solved", path: [...solution] };
  throw new InputError("conflict", `\`solution\` is wrong. ${report.problems[0].message}`, { field: "solution" });
}

function boardOf({ board: source, kind, end, safe }: WorksheetPuzzle): Board {
  if (kind || end || safe) {
    return asRouteBoard(
      typeof source === "string" ? parseBoard(source, { kind: "route" }) : createBoard({ ...source, kind: "route" }),
      { end, safe },
    );
  }
  if (typeof source === "string") return parseBoard(source);
  return createBoard(source);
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
