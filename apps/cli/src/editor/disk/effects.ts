// Everything that the editor does to the disk, but for writing exports.

import { mkdtempSync, readdirSync, type Stats, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { InputError, write } from "@knight/core";
import { decode, dropsSomething } from "@knight/core/internal";
import { type Entry, entriesToSave, unlessRefused } from "@knight/editor";
import { readEntries } from "@knight/editor/answer";
import { READING_FLAGS } from "../../flags/source.js";
import { formatOfFile } from "../../io/export.js";
import { readFileBytes } from "../../io/read.js";
import { expectWritable, saveFile } from "../../io/save.js";
import { explained } from "../../io/system-error.js";
import { respell } from "../../text/respell.js";
import {
  type BoardFile,
  type Effect,
  isUnsaved,
  type Opened,
  type Outcome,
  type State,
  sameBoards,
} from "../state/state.js";
import { formFor, formOf, textOf } from "./form.js";

export function perform(effect: Effect, state: State): Outcome {
  const path = effect.path.replace(/^~(?=\/)/, homedir);
  const work = (): Outcome => {
    if (effect.kind === "open") return { type: "opened", ...open(path) };
    if (effect.kind === "complete") return complete(path);
    return effect.kind === "save" ? save(path, state, effect.agreed) : allowExport(path, effect.agreed);
  };
  return unlessRefused(work, (message): Outcome => ({ type: "failed", message: respell(message, READING_FLAGS) }));
}

function statOf(path: string, attempt: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw explained(error, `${attempt} ${path}`);
  }
}

/** Null if there is no such file. Anything but a plain file is refused: a pipe or a device could hang the editor. */
function stampOf(path: string, attempt: "read" | "write"): string | null {
  const stats = statOf(path, attempt);
  if (!stats) return null;
  if (stats.isFile()) return `${stats.size} ${stats.mtimeMs}`;
  throw new InputError(
    "invalid",
    `Cannot ${attempt} ${path}: it is ${stats.isDirectory() ? "a folder" : "not a file"}.`,
  );
}

const withoutSpaces = (text: string): string => text.replace(/\s+/g, "");

function open(path: string): Opened {
  const stamp = stampOf(path, "read");
  const bytes = readFileBytes(path === "-" ? "./-" : path);
  const { entries, notes, documents } = readEntries(bytes);
  const text = decode(bytes);
  const [first] = documents;
  const form = formOf(path, text, first);
  const holdsMore =
    entries.length === 1
      ? dropsSomething(text, first) || first.path !== entries[0].path
      : withoutSpaces(textOf(entries, form) ?? "") !== withoutSpaces(text);
  return { entries, notes, file: { ...form, path, stamp, holdsMore } };
}

/**
 * The file named on the command line, and what its reader remarked. It may be new, or give `entries` only with flags.
 * `file` is null if it cannot hold a board.
 */
export function describeFile(path: string, entries: readonly Entry[]): Pick<State, "file"> & Pick<Opened, "notes"> {
  const opened = unlessRefused(
    () => open(path),
    () => null,
  );
  if (opened && sameBoards(opened.entries, entries)) return opened;
  const unread = (): BoardFile => {
    const stamp = stampOf(path, "read");
    return { ...formFor(path), path, stamp, holdsMore: stamp !== null };
  };
  return { file: unlessRefused(unread, () => null), notes: [] };
}

function save(path: string, state: State, agreed = false): Outcome {
  const { model, file, saved } = state;
  const own = file && resolve(file.path) === resolve(path) ? file : null;
  const form = own ?? { ...formFor(path), setTitle: file?.setTitle };
  const stamp = stampOf(path, "write");
  if (own && stamp !== null && stamp === own.stamp && !isUnsaved(state)) return { type: "saved", file: own };
  const entries = entriesToSave(model);
  const text = textOf(entries, form);
  if (text === null) return { type: "failed", message: whyNotIn(form.format, entries) };
  const loss = stamp === null || agreed ? null : lossOf(path, stamp, own, toursIn(entries) < toursIn(saved));
  if (loss) return { type: "would-replace", message: loss };
  saveFile(path, text);
  return { type: "saved", file: { ...form, path, holdsMore: false, stamp: stampOf(path, "write") } };
}

function whyNotIn(format: string, entries: readonly Entry[]): string {
  return `The ${format} form cannot hold all of ${entries.length > 1 ? "these boards" : "this board"}. Try a .json file.`;
}

const toursIn = (entries: readonly Entry[]): number => entries.filter(({ path, rules }) => path || rules).length;

function lossOf(path: string, stamp: string, own: BoardFile | null, dropsTour: boolean): string | null {
  if (!own) return `${path} already exists.`;
  if (own.stamp !== stamp) return `${path} has been changed by something else.`;
  if (dropsTour) return `${path} holds a tour, whose moves or rules would be lost.`;
  if (!own.holdsMore) return null;
  return `${path} holds more than boards (such as comments, labels or moves), and that would be lost.`;
}

function allowExport(path: string, agreed = false): Outcome {
  formatOfFile(path);
  const exists = stampOf(path, "write") !== null;
  expectWritable(path);
  return exists && !agreed
    ? { type: "would-replace", message: `${path} already exists.` }
    : { type: "may-export", path };
}

/** Extends a name as far as the files that start with it agree. */
function complete(typed: string): Outcome {
  const folder = typed.slice(0, typed.lastIndexOf("/") + 1);
  const start = typed.slice(folder.length);
  const names = namesIn(folder || ".").filter((name) => name.startsWith(start) && (start || name[0] !== "."));
  let shared = names.at(0) ?? start;
  for (const name of names) while (!name.startsWith(shared)) shared = shared.slice(0, -1);
  return { type: "completed", text: folder + shared, matches: names.length > 1 ? names.slice(0, 40) : [] };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).map((entry) => entry.name + (entry.isDirectory() ? "/" : ""));
  } catch {
    // A folder that cannot be listed has nothing to offer; opening or saving will say why.
    return [];
  }
}

/** Keeps the boards that the editor had no chance to ask about, and says where. */
export function rescue({ model, file }: State): string {
  const entries = entriesToSave(model).map((entry) => ({ ...entry, setTitle: file?.setTitle }));
  const isSet = entries.length > 1;
  const text = entries.map((entry) => write(entry, isSet ? "json" : entry.board.clues ? "grid" : "diagram")).join("");
  try {
    const path = join(mkdtempSync(join(tmpdir(), "knight-")), isSet ? "unsaved.jsonl" : "unsaved.txt");
    saveFile(path, text);
    return `The unsaved ${isSet ? "set" : "board"} is in ${path}\n`;
  } catch {
    return `This was not saved:\n${text}`;
  }
}
