// The model, and what views read from it. It imports no solver, reader or writer: those are in ./answer.ts.

export { type KindName, kindOf, type RecursionCall } from "@knight/core/internal";
export { type Asking, Driver } from "./driver.js";
export type { Action, DriverAction, UserAction } from "./model/actions.js";
export { agendaOf, subjectOf } from "./model/agenda.js";
export {
  blankBoard,
  type DrawnKind,
  expectEditable,
  isBlank,
  isPuzzle,
  type Piece,
  pawnCount,
  sameBoard,
  type Tool,
} from "./model/drawing.js";
export { boardToTour, gameOf, unlessRefused } from "./model/game.js";
export {
  clamp,
  createModel,
  MODES,
  type Mode,
  type Model,
  type ModelOptions,
  type Overlay,
  type Result,
  type Tone,
} from "./model/model.js";
export { penOf } from "./model/pen.js";
export { attemptOf } from "./model/play.js";
export { reduce } from "./model/reduce.js";
export { idOf, resultOf } from "./model/results.js";
export { hidesAnswer } from "./model/secrecy.js";
export { entriesOf, entriesToSave, isTourInHand } from "./model/set.js";
export { bestSoFar } from "./model/standing.js";
export { TOUR_KINDS, tourKindOf } from "./model/tours.js";
export { callsOf, type Moment, momentOf, SPEEDS } from "./model/watch.js";
export type {
  Entry,
  Findings,
  PuzzleQuestion,
  Question,
  Solution,
  Subject,
} from "./questions/questions.js";
export { hintOf } from "./view/hint.js";
export { type Arrow, type Face, type Ground, type Mark, movesShown, type Scene, sceneOf } from "./view/scene.js";
export { describePosition, describeSquare } from "./view/speech.js";
export { callName, countText, ruleOf, statusOf } from "./view/status.js";
export { type Summary, summaryOf } from "./view/summary.js";
export type { Status } from "./view/tones.js";
