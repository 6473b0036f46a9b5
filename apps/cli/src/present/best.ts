// Answers under `fewest`, `most` and `longest`, which have a value and may be cut short.
import { runInNewContext } from "node:vm";
import {
  type Board,
  type Progress,
  type Rules,
  type Score,
  type SolveOptions,
  type Square,
  solvePacked,
} from "@knight/core";
import { describeScore, reportWords, seeksBest, squaresOf } from "@knight/core/internal";
import { say } from "../io/status.js";
import { errorCode } from "../io/system-error.js";
import type { Look } from "../text/board-art.js";
import { drawFigure, namesOf, tourText } from "../text/verdicts.js";
import { paragraphs, wrapped } from "../text/words.js";
import { type AnswerOutput, present } from "./answer.js";

/** `solvePacked`, except that Ctrl-C ends a search for the best with the best so far. */
export function solveUntilInterrupted(board: Board, options: SolveOptions): ReturnType<typeof solvePacked> {
  if (!seeksBest(options)) return solvePacked(board, options);
  let latest: Progress | undefined;
  const onProgress = (progress: Progress): void => {
    latest = progress;
    options.onProgress?.(progress);
  };
  try {
    // No handler of a signal can run during synchronous work, but a script can be broken off.
    const solve = (): unknown => solvePacked(board, { ...options, onProgress });
    return runInNewContext("solve()", { solve }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if (errorCode(error) !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    const { cells, value, bound } = latest ?? {};
    return cells
      ? { status: "solved", cells, value, optimal: value === bound, bound }
      : { status: "unknown", limit: "cancelled" };
  }
}

/** `board` is the one to show. */
export async function presentBest(
  board: Board,
  cells: Uint32Array,
  score: Score,
  rules: Rules,
  output: AnswerOutput,
): Promise<void> {
  const { format, look } = output;
  const path = squaresOf(cells, board);
  const remark = describeScore(score, { ...rules, lang: look.lang });
  if (format !== "text" && format !== "json") say(remark);
  const text = (): string => bestText(board, path, rules, look, remark);
  try {
    await present({ json: { status: "solved", path, ...score }, text, figure: { board, path } }, output);
  } catch (error) {
    // It may have taken hours, and a search that was cut short does not repeat.
    if (errorCode(error) !== "EPIPE")
      say(`The path could not be written, so here it is:\n${namesOf(path, board, look).join(" ")}`);
    throw error;
  }
}

function bestText(board: Board, path: readonly Square[], rules: Rules, look: Look, remark: string): string {
  if (!board.knight) return tourText(board, path, false, look, rules, remark);
  const moves = wrapped(reportWords(look).moves(), namesOf(path, board, look));
  return paragraphs(look.paint("bold", remark), drawFigure({ board, path }, look), moves);
}
