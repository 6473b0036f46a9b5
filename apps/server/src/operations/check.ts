import { check, describeReport, parseTour, type Size, type Square, SYMMETRIES, type Tour } from "@knight/core";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { renamingField, required, theGiven } from "../work/validate.js";
import { squares } from "./answers.js";
import {
  board,
  isText,
  listOf,
  notation,
  pair,
  readBoard,
  readFields,
  readSize,
  readText,
  side,
  text,
} from "./fields.js";
import { defineOperation } from "./operation.js";

const tour = z
  .union(
    [text, listOf(pair), z.strictObject({ rows: side, cols: side, path: listOf(pair) })],
    "expected text, squares or {rows, cols, path}",
  )
  .meta({ id: "Tour", description: "A numbered grid or a list of moves as text, a list of squares, or an object." });

const checkInput = z.strictObject({
  path: tour.optional(),
  tour: tour.optional().describe("Another name for `path`."),
  board: board
    .optional()
    .describe("The puzzle or shape that the path should cover. Alone, it is the text of the tour."),
  ...readFields,
  notation,
});

function readTour(
  field: string,
  value: z.output<typeof tour>,
  input: z.output<typeof checkInput>,
  context: Context,
  on?: Size,
): Tour {
  if (isText(value)) return readText(field, { ...input, size: on }, context, (options) => parseTour(value, options));
  return Array.isArray(value) ? { ...(on ?? sizeHolding(value)), path: value } : value;
}

function sizeHolding(path: readonly Square[]): Size {
  const reach = (axis: number): number => path.reduce((most, square) => Math.max(most, square[axis] + 1), 1);
  return { rows: reach(0), cols: reach(1) };
}

export const checkOperation = defineOperation({
  summary: "Check a tour, or the solution of a puzzle, and classify it",
  formats: ["json", "text"],
  textField: "path",
  inline: true,
  input: checkInput,
  output: z.union([
    z.object({
      valid: z.literal(true),
      closed: z.boolean(),
      symmetries: z.array(z.enum(SYMMETRIES)),
      indian: z.boolean(),
      halfBoard: z.boolean(),
      halves: z.object({ top: z.int(), bottom: z.int(), left: z.int(), right: z.int() }),
      magic: z.enum(["none", "semi", "full"]),
      sums: z.object({ row: z.int(), column: z.int(), diagonals: z.array(z.int()).optional() }).optional(),
    }),
    z.object({ valid: z.literal(false), problems: z.array(z.object({ step: z.int(), squares, message: z.string() })) }),
  ]),
  example: { board: "8/8/8/5p2/3p4/1p6/8/N7", path: "a1 b3 d4 f5" },
  run(input, context) {
    const given = theGiven(input, ["path", "tour"]);
    const against =
      given && input.board !== undefined ? readBoard({ ...input, board: input.board }, context) : undefined;
    const { field, value } = given ?? { field: "board", value: isText(input.board) ? input.board : undefined };
    if (value === undefined) throw required("path");
    const size = against ? { rows: against.rows, cols: against.cols } : readSize(input.size);
    const read = readTour(field, value, against ? {} : input, context, size);
    context.admitBoard(read, field);
    context.admitAnswer(read.path.length, field);
    const report = renamingField(
      () => field,
      () => check(read, against, { notation: input.notation }),
    );
    const faults = report.valid ? [] : report.problems.map(({ message }) => message);
    return { answer: report, show: () => `${[describeReport(report), ...faults].join("\n")}\n` };
  },
});
