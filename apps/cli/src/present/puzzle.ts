// What can be said of a puzzle beyond its verdict: its level, or how to mend it.
import {
  type Board,
  type ExplainOptions,
  type Grade,
  type GridGrade,
  type Square,
  suggest,
  type Unsolvable,
} from "@knight/core";
import { boardToShow, reportWords, solverOf } from "@knight/core/internal";
import { EXIT, raiseExitStatus } from "../exit-status.js";
import { note } from "../io/status.js";
import { gradeText, solutionText, suggestionsText, unsolvableText } from "../text/verdicts.js";
import { type AnswerOutput, present, presentFailure } from "./answer.js";

export interface PosedPuzzle {
  readonly board: Board;
  readonly options: ExplainOptions;
  readonly explain: boolean;
}

/** Grading that nobody asked for is tried only on puzzles that a person might solve, and briefly. */
const UNASKED_GRADING = { maxSquares: 256, timeoutMs: 500 };
const SUGGEST_TIMEOUT_MS = 10_000;

export function presentGraded(puzzle: PosedPuzzle, path: Square[], output: AnswerOutput): Promise<void> {
  const { options, explain } = puzzle;
  const { look } = output;
  const board = boardToShow(puzzle.board);
  const grade = (limits: ExplainOptions): AnyGrade => solverOf(puzzle.board).grade?.(puzzle.board, limits);
  const graded = explain ? grade(options) : output.format === "text" ? gradeBriefly(grade, path) : undefined;
  const level = graded?.status === "graded" && { difficulty: graded.difficulty, steps: graded.steps };
  const text = (): string => solutionText(board, path, look) + (graded ? `\n${gradeText(graded, explain, look)}` : "");
  return present({ json: { status: "solved", path, ...level }, text, figure: { board, path } }, output);
}

type AnyGrade = Grade | GridGrade | undefined;

function gradeBriefly(grade: (limits: ExplainOptions) => AnyGrade, path: readonly Square[]): AnyGrade {
  if (path.length === 1 || path.length > UNASKED_GRADING.maxSquares) return undefined;
  const graded = grade({ timeoutMs: UNASKED_GRADING.timeoutMs });
  return graded?.status === "unknown" ? undefined : graded;
}

export function presentSuggestions(puzzle: PosedPuzzle, verdict: Unsolvable, output: AnswerOutput): Promise<void> {
  const { board, options, explain } = puzzle;
  const { look } = output;
  const suggested = suggest(board, { ...options, timeoutMs: options.timeoutMs ?? SUGGEST_TIMEOUT_MS });
  if (suggested.status !== "unsolvable") {
    note(reportWords(look).noSuggestions(), look);
    return presentFailure(board, verdict, output, explain);
  }
  const text = (): string =>
    `${unsolvableText(board, suggested.reason, explain, look)}\n${suggestionsText(board, suggested, look)}`;
  const figure = { board, path: suggested.best.path, marked: suggested.fixes.map(({ square }) => square) };
  raiseExitStatus(EXIT.no);
  return present({ json: suggested, text, figure }, output);
}
