// The functions that take a grid's numbers as turns. They are apart, so that a capture puzzle's bundle has no grids.
import type { Board } from "../board/board.js";
import * as game from "../puzzle/game.js";
import type { ExplainOptions } from "../puzzle/grade.js";
import * as grids from "../puzzle/grid/hint.js";
import type { GridGrade, GridHint } from "../puzzle/grid/types.js";
import type { MoveFault, MoveOptions, Played } from "../puzzle/kind.js";
import type { GridRules } from "../puzzle/types.js";
import { type BoardLike, readBoard } from "./board-like.js";
import { readPuzzle } from "./boards.js";
import { refuseHeldRules } from "./held-rules.js";
import { readTurn, type TurnLike } from "./names.js";
import {
  asIs,
  asSquares,
  LIMITS,
  type Named,
  type Options,
  type Reader,
  type Readers,
  readOptions,
} from "./options.js";
import { sizeOf } from "./size-like.js";

/** A rule replaces the grid's own. */
type GridOptions = ExplainOptions & GridRules;

const asTurns: Reader = (played, field, size) =>
  Array.isArray(played) ? played.map((turn) => readTurn(field, turn, size)) : asSquares(played, field, size);
const MOVE: Readers<MoveOptions> = { notation: asIs, lang: asIs, played: asTurns };
const GRID: Readers<GridOptions> = { ...LIMITS, notation: asIs, lang: asIs, leaper: asIs, closed: asIs };
const GRID_HINT: Readers<GridOptions & Played> = { ...GRID, played: asTurns };

/** `pose` for a puzzle that may be a grid, whose piece and `closed` stay with its board. */
function poseAny<T>(given: BoardLike, options: NoInfer<Named<T>>, readers: Readers<T> & Options<T>): [Board, T] {
  const read = readOptions<T>(options, readers, sizeOf(readBoard(given)));
  const { leaper, closed }: GridRules = Object(read);
  const board = readPuzzle({ board: given, rules: { leaper, closed } }, "A puzzle has its own rules");
  refuseHeldRules(given, options);
  return [board, read];
}

/** Why the knight may not land on the square next or, in a grid, the number may not go there. Null if it may. */
export function checkMove(given: BoardLike, turn: TurnLike, options: Named<MoveOptions> = {}): MoveFault | null {
  const [board, read] = poseAny(given, options, MOVE);
  return game.checkMove(board, readTurn("square", turn, board), read);
}

/** The number that the weakest reasoning finds next and why, or else the first number played that is wrong. */
export function gridHint(grid: BoardLike, options: Named<GridOptions & Played> = {}): GridHint {
  return grids.gridHint(...poseAny(grid, options, GRID_HINT));
}

/** The level of a grid that has one completion, and the reasoning for each number. */
export function gradeGrid(grid: BoardLike, options: GridOptions = {}): GridGrade {
  return grids.gradeGrid(...poseAny(grid, options, GRID));
}
