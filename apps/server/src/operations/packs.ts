// Sets of puzzles: making them, and printing them.
import { randomInt } from "node:crypto";
import {
  DIFFICULTIES,
  type GenerateOptions,
  generate,
  InputError,
  LEAPER_NAMES,
  PUZZLE_KINDS,
  type Puzzle,
  write,
  writeUnittest,
} from "@knight/core";
import { counted, GRID_RULES, rulesIn } from "@knight/core/internal";
import type { renderWorksheet, WorksheetOptions } from "@knight/print";
import { checkWorksheet } from "@knight/print/internal";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { renamingField, within } from "../work/validate.js";
import { difficulty, squares, unknown } from "./answers.js";
import { board, lang, listOf, pair, printFields, readBoard, readSize, safe, seed, size } from "./fields.js";
import { defineOperation } from "./operation.js";
import { ruleFields } from "./rules.js";

const sheetFields = {
  ...printFields,
  lang,
  perPage: z.int().min(1).max(12).optional().describe("Puzzles on each page of a worksheet."),
  key: z
    .union([z.boolean(), z.literal("only")])
    .optional()
    .describe("Whether the answers are given. `only` prints a worksheet's key alone. Default: true."),
  instructions: z.string().optional().describe("For a worksheet, in place of the usual ones."),
  example: z.boolean().optional().describe("Opens a worksheet with the knight's move and a worked example."),
  link: z.string().optional().describe("The browser app's address, for a worksheet's QR code."),
};

type SheetInput = z.output<z.ZodObject<typeof sheetFields>>;

function sheetOptions(input: SheetInput): WorksheetOptions {
  const { title, monochrome, paper, notation, lang, perPage, key, instructions, example, link } = input;
  return { title, monochrome, paper, notation, lang, perPage, key, instructions, example, link };
}

async function printSheet(
  puzzles: Parameters<typeof renderWorksheet>[0],
  input: SheetInput,
  context: Context,
): Promise<Uint8Array> {
  context.admitPrinting(Infinity);
  const print = await import("@knight/print");
  return print.renderWorksheet(puzzles, { ...sheetOptions(input), ...context.limits });
}

export const packFields = {
  pawns: z
    .union([z.int().min(0), z.tuple([z.int().min(0), z.int().min(0)])])
    .optional()
    .describe(
      "A number, or `[from, to]`, between which it rises through the run. A route with 0 is a maze. Not for grids.",
    ),
  size: size.optional(),
  count: z.int().min(1).optional().describe("Default: 1."),
  difficulty: z
    .enum([...DIFFICULTIES, "rising"])
    .optional()
    .describe("Default: any level."),
  tough: z.boolean().optional().describe("Only puzzles that need a trial, even when worked from both ends."),
  kind: z.enum(PUZZLE_KINDS).optional().describe("Default: unique."),
  seed: seed.describe("The same seed gives the same puzzles. Default: a random one."),
  avoidBackRanks: z.boolean().optional().describe("Keeps pawns off the first and last ranks."),
  blocked: z.int().min(0).optional().describe("For routes: the number of blocked squares."),
  guards: z.int().min(0).optional().describe("For routes: the number of guards."),
  safe,
  moves: z.int().min(1).optional().describe("For routes: the length of the shortest."),
  ...ruleFields(GRID_RULES),
  shape: board.optional().describe("For grids, in place of `size`: the squares to number."),
};

export function readPack(input: z.output<z.ZodObject<typeof packFields>>, context: Context): GenerateOptions {
  const { pawns, count = 1, difficulty, tough, kind, avoidBackRanks, seed = randomInt(2 ** 32) } = input;
  const { shape: given } = input;
  const shape =
    given === undefined
      ? given
      : renamingField(
          () => "shape",
          () => readBoard({ board: given }, context),
        );
  const size = readSize(input.size);
  const on = size ?? shape ?? { rows: 8, cols: 8 };
  context.admitBoard(on, "size");
  context.admitAnswer(count * on.rows * on.cols, "count");
  if (input.seed === undefined) context.notes.push(`The seed is ${seed}.`);
  const onNote = (note: string): void => void context.notes.push(note);
  const { blocked, guards, moves } = input;
  const route = { blocked, guards, safe: input.safe, moves };
  const grid = { shape, ...rulesIn(input, { rows: on.rows, cols: on.cols }, GRID_RULES) };
  return { pawns, size, count, difficulty, tough, kind, seed, avoidBackRanks, ...route, ...grid, onNote };
}

