import type { Board, ExplainOptions, HintStage, Turn } from "@knight/core";
import { boardToShow, gameAfter, HINT_STAGES, type Ruled, solverOf } from "@knight/core/internal";
import { Option } from "commander";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { drawFigure } from "../text/verdicts.js";
import { paragraphs } from "../text/words.js";
import { type AnswerOutput, present, presentFailure } from "./answer.js";

export interface StageFlags {
  readonly stage?: HintStage["stage"];
}

export const stageOption = (): Option =>
  new Option("--stage <stage>", "give only where to look, why, or the move").choices(HINT_STAGES);

/** A hint at a puzzle of any kind, whole or one stage of it. */
export async function presentHint(
  board: Ruled<Board>,
  played: readonly Turn[],
  { stage: wanted, ...options }: ExplainOptions & StageFlags,
  output: AnswerOutput,
): Promise<void> {
  const answer = solverOf(board).hint(board, { ...options, played });
  if (answer.status === "unsolvable" || answer.status === "unknown")
    return presentFailure(boardToShow(board), answer, output);

  if (answer.status === "mistake") raiseExitStatus(EXIT.no);
  const { path, numbers: grid } = gameAfter(board, played);
  const stage = answer.status === "finished" ? undefined : answer.stages.find((part) => part.stage === wanted);
  const marked = stage?.squares ?? (answer.status === "finished" ? [] : [answer.square]);
  const figure = { board, ...(grid ? { grid, rules: board.rules } : { path }), marked, arrows: stage?.moves };
  const json = stage ? { status: answer.status, ...stage } : answer;
  await present({ json, text: () => paragraphs(json.message, drawFigure(figure, output.look)), figure }, output);
}
