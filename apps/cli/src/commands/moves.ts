import { createBoard, parseSquare, type Square, sameSquare, validMoves } from "@knight/core";
import { rulesIn } from "@knight/core/internal";
import { Argument, type Command } from "commander";
import {
  type OutputFlags,
  outputOf,
  outputOptions,
  pictureOptions,
  REPORT_FORMATS,
  underRules,
} from "../flags/output.js";
import { ruleOptions } from "../flags/rules.js";
import { readOptionsOf, type SourceFlags, sizeOption } from "../flags/source.js";
import { isPicture, renderFigures } from "../io/export.js";
import { drawBoard } from "../text/board-art.js";
import { jsonLine } from "../text/json-line.js";
import { namesOf } from "../text/verdicts.js";
import { counted, paragraphs } from "../text/words.js";
import { defineCommand } from "./define.js";

const RULES = ["leaper", "wrap", "forbid"] as const;
const FORMATS = [...REPORT_FORMATS, "svg", "png", "pdf", "tikz"] as const;

export const movesCommand = (): Command =>
  defineCommand({
    name: "moves",
    summary: "list the moves of a knight, or another leaper, from a square",
    arguments: [new Argument("<square>", "d5, or row and column from the top left, as 3,3")],
    options: {
      Options: [sizeOption()],
      Rules: ruleOptions(RULES),
      Output: outputOptions(FORMATS),
      Pictures: pictureOptions().filter(({ long }) => long !== "--style"),
    },
    examples: [
      ["moves d5", "on a chessboard"],
      ["moves d4 -o moves.png", "as a picture, for a first lesson"],
      ["moves 0,0 --size 5x5 --json", "as [row, col] pairs"],
      ["moves a1 --leaper zebra --wrap both", "a zebra's, on a torus"],
    ],
  }).action(run);

async function run(name: string, flags: SourceFlags & OutputFlags): Promise<void> {
  const output = outputOf(flags, FORMATS);
  const { size = { rows: 8, cols: 8 } } = readOptionsOf(flags);
  const start = parseSquare(name, size);
  const rules = rulesIn(flags, size, RULES);
  const moves = validMoves(start, size, rules);
  if (isPicture(output.format)) {
    const board = createBoard({ ...size, knight: start, pawns: [] });
    const figure = { board, arrows: moves.map((to) => [start, to] as const), title: output.title };
    return output.send(await renderFigures([figure], output.format, underRules(output, board, rules).picture));
  }
  const [from, ...names] = namesOf([start, ...moves], size, output.look);
  const label = (square: Square): string =>
    sameSquare(square, start) ? "k" : moves.some((move) => sameSquare(move, square)) ? "*" : ".";
  const headline = `${counted(moves.length, "move")} from ${from}${names.length > 0 ? `: ${names.join(" ")}` : "."}`;
  if (output.format === "json") output.send(jsonLine(moves));
  else output.send(paragraphs(headline, drawBoard({ size, label, start }, output.look)));
}
