import { type Findings, type Question, sameQuestion } from "../analysis/questions.js";
import { isBlank, pawnCount } from "./drawing.js";
import type { State } from "./state.js";
import { tourQuestion } from "./tours.js";

export interface Agenda {
  /** What is known about the board as it is now. */
  readonly known: Findings;
  /** The most pressing question that has no answer yet. */
  readonly next: Question | null;
}

/** An answer counts only while the state still asks its very question, so a stale one cannot be shown. */
export function agendaOf(state: State): Agenda {
  const known: Findings = {};
  let next = state.errands.at(0) ?? null;
  for (const question of questionsOf(state, known)) {
    const answer = state.answers[question.topic];
    if (answer && sameQuestion(answer.question, question)) Object.assign(known, answer.findings);
    else next ??= question;
  }
  return { known, next };
}

/** What the screen needs, most pressing first. `known` grows between questions. */
function* questionsOf(state: State, known: Findings): Generator<Question> {
  const { mode, board, play, watch } = state;
  if (mode === "tours") yield tourQuestion(state);
  if (isBlank(board)) return;
  if (mode === "edit") yield* questionsOfEdit(state, known);
  if (mode === "watch") yield { topic: watch.recursion ? "trace" : "verdict", board };
  if (mode === "play" && board.knight) {
    if (play.wantsHint) yield { topic: "hint", board, played: play.played };
    yield { topic: "grade", board };
  }
}

function* questionsOfEdit({ board, overlay, countsAll }: State, known: Findings): Generator<Question> {
  yield { topic: "verdict", board };
  if (overlay === "starts") yield { topic: "starts", board };
  if (overlay === "fixes" && board.knight && known.verdict?.status === "unsolvable") yield { topic: "fixes", board };
  if (known.verdict?.status !== "solved" || pawnCount(board) === 0) return;
  yield { topic: "count", board };
  const { count } = known;
  if (count?.status === "counted" && count.count === 1n && board.knight) yield { topic: "grade", board };
  if (count && count.status !== "counted" && countsAll) yield { topic: "full-count", board };
}