const leaper = z.union([z.enum(LEAPER_NAMES), pair, listOf(pair)]);

const particulars = {
  kind: z.enum(["route", "grid"]).optional(),
  grid: z.array(z.array(z.int().nullable())).optional().describe("A grid's clues: 0 is a blank, and null a hole."),
  rules: z.strictObject({ closed: z.boolean().optional(), leaper: leaper.optional() }).optional(),
  moves: z.int().optional().describe("A route puzzle's fewest."),
  end: pair.optional(),
  safe,
};

export const puzzle = z
  .object({
    id: z.string(),
    board: z.string(),
    solution: squares.nullable(),
    difficulty: difficulty.nullable(),
    ...particulars,
  })
  .meta({ id: "Puzzle" });

export const underKey = (
  { key }: Pick<SheetInput, "key">,
  puzzles: Puzzle[],
): (Omit<Puzzle, "solution"> & Partial<Puzzle>)[] =>
  key === false ? puzzles.map((made) => ({ ...made, solution: undefined })) : puzzles;

function asText({ id, grid, difficulty, moves }: Puzzle): string {
  const rating = moves === undefined ? (difficulty ?? "") : counted(moves, "move");
  return `${[id, rating].join(" ").trim()}\n${write(id, grid ? "grid" : "diagram")}`;
}

/** Refuses the fields that another format would have to ignore. */
function expectNoSheet(input: SheetInput, { format, notes }: Context): void {
  if (input.title && format !== "python") notes.push("`title` is ignored: only pdf and python hold one.");
  const stray = (["instructions", "example", "link"] as const).find((name) => input[name] !== undefined);
  const needsSheet = input.key === "only" || (input.key === false && format === "python");
  const field = stray ?? (needsSheet ? "key" : undefined);
  if (field) throw new InputError("conflict", `\`${field}\` is for a worksheet: set \`format\` to pdf.`, { field });
}

export const generateOperation = defineOperation({
  summary: "Make puzzles",
  description: "`pdf` is a worksheet with its answers, and `python` a unittest file. For a large pack, use a job.",
  formats: ["json", "jsonl", "text", "pdf", "python"],
  input: z.strictObject({ ...packFields, ...sheetFields }),
  output: z.union([z.array(puzzle), z.array(puzzle.partial({ solution: true })), unknown]),
  example: { pawns: 8, count: 2, seed: 1 },
  run(input, context) {
    if (context.format === "pdf") checkWorksheet(input.count ?? 1, sheetOptions(input));
    else expectNoSheet(input, context);
    const puzzles = generate({ ...readPack(input, context), ...context.limits });
    const answer = underKey(input, puzzles);
    return {
      answer,
      show(format) {
        if (format === "pdf") return printSheet(puzzles, input, context);
        if (format === "python") return writeUnittest(puzzles, { title: input.title });
        if (format === "jsonl") return answer.map((made) => `${JSON.stringify(made)}\n`).join("");
        return puzzles.map(asText).join("\n");
      },
    };
  },
});

const sheetPuzzle = z.strictObject({
  board,
  id: z.string().max(2000).optional(),
  title: printFields.title,
  solution: listOf(pair).nullable().optional(),
  difficulty: difficulty.nullable().optional(),
  ...particulars,
});

export const worksheetOperation = defineOperation({
  summary: "Print puzzles as a worksheet",
  description: "It takes what `generate` makes, or any boards, which it solves and grades.",
  formats: ["pdf"],
  input: z.strictObject({ puzzles: listOf(sheetPuzzle), ...sheetFields }),
  output: z.object({}),
  example: { puzzles: [{ board: "8/8/8/5p2/3p4/1p6/8/N7" }], title: "Homework" },
  run(input, context) {
    let total = 0;
    const puzzles = input.puzzles.map((entry, at) => {
      const kind = entry.kind === "route" ? entry.kind : undefined;
      const board = entry.grid ? JSON.stringify({ kind: "grid", grid: entry.grid }) : entry.board;
      const read = within(`puzzles[${at}]`, () => readBoard({ board, kind }, context));
      total += read.rows * read.cols;
      context.admitAnswer(total, "puzzles");
      return { ...entry, board: read };
    });
    return { answer: {}, show: () => printSheet(puzzles, input, context) };
  },
});
