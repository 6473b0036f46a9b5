import { boardFromId, InputError } from "@knight/core";
import {
  BYTE_ORDER_MARK,
  type ClassTable,
  classCsv,
  classTable,
  counted,
  type Damage,
  type Damaged,
  decode,
  findHandIns,
  type HandIn,
  latestOf,
  turnName,
} from "@knight/core/internal";
import { Argument, type Command } from "commander";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { type OutputFlags, outputOf, outputOptions } from "../flags/output.js";
import { readFileBytes, sourceName } from "../io/read.js";
import { say } from "../io/status.js";
import { jsonLine } from "../text/json-line.js";
import { defineCommand } from "./define.js";

/** The report for a person is the CSV too. */
const FORMATS = ["text", "csv", "json"] as const;
const MOST_HARDEST = 3;

const DAMAGES: Record<Damage, string> = {
  puzzle: "one of its puzzles is damaged, or cannot be played",
  name: "its name is missing or damaged",
  moves: "its moves are damaged",
  cut: "it is cut short",
  version: "it is from a later release of Knight",
};

export const classCommand = (): Command =>
  defineCommand({
    name: "class",
    summary: "mark pupils' hand-ins, and write the class's table",
    details: "Each answer is replayed. A pupil's later hand-in replaces the earlier, and a damaged one is named.",
    arguments: [new Argument("<files...>", "any text with hand-in links in it, or - for standard input")],
    options: { Output: outputOptions(FORMATS).filter(({ long }) => long !== "--notation") },
    examples: [
      ["class chat.txt -o week1.csv", "a table of pupils by puzzles"],
      ["class mail/*.txt --json", "with hints, and each losing move"],
    ],
  }).action(run);

function run(files: string[], flags: OutputFlags): void {
  const output = outputOf(flags, FORMATS);
  const found = files.map((file) => ({ file: sourceName(file), ...findHandIns(textOf(file)) }));
  const handIns = found.flatMap((each) => each.handIns);
  const damaged = found.flatMap(({ file, damaged }) => damaged.map((each) => ({ file, ...each })));
  for (const each of damaged) say(damageNote(each));
  if (handIns.length === 0) {
    throw new InputError("empty", "There is no whole hand-in to mark. A hand-in is a link with #/hand-in/ in it.");
  }

  const table = classTable(handIns);
  if (table.pupils.some(({ marks }) => marks.some((mark) => mark?.outcome === "unknown"))) raiseExitStatus(EXIT.gaveUp);
  if (output.format === "json") output.send(jsonLine({ ...table, damaged }));
  else {
    output.send((output.file === undefined ? "" : BYTE_ORDER_MARK) + classCsv(table));
    say(summary(table, handIns));
  }
}

/** A file that cannot be read spoils no other, but the exit status tells of it. */
function textOf(file: string): string {
  try {
    return decode(readFileBytes(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isBinary = error.code === "syntax";
    say(`knight: ${isBinary ? `${sourceName(file)} is not text. Unpack it, or scan its QR code.` : error.message}`);
    raiseExitStatus(EXIT.badInput);
    return "";
  }
}

function damageNote({ file, line, name, damage }: Damaged & { readonly file: string }): string {
  return `${file}, line ${line}: ${name ? `the hand-in of ${name}` : "a hand-in"} is left out: ${DAMAGES[damage]}.`;
}

function summary({ pupils, puzzles, hardest }: ClassTable, handIns: readonly HandIn[]): string {
  const replaced = handIns.length - latestOf(handIns).length;
  const lines = hardest.slice(0, MOST_HARDEST).map((at) => {
    const { id, solved, of, losingMove: move } = puzzles[at];
    const board = boardFromId(id);
    const line = move && [...move.played, move.square].map((square) => turnName(square, board)).join(" ");
    const slip = move ? `; ${move.pupils} went wrong with ${line}, not ${turnName(move.better, board)}` : "";
    return `Hard: puzzle ${at + 1}, solved by ${solved} of ${of}${slip}.`;
  });
  return [
    `Marked ${counted(pupils.length, "pupil")}${replaced ? `; ${counted(replaced, "earlier hand-in")} replaced` : ""}.`,
    ...lines,
    "Every move was replayed. Hints, and who played, cannot be checked.",
  ].join("\n");
}
