import { GRID_RULES, readPuzzle, rulesIn } from "@knight/core/internal";
import { Argument, type Command } from "commander";
import { type LimitFlags, limitOptions, watchedLimitsOf } from "../flags/limits.js";
import {
  langOption,
  type OutputFlags,
  outputOf,
  outputOptions,
  pictureOptions,
  REPORT_FORMATS,
} from "../flags/output.js";
import { readPlayed } from "../flags/played.js";
import { ruleOptions } from "../flags/rules.js";
import { boardArgument, readBoard, routeOption, type SourceFlags, sourceOptions } from "../flags/source.js";
import { presentHint, type StageFlags, stageOption } from "../present/hint.js";
import { defineCommand } from "./define.js";

const FORMATS = [...REPORT_FORMATS, "svg", "png", "pdf", "tikz"] as const;

export const hintCommand = (): Command =>
  defineCommand({
    name: "hint",
    summary: "give the next move or number, or the one that lost the puzzle",
    arguments: [
      boardArgument("<board>"),
      new Argument("[captures...]", "the moves so far, in order; in a grid, numbers such as c3=12"),
    ],
    options: {
      Options: [stageOption()],
      Grids: ruleOptions(GRID_RULES),
      Input: [...sourceOptions(), routeOption()],
      Output: [...outputOptions(FORMATS), langOption()],
      Pictures: pictureOptions(),
      Limits: limitOptions(),
    },
    examples: [
      ["hint board.txt", "how to begin"],
      ["hint board.txt c2 d4", "how to go on after two captures"],
      ["hint board.txt --stage look", "a nudge that does not give the move away"],
      ["hint hidato.txt c3=12 --leaper king", "the next number of a grid"],
      ["hint board.txt --lang es", "the same in Spanish"],
    ],
  }).action(run);

function run(
  source: string,
  captures: string[],
  flags: SourceFlags & LimitFlags & OutputFlags & StageFlags,
): Promise<void> {
  const output = outputOf(flags, FORMATS);
  const read = readBoard(source, flags);
  const board = readPuzzle({ board: read, rules: rulesIn(flags, read, GRID_RULES) }, "A puzzle has its own rules");
  const { notation, lang, stage } = flags;
  const options = { ...watchedLimitsOf(flags, "Searching"), notation, lang, stage };
  return presentHint(board, readPlayed(captures, board), options, output);
}
