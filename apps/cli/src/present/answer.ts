import { statSync } from "node:fs";
import type { Board, Figure, Unknown, Unsolvable } from "@knight/core";
import { answerFields, answerRules, reportWords, rulesLine } from "@knight/core/internal";
import { exitStatusOf, raiseExitStatus } from "../exit-status.js";
import type { Output } from "../flags/output.js";
import { FIGURE_FORMATS, type FigureFormat, isPicture, renderFigures } from "../io/export.js";
import { say } from "../io/status.js";
import { isDrawable } from "../text/board-art.js";
import { jsonLine } from "../text/json-line.js";
import { unpainted } from "../text/style.js";
import { gaveUpText, unsolvableText } from "../text/verdicts.js";

export type AnswerFormat = "text" | FigureFormat;
export const ANSWER_FORMATS: readonly AnswerFormat[] = ["text", ...FIGURE_FORMATS];

export type AnswerOutput = Output<AnswerFormat>;

/** In a file, or too large to draw, a tour's text is the bare grid. */
export function tourOutput(output: AnswerOutput, board: Board): AnswerOutput {
  const isBare = output.format === "text" && (output.file !== undefined || !isDrawable(board));
  return isBare ? { ...output, format: "grid" } : output;
}

/** One result, in each of the ways that it can be asked for. */
export interface Answer {
  readonly json: object;
  readonly text: () => string;
  readonly figure: Figure;
}

export async function present({ json, text, figure }: Answer, output: AnswerOutput): Promise<void> {
  const { format, title, picture } = output;
  const { board, path } = figure;
  const rules = path && answerRules(board, path.length, output.rules);
  if (format === "json")
    output.send(jsonLine({ ...json, ...("path" in json && answerFields(board, rules, output.showing.isBare)) }));
  else if (format === "text") output.send(text() + (rules ? `\n${rulesLine(rules, board)}` : ""));
  else output.send(await renderFigures([{ ...figure, title, rules }], format, { ...picture, ...output.showing }));
}

/**
 * Presents an answer with no path. Where the format has no room for the reason, that goes to standard error, and
 * only a picture of the guilty squares is written.
 */
export async function presentFailure(
  board: Board,
  verdict: Unsolvable | Unknown,
  output: AnswerOutput,
  explain = false,
): Promise<void> {
  if (verdict.status === "unknown") return presentGaveUp(verdict, output);
  const { format, look } = output;
  raiseExitStatus(exitStatusOf(verdict.status));
  const inReport = format === "json" || (format === "text" && output.file === undefined);
  if (!inReport) say(`${reportWords(look).unsolvable()} ${verdict.reason.message}`);
  if (inReport || format === "text" || isPicture(format)) {
    const text = (): string => unsolvableText(board, verdict.reason, explain, look);
    await present({ json: verdict, text, figure: { board, marked: verdict.reason.squares } }, output);
  }
}

/** Giving up is no result, so it never replaces what a file holds. JSON says so in a file that is new or empty. */
export function presentGaveUp(verdict: Unknown, output: Output<string>, why?: string): void {
  const { format, file, look } = output;
  raiseExitStatus(exitStatusOf(verdict.status));
  const isKept = file !== undefined && holdsAnything(file);
  if (format === "json" && !isKept) output.send(jsonLine(verdict));
  else if (format === "text" && file === undefined) output.send(gaveUpText(verdict.limit, look, why));
  else {
    const words = gaveUpText(verdict.limit, { ...look, paint: unpainted }, why).trimEnd();
    say(isKept ? `${words} ${reportWords(look).fileKept({ file })}` : words);
  }
}

export function holdsAnything(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found?.isFile() === true && found.size > 0;
}
