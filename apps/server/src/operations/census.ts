// Counting, listing and sampling: the operations on all the solutions at once.

import { randomInt } from "node:crypto";
import {
  type Board,
  type Count,
  type CountOptions,
  count,
  GaveUpError,
  type Rules,
  type Square,
  sample,
  solutions,
  squareCount,
  type Unknown,
} from "@knight/core";
import { ALL_RULES, describeCount, estimateCount, rulesIn } from "@knight/core/internal";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { squares, unknown } from "./answers.js";
import { boardFields, readBoard, seed } from "./fields.js";
import { defineOperation } from "./operation.js";
import { ruleFields } from "./rules.js";

const DEFAULT_LISTED = 100;
const ON_ONE_THREAD = { parts: 1, atOnce: 1 };

export const countLimit = z
  .union([z.int().min(1), z.string().regex(/^[1-9]\d{0,999}$/)], "expected a whole number of at least 1")
  .optional()
  .describe("Stop at this many solutions, and answer `at-least`. A limit of 2 asks whether a solution is unique.");

const question = z.strictObject({ ...boardFields, ...ruleFields(ALL_RULES) });

function readQuestion(input: z.output<typeof question>, context: Context): [Board, Rules] {
  const board = readBoard(input, context);
  return [board, { ...rulesIn(input, board, ALL_RULES), ...context.limits }];
}

export const countInput = question.extend({
  limit: countLimit,
  estimate: z
    .boolean()
    .optional()
    .describe("Do not count, but say what it would take on one of this service's threads."),
});

export function readCount(input: z.output<typeof countInput>, context: Context): [Board, CountOptions] {
  const [board, rules] = readQuestion(input, context);
  return [board, { ...rules, limit: input.limit === undefined ? undefined : BigInt(input.limit) }];
}

const digits = z.string().regex(/^\d+$/);
const counted = z.object({
  status: z.enum(["counted", "at-least"]),
  count: digits,
  directed: digits,
  value: z
    .int()
    .optional()
    .describe("Under `fewest`, `most` or `longest`: the best value, which all of them have. For routes, their moves."),
});
const estimated = z.object({
  status: z.literal("estimated"),
  seconds: z.number(),
  memoryMb: z.number(),
  parts: z.int(),
  threads: z.int(),
});
const uncounted = unknown.extend({
  atLeastSeconds: z
    .number()
    .optional()
    .describe("For an estimate: the count has no forecast, and outlasted this trial."),
});

export function countAnswer(counts: Count): z.output<typeof counted> | Unknown {
  if (counts.status === "unknown") return counts;
  return { ...counts, count: `${counts.count}`, directed: `${counts.directed}` };
}

export const countOperation = defineOperation({
  summary: "Count the solutions exactly",
  description:
    "`count` counts each drawing once, and `directed` each direction that the rules allow. A route puzzle's solutions are its shortest routes. For long counts, use a job.",
  formats: ["json", "text"],
  textField: "board",
  input: countInput,
  output: z.union([counted, estimated, uncounted]),
  example: { board: "6x6", closed: true },
  run(input, context) {
    const [board, options] = readCount(input, context);
    if (input.estimate) return { answer: estimateCount(board, options, ON_ONE_THREAD) };
    const found = count(board, options);
    if (found.status === "unknown") return { answer: found };
    return { answer: countAnswer(found), show: () => `${describeCount(board, options, found)}\n` };
  },
});

const unfinished = z.object({ ...unknown.shape, solutions: z.array(squares).optional() });

/** Up to `most` paths. If the work gives up, those that it had found come with the limit. */
function gather(
  paths: () => Iterable<Square[]>,
  most: number,
  admit?: (path: Square[]) => void,
): Square[][] | (Unknown & { solutions: Square[][] }) {
  const found: Square[][] = [];
  try {
    for (const path of paths()) {
      admit?.(path);
      if (found.push(path) === most) break;
    }
    return found;
  } catch (error) {
    if (!(error instanceof GaveUpError)) throw error;
    return { status: "unknown", limit: error.limit, solutions: found };
  }
}

export const solutionsOperation = defineOperation({
  summary: "List the solutions, up to a limit",
  description:
    "The status is `listed` if these are all, and `at-least` if listing stopped at `limit`. With `unknown` come those found so far.",
  formats: ["json"],
  textField: "board",
  input: question.extend({ limit: z.int().min(1).default(DEFAULT_LISTED) }),
  output: z.union([z.object({ status: z.enum(["listed", "at-least"]), solutions: z.array(squares) }), unfinished]),
  example: { board: "3x4", limit: 10 },
  run(input, context) {
    const [board, rules] = readQuestion(input, context);
    context.admitAnswer(squareCount(board) * input.limit, "limit");
    // A route's length shows only once it is found.
    const found = gather(
      () => solutions(board, rules),
      input.limit,
      ({ length }) => context.admitAnswer(length * input.limit, "limit"),
    );
    if (!Array.isArray(found)) return { answer: found };
    const status = found.length === input.limit ? ("at-least" as const) : ("listed" as const);
    return { answer: { status, solutions: found } };
  },
});

export const sampleOperation = defineOperation({
  summary: "Draw solutions at random, each with exactly equal chances",
  description: "One may come twice, and there are none if none exists. The answer's `seed` draws the same ones again.",
  formats: ["json"],
  textField: "board",
  input: question.extend({ count: z.int().min(1).default(1), seed }),
  output: z.union([
    z.object({ status: z.literal("sampled"), seed: seed.unwrap(), solutions: z.array(squares) }),
    unfinished,
  ]),
  example: { board: "6x6", closed: true, count: 3 },
  run(input, context) {
    const [board, rules] = readQuestion(input, context);
    const { count, seed = randomInt(2 ** 31) } = input;
    context.admitAnswer(squareCount(board) * count, "count");
    const found = gather(() => sample(board, { ...rules, count, seed }), count);
    return { answer: Array.isArray(found) ? { status: "sampled" as const, seed, solutions: found } : found };
  },
});
