import { complete, parseGrid } from "@knight/core";
import { CHECKED_RULES, readNumbering, rulesIn } from "@knight/core/internal";
import { Argument, type Command } from "commander";
import { type LimitFlags, limitOptions, watchedLimitsOf } from "../flags/limits.js";
import { type OutputFlags, outputOf, outputOptions, pictureOptions, underRules } from "../flags/output.js";
import { ruleOptions } from "../flags/rules.js";
import { readSource, type SourceFlags, sourceOptions } from "../flags/source.js";
import { say } from "../io/status.js";
import { ANSWER_FORMATS, present, presentFailure, tourOutput } from "../present/answer.js";
import { drawTour } from "../text/board-art.js";
import { paragraphs } from "../text/words.js";
import { defineCommand } from "./define.js";

type CompleteFlags = SourceFlags & LimitFlags & OutputFlags;

export const completeCommand = (): Command =>
  defineCommand({
    name: "complete",
    summary: "fill in a partly numbered tour",
    details: "Write a dot for a blank, and # for a hole.",
    arguments: [new Argument("<grid>", "a file, - for standard input, or a grid's id")],
    options: {
      Rules: ruleOptions(CHECKED_RULES),
      Input: sourceOptions(),
      Output: outputOptions(ANSWER_FORMATS),
      Pictures: pictureOptions(),
      Limits: limitOptions(),
    },
    examples: [
      ["complete grid.txt", "solve a newspaper's puzzle, and learn whether its answer is unique"],
      ["complete hidato.txt --leaper king", "solve a Hidato; for a Numbrix, --leaper wazir"],
    ],
  }).action(run);

async function run(source: string, flags: CompleteFlags): Promise<void> {
  const grid = readSource(source, flags, parseGrid);
  const board = readNumbering(grid).board;
  const rules = rulesIn(flags, { ...board, rules: grid.rules });
  const output = underRules(outputOf(flags, ANSWER_FORMATS), board, rules);
  const verdict = complete(grid, { ...rules, ...watchedLimitsOf(flags, "Searching"), notation: flags.notation });
  if (verdict.status !== "solved") return presentFailure(board, verdict, output);

  const { path, unique } = verdict;
  const headline = unique ? "This is the only completion." : "This is one completion; there are others.";
  const text = (): string => paragraphs(output.look.paint("bold", headline), drawTour(board, path, {}, output.look));
  const forTours = tourOutput(output, board);
  await present({ json: verdict, text, figure: { board, path } }, forTours);
  if (forTours.format !== "text" && forTours.format !== "json") say(headline);
}
