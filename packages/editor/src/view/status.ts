// How things stand, in sentences that name no key and no button.
import { type Board, type Square, squareName, type Unknown, type Unsolvable } from "@knight/core";
import { counted, grouped, inTurn, squareOf } from "@knight/core/internal";
import { agendaOf, isAnswerable } from "../model/agenda.js";
import { isBlank, pawnCount } from "../model/drawing.js";
import { gameOf } from "../model/game.js";
import type { Model, Tone } from "../model/model.js";
import { hidesAnswer } from "../model/secrecy.js";
import { momentOf } from "../model/watch.js";
import type { Findings, Solution, Trace } from "../questions/questions.js";
import * as say from "../say.js";
import { wordsFor } from "./play-words.js";
import { type Status, status, waiting } from "./tones.js";

function refusal(headline: string, verdict: Unsolvable | Unknown): Status {
  if (verdict.status === "unknown") return status(say.status.unknown(), say.status.gaveUp(verdict));
  return status(headline, verdict.reason.message, "bad");
}

/** The puzzle's rule, in one line. */
export const ruleOf = (board: Board): string => wordsFor(board).rule(board);

/** The number of solutions, as far as it is known. */
export function countText({ count, fullCount, failure }: Findings): string {
  if (fullCount?.status === "counted") return grouped(fullCount.count);
  if (!count && !failure) return say.status.counting();
  if (!count || count.status === "unknown") return say.status.atLeast({ count: 1 });
  return count.status === "at-least" ? say.status.atLeast({ count: grouped(count.count) }) : grouped(count.count);
}

function fewestText({ cells, atLeast }: Solution): string {
  const count = cells.length - 1;
  return atLeast === undefined ? say.status.shortest({ count }) : say.status.bestFound({ count, atLeast });
}

/** What Edit and Watch say when they ask no question. */
function unanswered(model: Model): Status {
  const { board } = model;
  if (hidesAnswer(model)) return status("The answer is hidden", "This puzzle is being played.");
  if (board.kind === "route") return status(say.status.drawRoute(), say.status.routeNeeds());
  return status(say.status.drawPuzzle(), say.status.question());
}

function editStatus(model: Model, known: Findings): Status {
  const { board } = model;
  const { verdict } = known;
  if (!isAnswerable(model)) return unanswered(model);
  if (!verdict) return waiting(say.status.solving(), known);
  if (!board.knight && !board.clues && verdict.status !== "unknown") {
    const reason = verdict.status === "unsolvable" && verdict.reason.message;
    return status(say.status.noKnight(), inTurn(say.status.shape({ hasTour: !reason }), reason));
  }
  if (verdict.status !== "solved") return refusal(say.status.unsolvable(), verdict);
  if (board.kind === "route") return status(say.status.solvable(), fewestText(verdict), "good");
  return status(say.status.solvable(), pawnCount(board) === 0 ? say.status.nothingYet() : "", "good");
}

function playStatus(model: Model, known: Findings): Status {
  const { verdict } = known;
  const game = gameOf(model);
  if (!game) return model.ordering ? waiting(say.status.making(), {}) : noPuzzle();
  if (game.status === "solved" || !model.play.claimsImpossible) {
    return wordsFor(model.board)[game.status](model, game, known);
  }
  if (verdict?.status !== "unsolvable") return waiting(say.status.checking(), known);
  return status(say.status.solved(), `${say.status.youAreRight()} ${verdict.reason.message}`, "good");
}

const noPuzzle = (): Status => status(say.status.noPuzzle(), say.status.puzzleNeeds());

const ENDINGS: Record<Trace["end"], readonly [string, Tone]> = {
  solved: ["No pawns are left, so every call returns true.", "good"],
  failed: ["Every capture failed, so the first call returns false.", "bad"],
  "cut-short": ["The recursion goes on, but the film ends here.", "plain"],
};

/** How a view writes the recursion's call on a square. */
type CallName = (square: Square) => string;

/** The call as the homework's Python makes it. */
export const callName: CallName = ([row, col]) => `solveable(p_idxs, (${row}, ${col}))`;

function watchStatus(model: Model, known: Findings, call = callName): Status {
  const { board } = model;
  const { verdict, trace } = known;
  if (isBlank(board)) return noPuzzle();
  if (!isAnswerable(model)) return unanswered(model);
  if (verdict && verdict.status !== "solved") return refusal(say.status.unsolvable(), verdict);
  const moment = momentOf(model);
  if (!moment) return waiting(say.status.solving(), known);
  const { path, undone, step, lastStep } = moment;
  const headline = `Step ${grouped(step)} of ${grouped(lastStep)}${trace?.end === "cut-short" ? "+" : ""}`;
  const here = squareOf(path[path.length - 1], board);
  const name = squareName(here, board);
  if (!trace) return status(headline, `The knight is on ${name}.`, step === lastStep ? "good" : "plain");
  const putBack = undone !== null && `${call(squareOf(undone, board))} returns false: put its pawn back.`;
  const [ending, tone] = ENDINGS[trace.end];
  if (step === lastStep) return status(headline, inTurn(putBack, ending), tone);
  if (putBack) return status(headline, putBack);
  const isFirst = path.length === 1;
  return status(
    headline,
    isFirst ? `Call ${call(here)}: it tries each capture in turn.` : `Capture ${name}, and call ${call(here)}.`,
  );
}

function toursStatus(model: Model, known: Findings): Status {
  if (model.tour.byHand) return byHandStatus(model, known);
  const { tour, classification } = known;
  if (!tour) return waiting("Searching", known);
  if (tour.status !== "solved") return refusal("No such tour", tour);
  const name = (cell: number): string => squareName(squareOf(cell, model.board), model.board);
  return status(`From ${name(tour.cells[0])} to ${name(tour.cells[tour.cells.length - 1])}`, classification, "good");
}

function byHandStatus(model: Model, known: Findings): Status {
  const { outlook, failure } = known;
  const game = gameOf(model);
  if (!game) return status(say.status.yourMove(), "Choose the first square.");
  const left = `${counted(game.left, "square")} left.`;
  if (!outlook)
    return game.status === "playing" && !failure
      ? status(say.status.yourMove(), left)
      : waiting(say.status.checking(), known);
  if (outlook.status === "finished") return status(say.status.solved(), "You have visited every square.", "good");
  if (outlook.status === "open") return status(say.status.yourMove(), `${left} It can still be finished.`);
  if (outlook.status === "unknown")
    return status(say.status.yourMove(), `${left} Whether it can be finished is not known.`);
  if (outlook.status === "unsolvable") return refusal("No such tour starts there", outlook);
  const square = squareName(game.path[outlook.step - 1], model.board);
  return status("It can no longer be finished", `Step ${outlook.step}, on ${square}, lost it.`, "bad");
}

const STATUSES = { edit: editStatus, play: playStatus, watch: watchStatus, tours: toursStatus };

export function statusOf(model: Model, options: { known?: Findings; callName?: CallName } = {}): Status {
  return STATUSES[model.mode](model, options.known ?? agendaOf(model).known, options.callName);
}
