import { InputError } from "@knight/core";
import {
  asksFor,
  boardToShow,
  GRID_RULES,
  kindOf,
  MOVE_RULES,
  RULE_NAMES,
  refuseRules,
  reportWords,
  scoreOf,
  squaresOf,
} from "@knight/core/internal";
import { type Command, Option } from "commander";
import { limitOptions, threadsOption, withTimeLeft } from "../flags/limits.js";
import { langOption, outputOf, outputOptions, pictureOptions, underRules } from "../flags/output.js";
import { type ProofFlags, proofOption, proofWriter } from "../flags/proof.js";
import { ruleOptions } from "../flags/rules.js";
import { seedOption, solveOptionsOf } from "../flags/search.js";
import { boardArgument, readBoard, sourceOptions } from "../flags/source.js";
import { note } from "../io/status.js";
import { type AllFlags, allOptions, presentAll } from "../present/all.js";
import { ANSWER_FORMATS, present, presentFailure } from "../present/answer.js";
import { presentBest, solveUntilInterrupted } from "../present/best.js";
import { streamPath } from "../present/packed.js";
import { presentGraded, presentSuggestions } from "../present/puzzle.js";
import { solutionText } from "../text/verdicts.js";
import { defineCommand } from "./define.js";
import { type BatchFlags, solveBatch } from "./solve-batch.js";

interface SolveFlags extends BatchFlags, AllFlags, ProofFlags {
  readonly batch?: boolean;
  readonly explain?: boolean;
  readonly suggest?: boolean;
}

/** A puzzle starts at its knight in any case, and one solution is distinct. */
const PUZZLE_CHANGERS = RULE_NAMES.filter((name) => name !== "start" && name !== "distinct");

export const solveCommand = (): Command =>
  defineCommand({
    name: "solve",
    summary: "find a way to capture every pawn, or show why there is none",
    arguments: [boardArgument("[board]")],
    options: {
      Options: [
        new Option("--explain", "give the reasoning, step by step").conflicts(["all", "batch"]),
        new Option("--suggest", "if unsolvable: the best run, and what would fix it").conflicts(["all", "batch"]),
        proofOption(),
        ...allOptions(),
        new Option("--batch", 'read JSON Lines of {"id", "board"} and any rules, and answer each').conflicts("all"),
        seedOption(),
      ],
      Rules: ruleOptions(RULE_NAMES),
      Input: sourceOptions(),
      Output: [...outputOptions(ANSWER_FORMATS), langOption()],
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

const isGridRule = (name: string): boolean => GRID_RULES.some((rule) => rule === name);

async function run(source: string | undefined, flags: SolveFlags, command: Command): Promise<void> {
  if (flags.batch) return solveBatch(source ?? "-", flags);
  if (source === undefined) command.error("error: missing required argument 'board'");
  const target = outputOf(flags, ANSWER_FORMATS);
  const board = readBoard(source, flags);
  const options = solveOptionsOf(flags, board);
  const output = underRules(target, board, options);
  if (flags.suggest) refuseRules(options, PUZZLE_CHANGERS, "--suggest mends a knight's puzzle");
  const shown = boardToShow(board);
  const isPlainPuzzle = shown.knight !== null && !PUZZLE_CHANGERS.some((name) => asksFor(options, name));
  if (flags.suggest && !isPlainPuzzle) {
    throw new InputError("conflict", "--suggest is for capture puzzles: a board with a knight.");
  }
  if (flags.all) return presentAll({ board, options, limit: flags.limit }, output);

  const writeProof = proofWriter(flags, source, board, options);
  const startedAt = Date.now();
  const verdict = solveUntilInterrupted(board, options);
  writeProof(verdict);
  const { timeoutMs, memoryMb, onProgress, notation, lang } = withTimeLeft(options, startedAt);
  const isGrid =
    flags.explain &&
    kindOf(board) === "grid" &&
    RULE_NAMES.every((name) => !asksFor(options, name) || isGridRule(name));
  const puzzle = {
    board: isGrid ? { ...board, rules: { leaper: options.leaper, closed: options.closed } } : board,
    options: { timeoutMs, memoryMb, onProgress, notation, lang },
    explain: flags.explain ?? false,
  };
  if (verdict.status === "unsolvable" && flags.suggest) return presentSuggestions(puzzle, verdict, output);
  if (verdict.status !== "solved") return presentFailure(shown, verdict, output, flags.explain);
  if (isGrid) return presentGraded(puzzle, squaresOf(verdict.cells, board), output);
  if (flags.explain)
    refuseRules(options, MOVE_RULES, "It is solvable, but --explain gives only a plain knight's reasoning");
  if (flags.explain && !isPlainPuzzle) note(reportWords(flags).notExplained(), flags);
  const score = scoreOf(verdict);
  if (score) return presentBest(shown, verdict.cells, score, options, output);
  if (await streamPath(shown, verdict.cells, output)) return;

  const path = squaresOf(verdict.cells, board);
  if (isPlainPuzzle) return presentGraded(puzzle, path, output);
  const text = (): string => solutionText(shown, path, output.look);
  await present({ json: { status: "solved", path }, text, figure: { board: shown, path } }, output);
}
