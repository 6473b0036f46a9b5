import {
  type Board,
  type Grade,
  grade,
  InputError,
  type SolveOptions,
  type Square,
  solvePacked,
  suggest,
} from "@knight/core";
import { type Command, Option } from "commander";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { limitOptions, threadsOption } from "../flags/limits.js";
import { outputOf, outputOptions, pictureOptions } from "../flags/output.js";
import { hasRules, ruleOptions } from "../flags/rules.js";
import { type SearchFlags, seedOption, solveOptionsOf } from "../flags/search.js";
import { boardArgument, readBoard, sourceOptions } from "../flags/source.js";
import { type AllFlags, allOptions, presentAll } from "../present/all.js";
import { ANSWER_FORMATS, type AnswerOutput, present, presentFailure } from "../present/answer.js";
import { pathOf, streamPath } from "../present/packed.js";
import { gradeText, namesOf, solutionText, suggestionsText, unsolvableText } from "../text/verdicts.js";
import { defineCommand } from "./define.js";
import { solveBatch } from "./solve-batch.js";

export interface SolveFlags extends SearchFlags, AllFlags {
  readonly batch?: boolean;
  readonly threads?: number;
  readonly explain?: boolean;
  readonly suggest?: boolean;
}

/** Grading that nobody asked for is tried only on puzzles that a person might solve, and briefly. */
const UNASKED_GRADING = { maxSquares: 256, timeoutMs: 500 };
const SUGGEST_TIMEOUT_MS = 10_000;

export const solveCommand = (): Command =>
  defineCommand({
    name: "solve",
    summary: "find a way to capture every pawn, or show why there is none",
    arguments: [boardArgument("[board]")],
    options: {
      Options: [
        new Option("--explain", "give the reasoning, step by step").conflicts(["all", "batch"]),
        new Option("--suggest", "if unsolvable: the best run, and what would fix it").conflicts(["all", "batch"]),
        ...allOptions(),
        new Option("--batch", 'read JSON Lines of {"id", "board"}, and answer each').conflicts("all"),
        seedOption(),
      ],
      Rules: ruleOptions(),
      Input: sourceOptions(),
      Output: outputOptions(ANSWER_FORMATS),
      Pictures: pictureOptions(),
      Limits: [...limitOptions(), threadsOption()],
    },
    examples: [
      ["solve board.txt", "a diagram, Python tuples, a FEN, JSON and more are all read"],
      ["solve 8/8/8/P7/3P4/1P6/2P5/N7 --explain", "a FEN, solved as a person would"],
      ["solve board.txt --suggest", "make an unsolvable board work"],
      ["solve --batch boards.jsonl --timeout 3", "many boards, with 3 seconds for each"],
    ],
  }).action(run);

async function run(source: string | undefined, flags: SolveFlags, command: Command): Promise<void> {
  if (flags.batch) return solveBatch(source ?? "-", flags);
  if (source === undefined) command.error("error: missing required argument 'board'");
  const output = outputOf(flags, ANSWER_FORMATS);
  const board = readBoard(source, flags);
  const options = solveOptionsOf(flags, board);
  const isPlainPuzzle = board.knight !== null && !hasRules(flags);
  if (flags.suggest && !isPlainPuzzle) {
    throw new InputError("conflict", "--suggest is for capture puzzles: a board with a knight, and no other rules.");
  }
  if (flags.all) {
    const text = (path: Square[]): string => `${namesOf(path, board, output.look).join(" ")}\n`;
    return presentAll({ board, options, limit: flags.limit, text }, output);
  }

  const verdict = solvePacked(board, options);
  if (verdict.status === "unsolvable" && flags.suggest && (await presentSuggestions(board, options, flags, output)))
    return;
  if (verdict.status !== "solved") return presentFailure(board, verdict, output, flags.explain);

  const { cells } = verdict;
  if (streamPath(board, cells, output)) return;

  const path = pathOf(cells, board);
  const graded = isPlainPuzzle ? gradeIfWanted(board, cells.length, options, flags, output) : undefined;
  const level = graded?.status === "graded" && { difficulty: graded.difficulty, steps: graded.steps };
  const text = (): string =>
    solutionText(board, path, output.look) +
    (graded ? `\n${gradeText(graded, flags.explain ?? false, output.look)}` : "");
  await present({ json: { status: "solved", path, ...level }, text, figure: { board, path } }, output);
}

function gradeIfWanted(
  board: Board,
  squares: number,
  options: SolveOptions,
  flags: SolveFlags,
  output: AnswerOutput,
): Grade | undefined {
  if (flags.explain) return grade(board, options);
  if (output.format !== "text" || squares === 1 || squares > UNASKED_GRADING.maxSquares) return undefined;
  const graded = grade(board, { timeoutMs: UNASKED_GRADING.timeoutMs });
  return graded.status === "unknown" ? undefined : graded;
}

/** Answers false if the limits left no suggestions to present. */
async function presentSuggestions(
  board: Board,
  options: SolveOptions,
  { explain = false }: SolveFlags,
  output: AnswerOutput,
): Promise<boolean> {
  const suggested = suggest(board, { ...options, timeoutMs: options.timeoutMs ?? SUGGEST_TIMEOUT_MS });
  if (suggested.status !== "unsolvable") return false;
  const { look } = output;
  const text = (): string =>
    `${unsolvableText(board, suggested.reason, explain, look)}\n${suggestionsText(board, suggested, look)}`;
  const figure = { board, path: suggested.best.path, marked: suggested.fixes.map(({ square }) => square) };
  raiseExitStatus(EXIT.no);
  await present({ json: suggested, text, figure }, output);
  return true;
}
