import { type Board, hint, parseSquare, type Square } from "@knight/core";
import { sameSquare } from "@knight/core/internal";
import { Argument, type Command } from "commander";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { type LimitFlags, limitOptions, watchedLimitsOf } from "../flags/limits.js";
import { type OutputFlags, outputOf, outputOptions, REPORT_FORMATS } from "../flags/output.js";
import { boardArgument, readBoard, type SourceFlags, sourceOptions } from "../flags/source.js";
import { present, presentFailure } from "../present/answer.js";
import { drawFigure } from "../text/verdicts.js";
import { paragraphs } from "../text/words.js";
import { defineCommand } from "./define.js";

export const hintCommand = (): Command =>
  defineCommand({
    name: "hint",
    summary: "give the next capture, or the one that lost the puzzle",
    arguments: [boardArgument("<board>"), new Argument("[captures...]", "the captures made so far, in order")],
    options: { Input: sourceOptions(), Output: outputOptions(REPORT_FORMATS), Limits: limitOptions() },
    examples: [
      ["hint board.txt", "how to begin"],
      ["hint board.txt c2 d4", "how to go on after two captures"],
    ],
  }).action(run);

async function run(source: string, captures: string[], flags: SourceFlags & LimitFlags & OutputFlags): Promise<void> {
  const output = outputOf(flags, REPORT_FORMATS);
  const board = readBoard(source, flags);
  const played = readCaptures(captures, board);
  const answer = hint(board, { ...watchedLimitsOf(flags, "Searching"), played, notation: flags.notation });
  if (answer.status === "unsolvable" || answer.status === "unknown") return presentFailure(board, answer, output);

  if (answer.status === "mistake") raiseExitStatus(EXIT.no);
  const path = board.knight ? [board.knight, ...played] : played;
  const figure = { board, path, marked: answer.status === "finished" ? [] : [answer.square] };
  await present(
    { json: answer, text: () => paragraphs(answer.message, drawFigure(figure, output.look)), figure },
    output,
  );
}

/** A row and a column, or any other word: brackets and separators are left out. */
const SQUARE_NAME = /(?:(?<!\w)-)?[\d.]+ *, *-?[\d.]+|[^\s,()[\]-]+/g;

/** They may be quoted together, as `knight solve` lists them. */
function readCaptures(words: readonly string[], board: Board): Square[] {
  const names = words.join(" ").match(SQUARE_NAME) ?? [];
  const squares = names.map((name) => parseSquare(name, board));
  return board.knight && squares.length > 0 && sameSquare(squares[0], board.knight) ? squares.slice(1) : squares;
}
