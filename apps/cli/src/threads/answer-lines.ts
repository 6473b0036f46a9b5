import {
  type Board,
  GaveUpError,
  InputError,
  type Limits,
  parseBoard,
  type ReadOptions,
  type SolveOptions,
  solve,
  squareCount,
} from "@knight/core";
import {
  ALL_RULES,
  expectModestJson,
  expectOptions,
  MAX_SHAPED_SQUARES,
  pieceIn,
  withOwnRules,
} from "@knight/core/internal";
import { EXIT, exitStatusOf } from "../exit-status.js";
import type { Line } from "../io/lines.js";
import { jsonLine } from "../text/json-line.js";
import { respell } from "../text/respell.js";
import { workOnSlice } from "./slice.js";

/** What the command line says about every line. Plain data. */
export interface BatchSettings {
  readonly read: ReadOptions;
  /** With the rules that the flags give. */
  readonly options: SolveOptions;
}

export interface AnsweredLine {
  readonly text: string;
  readonly exitStatus: number;
}

const EXPECTED = 'each line must be a JSON object such as {"id": 1, "board": "8x8"}.';

const TOO_LARGE = `A board in a batch may have up to ${MAX_SHAPED_SQUARES} squares. Give a larger one to knight tour.`;
const FLAGS = ["from", "size", "marks", ...ALL_RULES];

export function answerLines(request: BatchSettings & { readonly lines: Line[] }, limits: Limits): AnsweredLine[] {
  const options = { ...request.options, ...limits };
  return workOnSlice(request.lines, (line) => answerLine(line, request.read, options));
}

function answerLine({ number, text }: Line, read: ReadOptions, shared: SolveOptions): AnsweredLine {
  let id = "null";
  let own: object | undefined;
  const answer = (fields: object): string => `{"id":${id},${jsonLine(fields).slice(1)}`;
  try {
    const fields = parseFields(text);
    id = idText(fields.id ?? null, text ?? "");
    own = ownRules(fields);
    const options = own ? { ...shared, ...withOwnRules(shared, own) } : shared;
    const board = boardOf(fields, own ? { ...read, ...pieceIn(options) } : read);
    if (squareCount(board) > MAX_SHAPED_SQUARES) throw new InputError("too-large", TOO_LARGE);
    const verdict = solve(board, options);
    // The best so far is no answer either, if the line will be tried again.
    const isCutShort = verdict.status === "unknown" || (verdict.status === "solved" && verdict.optimal === false);
    if (isCutShort && options.signal?.aborted) throw new GaveUpError("cancelled");
    return { text: answer(verdict), exitStatus: exitStatusOf(verdict.status) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, message } = error;
    const flags = new Set(FLAGS.filter((name) => !(own && name in own)).map((name) => `--${name}`));
    return {
      text: answer({ status: "error", error: { code, message: respell(message, flags), line: number } }),
      exitStatus: EXIT.badInput,
    };
  }
}

interface Fields {
  readonly id?: unknown;
  readonly board?: unknown;
  readonly rules?: unknown;
  readonly kind?: unknown;
  readonly blocked?: unknown;
  readonly guards?: unknown;
}

/** A line may hold rules among its fields, or together as `rules`. Undefined if it has none. */
function ownRules(fields: Fields): object | undefined {
  const { rules } = fields;
  if (typeof rules !== "object" || rules === null) {
    return ALL_RULES.some((name) => name in fields) ? withOwnRules({}, fields) : undefined;
  }
  expectOptions(rules, ALL_RULES);
  return withOwnRules(rules, fields);
}

function parseFields(text: string | null): Fields {
  if (text === null) throw new InputError("too-large", "The line is too long to read.");
  expectModestJson(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError("syntax", `The line is not JSON: ${EXPECTED}`);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new InputError("syntax", `The line is not an object: ${EXPECTED}`);
  }
  return value;
}

/** The id as JSON. A number of over 53 bits is copied from the line, since parsing has rounded it. */
function idText(id: unknown, line: string): string {
  const numbers = typeof id === "number" ? line.match(/(?<="id"\s*:\s*)-?\d{16,}(?![\d.eE])/g) : null;
  return numbers?.find((digits) => Number(digits) === id) ?? jsonLine(id).trimEnd();
}

function boardOf({ board, kind, blocked, guards }: Fields, options: ReadOptions): Board {
  // Beside the board, these make it a route puzzle, as they do in a file.
  if (kind === "route" || [blocked, guards].some(Array.isArray))
    return parseBoard(JSON.stringify({ board, kind, blocked, guards }), options);
  if (typeof board === "string") return parseBoard(board, options);
  if (typeof board === "object" && board !== null) return parseBoard(JSON.stringify(board), { size: options.size });
  throw new InputError("invalid", `The line has no "board" that is text or {rows, cols, knight, pawns}: ${EXPECTED}`);
}
