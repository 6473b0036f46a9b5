import { check, parseTours, type Report, type Size, type Square, SYMMETRIES, type Tour } from "@knight/core";
import { describeMeasures, describeReport, JUDGED_RULES, rulesIn, tourWords } from "@knight/core/internal";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { renamingField, required, theGiven } from "../work/validate.js";
import { squares } from "./answers.js";
import {
  asText,
  boardOrTour,
  isPath,
  lang,
  notation,
  type ReadFields,
  readBoard,
  readFields,
  readSize,
  readText,
  TOUR_NAMES,
  tourFields,
} from "./fields.js";
import { defineOperation } from "./operation.js";
import { ruleFields } from "./rules.js";

const checkInput = z.strictObject({
  ...tourFields,
  status: z.literal("solved").optional().describe("Ignored, so that an answer of solve can be sent as it is."),
  value: z.int().optional().describe("Ignored, as are `optimal` and `bound`."),
  optimal: z.boolean().optional(),
  bound: z.int().optional(),
  board: boardOrTour.optional().describe("The puzzle or shape that the path should cover. Alone, it is the tour."),
  ...readFields,
  ...ruleFields(JUDGED_RULES),
  notation,
  lang,
});

function readTours(
  field: string,
  value: z.output<typeof boardOrTour>,
  input: ReadFields,
  context: Context,
  on?: Size,
): Tour[] {
  // A reader would refuse a square that is off the board, where `check` reports it.
  if (isPath(value)) return [{ ...(on ?? sizeHolding(value)), path: value }];
  if (typeof value === "object" && !("version" in value) && "path" in value) return [value];
  return readText(field, { ...input, size: on }, context, (options) => parseTours(asText(value), options));
}

function sizeHolding(path: readonly Square[]): Size {
  const reach = (axis: number): number => path.reduce((most, square) => Math.max(most, square[axis] + 1), 1);
  return { rows: reach(0), cols: reach(1) };
}

const drawing = z.object({ crossings: z.int(), turns: z.array(z.object({ angle: z.int(), count: z.int() })) });
const part = z.object({ moves: z.int(), missed: z.int().describe("How many squares a path leaves out.") }).partial();
const valid = z.object({
  valid: z.literal(true),
  closed: z.boolean(),
  symmetries: z.array(z.enum(SYMMETRIES)),
  indian: z.boolean(),
  halfBoard: z.boolean(),
  halves: z.object({ top: z.int(), bottom: z.int(), left: z.int(), right: z.int() }),
  magic: z.enum(["none", "semi", "full"]),
  sums: z.object({ row: z.int(), column: z.int(), diagonals: z.array(z.int()).optional() }).optional(),
  magicLines: z.object({ rows: z.array(z.int()), columns: z.array(z.int()) }).optional(),
  ...drawing.shape,
  ...part.shape,
});
const invalid = z.object({
  valid: z.literal(false),
  problems: z.array(z.object({ step: z.int(), squares, message: z.string() })),
  ...drawing.partial().shape,
  ...part.shape,
});
const results = z
  .array(z.union([valid, invalid]))
  .optional()
  .describe(
    "If the input has several tours, a report for each. The other fields are then of the first that is not valid, or else of the first.",
  );

export const checkOperation = defineOperation({
  summary: "Check a tour, or the solution of a puzzle, and classify it",
  formats: ["json", "text"],
  textField: "path",
  inline: true,
  input: checkInput,
  output: z.union([valid.extend({ results }), invalid.extend({ results })]),
  example: { board: "8/8/8/5p2/3p4/1p6/8/N7", path: "a1 b3 d4 f5" },
  run(input, context) {
    const given = theGiven(input, TOUR_NAMES);
    const against =
      given && input.board !== undefined ? readBoard({ ...input, board: input.board }, context) : undefined;
    const { field, value } = given ?? { field: "board", value: input.board };
    if (value === undefined) throw required("path");
    const size = against ? { rows: against.rows, cols: against.cols } : readSize(input.size);
    const tours = readTours(field, value, against ? { leaper: input.leaper, wrap: input.wrap } : input, context, size);
    context.admitSeveral(tours, field);
    context.admitAnswer(
      tours.reduce((sum, { path }) => sum + path.length, 0),
      field,
    );
    const reports = tours.map((read) => {
      if (tours.length > 1) context.expectWanted();
      return renamingField(
        (blamed) => JUDGED_RULES.find((rule) => rule === blamed) ?? field,
        () => check(read, against, { ...rulesIn(input, against ?? read), notation: input.notation, lang: input.lang }),
      );
    });
    const textOf = (report: Report, index: number): string => {
      const heading =
        tours.length > 1 ? [tourWords(input).place({ isRoute: false, number: index + 1, count: tours.length })] : [];
      const details = report.valid
        ? [describeMeasures(report, against ?? tours[index], input)]
        : report.problems.map(({ message }) => message);
      return `${[...heading, describeReport(report, input), ...details].join("\n")}\n`;
    };
    const leading = reports.find((report) => !report.valid) ?? reports[0];
    return {
      answer: tours.length > 1 ? { ...leading, results: reports } : leading,
      show: () => reports.map(textOf).join("\n"),
    };
  },
});
