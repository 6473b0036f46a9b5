import { existsSync } from "node:fs";
import { type Board, InputError, isPuzzleId, parseBoard, parseSize, READ_FORMS, type ReadOptions } from "@knight/core";
import { Argument, Option } from "commander";
import { blaming } from "../io/blame.js";
import { readFileBytes } from "../io/read.js";
import { note } from "../io/status.js";
import { respell } from "../text/respell.js";
import { type LimitFlags, limitsOf } from "./limits.js";

export interface SourceFlags extends LimitFlags, Pick<ReadOptions, "from" | "marks" | "leaper" | "wrap" | "lang"> {
  readonly size?: string;
  readonly route?: boolean;
}

export const boardArgument = (name: "<board>" | "[board]"): Argument =>
  new Argument(name, "a file, - for standard input, a size such as 8x8, a FEN, or a puzzle's id or link");

export const sizeOption = (): Option => new Option("--size <ROWSxCOLS>", "the board's size (default: 8x8)");

export const sourceOptions = (): Option[] => [
  new Option("--from <form>", "the form of the input, if the guess is wrong").choices(READ_FORMS),
  new Option("--size <ROWSxCOLS>", "the board's size, where the input gives none"),
  new Option("--marks <marks>", "what unusual marks mean, such as x=pawn,o=empty"),
];

export const routeOption = (): Option =>
  new Option("--route", "the board is a route puzzle: # is blocked, and other pieces guard or block");

export function readOptionsOf({ from, size, marks, leaper, wrap, route }: SourceFlags): ReadOptions {
  return {
    from,
    marks,
    kind: route ? "route" : undefined,
    leaper,
    wrap,
    size: size === undefined ? undefined : parseSize(size),
  };
}

/** The flags that settle how an input is read. */
export const READING_FLAGS: ReadonlySet<string> = new Set(["--from", "--marks", "--size"]);

const SIZE = /^[\d.]+ *[x×] *[\d.]+$/i;
const FEN = /^[\dpnbrqk]+(\/[\dpnbrqk]+)+(\s|$)/i;
const SQUARES = /^[a-z]{1,2}\d+([\s,;>→–—-]+[a-z]{1,2}\d+)+$/i;
/** As a key, a PGN or `knight solve` lists them. */
const MOVES = /^(Moves:\s|1\.\s*[N♘♞]?x?[a-z]{1,2}\d+(\s|$)|1\.\s*\(|[N♘♞]x?[a-z]\d+([\s,]|$))/;
const PAIRS = /^\d+,\d+(\s+\d+,\d+)+$/;
const ROWS = /^[kpqrbn#.-]{2,}(\/[kpqrbn#.-]{2,})+$/i;
const IDS = /^pz\d+_[0-9a-z]+[\s,]+pz/i;
const OTHER_TEXT = /^(https?|file):\/\/|#\/[a-z]+\/pz|^[{[(]|\n/;

/** Whether the argument is the input itself, and not the name of a file. A file that exists comes first. */
export function isLiteral(source: string): boolean {
  if (existsSync(source)) return false;
  return (
    isPuzzleId(source) || [IDS, SIZE, FEN, SQUARES, MOVES, PAIRS, ROWS, OTHER_TEXT].some((form) => form.test(source))
  );
}

const namesInput = (word: string): boolean =>
  word === "-" || existsSync(word) || isPuzzleId(word) || FEN.test(word) || ROWS.test(word);

/** Whether the first word is a file, an id or a position, and the others are not. A square is one, whatever file has its name. */
export function isBoardThenMoves([first, ...rest]: readonly string[]): boolean {
  const isSquare = (word: string): boolean => /^[a-z]{1,2}\d+$/i.test(word);
  const isInput = (word: string): boolean => !isSquare(word) && namesInput(word);
  return rest.length > 0 && isInput(first) && !rest.some(isInput);
}

/** Reads what an argument names, with one of core's readers. */
export function readSource<T>(
  source: string,
  flags: SourceFlags,
  parse: (input: string | Uint8Array, options: ReadOptions) => T,
): T {
  const { timeoutMs } = limitsOf(flags);
  const options = {
    ...readOptionsOf(flags),
    timeoutMs,
    lang: flags.lang,
    onNote: (text: string) => note(respell(text, READING_FLAGS), flags),
  };
  if (isLiteral(source)) return parse(source, options);
  if (source === "-") return parse(readFileBytes(source), options);
  if (!existsSync(source)) {
    throw new InputError("invalid", `Cannot read ${source}: there is no such file, and it is not a size, FEN or id.`);
  }
  const bytes = readFileBytes(source);
  return blaming(source, () => parse(bytes, options));
}

export const readBoard = (source: string, flags: SourceFlags): Board => readSource(source, flags, parseBoard);
