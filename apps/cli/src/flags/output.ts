import {
  type Board,
  InputError,
  LANGUAGES,
  type Language,
  type Notation,
  PICTURE_STYLES,
  type Rules,
} from "@knight/core";
import {
  expectDrawable,
  expectFormatAllows,
  poseMovement,
  rulesIn,
  type SetOptions,
  type Spoken,
} from "@knight/core/internal";
import type { PdfOptions } from "@knight/print";
import { Option } from "commander";
import { type Chunk, isTerminal, STDOUT, writeChunk } from "../io/descriptor.js";
import { formatOfFile, isPicture } from "../io/export.js";
import { readFileBytes } from "../io/read.js";
import { type Chunks, expectWritable, saveFile, savePieces, saveStream } from "../io/save.js";
import { clearProgress, note } from "../io/status.js";
import { explained } from "../io/system-error.js";
import type { Look } from "../text/board-art.js";
import { type Paint, painted, unpainted } from "../text/style.js";
import { wholeNumber } from "./values.js";

export interface OutputFlags
  extends Pick<PdfOptions, "style" | "monochrome" | "coordinates" | "width" | "font" | "paper" | "crop"> {
  readonly json?: boolean;
  readonly format?: string;
  readonly output?: string;
  readonly notation?: Notation;
  readonly lang?: Language;
  readonly title?: string;
}

/** Every command has these two. `text` is its report for a person. */
export const REPORT_FORMATS = ["text", "json"] as const;

const BINARY_FORMATS = ["png", "pdf", "worksheet"];

export const outputOptions = (formats: readonly string[]): Option[] => [
  new Option("--json", "write JSON"),
  new Option("--format <format>", "what to write").choices(formats),
  new Option("-o, --output <file>", "write to a file, whose extension picks the format"),
  new Option("--notation <notation>", "name squares as f6 or as (2,5)").choices(["algebraic", "tuple"]),
];

/** A command that has it loads the language before it runs. */
export const langOption = (): Option =>
  new Option("--lang <language>", "the language of hints, reasons and sheets (default: en)").choices(LANGUAGES);

export const pictureOptions = (): Option[] => [
  new Option("--title <text>", "a title for the picture, sheet or file"),
  new Option("--style <style>", "how to show the path").choices(PICTURE_STYLES),
  new Option("--monochrome", "draw in black and white"),
  new Option("--no-coordinates", "leave out the ranks and files"),
  new Option("--width <pixels>", "the picture's width").argParser(wholeNumber(1)),
  new Option("--font <file>", "a TTF, OTF or TTC, for letters that the bundled fonts lack").argParser(readFileBytes),
  new Option("--paper <paper>", "the size of a PDF's pages (default: a4)").choices(["a4", "letter"]),
  new Option("--crop", "a PDF the size of its picture, to place in an article").conflicts("paper"),
];

/** Where a command's result goes, and in what form. */
export interface Output<Format extends string> {
  readonly format: Format;
  /** Undefined for standard output. */
  readonly file: string | undefined;
  readonly look: Look;
  readonly title: string | undefined;
  readonly picture: PdfOptions;
  /** Those that the answers are under. */
  readonly rules?: Rules;
  /** A file holds all that it is given, or is refused. Standard output shows what the format is for. */
  readonly showing: Pick<SetOptions, "onLeftOut" | "isBare" | "lang">;
  send(content: Chunk): void;
  /** For a result that is known, but too long to hold. */
  sendPieces(pieces: Chunks): Promise<void>;
  /** For results that are written as they are found. */
  stream(pieces: Chunks): Promise<void>;
}

/** Call it before the work, so that a bad flag wastes none. */
export function outputOf<Format extends string>(flags: OutputFlags, formats: readonly Format[]): Output<Format> {
  const { notation = "algebraic", title, style, monochrome, coordinates, width, paper, crop, font } = flags;
  const file = flags.output === "-" ? undefined : flags.output;
  const format = chooseFormat(flags, file, formats);
  if (file !== undefined) expectWritable(file);
  else if (BINARY_FORMATS.includes(format) && isTerminal(STDOUT)) {
    throw new InputError("invalid", `A terminal cannot show the format ${format}. Name a file with -o.`);
  }
  const sender =
    (save: typeof saveStream) =>
    async (pieces: Chunks): Promise<void> => {
      if (file === undefined) for await (const piece of pieces) print(piece);
      else await save(file, pieces);
      clearProgress();
    };
  return {
    format,
    file,
    title,
    showing: file === undefined ? { onLeftOut: noteOnce(flags), isBare: true, lang: flags.lang } : {},
    look: { notation, lang: flags.lang, paint: file === undefined ? paintForStdout() : unpainted },
    picture: { notation, style, monochrome, coordinates, width, paper, crop, font },
    send(content) {
      if (file === undefined) print(content);
      else saveFile(file, content);
      clearProgress();
    },
    sendPieces: sender(savePieces),
    stream: sender(saveStream),
  };
}

/** The same output, for answers about a board under these rules. Call it before the work too. */
export function underRules<Format extends string>(output: Output<Format>, board: Board, rules: Rules): Output<Format> {
  const { format, look, picture } = output;
  const { leaper, wrap, require, forbid } = rules;
  if (isPicture(format)) expectDrawable(board);
  else expectFormatAllows(format, board, rules);
  return {
    ...output,
    rules: rulesIn(rules, board),
    look: { ...look, movement: poseMovement(board, rules, look.notation) },
    picture: { ...picture, leaper, wrap, require, forbid },
  };
}

function noteOnce(spoken: Spoken): (text: string) => void {
  const said = new Set<string>();
  return (text) => {
    if (!said.has(text)) note(text, spoken);
    said.add(text);
  };
}

export function print(chunk: Chunk): void {
  clearProgress();
  try {
    writeChunk(STDOUT, chunk);
  } catch (error) {
    throw explained(error, "write to standard output");
  }
}

/** Colour only on a terminal that has it, and never under NO_COLOR. */
function paintForStdout(): Paint {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(STDOUT) ? painted : unpainted;
}

/** A page holds a whole set, so it is none of the formats of a figure. */
const formatNamedBy = (file: string): string => (/\.html?$/i.test(file) ? "html" : formatOfFile(file));

function chooseFormat<Format extends string>(
  { json, format }: OutputFlags,
  file: string | undefined,
  formats: readonly Format[],
): Format {
  if (json && format !== undefined && format !== "json") {
    throw new InputError("conflict", `--json and --format ${format} ask for different things; give one.`);
  }
  const wanted = format ?? (json ? "json" : file === undefined ? "text" : formatNamedBy(file));
  const found = formats.find((name) => name === wanted);
  if (found) return found;
  throw new InputError("invalid", `This cannot be written as ${wanted}. The formats here are ${formats.join(", ")}.`);
}
