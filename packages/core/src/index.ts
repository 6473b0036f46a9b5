// The public library. Every name here is a promise: it keeps working in every later release.
// A function that takes a board, a square or options comes from library/, which reads them in every spelling.

export type { Limits, Progress, Unknown } from "./base/budget.js";
export { GaveUpError, InputError, type InputErrorCode, type Limit } from "./base/errors.js";
export { loadLanguage } from "./base/languages.js";
export type { Seed } from "./base/random.js";
export type { Board, BoardSpec } from "./board/board.js";
export { LEAPER_NAMES, type Leap, type Leaper, type LeaperName, parseLeaper } from "./board/leaper.js";
export { type Move, type MoveRules, WRAPS, type Wrap } from "./board/movement.js";
export { GUARD_PIECES, type Guard, type GuardPiece } from "./board/route-parts.js";
export { fileName, type Notation, type Size, type Square } from "./board/square.js";
export type { Grid, Tour } from "./board/tour.js";
export { TRANSFORMS, type Transform } from "./board/transform.js";
export {
  type ForcedStep,
  type Premise,
  REASON_KINDS,
  type Reason,
  type ReasonKind,
  type Score,
  type Solved,
  type SolvedPacked,
  type Unsolvable,
  type Verdict,
} from "./board/verdict.js";
export { DIVISIONS, type Figure } from "./figure/figure.js";
export { parseSize } from "./formats/list/square-text.js";
export type { MarkMeaning, Marks } from "./formats/marks.js";
export type { NamedBoard, ReadOptions, SavedTour } from "./formats/parse.js";
export { READ_FORMS, type ReadForm } from "./formats/reading.js";
export type { AnsweredPuzzle, UnittestOptions } from "./formats/unittest.js";
export { TEXT_FORMATS, type TextFormat, type WriteOptions } from "./formats/write.js";
export type { BoardLike } from "./library/board-like.js";
export {
  createBoard,
  hasSquare,
  isDark,
  isKnightMove,
  parseSquare,
  pawnsOf,
  puzzleId,
  sameSquare,
  squareCount,
  squareName,
  transformBoard,
  transformSquare,
  validMoves,
} from "./library/boards.js";
export type { FigureLike } from "./library/figure-like.js";
export { generate, generateEach, type PuzzleOfKind } from "./library/generating.js";
export type { SquareLike, TurnLike } from "./library/names.js";
export type { Named } from "./library/options.js";
export {
  count,
  sample,
  solutions,
  solve,
  solveable,
  solveable as solvable,
  solvePacked,
  startSquares,
} from "./library/paths.js";
export { drawSvg, drawTikz, onlySteps, type Plate } from "./library/pictures.js";
export { type Proved, prove, verify } from "./library/proofs.js";
export {
  grade,
  hint,
  legalCaptures,
  solveByRecursion,
  solveCaptures,
  suggest,
  traceRecursion,
} from "./library/puzzles.js";
export { checkRoute, route, routeHint, routePosition } from "./library/routes.js";
export type { SizeLike } from "./library/size-like.js";
export {
  parseBoard,
  parseBoards,
  parseGrid,
  parseTour,
  parseTours,
  write,
  writePacked,
  writeUnittest,
} from "./library/text.js";
export { check, complete, type PathLike } from "./library/tours.js";
export { checkMove, gradeGrid, gridHint } from "./library/turns.js";
export { PICTURE_STYLES, type PictureOptions, type PictureStyle } from "./picture/plan.js";
export type { ProofCheck } from "./proof/checker/checker.js";
export type { ProveOptions } from "./proof/prove.js";
export { FACT_KINDS, type Fact, type FactKind } from "./puzzle/facts.js";
export type { ExplainOptions } from "./puzzle/grade.js";
export { GRID_FACT_KINDS, type GridFact, type GridGrade, type GridHint } from "./puzzle/grid/types.js";
export type { HintOptions } from "./puzzle/hint.js";
export { boardFromId, isPuzzleId } from "./puzzle/id.js";
export type { MoveFault, MoveOptions } from "./puzzle/kind.js";
export type { RecursionStep } from "./puzzle/recursion.js";
export type {
  RouteFact,
  RouteFault,
  RouteHint,
  RouteOptions,
  RoutePosition,
  RouteReport,
  RouteResult,
  RouteRules,
  RouteSolved,
} from "./puzzle/route/types.js";
export type { CaptureOptions } from "./puzzle/solve-captures.js";
export type { StartOptions } from "./puzzle/start-squares.js";
export type { Turn } from "./puzzle/turn.js";
export {
  DIFFICULTIES,
  type Difficulty,
  type Fix,
  type GenerateOptions,
  type Grade,
  type Graded,
  type GradeStep,
  type GridRules,
  type Hint,
  type HintMistake,
  type HintMove,
  type HintStage,
  PUZZLE_KINDS,
  type Puzzle,
  type PuzzleKind,
  type Suggested,
  type Suggestions,
} from "./puzzle/types.js";
export type { Count, Counted } from "./queries/count.js";
export type { CountOptions } from "./queries/limit.js";
export type { SampleOptions } from "./queries/sample.js";
export type { SolveOptions } from "./queries/solve.js";
export {
  type Halves,
  MAGIC_KINDS,
  type MagicKind,
  type Measure,
  type Rules,
  SYMMETRIES,
  type Symmetry,
} from "./rules/names.js";
export type { Fault } from "./rules/rule.js";
export type { CheckOptions, Report } from "./tour/check/check.js";
export type { Classification } from "./tour/check/classify.js";
export type { CompleteOptions, Completion } from "./tour/complete/complete.js";
export { LANGUAGES, type Language } from "./words/language.js";
