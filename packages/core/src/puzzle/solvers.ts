import type { Budget } from "../base/budget.js";
import type { Board } from "../board/board.js";
import { squaresOf } from "../board/square.js";
import { searchPath } from "../paths/search-path.js";
import { type ExplainOptions, grade } from "./grade.js";
import { finishGrid, gradeGrid, gridHint } from "./grid/hint.js";
import type { GridGrade, GridHint } from "./grid/types.js";
import { hint } from "./hint.js";
import { type KindName, kindOf, type Played } from "./kind.js";
import { boardAfter, checkPlayed } from "./play.js";
import { posePuzzle } from "./pose.js";
import { routeHint } from "./route/hint.js";
import { poseRoute } from "./route/pose.js";
import { shortestAfter } from "./route/slip.js";
import type { RouteHint } from "./route/types.js";
import { landings, type Turn } from "./turn.js";
import type { Grade, Hint } from "./types.js";

export type AnyHint = Hint | RouteHint | GridHint;

export interface Solver {
  hint(board: Board, options: ExplainOptions & Played): AnyHint;
  /** A route has no level. */
  grade?(board: Board, options: ExplainOptions): Grade | GridGrade;
  /** The fewest turns that finish the puzzle after legal ones. Null if none do. */
  finish(board: Board, played: readonly Turn[], budget: Budget): readonly Turn[] | null;
}

const SOLVERS: Readonly<Record<KindName, Solver>> = {
  capture: {
    hint: (board, options) => hint(board, { ...options, played: landings(options.played ?? []) }),
    grade,
    finish(board, played, budget) {
      const cells = searchPath(posePuzzle(boardAfter(board, checkPlayed(posePuzzle(board), landings(played)))), budget);
      return cells && squaresOf(cells, board).slice(1);
    },
  },
  route: {
    hint: (board, options) => routeHint(board, { ...options, played: landings(options.played ?? []) }),
    finish: (board, played, budget) => shortestAfter(poseRoute(board), landings(played), budget)?.path.slice(1) ?? null,
  },
  grid: { hint: gridHint, grade: gradeGrid, finish: finishGrid },
};

export const solverOf = (board: Board): Solver => SOLVERS[kindOf(board)];
