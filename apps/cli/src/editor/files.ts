// The reducer's effects: everything that the editor does to the disk, but for writing exports.
import { mkdtempSync, readdirSync, type Stats, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Board, InputError, type TextFormat, write } from "@knight/core";
import { type Document, parseDocuments } from "@knight/core/internal";
import { formatOfFile, isPicture } from "../io/export.js";
import { readFileBytes } from "../io/read.js";
import { expectWritable, saveFile } from "../io/save.js";
import { explained } from "../io/system-error.js";
import { respell } from "../text/respell.js";
import { counted } from "../text/words.js";
import { expectEditable, sameBoard } from "./state/drawing.js";
import { unlessRefused } from "./state/edit.js";
import { isUnsaved } from "./state/history.js";
import type { BoardFile, Effect, Outcome, State } from "./state/state.js";

/** The flags of `knight edit` that settle how a file is read. */
const READING_FLAGS = new Set(["--from", "--marks", "--size"]);

export function perform(effect: Effect, state: State): Outcome {
  const path = effect.path.replace(/^~(?=\/)/, homedir);
  const work = (): Outcome => {
    if (effect.kind === "open") return open(path);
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

/** The form for a new file. An extension that names none gets a diagram. */
function formatFor(path: string): TextFormat {
  const format = unlessRefused(
    () => formatOfFile(path),
    () => "text" as const,
  );
  if (format === "text") return "diagram";
  if (!isPicture(format)) return format;
  throw new InputError("invalid", "A picture cannot be opened again. Save the board as text, and export it with x.");
}

function fileOf(path: string, stamp: string | null, { format, title, lossy, path: solution }: Document): BoardFile {
  const isBoardFormat = format !== null && format !== "grid" && format !== "moves";
  const holdsMore = lossy || solution !== undefined;
  return { path, stamp, title, holdsMore, format: isBoardFormat ? format : formatFor(path) };
}

function open(path: string): Outcome & { type: "opened" } {
  const stamp = stampOf(path, "read");
  const notes: string[] = [];
  const documents = parseDocuments(readFileBytes(path === "-" ? "./-" : path), { onNote: (note) => notes.push(note) });
  const [first] = documents;
  expectEditable(first.board);
  if (documents.length > 1) notes.unshift(`This is the first of its ${counted(documents.length, "board")}.`);
  return { type: "opened", board: first.board, file: fileOf(path, stamp, first), notes };
}

/**
 * The file named on the command line, and what its reader remarked. It may be new, or give `board` only with flags.
 * `file` is null if it cannot hold a board.
 */
export function describeFile(path: string, board: Board): { file: BoardFile | null; notes: readonly string[] } {
  const opened = unlessRefused(
    () => open(path),
    () => null,
  );
  if (opened && sameBoard(opened.board, board)) return opened;
  const unread = (): BoardFile => {
    const stamp = stampOf(path, "read");
    return { path, stamp, format: formatFor(path), holdsMore: stamp !== null };
  };
  return { file: unlessRefused(unread, () => null), notes: [] };
}

function save(path: string, state: State, agreed = false): Outcome {
  const { board, file } = state;
  const own = file && resolve(file.path) === resolve(path) ? file : null;
  const format = own?.format ?? formatFor(path);
  const stamp = stampOf(path, "write");
  if (own && stamp !== null && stamp === own.stamp && !isUnsaved(state)) return { type: "saved", file: own };
  const loss = stamp === null || agreed ? null : lossOf(path, stamp, own);
  if (loss) return { type: "would-replace", message: loss };
  const title = file?.title;
  saveFile(path, write({ board, title }, format));
  return { type: "saved", file: { path, format, title, holdsMore: false, stamp: stampOf(path, "write") } };
}

function lossOf(path: string, stamp: string, own: BoardFile | null): string | null {
  if (!own) return `${path} already exists.`;
  if (own.stamp !== stamp) return `${path} has been changed by something else.`;
  if (!own.holdsMore) return null;
  return `${path} holds more than this board (such as comments, labels, moves or other boards), and that would be lost.`;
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

/** Keeps a board that the editor had no chance to ask about, and says where. */
export function rescue(board: Board): string {
  const diagram = write({ board }, "diagram");
  try {
    const path = join(mkdtempSync(join(tmpdir(), "knight-")), "unsaved.txt");
    saveFile(path, diagram);
    return `The unsaved board is in ${path}\n`;
  } catch {
    return `This board was not saved:\n${diagram}`;
  }
}
