import type { Progress } from "@knight/core";
import { kindOf, rulebookOf, squaresOf } from "@knight/core/internal";
import { type Findings, type Question, type Subject, sameQuestion, type TourQuestion } from "../questions/questions.js";
import { isBlank, isPuzzle, pawnCount } from "./drawing.js";
import { boardToTour, gameOf } from "./game.js";
import type { Model } from "./model.js";
import { hidesAnswer } from "./secrecy.js";

interface Agenda {
  /** What is known about the board as it is now. */
  readonly known: Findings;
  /** The most pressing question that has no answer yet. */
  readonly next: Question | null;
  /** How far the work on it has come. */
  readonly progress: Progress | null;
}

/** An answer counts only while the model still asks its very question, so a stale one cannot be shown. */
export function agendaOf(model: Model): Agenda {
  const known: Findings = {};
  let next: Question | null = model.ordering && model.order;
  for (const question of questionsOf(model, known)) {
    const answer = model.answers[question.topic];
    if (answer && sameQuestion(answer.question, question)) Object.assign(known, answer.findings);
    else next ??= question;
  }
  const { progress } = model;
  return {
    known,
    next,
    progress: next && progress && sameQuestion(progress.question, next) ? progress.progress : null,
  };
}

/** What the screen needs, most pressing first. `known` grows between questions. */
function questionsOf(model: Model, known: Findings): Iterable<Question> {
  const { mode, board, watch } = model;
  if (mode === "tours") return questionsOfTours(model);
  if (mode === "play") return isPuzzle(board) ? questionsOfPlay(model, known) : [];
  if (!isAnswerable(model)) return [];
  if (mode === "watch") return [{ topic: watch.recursion && kindOf(board) === "capture" ? "trace" : "verdict", board }];
  return rulebookOf(board).wantsFewest ? [{ topic: "verdict", board }] : questionsOfEdit(model, known);
}

/** Whether Edit and Watch have an answer to look for. */
export function isAnswerable(model: Model): boolean {
  const { board } = model;
  return (board.kind === "route" ? isPuzzle(board) : !isBlank(board)) && !hidesAnswer(model);
}

function* questionsOfEdit({ board, overlay, countsAll }: Model, known: Findings): Generator<Question> {
  yield { topic: "verdict", board };
  const hasPawns = kindOf(board) === "capture";
  if (overlay === "starts" && hasPawns) yield { topic: "starts", board };
  if (overlay === "fixes" && hasPawns && board.knight && known.verdict?.status === "unsolvable")
    yield { topic: "fixes", board };
  if (known.verdict?.status !== "solved" || pawnCount(board) === 0) return;
  yield { topic: "count", board };
  const { count } = known;
  if (count?.status === "counted" && count.count === 1n && isPuzzle(board)) yield { topic: "grade", board };
  if (count && count.status !== "counted" && countsAll) yield { topic: "full-count", board };
}

function* questionsOfPlay(model: Model, known: Findings): Generator<Question> {
  const { board, play, set, showsLevel } = model;
  const status = gameOf(model)?.status;
  const { wantsFewest } = rulebookOf(board);
  // The hint of a game that is over says which move lost it, or made a route too long.
  const mayBeLost = status === "stuck" || (status === "solved" && wantsFewest);
  if (play.hint > 0 || mayBeLost) yield { topic: "hint", board, played: play.played };
  if (wantsFewest || play.claimsImpossible) yield { topic: "verdict", board };
  if (play.claimsImpossible && play.played.length > 0 && known.verdict?.status === "solved") {
    yield { topic: "rest", board, played: play.played };
  }
  if (wantsFewest || !showsLevel) return;
  // A level tells that a puzzle can be done, which may be the question. So a lone puzzle's waits, and a set shows all
  // of a kind or none.
  if (set.entries.length > 1) yield { topic: "levels", entries: set.entries, kind: kindOf(board) };
  if (set.isEndless || status === "solved" || known.allHaveLevels) yield { topic: "grade", board };
}

function* questionsOfTours(model: Model): Generator<Question> {
  const { rules, byHand, isCounting } = model.tour;
  const board = boardToTour(model);
  if (!byHand) yield tourQuestion(model);
  else if (byHand.played.length > 0) yield { topic: "outlook", board, rules, path: byHand.played };
  if (isCounting) yield { topic: "tour-count", board, rules };
}

function tourQuestion(model: Model): TourQuestion {
  return { topic: "tour", board: boardToTour(model), rules: model.tour.rules, seed: model.seed };
}

/** What an export holds. It shows an answer only where the screen does. */
export function subjectOf(model: Model): Subject {
  const { mode, board, showsPath, tour } = model;
  if (mode === "tours")
    return tour.byHand ? { board: boardToTour(model), path: tour.byHand.played, rules: tour.rules } : foundTour(model);
  const isBare = mode === "play" || (mode === "edit" && !showsPath) || !isAnswerable(model);
  return isBare ? { board } : { topic: "verdict", board };
}

/** Asking again gives the same tour, unless it is the best that a search had found when it stopped. */
function foundTour(model: Model): Subject {
  const { tour } = agendaOf(model).known;
  if (tour?.status !== "solved" || tour.value === undefined) return tourQuestion(model);
  const { fewest, most, ...rules } = model.tour.rules;
  return { board: boardToTour(model), path: squaresOf(tour.cells, model.board), rules };
}
