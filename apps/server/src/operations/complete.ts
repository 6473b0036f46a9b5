import { complete, type Grid, parseGrid } from "@knight/core";
import { CHECKED_RULES, hasBlank, type Ruled, readNumbering, rulesIn } from "@knight/core/internal";
import { z } from "zod";
import { required, theGiven } from "../work/validate.js";
import { solved, unknown, unsolvable } from "./answers.js";
import { list, pictureFields, readAdmitted, readFields, savedFile, text } from "./fields.js";
import { FIGURE_FORMATS } from "./formats.js";
import { defineOperation } from "./operation.js";
import { showVerdict } from "./paths.js";
import { ruleFields } from "./rules.js";

const grid = z.union([text, list, savedFile], "expected text or rows of numbers").meta({
  id: "Grid",
  description: "A partly numbered grid: text, or rows with 0 for a blank. Null is a hole beside a 0, and else a blank.",
});

/** Core's own form of a grid, where null is a hole. With no 0, there would be nothing to fill in. */
const isGrid = (value: unknown): value is Grid =>
  Array.isArray(value) &&
  value.every((row) => Array.isArray(row) && row.every((cell) => typeof cell !== "string")) &&
  hasBlank(value);

export const completeOperation = defineOperation({
  summary: "Fill in a partly numbered tour, and say whether it is the only way",
  formats: FIGURE_FORMATS,
  textField: "grid",
  input: z.strictObject({
    grid: grid.optional(),
    board: grid.optional().describe("Another name for `grid`."),
    tour: grid.optional().describe("Another name for `grid`."),
    ...readFields,
    ...ruleFields(CHECKED_RULES),
    ...pictureFields,
  }),
  output: z.union([z.object({ ...solved.shape, unique: z.boolean() }), unsolvable, unknown]),
  example: { grid: "1 . . 10\n. 9 . .\n3 . . 8" },
  run(input, context) {
    const given = theGiven(input, ["grid", "board", "tour"]);
    if (!given) throw required("grid");
    const { field, value } = given;
    const clues: Ruled<Grid> = isGrid(value) ? value : readAdmitted(field, value, input, context, parseGrid);
    const size = { rows: clues.length, cols: clues.at(0)?.length ?? 0 };
    context.admitBoard(size, field);
    const answer = complete(clues, { ...rulesIn(input, size), ...context.limits, notation: input.notation });
    return {
      answer,
      show: showVerdict(answer, Object.assign(readNumbering(clues).board, { rules: clues.rules }), input, context),
    };
  },
});
