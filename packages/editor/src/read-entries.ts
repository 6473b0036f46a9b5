import { boardFromId, type Figure, InputError, puzzleId, type ReadOptions } from "@knight/core";
import {
  complaintWords,
  type Document,
  hasBlank,
  kindOf,
  parseDocuments,
  RULE_NAMES,
  refuseRules,
} from "@knight/core/internal";
import { expectEditable } from "./model/drawing.js";
import type { Entry } from "./questions/questions.js";

interface Read {
  readonly entries: readonly Entry[];
  /** What the reader ignored or assumed. */
  readonly notes: readonly string[];
  /** The entries as core read them, with their forms. */
  readonly documents: readonly Document[];
}

/** Every board of a file or a paste, in any form that core reads. Throws InputError. */
export function readEntries(input: string | Uint8Array, options: ReadOptions = {}): Read {
  const notes: string[] = [];
  const documents = parseDocuments(input, { ...options, onNote: (note) => notes.push(note) });
  return { entries: documents.map(entryOf), notes, documents };
}

/** Refuses what an editor would show as something else. */
export function entryOf({ board, title, path, grid, rules }: Figure): Entry {
  expectEditable(board);
  // By way of its id, which refuses what a set could not keep.
  if (kindOf(board) === "grid") return { board: boardFromId(puzzleId(board)), title };
  if (grid && !path) {
    if (hasBlank(grid)) return { board: boardFromId(puzzleId({ board: grid, rules })), title };
    throw new InputError("impossible", (spoken) => complaintWords(spoken).brokenGrid());
  }
  if (!board.knight && !board.kind) return { board, title, ...(path && { path }), ...(rules && { rules }) };
  refuseRules(rules ?? {}, RULE_NAMES, "An editor's puzzles are the knight's");
  return { board, title };
}
