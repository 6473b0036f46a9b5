// The text of a file of boards, in the form that it had.

import { extname } from "node:path";
import { InputError } from "@knight/core";
import { type Document, withHeldRules, writeSet } from "@knight/core/internal";
import { type Entry, unlessRefused } from "@knight/editor";
import { readEntries } from "@knight/editor/answer";
import { formatOfFile, isPicture } from "../../io/export.js";
import { type FileForm, sameBoards } from "../state/state.js";

const SEPARATORS = [",", "\t", ";"];
const QUOTED_OR_SEPARATOR = /"[^"]*"|[,\t;]/g;

/** The form for a new file. An extension that names none gets a diagram. */
export function formFor(path: string): FileForm {
  if (extname(path).toLowerCase() === ".tsv") return { format: "csv", separator: "\t", newline: "\n" };
  const format = unlessRefused(
    () => formatOfFile(path),
    () => "text" as const,
  );
  if (!isPicture(format)) return { format: format === "text" ? "diagram" : format, separator: ",", newline: "\n" };
  throw new InputError("invalid", "A picture cannot be opened again. Save the board as text, and export it with x.");
}

/** The form of a file that was read, by its text and its first board. */
export function formOf(path: string, text: string, { format, setTitle }: Document): FileForm {
  const isBoardFormat = format !== null && format !== "grid" && format !== "moves";
  const found: string[] = text.match(QUOTED_OR_SEPARATOR) ?? [];
  const uses = SEPARATORS.map((separator) => found.filter((other) => other === separator).length);
  return {
    format: isBoardFormat ? format : formFor(path).format,
    separator: SEPARATORS[uses.indexOf(Math.max(...uses))],
    newline: text.includes("\r\n") ? "\r\n" : "\n",
    setTitle,
  };
}

function written(entries: readonly Entry[], { format, separator, newline, setTitle }: FileForm): string {
  const areTours = format === "diagram" && entries.every(({ path }) => path);
  const hasClues = format === "diagram" && entries.some(({ board }) => board.clues);
  const text = writeSet(
    entries.map((entry) => ({ ...entry, rules: withHeldRules(entry.board, entry.rules ?? {}), setTitle })),
    areTours ? "grid" : hasClues ? "text" : format,
  );
  const parted = format === "csv" ? text.replace(QUOTED_OR_SEPARATOR, (it) => (it === "," ? separator : it)) : text;
  return parted.replaceAll("\n", newline);
}

/** Null if the boards would not read back whole. */
export function textOf(entries: readonly Entry[], form: FileForm): string | null {
  const work = (): string | null => {
    const text = written(entries, form);
    return sameBoards(readEntries(text).entries, entries) ? text : null;
  };
  return unlessRefused(work, () => null);
}
