import { existsSync } from "node:fs";
import { type Board, createBoard } from "@knight/core";
import { type Command, Option } from "commander";
import {
  boardArgument,
  isLiteral,
  readBoard,
  readOptionsOf,
  type SourceFlags,
  sourceOptions,
} from "../flags/source.js";
import { isTerminal, STDIN, STDOUT } from "../io/descriptor.js";
import { say } from "../io/status.js";
import { type Definition, defineCommand } from "./define.js";

interface EditorFlags extends SourceFlags {
  readonly ascii?: boolean;
}

export const editCommand = (): Command =>
  editorCommand("edit", "draw a board, and watch it being solved (the default)", [
    ["edit", "an empty board"],
    ["edit board.txt", "open a file, or start a new one; `knight board.txt` does the same"],
  ]);

export const playCommand = (): Command =>
  editorCommand("play", "play a puzzle, with hints", [
    ["play", "a new puzzle"],
    ["play board.txt", "one of your own"],
  ]);

function editorCommand(mode: "edit" | "play", summary: string, examples: Definition["examples"]): Command {
  return defineCommand({
    name: mode,
    summary,
    details: "Press ? there for the keys.",
    arguments: [boardArgument("[board]")],
    options: { Options: [new Option("--ascii", "draw with ASCII only")], Input: sourceOptions() },
    examples,
  }).action(async (name: string | undefined, flags: EditorFlags, command: Command) => {
    if ((name !== "-" && !isTerminal(STDIN)) || !isTerminal(STDOUT)) {
      if (name !== undefined) say("The editor needs a terminal. To solve a board without one, use knight solve.");
      command.parent?.outputHelp();
      return;
    }
    const source = sourceOf(name, flags, mode === "edit");
    const { runEditor } = await import("../editor/run.js");
    await runEditor({ mode, source, ascii: flags.ascii });
  });
}

function sourceOf(
  name: string | undefined,
  flags: SourceFlags,
  mayBeNew: boolean,
): { board: Board; path?: string } | undefined {
  const path = name === undefined || name === "-" || isLiteral(name) ? undefined : name;
  const isNewFile = mayBeNew && path !== undefined && !existsSync(path);
  if (name !== undefined && !isNewFile) return { board: readBoard(name, flags), path };
  const { size } = readOptionsOf(flags);
  return path || size ? { board: createBoard({ ...size, pawns: [] }), path } : undefined;
}
