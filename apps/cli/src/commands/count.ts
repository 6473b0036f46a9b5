import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Board, createBoard, GaveUpError, InputError } from "@knight/core";
import { ALL_RULES, describeCount, estimateCount, rulesIn, sizeName, TooWideError } from "@knight/core/internal";
import { type Command, Option } from "commander";
import { Counter, type CounterSettings, type Question, sharingOf } from "../counting/counter.js";
import { sizesOf } from "../counting/sizes.js";
import { COUNT_FORMATS, type Report, type Table, tableOf } from "../counting/tables.js";
import { exitStatusOf, raiseExitStatus } from "../exit-status.js";
import { limitOptions, limitsOf, threadsOption } from "../flags/limits.js";
import { outputOf, outputOptions } from "../flags/output.js";
import { ruleOptions } from "../flags/rules.js";
import type { SearchFlags } from "../flags/search.js";
import { boardArgument, readBoard, routeOption, sourceOptions } from "../flags/source.js";
import { largeCount } from "../flags/values.js";
import { blamed, blaming } from "../io/blame.js";
import { say } from "../io/status.js";
import { holdsAnything, presentGaveUp } from "../present/answer.js";
import { estimateText } from "../text/estimate.js";
import { jsonLine } from "../text/json-line.js";
import { defineCommand } from "./define.js";

interface CountFlags extends SearchFlags {
  readonly limit?: bigint;
  readonly threads?: number;
  readonly checkpoint?: string;
  readonly estimate?: boolean;
}

export const countCommand = (): Command =>
  defineCommand({
    name: "count",
    summary: "count the solutions, tours or shortest routes exactly",
    arguments: [boardArgument("<board>")],
    options: {
      Options: [
        new Option("--limit <N>", "stop at N; 2 asks whether a solution is unique").argParser(largeCount),
        new Option("--checkpoint <file>", "keep finished parts there, and go on from them"),
        new Option("--estimate", "the time and memory that it would take, without counting").conflicts("checkpoint"),
      ],
      Rules: ruleOptions(ALL_RULES),
      Input: [...sourceOptions(), routeOption()],
      Output: outputOptions(COUNT_FORMATS),
      Limits: [...limitOptions(), threadsOption()],
    },
    examples: [
      ["count 6x6 --closed", "the closed tours of a rectangle"],
      ["count board.txt --limit 2", "has this puzzle exactly one solution?"],
      ["count 8x8 --route --start d5 --end f3", "the shortest routes between two squares"],
      ["count 3x4..40 --distinct", "a line for each size, up to symmetry"],
      ["count 4..6 --closed --format bfile", "square boards, as a sequence for the OEIS"],
      ["count 8x8 --closed --checkpoint 8x8.json", "a long count that can be stopped"],
    ],
  }).action(run);

async function run(source: string, flags: CountFlags): Promise<void> {
  const output = outputOf(flags, COUNT_FORMATS);
  if (
    flags.checkpoint !== undefined &&
    output.file !== undefined &&
    resolve(flags.checkpoint) === resolve(output.file)
  ) {
    throw new InputError("conflict", "--checkpoint and -o name the same file.");
  }
  const questionOf = (board: Board): Question => ({
    board,
    options: { ...rulesIn(flags, board, ALL_RULES), limit: flags.limit, notation: flags.notation },
  });
  const sizes = existsSync(source) ? undefined : sizesOf(source);
  const reading = (["size", "from", "marks"] as const).find((flag) => flags[flag] !== undefined);
  if (sizes && reading) throw new InputError("conflict", `--${reading} cannot go with a range of sizes.`);
  const questions = sizes?.map((size) =>
    blaming(sizeName(size), () => questionOf(createBoard({ ...size, kind: flags.route ? "route" : undefined }))),
  ) ?? [questionOf(readBoard(source, flags))];
  const sweeping = (["checkpoint", "estimate"] as const).find((flag) => flags[flag] !== undefined);
  if (sweeping && questions[0].board.kind === "route") {
    throw new InputError("conflict", `Routes are counted by search, which has no --${sweeping}.`);
  }
  const table = tableOf(
    output.format,
    questions.map(({ board }) => board),
    flags,
  );
  const settings = { limits: limitsOf(flags), threads: flags.threads, checkpoint: flags.checkpoint };
  const answer = flags.estimate ? estimator(settings) : counter(questions, settings);
  try {
    if (sizes || table.head) return await output.stream(linesOf(questions, answer, table, output.file));
    const { json, text } = await answer(questions[0]);
    raiseExitStatus(exitStatusOf(json.status));
    output.send(output.format === "json" ? jsonLine(json) : `${text}\n`);
  } catch (error) {
    if (!(error instanceof GaveUpError)) throw error;
    presentGaveUp(
      { status: "unknown", limit: error.limit },
      output,
      error instanceof TooWideError ? error.message : undefined,
    );
  }
}

type Answer = (question: Question) => Report | Promise<Report>;

function counter(questions: readonly Question[], settings: CounterSettings): Answer {
  const counting = new Counter(questions, settings);
  return async (question) => {
    const count = await counting.count(question);
    const json = { ...count, count: String(count.count), directed: String(count.directed) };
    return { json, text: describeCount(question.board, question.options, count) };
  };
}

function estimator(settings: CounterSettings): Answer {
  return ({ board, options }) => {
    const json = estimateCount(board, { ...options, ...settings.limits }, sharingOf(settings));
    return { json, text: estimateText(json, settings.limits) };
  };
}

/**
 * A size that is too large for the memory has a line that says so. The time limit ends the run. If every line gave up, it
 * throws rather than replace what a file holds.
 */
async function* linesOf(
  questions: readonly Question[],
  answer: Answer,
  table: Table,
  file: string | undefined,
): AsyncGenerator<string> {
  let isAnyKnown = false;
  let refusal: GaveUpError | undefined;
  if (table.head) yield table.head;
  for (const question of questions) {
    const size = sizeName(question.board);
    const line = (report: Report): string => {
      raiseExitStatus(exitStatusOf(report.json.status));
      return table.line(question.board, report);
    };
    try {
      yield line(await answer(question));
      isAnyKnown = true;
    } catch (error) {
      if (!(error instanceof GaveUpError)) throw blamed(size, error);
      refusal = error;
      const json = { status: "unknown", limit: error.limit };
      yield line({ json, text: error.message });
      if (error.limit === "memory" && !table.hasNoGaps) continue;
      if (question !== questions.at(-1)) say(`The sizes after ${size} were not counted.`);
      break;
    }
  }
  if (!isAnyKnown && file !== undefined && holdsAnything(file)) throw refusal;
}
