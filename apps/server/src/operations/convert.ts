import { DIVISIONS, GUARD_PIECES, InputError, onlySteps } from "@knight/core";
import { type Document, documentJson, parseDocuments, RULE_NAMES, rulesIn, writeSet } from "@knight/core/internal";
import { isPicture } from "@knight/print/internal";
import { z } from "zod";
import { required, theGiven } from "../work/validate.js";
import { squares } from "./answers.js";
import {
  boardOrTour,
  pair,
  pictureFields,
  type ReadFields,
  readAdmitted,
  readFields,
  side,
  TOUR_NAMES,
  tourFields,
} from "./fields.js";
import { type Body, FIGURE_FORMATS, type Format, showFigure } from "./formats.js";
import { defineOperation } from "./operation.js";
import { ruleFields } from "./rules.js";

const saved = {
  version: z.int().optional().describe("Present beside `rules` or `grid`."),
  rules: z.object(ruleFields(RULE_NAMES)).optional(),
};
const boardAnswer = z.object({
  rows: side,
  cols: side,
  ...saved,
  knight: pair.nullable(),
  pawns: squares,
  kind: z.literal("route").optional(),
  blocked: squares.optional(),
  guards: z.array(z.object({ piece: z.enum(GUARD_PIECES), square: pair })).optional(),
  end: pair.optional(),
  safe: z.boolean().optional(),
});
const tourAnswer = z.object({ rows: side, cols: side, ...saved, path: squares });
const gridAnswer = z.object({
  rows: side,
  cols: side,
  ...saved,
  grid: z.array(z.array(z.int().nullable())).describe("Numbers that make no path: 0 is a blank, and null a hole."),
});

const results = z
  .array(z.union([boardAnswer, tourAnswer, gridAnswer]))
  .optional()
  .describe("If the input has several boards or tours, each of them. The other fields are then of the first.");

export const convertOperation = defineOperation({
  summary: "Write a board or a tour in another form, or draw it",
  formats: FIGURE_FORMATS,
  textField: "board",
  inline: true,
  input: z.strictObject({
    board: boardOrTour.optional().describe("A board, or a tour. With `path`, the board to show it on."),
    ...tourFields,
    ...readFields,
    ...ruleFields(RULE_NAMES),
    ...pictureFields,
    steps: z.string().max(40).optional().describe("Only those steps of a tour, with their own numbers: 33-64."),
    divide: z.enum(DIVISIONS).optional().describe("In a picture, a line between the halves, with each one's count."),
    caption: pictureFields.title.describe("Text below a picture."),
  }),
  output: z.union([boardAnswer.extend({ results }), tourAnswer.extend({ results }), gridAnswer.extend({ results })]),
  example: { board: "8/8/8/5p2/3p4/1p6/8/N7" },
  run(input, context) {
    const read = (field: string, value: unknown, options: ReadFields): Document[] => {
      const documents = readAdmitted(field, value, options, context, parseDocuments);
      context.admitSeveral(
        documents.map(({ board }) => board),
        field,
      );
      return documents;
    };
    const tour = theGiven(input, TOUR_NAMES);
    const boards = input.board === undefined ? [] : read("board", input.board, input);
    const on = tour && boards.at(0);
    if (on && boards.length > 1)
      throw new InputError("ambiguous", `\`board\` has ${boards.length} boards. With \`${tour.field}\`, give one.`, {
        field: "board",
      });
    const size = on && { rows: on.board.rows, cols: on.board.cols };
    const whole = tour
      ? read(tour.field, tour.value, size ? { leaper: input.leaper, wrap: input.wrap, size } : input)
      : boards;
    const { steps, divide, caption } = input;
    const documents = steps === undefined ? whole : whole.map((one) => ({ ...one, ...onlySteps(one, steps) }));
    if (documents.length === 0) throw required("board");
    // A path on a whole rectangle is a tour of that size, and on any other board it is only shown.
    const described = (document: Document): Document => (on?.board.knight || on?.board.mask ? on : document);
    const figures = documents.map((document): Document => {
      const { board } = on ?? document;
      const rules = rulesIn(input, { ...board, rules: { ...document.rules, ...on?.rules } });
      const titles =
        documents.length > 1
          ? { setTitle: input.title ?? document.setTitle }
          : { title: input.title ?? described(document).title };
      return { ...document, board, rules, divide, caption, ...titles };
    });
    const answers = documents.map((document, at) => documentJson({ ...described(document), rules: figures[at].rules }));
    const show = async (format: Format): Promise<Body> => {
      if (figures.length === 1) return showFigure(figures[0], format, input, context, false);
      if (isPicture(format)) {
        throw new InputError("impossible", `A picture shows one board, but the input has ${figures.length}.`, {
          field: "format",
        });
      }
      const usual = figures.every(({ path }) => path) ? "moves" : "text";
      return writeSet(figures, format === "text" || format === "jsonl" ? usual : format, {
        notation: input.notation,
        onLeftOut: (note) => context.notes.push(note),
      });
    };
    return { answer: answers.length > 1 ? { ...answers[0], results: answers } : answers[0], show };
  },
});
