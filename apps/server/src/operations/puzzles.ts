// Helping with one puzzle: the operations that a game or a coach calls.

import {
  type Board,
  FACT_KINDS,
  GRID_FACT_KINDS,
  grade,
  legalCaptures,
  type Square,
  startSquares,
  suggest,
  type Turn,
} from "@knight/core";
import {
  type AnyHint,
  GRID_RULES,
  ROUTE_FACT_KINDS,
  readPuzzle,
  readTurn,
  rulesIn,
  START_RULES,
  solverOf,
} from "@knight/core/internal";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { theGiven } from "../work/validate.js";
import {
  difficulty,
  moves,
  premises,
  reason,
  routeSolved,
  solved,
  squares,
  stages,
  unknown,
  unsolvable,
} from "./answers.js";
import { boardFields, lang, listOf, notation, pair, readBoard, readSquare, square } from "./fields.js";
import { defineOperation } from "./operation.js";
import { ruleFields } from "./rules.js";

const EXAMPLE = "8/8/8/5p2/3p4/1p6/8/N7";
const message = z.string();
const facts = z
  .array(z.object({ kind: z.enum(FACT_KINDS), after: squares, squares, moves }))
  .describe("The argument of the message, as data.");
const played = listOf(square).optional().describe("The squares landed on so far, with or without the knight's first.");

export const playedFields = { played, path: played.describe("Another name for `played`.") };

export function readPlayed(input: z.output<z.ZodObject<typeof playedFields>>, board: Board): Square[] {
  const given = theGiven(input, ["played", "path"]);
  return given?.value.map((capture, step) => readSquare(`${given.field}[${step}]`, capture, board)) ?? [];
}

const turn = z.union(
  [square, z.tuple([z.int(), z.int(), z.int()])],
  'expected a square, or one with its number: "c3=12"',
);
const turns = listOf(turn).optional().describe('The squares landed on so far or, in a grid, the numbers: "c3=12".');

function readPlay(field: string, value: z.output<typeof turn>, board: Board): Turn {
  if (typeof value !== "string") return value;
  return value.includes("=") ? readTurn(field, value, board) : readSquare(field, value, board);
}

const puzzleFields = { ...boardFields, ...ruleFields(GRID_RULES), notation, lang };

/** A board of any kind. The rules are for a grid. */
function readAnyPuzzle(input: z.output<z.ZodObject<typeof puzzleFields>>, context: Context): Board {
  const board = readBoard(input, context);
  return readPuzzle({ board, rules: rulesIn(input, board, GRID_RULES) }, "A puzzle has its own rules");
}

export const slip = { step: z.int(), square: pair, better: pair };
const routeFacts = premises(ROUTE_FACT_KINDS).describe("The stage `why`, as data.");
export const routeHints = [
  z.object({
    status: z.literal("move"),
    square: pair,
    target: pair,
    distance: z.int(),
    movesLeft: z.int(),
    tempting: z.object({ square: pair, movesLeft: z.int() }).optional(),
    stages,
    facts: routeFacts,
    message,
  }),
  z.object({ status: z.literal("mistake"), ...slip, extra: z.int().nullable(), stages, facts: routeFacts, message }),
] as const;

const gridStep = {
  number: z.int(),
  square: pair,
  message,
  facts: z.array(z.object({ kind: z.enum(GRID_FACT_KINDS), number: z.int().optional(), squares })),
};

export function showHint(answer: AnyHint): (() => string) | undefined {
  if (answer.status === "unknown") return undefined;
  return () => `${answer.status === "unsolvable" ? answer.reason.message : answer.message}\n`;
}

