import { InputError } from "@knight/core";
import { asRouteBoard, landings, ROUTE_RULES, rulesIn } from "@knight/core/internal";
import { Argument, type Command, Option } from "commander";
import { type LimitFlags, limitOptions, watchedLimitsOf } from "../flags/limits.js";
import { langOption, type OutputFlags, outputOf, outputOptions, pictureOptions } from "../flags/output.js";
import { readPlayed } from "../flags/played.js";
import { ruleOptions } from "../flags/rules.js";
import { boardArgument, readBoard, type SourceFlags, sourceOptions } from "../flags/source.js";
import { type AllFlags, allOptions, presentAll } from "../present/all.js";
import { ANSWER_FORMATS } from "../present/answer.js";
import { presentHint, type StageFlags, stageOption } from "../present/hint.js";
import { presentRoute, presentRouteReport, routeOutput } from "../present/route.js";
import { defineCommand } from "./define.js";

interface RouteFlags extends AllFlags, SourceFlags, LimitFlags, OutputFlags, StageFlags {
  readonly hint?: boolean;
}

export const routeCommand = (): Command =>
  defineCommand({
    name: "route",
    summary: "capture every pawn in the fewest moves, quiet ones allowed",
    details:
      "In a diagram, # is blocked, and q, r, b and n are guards. In a FEN, black pieces guard and white ones block. " +
      "At a limit it gives the best route found.",
    arguments: [boardArgument("<board>"), new Argument("[moves...]", "a route to check: the squares landed on")],
    options: {
      Options: [
        new Option("--hint", "give only the next move, after any that are listed"),
        stageOption().implies({ hint: true }),
        ...allOptions().map((option) => option.conflicts(["hint", "stage"])),
      ],
      Rules: ruleOptions(ROUTE_RULES),
      Input: sourceOptions(),
      Output: [...outputOptions(ANSWER_FORMATS), langOption()],
      Pictures: pictureOptions(),
      Limits: limitOptions(),
    },
    examples: [
      ["route board.txt --safe", "the fewest moves, never where a pawn could capture"],
      ["route 8/8/8/3r4/8/8/8/N7 --end h8", "a maze, past a rook"],
      ["route 8x8 --start d5 --end f3 --all", "every shortest way between two squares"],
      ["route board.txt b3 c5 e6", "is this route legal, and how far from the best?"],
      ["route board.txt b3 --hint", "how to go on after one move"],
    ],
  }).action(run);

function run(source: string, words: string[], flags: RouteFlags): Promise<void> {
  const output = outputOf(flags, ANSWER_FORMATS);
  const read = readBoard(source, { ...flags, route: true });
  const { notation, lang, stage } = flags;
  const board = asRouteBoard(read, rulesIn(flags, read, ROUTE_RULES));
  const options = { ...watchedLimitsOf(flags, "Searching"), notation, lang };
  const played = landings(readPlayed(words, board));
  if (flags.all) {
    if (words.length > 0)
      throw new InputError("conflict", "--all lists the shortest routes, and checks none: leave out the moves.");
    return presentAll({ board, options, limit: flags.limit }, routeOutput(output));
  }
  if (flags.hint) return presentHint(board, played, { ...options, stage }, output);
  return words.length > 0 ? presentRouteReport(board, played, options, output) : presentRoute(board, options, output);
}
