import type { Square } from "@knight/core";
import { expectSquare } from "@knight/core/internal";
import { type Findings, type Question, sameQuestion } from "../questions/questions.js";
import * as say from "../say.js";
import type { Action, UserAction } from "./actions.js";
import { blankBoard, filled } from "./drawing.js";
import { beginStroke, extendStroke, paint, resize, setKind, setTitle, toggleSafe, transform } from "./edit.js";
import { reversePen, rubOut, takePen, turnPen } from "./fill.js";
import { gameOf, unlessRefused } from "./game.js";
import { change, redo, undo } from "./history.js";
import { clamp, type Mode, type Model, noting } from "./model.js";
import { askHint, claimImpossible, judge, move, replay, takeBack } from "./play.js";
import { toggleAnswer } from "./secrecy.js";
import { addBoards, goTo, load, next, orderPuzzle, receivePuzzle, removeBoard } from "./set.js";
import { setRules, setStart, setTourKind, toggleByHand, toggleShape } from "./tours.js";
import { changeSpeed, followKnight, seek, stepBy, tick, toggleRecursion, toggleRunning } from "./watch.js";

/** Everything that an editor does, as a pure function. An action that is refused leaves only a note that says why. */
export function reduce(model: Model, action: Action): Model {
  if (action.type === "tick") return tick(model);
  if (action.type === "progress") return { ...model, progress: action };
  if (action.type === "answer") return judge(followKnight(takeAnswer(model, action.question, action.findings)));
  const isDragging = action.type === "extend-stroke" || action.type === "end-stroke";
  const fresh = isDragging ? model : { ...model, note: null, stroke: null };
  return unlessRefused(
    () => judge(act(fresh, action)),
    (message) => noting(fresh, message, "bad"),
  );
}

function takeAnswer(model: Model, question: Question, findings: Findings): Model {
  if (question.topic !== "puzzle")
    return { ...model, answers: { ...model.answers, [question.topic]: { question, findings } }, progress: null };
  if (!model.ordering || !model.order || !sameQuestion(question, model.order)) return model;
  if (findings.puzzle) return receivePuzzle(model, findings.puzzle);
  return noting({ ...model, ordering: null }, findings.failure ?? "No puzzle came.", "bad");
}

function pointing(model: Model, square: Square = model.cursor): Model {
  return { ...model, cursor: expectSquare("square", square, model.board) };
}

function moveCursor(model: Model, [down, right]: Square): Model {
  const { cursor, board } = model;
  const along = (line: number, length: number): number => clamp(line, 0, length - 1);
  return { ...model, cursor: [along(cursor[0] + down, board.rows), along(cursor[1] + right, board.cols)] };
}

function enter(model: Model, mode: Mode): Model {
  if (mode === model.mode) return model;
  const entered = { ...model, mode, watch: { ...model.watch, step: 0, running: false } };
  const knight = mode === "play" ? gameOf(entered)?.knight : mode === "watch" && model.board.knight;
  return knight ? { ...entered, cursor: knight } : entered;
}

function act(model: Model, action: UserAction): Model {
  const { board, set, tour } = model;
  switch (action.type) {
    case "enter":
      return enter(model, action.mode);
    case "move-cursor":
      return moveCursor(model, action.by);
    case "say":
      return noting(model, action.text, action.tone);
    case "dismiss":
      return model;

    case "load":
      return load(model, action.entries, action.at);
    case "open":
      return { ...load(model, action.entries, action.at), past: [] };
    case "go-to":
      return goTo(model, action.at);
    case "previous":
      return goTo(model, set.at - 1);
    case "next":
      return next(model);
    case "add-board":
      return addBoards(model, [action.entry ?? { board: blankBoard(board) }]);
    case "add-boards":
      return addBoards(model, action.entries);
    case "remove-board":
      return removeBoard(model);
    case "order":
      return orderPuzzle(model, action);

    case "paint":
      return paint(pointing(model, action.square), action.tool);
    case "begin-stroke":
      return beginStroke(pointing(model, action.square), action.tool);
    case "extend-stroke":
      return extendStroke(model, expectSquare("square", action.square, board));
    case "end-stroke":
      return { ...model, stroke: null };
    case "set-kind":
      return setKind(model, action.kind);
    case "toggle-safe":
      return toggleSafe(model);
    case "set-title":
      return setTitle(model, action.title || undefined);
    case "fill":
      return change(model, filled(board));
    case "clear":
      return noting(change(model, blankBoard(board)), say.note.cleared());
    case "resize":
      return resize(model, action.size);
    case "transform":
      return transform(model, action.how);
    case "undo":
      return undo(model);
    case "redo":
      return redo(model);
    case "toggle-overlay":
      return { ...model, overlay: model.overlay === action.overlay ? null : action.overlay };
    case "toggle-answer":
      return toggleAnswer(model);
    case "toggle-count-all":
      return { ...model, countsAll: !model.countsAll };

    case "move":
      return move(pointing(model, action.square));
    case "take-back":
      return takeBack(model, 1);
    case "restart":
      return takeBack(model, Infinity);
    case "replay":
      return replay(model, action.played);
    case "hint":
      return askHint(model);
    case "toggle-moves":
      return { ...model, showsMoves: !model.showsMoves };
    case "claim-impossible":
      return claimImpossible(model);

    case "rub-out":
      return rubOut(pointing(model, action.square));
    case "take-pen":
      return takePen(model, action.number);
    case "turn-pen":
      return turnPen(model, action.by);
    case "reverse-pen":
      return reversePen(model);

    case "toggle-running":
      return toggleRunning(model);
    case "step":
      return stepBy(model, action.by);
    case "seek":
      return seek(model, action.step);
    case "change-speed":
      return changeSpeed(model, action.by);
    case "toggle-recursion":
      return toggleRecursion(model);

    case "set-rules":
      return setRules(model, action.rules);
    case "set-tour-kind":
      return setTourKind(model, action.kind);
    case "set-start":
      return setStart(action.square ? pointing(model, action.square) : model, action.square);
    case "another-tour":
      return { ...model, seed: model.seed + 1 };
    case "toggle-shape":
      return toggleShape(model);
    case "toggle-by-hand":
      return toggleByHand(model);
    case "toggle-tour-count":
      return { ...model, tour: { ...tour, isCounting: !tour.isCounting } };
  }
}
