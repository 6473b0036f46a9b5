import { type Document, documentJson, parseDocument } from "@knight/core";
import { z } from "zod";
import { squares } from "./answers.js";
import {
  admitText,
  board,
  boardFields,
  isText,
  listOf,
  pair,
  pictureFields,
  readBoard,
  readText,
  side,
} from "./fields.js";
import { FIGURE_FORMATS, showFigure } from "./formats.js";
import { defineOperation } from "./operation.js";

export const convertOperation = defineOperation({
  summary: "Write a board or a tour in another form, or draw it",
  formats: FIGURE_FORMATS,
  textField: "board",
  inline: true,
  input: z.strictObject({
    ...boardFields,
    board: board.describe("A board, or the text of a tour."),
    path: listOf(pair).optional().describe("A path to show on the board."),
    ...pictureFields,
  }),
  output: z.union([
    z.object({ rows: side, cols: side, knight: pair.nullable(), pawns: squares }),
    z.object({ rows: side, cols: side, path: squares }),
  ]),
  example: { board: "8/8/8/5p2/3p4/1p6/8/N7" },
  run(input, context) {
    const source = input.board;
    if (isText(source)) admitText("board", source, input, context);
    const document: Document = isText(source)
      ? readText("board", input, context, (options) => parseDocument(source, options))
      : { kind: "board", board: readBoard(input, context), form: "json", format: "json", lossy: false };
    context.admitBoard(document.board, "board");
    const { title = document.title, path = document.path } = input;
    return {
      answer: documentJson(document),
      show: (format) => showFigure({ board: document.board, title, path }, format, input, context),
    };
  },
});
