import { resolve } from "node:path";
import { InputError, type Limits } from "@knight/core";
import { reportWords } from "@knight/core/internal";
import type { WorksheetOptions, WorksheetPuzzle } from "@knight/print";
import { checkWorksheet } from "@knight/print/internal";
import { Option } from "commander";
import { formatOfFile } from "../io/export.js";
import { expectWritable, saveAfter } from "../io/save.js";
import { note } from "../io/status.js";
import type { OutputFlags } from "./output.js";
import { wholeNumber } from "./values.js";

export interface WorksheetFlags
  extends OutputFlags,
    Pick<WorksheetOptions, "perPage" | "instructions" | "example" | "link"> {
  readonly key?: boolean;
  readonly keyFile?: string;
}

export const worksheetOptions = (): Option[] => [
  new Option("--per-page <N>", "boards on each page of a worksheet").argParser(wholeNumber(1)),
  new Option("--instructions <text>", "your own instructions, in place of a worksheet's or a page's"),
  new Option("--example", "open the worksheet with the knight's move and a worked example"),
  new Option("--link <URL>", "add a QR code that opens the puzzles in the browser app at this address"),
  new Option("--no-key", "leave out the answers"),
  new Option("--key-file <file>", "move the answers to a PDF of their own"),
];

const SHEET_FLAGS = ["instructions", "example", "link"] as const;
/** These hold nothing but an answer. */
const ANSWERS_ONLY = ["moves", "grid", "python", "unittest"];

/** Whether a flag asks for what only a worksheet has. */
export const asksForSheet = (flags: WorksheetFlags): boolean => SHEET_FLAGS.some((flag) => flags[flag] !== undefined);

/** Whether the main output may show the answers. */
export const showsAnswers = ({ key = true, keyFile }: WorksheetFlags): boolean => key && keyFile === undefined;

/** Refuses, before any work, what could not be done with so many puzzles. A sheet's `format` is "worksheet". */
export function checkSheetFlags(flags: WorksheetFlags, format: string, count: number): void {
  const { keyFile, output, perPage } = flags;
  const isSheet = format === "worksheet";
  if (isSheet && flags.crop) throw conflict("--crop is for a picture, and not for a worksheet.");
  const stray = SHEET_FLAGS.find(
    (flag) => flags[flag] !== undefined && !(flag === "instructions" && format === "html"),
  );
  if (stray && !isSheet) throw conflict(`--${stray} is for a worksheet. Name one with -o sheet.pdf.`);
  if (!showsAnswers(flags) && ANSWERS_ONLY.includes(format)) {
    throw conflict(`The format ${format} is made of answers, so they cannot be left out. Choose another --format.`);
  }
  if (keyFile !== undefined) {
    if (formatOfFile(keyFile) !== "pdf") throw conflict(`A key is a PDF, but --key-file is ${keyFile}.`);
    if (output && resolve(output) === resolve(keyFile)) throw conflict("--key-file and -o name the same file.");
    expectWritable(keyFile);
  }
  if (isSheet || keyFile !== undefined) checkWorksheet(count, optionsOf(flags));
  else if (perPage !== undefined) note(reportWords(flags).perPageUnused(), flags);
}

export async function worksheetOf(
  puzzles: readonly WorksheetPuzzle[],
  flags: WorksheetFlags,
  limits: Limits = {},
  key: WorksheetOptions["key"] = showsAnswers(flags),
): Promise<Uint8Array> {
  const { renderWorksheet } = await import("@knight/print");
  return renderWorksheet(puzzles, { ...optionsOf(flags), key, ...limits });
}

/** Sends the main output and, if a file is named for it, saves the key. Unless both can be written, neither is. */
export async function withKey(
  puzzles: readonly WorksheetPuzzle[],
  flags: WorksheetFlags,
  limits: Limits,
  send: () => Promise<void>,
): Promise<void> {
  if (flags.keyFile === undefined) return send();
  await saveAfter(flags.keyFile, await worksheetOf(puzzles, flags, limits, "only"), send);
}

function optionsOf(flags: WorksheetFlags): WorksheetOptions {
  const { title, paper, perPage, instructions, example, link, monochrome, notation, lang, font } = flags;
  return { title, paper, perPage, instructions, example, link, monochrome, notation, lang, font };
}

const conflict = (message: string): InputError => new InputError("conflict", message);
