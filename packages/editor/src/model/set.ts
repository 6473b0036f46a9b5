// Several boards: bringing them in, moving among them, and ordering new ones.

import type { Board } from "@knight/core";
import type { Entry, PuzzleQuestion } from "../questions/questions.js";
import * as say from "../say.js";
import { expectEditable, isBlank, isShape, sameBoard } from "./drawing.js";
import { boardToTour } from "./game.js";
import { remember, showing, withoutSquares } from "./history.js";
import { type BoardSet, type Model, noting, pathByHand, type Snapshot, savedTour, snapshotAt } from "./model.js";

/** The set's boards, with the edits to the one in hand. */
export function entriesOf({ set: { entries, at }, board, title }: Snapshot): readonly Entry[] {
  return entries[at].board === board && entries[at].title === title ? entries : entries.with(at, { board, title });
}

/** Whether there is a tour by hand, and the board in hand holds nothing else. */
export function isTourInHand(model: Model): boolean {
  const { board, tour } = model;
  return pathByHand(tour) !== undefined && (isBlank(board) || sameBoard(board, boardToTour(model)));
}

/** The set, with any tour by hand. One that would take the place of pieces comes last. */
export function entriesToSave(model: Model): readonly Entry[] {
  const { title, tour, set } = model;
  const [entries, path] = [entriesOf(model), pathByHand(tour)];
  if (!path || path === entries[set.at].path) return entries;
  const toured = { board: boardToTour(model), path, rules: tour.rules };
  return isTourInHand(model) ? entries.with(set.at, { ...toured, title }) : [...entries, toured];
}

function turnTo(model: Model, set: BoardSet): Model {
  const next = showing(model, snapshotAt(set));
  const tour = {
    ...next.tour,
    rules: withoutSquares(next.tour.rules),
    onShape: isShape(next.board),
    ...savedTour(next),
  };
  return { ...next, stroke: null, tour };
}

/** Changes to boards from elsewhere, as a step that can be undone. */
export function load(model: Model, entries: readonly Entry[], at = 0): Model {
  if (entries.length === 0) return noting(model, say.note.noBoard(), "bad");
  for (const { board } of entries) expectEditable(board);
  return turnTo(remember(model, model), { entries, at, isSecret: model.mode === "play" });
}

export function goTo(model: Model, at: number): Model {
  const { set, mode } = model;
  const last = set.entries.length - 1;
  if (at === set.at) return model;
  if (last === 0) return noting(model, say.note.onlyOne());
  if (at < 0 || at > last) return noting(model, `This is the ${at < 0 ? "first" : "last"} of them.`);
  const entries = entriesToSave(model);
  const turned = turnTo(model, { ...set, entries, at, isSecret: set.isSecret || mode === "play" });
  return entries.length > last + 1 ? noting(turned, `The tour by hand is now board ${entries.length}.`) : turned;
}

/** The next of the set. A run of new puzzles never ends. */
export function next(model: Model): Model {
  const { set, order } = model;
  if (!order || !set.isEndless || set.at < set.entries.length - 1) return goTo(model, set.at + 1);
  const seed = model.seed + 1;
  return model.ordering ? model : { ...model, seed, order: { ...order, seed }, ordering: "append" };
}

/** Adds boards at the end, and goes to the first of them. */
export function addBoards(model: Model, added: readonly Entry[]): Model {
  const { set, mode } = model;
  for (const { board } of added) expectEditable(board);
  const kept = entriesToSave(model);
  const isSecret = set.isSecret || mode === "play";
  return turnTo(remember(model, model), { ...set, entries: [...kept, ...added], at: kept.length, isSecret });
}

export function removeBoard(model: Model): Model {
  const { set } = model;
  if (set.entries.length === 1) return noting(model, say.note.onlyOne());
  return noting(
    turnTo(remember(model, model), { ...set, entries: set.entries.toSpliced(set.at, 1) }),
    say.note.removed(),
  );
}

export type Order = Pick<PuzzleQuestion, "difficulty"> &
  Partial<Pick<PuzzleQuestion, "kind" | "leaper" | "size" | "seed">>;

export function orderPuzzle(model: Model, order: Order): Model {
  const { difficulty, kind = "capture", leaper, size: { rows, cols } = model.board, seed = model.seed + 1 } = order;
  const question: PuzzleQuestion = { topic: "puzzle", kind, leaper, size: { rows, cols }, difficulty, seed };
  return { ...model, seed: model.seed + 1, order: question, ordering: "replace" };
}

export function receivePuzzle(model: Model, board: Board): Model {
  if (model.ordering === "append") return addBoards(model, [{ board }]);
  const loaded = load(model, [{ board }]);
  return { ...loaded, set: { ...loaded.set, isEndless: true } };
}
