// The set that is being made. It is saved after every change.
import { createModel, type Entry, entriesOf, idOf, type Model, reduce } from "@knight/editor";
import { useLayoutEffect } from "react";
import type { Dispatch } from "../../engine/session.js";
import { useModel } from "../../engine/use-model.js";
import {
  boardsOfSet,
  changeSet,
  entriesIn,
  isUntouched,
  NEW_SET,
  puzzlesOf,
  setOf,
  storedSet,
} from "../../shelf/sets.js";

const textOf = (model: Model): string => JSON.stringify(puzzlesOf(entriesOf(model)));

function open(id: string): Model {
  const model = createModel({ entries: boardsOfSet(id) ?? entriesIn(NEW_SET), at: setOf(id)?.at });
  return reduce(model, { type: "toggle-overlay", overlay: "fixes" });
}

/** Another screen or language ends the editor, but what was cleared or removed in it must still come back. */
let lastShown: { readonly id: string; readonly model: Model } | undefined;

function resume(id: string): Model {
  const model = open(id);
  if (lastShown?.id !== id || textOf(lastShown.model) !== textOf(model)) return model;
  const { past, future } = lastShown.model;
  return { ...model, past, future };
}

/** Each tab keeps its own place in the set. Undo starts afresh, since it would take back the other tab's work. */
function reopen(id: string, model: Model): Model {
  const puzzles = setOf(id)?.puzzles;
  if (!puzzles) return open(id);
  if (JSON.stringify(puzzles) === textOf(model)) return model;
  const entries = boardsOfSet(id);
  return entries ? reduce(model, { type: "open", entries, at: model.set.at }) : model;
}

export function useSet(id: string): readonly [Model, Dispatch] {
  const [model, dispatch] = useModel(id, () => resume(id), {
    stored: () => storedSet(id) ?? "",
    reopen: (model) => reopen(id, model),
    partOf: (model) => (model.stroke ? undefined : { puzzles: puzzlesOf(entriesOf(model)), at: model.set.at }),
    save: (part) => changeSet(id, part),
  });
  useLayoutEffect(() => {
    lastShown = { id, model };
  }, [id, model]);
  return [model, dispatch];
}

/** Adds those boards that the set lacks, and opens the first. They replace nothing but an untouched board. Gives their number. */
export function addBoards(dispatch: Dispatch, boards: readonly Entry[]): number {
  let count = 0;
  dispatch((model) => {
    const kept = entriesOf(model).filter((entry, at) => at !== model.set.at || !isUntouched(entry));
    const ids = new Set(kept.map(({ board }) => idOf(board)));
    const added = boards.filter(({ board }) => !ids.has(idOf(board)));
    const entries = [...kept, ...added];
    const first = idOf((added.at(0) ?? boards[0]).board);
    count = added.length;
    return { type: "load", entries, at: entries.findIndex(({ board }) => idOf(board) === first) };
  });
  return count;
}