export const hintOperation = defineOperation({
  summary: "Give a move or a number that keeps a puzzle solvable, or the one that lost it",
  formats: ["json", "text"],
  textField: "board",
  inline: true,
  input: z.strictObject({ ...puzzleFields, played: turns, path: turns.describe("Another name for `played`.") }),
  output: z.union([
    z.object({ status: z.literal("move"), square: pair, message, stages, facts }),
    z.object({
      status: z.literal("mistake"),
      step: z.int(),
      square: pair,
      better: pair,
      reason,
      message,
      stages,
      facts,
    }),
    ...routeHints,
    z.object({ status: z.literal("move"), ...gridStep, stages }),
    z.object({ status: z.literal("mistake"), ...slip, ...gridStep, stages }),
    z.object({ status: z.literal("finished"), message }),
    unsolvable,
    unknown,
  ]),
  example: { board: EXAMPLE, played: ["b3"] },
  run(input, context) {
    const board = readAnyPuzzle(input, context);
    const given = theGiven(input, ["played", "path"]);
    const played = given?.value.map((one, step) => readPlay(`${given.field}[${step}]`, one, board));
    const answer = solverOf(board).hint(board, {
      ...context.limits,
      played,
      notation: input.notation,
      lang: input.lang,
    });
    return { answer, show: showHint(answer) };
  },
});

export const capturesOperation = defineOperation({
  summary: "List the pawns that the knight can capture next",
  formats: ["json"],
  textField: "board",
  inline: true,
  input: z.strictObject({ ...boardFields, ...playedFields }),
  output: squares,
  example: { board: EXAMPLE, played: ["b3"] },
  run(input, context) {
    const board = readBoard(input, context);
    return { answer: legalCaptures(board, readPlayed(input, board)) };
  },
});

export const gradeOperation = defineOperation({
  summary: "Grade a puzzle that has one solution, and explain each step",
  formats: ["json"],
  textField: "board",
  input: z.strictObject(puzzleFields),
  output: z.union([
    z.object({ status: z.literal("graded"), difficulty, steps: z.array(z.object({ ...gridStep, difficulty })) }),
    z.object({
      status: z.literal("graded"),
      difficulty,
      steps: z.array(z.object({ square: pair, difficulty, ruledOut: squares, message, facts })),
    }),
    z.object({ status: z.literal("not-unique") }),
    unsolvable,
    unknown,
  ]),
  example: { board: EXAMPLE },
  run(input, context) {
    const board = readAnyPuzzle(input, context);
    // A route has no level, and the grader of captures says so.
    const grader = solverOf(board).grade ?? grade;
    return { answer: grader(board, { ...context.limits, notation: input.notation, lang: input.lang }) };
  },
});

export const suggestOperation = defineOperation({
  summary: "For an unsolvable puzzle, give its longest run and the single changes that mend it",
  description: "At the time limit it answers with what it has: see `proved` and `fixesComplete`.",
  formats: ["json"],
  textField: "board",
  input: z.strictObject({ ...boardFields, notation, lang }),
  output: z.union([
    z.object({
      ...unsolvable.shape,
      best: z.object({ captures: z.int(), path: squares, proved: z.boolean(), atMost: z.int(), message }),
      fixes: z.array(z.object({ change: z.enum(["add-pawn", "remove-pawn", "move-knight"]), square: pair, message })),
      fixesComplete: z.boolean(),
      route: z.union([routeSolved, unsolvable]).optional().describe("The fewest moves if quiet ones are allowed."),
    }),
    solved,
    unknown,
  ]),
  example: { board: "7p/8/8/8/8/1p6/8/N7" },
  run: (input, context) => ({
    answer: suggest(readBoard(input, context), { ...context.limits, notation: input.notation, lang: input.lang }),
  }),
});

export const startsOperation = defineOperation({
  summary: "List the squares from which the board can be solved",
  formats: ["json"],
  textField: "board",
  input: z.strictObject({ ...boardFields, ...ruleFields(START_RULES) }),
  output: squares,
  example: { board: "3x7" },
  run(input, context) {
    const board = readBoard(input, context);
    return { answer: startSquares(board, { ...rulesIn(input, board), ...context.limits }) };
  },
});
