import { GaveUpError, InputError, type Limits } from "@knight/core";
import { anyMaker, messageIn, outlook, solverOf } from "@knight/core/internal";
import * as say from "../say.js";
import { answerBoard } from "./answer-board.js";
import { answerHint, answerRest } from "./answer-hint.js";
import { answerLevels } from "./answer-level.js";
import { answerOrder } from "./answer-order.js";
import { answerTour, answerTourCount } from "./answer-tours.js";
import type { Findings, Question } from "./questions.js";
import { briefly } from "./solution.js";

const MEMORY_MB = 1024;

/** Puts a question to core. It may take long, so it belongs on a worker. A refusal is a finding too. */
export function answer(question: Question, limits: Limits = {}): Findings {
  try {
    return findOut(question, { memoryMb: MEMORY_MB, ...limits });
  } catch (error) {
    if (error instanceof InputError || error instanceof GaveUpError)
      return { failure: messageIn({ lang: say.lang }, error) };
    throw error;
  }
}

function findOut(question: Question, limits: Limits): Findings {
  switch (question.topic) {
    case "hint":
      return answerHint(question, limits);
    case "rest":
      return answerRest(question, limits);
    case "levels":
      return answerLevels(question, limits, (board) => solverOf(board).grade);
    case "puzzle":
      return answerOrder(question, limits, anyMaker);
    case "tour":
      return answerTour(question, limits);
    case "tour-count":
      return answerTourCount(question, limits);
    case "outlook":
      return { outlook: outlook(question.board, question.path, { ...briefly(limits), ...question.rules }) };
    default:
      return answerBoard(question, limits);
  }
}
