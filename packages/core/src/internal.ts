// What Knight's own front ends need beyond the public library. It may change in any release.

export { withoutAdviceOn } from "./base/advice.js";
export type { Standing } from "./base/budget.js";
export { DEFAULT_MEMORY_MB, withinLimits } from "./base/budget.js";
export { inPuzzle, messageIn } from "./base/complaints.js";
export { expectOneOf, unexpected } from "./base/expect.js";
export { loadFirstWords } from "./base/languages.js";
export { counted, grouped } from "./base/words.js";
export { asRouteBoard, boardToShow, MAX_SHAPED_SQUARES } from "./board/board.js";
export { obstacleMarks } from "./board/diagram.js";
export { hasBlank, readNumbering } from "./board/grid.js";
export { guardedSquares } from "./board/guards.js";
export { pieceOf } from "./board/leaper.js";
export { isMove, type Movement, PLAIN_KNIGHT, poseMovement } from "./board/movement.js";
export { cellOf, expectSquare, isOnBoard, sizeName, squareOf, squaresOf } from "./board/square.js";
export { PREMISE_KINDS, STEP_CAUSES, scoreOf } from "./board/verdict.js";
export { BYTE_ORDER_MARK, classCsv } from "./classroom/csv.js";
export { type Damage, type Damaged, findHandIns } from "./classroom/find.js";
export { answerOf, type HandIn, handInKey, handInLink, IMPOSSIBLE, latestOf, pupilKey } from "./classroom/hand-in.js";
export { type ClassTable, classTable, type Mark, type PuzzleColumn } from "./classroom/table.js";
export { answerFields, answerRules } from "./formats/answer.js";
export { decode, decodePieces, MAX_INPUT_LENGTH } from "./formats/decode.js";
export { rulesText, VERSION as FORMAT_VERSION } from "./formats/heading/rule-text.js";
export { routeLine, rulesLine, withoutLevel } from "./formats/heading/write-heading.js";
export { expectModestJson } from "./formats/limits.js";
export { parseTurn } from "./formats/list/turn-text.js";
export { type Document, documentJson, parseDocuments, parseLiteral } from "./formats/parse.js";
export { expectFormatAllows } from "./formats/room.js";
export { knightOf, oneLineDiagram } from "./formats/unittest.js";
export { dropsSomething } from "./formats/write-back.js";
export { type SetOptions, writeSet } from "./formats/write-set.js";
export { readPuzzle } from "./library/boards.js";
export { readFigure } from "./library/figure-like.js";
export { readTurn } from "./library/names.js";
export { expectOptions, type OptionName } from "./library/option-names.js";
export { isPlate, PICTURE_OPTIONS } from "./library/pictures.js";
export { pieceIn, rulesIn, withOwnRules } from "./library/rules.js";
export { printableText } from "./picture/lettering.js";
export { BLOCKER_OUTLINE, FLAG_OUTLINE, GUARD_OUTLINES, KNIGHT_OUTLINE, PAWN_OUTLINE } from "./picture/outlines.js";
export type { Stroke } from "./picture/path-data.js";
export { expectDrawable, MAX_PICTURE_SQUARES } from "./picture/plan.js";
export { frameOf, type Label, type Outline, shapesOf, unescaped } from "./picture/shapes.js";
export { poseProvable } from "./proof/prove.js";
export { type RecursionCall, recursionCalls } from "./puzzle/calls.js";
export { gameAfter, rulebookOf } from "./puzzle/game.js";
export { gradedMaker } from "./puzzle/generate/captures.js";
export { draftPuzzles } from "./puzzle/generate/draft.js";
export { anyMaker } from "./puzzle/generate/generate.js";
export { gridMaker } from "./puzzle/generate/grids.js";
export type { Maker, PuzzleDraft } from "./puzzle/generate/maker.js";
export { PuzzleMerger } from "./puzzle/generate/merger.js";
export { routeMaker } from "./puzzle/generate/routes.js";
export { fewestPawns } from "./puzzle/generate/schedule.js";
export { grade as gradeCaptures } from "./puzzle/grade.js";
export { levelWithoutSearch } from "./puzzle/grid/level.js";
export { describePiece } from "./puzzle/grid/piece-words.js";
export { Page } from "./puzzle/grid/play.js";
export { GRID_RULES } from "./puzzle/grid/rules.js";
export { type Game, KIND_NAMES, type KindName, kindOf } from "./puzzle/kind.js";
export { ROUTE_FACT_KINDS } from "./puzzle/route/types.js";
export { type AnyHint, type Solver, solverOf } from "./puzzle/solvers.js";
export { START_RULES } from "./puzzle/start-squares.js";
export { landings, squareIn, standing, turnName } from "./puzzle/turn.js";
export { HINT_STAGES } from "./puzzle/types.js";
export {
  type CountPart,
  type CountPlan,
  CountPlanner,
  countPart,
  mergeCount,
  partsAtOnce,
  type Sharing,
} from "./queries/count-plan.js";
export { describeCount, describeSolutions } from "./queries/describe-count.js";
export { type Estimate, estimateCount, type Unforeseeable } from "./queries/estimate.js";
export { type Outlook, outlook } from "./queries/outlook.js";
export { questionOf } from "./queries/question.js";
export { type Ruled, withHeldRules } from "./rules/held.js";
export {
  ALL_RULES,
  type AnyRuleName,
  BEST_RULES,
  CHECKED_RULES,
  JUDGED_RULES,
  MEASURES,
  MOVE_RULES,
  ROUTE_RULES,
  RULE_NAMES,
  seeksBest,
} from "./rules/names.js";
export { asksFor, refuseOtherRules, refuseRules } from "./rules/refuse.js";
export type { Form } from "./rules/rule.js";
export { spellingOf } from "./rules/table.js";
export { TooWideError } from "./search/sweep/course.js";
export { describeScore } from "./tour/best/describe-score.js";
export { tourMoveFault, tourMoves } from "./tour/by-hand.js";
export { describeMeasures, describeReport } from "./tour/check/describe.js";
export {
  appWords,
  complaintWords,
  fileWords,
  gridWords,
  learnWords,
  makeWords,
  markingWords,
  noteWords,
  paperWords,
  playersWords,
  playWords,
  printWords,
  reportWords,
  type Spoken,
  sheetWords,
  speechWords,
  statusWords,
  termWords,
  tourWords,
  type Wording,
  writingWords,
} from "./words/language.js";
export { capitalised, inTurn } from "./words/phrases.js";
