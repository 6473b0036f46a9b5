export * from "./answer/count-exports.js";
export { solutions } from "./answer/solutions.js";
export { type SolveOptions, solve, solveable, solveable as solvable, solvePacked } from "./answer/solve.js";
export type { Limits, Progress, Unknown } from "./base/budget.js";
export { GaveUpError, InputError, type InputErrorCode, type Limit } from "./base/errors.js";
export type { Seed } from "./base/random.js";
export {
  type Board,
  type BoardSpec,
  createBoard,
  hasSquare,
  MAX_SHAPED_SQUARES,
  MAX_SQUARES,
  pawnsOf,
  squareCount,
} from "./board/board.js";
export type { Figure } from "./board/figure.js";
export { isKnightMove, validMoves } from "./board/moves.js";
export { type Halves, type Rules, SYMMETRIES, type Symmetry } from "./board/rules.js";
export { fileName, isDark, type Notation, type Size, type Square, sameSquare, squareName } from "./board/square.js";
export type { Grid, Tour } from "./board/tour.js";
export { type Transform, transformBoard, transformSquare } from "./board/transform.js";
export {
  type ForcedStep,
  REASON_KINDS,
  type Reason,
  type ReasonKind,
  type Solved,
  type SolvedPacked,
  type Unsolvable,
  type Verdict,
} from "./board/verdict.js";
export * from "./formats/index.js";
export * from "./picture/index.js";
export { type RecursionStep, solveByRecursion, traceRecursion } from "./plain/recursion.js";
export * from "./puzzle/index.js";
export * from "./tour/index.js";
