import { type Board, type Figure, InputError, type Limits } from "@knight/core";
import { answerRules, type Ruled, squaresOf, writingWords } from "@knight/core/internal";
import { decide } from "./answer-board.js";
import { findTour } from "./answer-tours.js";
import type { Subject } from "./questions.js";
import { briefly } from "./solution.js";

/** The subject, ready to write or draw. Throws InputError if there is nothing to show. */
export function figureOf(subject: Subject, limits: Limits = {}): Figure {
  const { board } = subject;
  const { rules: own }: Ruled<Board> = board;
  if (!("topic" in subject)) return { rules: own, ...subject };
  const decided = subject.topic === "tour" ? findTour(subject, briefly(limits)) : decide(board, briefly(limits));
  if (decided.status === "solved") {
    const rules = subject.topic === "tour" ? answerRules(board, decided.cells.length, subject.rules) : own;
    return { board, path: squaresOf(decided.cells, board), rules };
  }
  if (decided.status === "unknown") throw new InputError("impossible", (spoken) => writingWords(spoken).noAnswer());
  if (subject.topic === "tour") throw new InputError("impossible", "Nothing was written: there is no such tour.");
  return { board, rules: own, marked: decided.reason.squares };
}
