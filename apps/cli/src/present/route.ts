// What can be said of a route puzzle: its fewest moves, or how good a pupil's route is.
import { type Board, checkRoute, type RouteOptions, route, type Square } from "@knight/core";
import { reportWords } from "@knight/core/internal";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { note } from "../io/status.js";
import { drawFigure, namesOf } from "../text/verdicts.js";
import { paragraphs, wrapped } from "../text/words.js";
import { type AnswerOutput, present, presentFailure } from "./answer.js";

/** In a file, a route's text is one that reads back. */
export function routeOutput(output: AnswerOutput): AnswerOutput {
  return output.format === "text" && output.file ? { ...output, format: "diagram" } : output;
}

export async function presentRoute(board: Board, options: RouteOptions, target: AnswerOutput): Promise<void> {
  const answer = route(board, options);
  if (answer.status !== "solved") return presentFailure(board, answer, target);
  const output = routeOutput(target);
  const { look, format } = output;
  const figure = { board, path: answer.path };
  const words = reportWords(look);
  const doubt = answer.optimal ? null : words.bestFound({ count: answer.moves, atLeast: answer.atLeast });
  if (doubt && format !== "text" && format !== "json") note(`${words.notProved()} ${doubt}`, look);
  const headline = doubt
    ? `${look.paint("doubtful", words.notProved())} ${doubt}`
    : `${look.paint("good", words.solved())} ${words.inMoves({ count: answer.moves })}`;
  const text = (): string =>
    paragraphs(headline, drawFigure(figure, look), wrapped(words.moves(), namesOf(answer.path, board, look)));
  await present({ json: answer, text, figure }, output);
}

/** A route that is valid but long has still solved the puzzle. */
export async function presentRouteReport(
  board: Board,
  played: readonly Square[],
  options: RouteOptions,
  output: AnswerOutput,
): Promise<void> {
  const report = checkRoute(board, played, options);
  if (report.status === "unknown") return presentFailure(board, report, output);
  const { valid, fault, slip, path, message } = report;
  if (!valid) raiseExitStatus(EXIT.no);
  const figure = { board, path, marked: fault?.squares ?? (slip ? [slip.square] : []) };
  const lead = valid ? "" : `${output.look.paint("bad", reportWords(output.look).notValid())} `;
  const text = (): string => paragraphs(lead + message, drawFigure(figure, output.look));
  await present({ json: report, text, figure }, output);
}
