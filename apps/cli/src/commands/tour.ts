import type { Square } from "@knight/core";
import { boardToShow, RULE_NAMES, scoreOf, squaresOf } from "@knight/core/internal";
import { type Command, Option } from "commander";
import { limitOptions } from "../flags/limits.js";
import { outputOf, outputOptions, pictureOptions, underRules } from "../flags/output.js";
import { type ProofFlags, proofOption, proofWriter } from "../flags/proof.js";
import { ruleOptions } from "../flags/rules.js";
import { type SearchFlags, seedOption, solveOptionsOf } from "../flags/search.js";
import { boardArgument, readBoard, sourceOptions } from "../flags/source.js";
import { wholeNumber } from "../flags/values.js";
import { type AllFlags, allOptions, presentAll } from "../present/all.js";
import { ANSWER_FORMATS, present, presentFailure, tourOutput } from "../present/answer.js";
import { presentBest, solveUntilInterrupted } from "../present/best.js";
import { streamPath } from "../present/packed.js";
import { tourText } from "../text/verdicts.js";
import { defineCommand } from "./define.js";

interface TourFlags extends SearchFlags, AllFlags, ProofFlags {
  readonly explain?: boolean;
  readonly scramble?: boolean;
  readonly sample?: number;
}

export const tourCommand = (): Command =>
  defineCommand({
    name: "tour",
    summary: "find a tour of a rectangle or any other shape",
    arguments: [boardArgument("<board>")],
    options: {
      Options: [
        ...allOptions(),
        new Option("--sample <N>", "N tours, each drawn fairly from all that there are")
          .argParser(wholeNumber(1))
          .conflicts(["all", "limit", "scramble"]),
        seedOption(),
        new Option("--scramble", "hide the repeated blocks of a large rectangle's tour").conflicts(["all", "limit"]),
        new Option("--explain", "if there is none, list every forced move"),
        proofOption(),
      ],
      Rules: ruleOptions(RULE_NAMES),
      Input: sourceOptions(),
      Output: outputOptions(ANSWER_FORMATS),
      Pictures: pictureOptions(),
      Limits: limitOptions(),
    },
    examples: [
      ["tour 8x8 --closed", "a closed tour of the chessboard"],
      ["tour 8x8 --symmetry half-turn -o tour.png", "a symmetric one, as a picture"],
      ["tour 5x5 --start a1 --all --limit 3", "the first three from a corner"],
      ["tour 6x8 --closed --sample 3", "three, drawn fairly from all 55,488,142"],
      ["tour 10x10 --leaper giraffe --closed", "another piece"],
      ["tour 4x8 --wrap columns --require h1-a3", "on a cylinder, through a given move"],
      ["tour 8x8 --closed --most 90", "the most right angles"],
      ["tour 8x8 --longest --uncrossed", "the longest path that never crosses itself"],
      ["tour 60x60 --scramble -o tour.png", "a large one with no visible blocks"],
      ["tour 10000x10000 --closed -o tour.txt", "a hundred million squares"],
    ],
  }).action(run);

async function run(source: string, flags: TourFlags): Promise<void> {
  const target = outputOf(flags, ANSWER_FORMATS);
  const board = readBoard(source, flags);
  const options = solveOptionsOf(flags, board);
  const output = underRules(target, board, options);
  const inHalves = Boolean(options.symmetry ?? options.indian ?? options.halves);
  const text = (path: Square[], index = 0): string =>
    (index > 0 ? "\n" : "") + tourText(board, path, inHalves, output.look, options);
  const forTours = tourOutput(output, board);
  const { limit, sample: draws, explain } = flags;
  if (flags.all || draws) return presentAll({ board, options, limit, draws, explain, text }, forTours);

  const writeProof = proofWriter(flags, source, board, options);
  const verdict = solveUntilInterrupted(board, { ...options, scramble: flags.scramble });
  writeProof(verdict);
  if (verdict.status !== "solved") return presentFailure(boardToShow(board), verdict, output, explain);
  const score = scoreOf(verdict);
  if (score) return presentBest(board, verdict.cells, score, options, forTours);
  if (await streamPath(board, verdict.cells, forTours)) return;
  const path = squaresOf(verdict.cells, board);
  await present({ json: { status: "solved", path }, text: () => text(path), figure: { board, path } }, forTours);
}
