import { grade, type Limits } from "@knight/core";
import { kindOf } from "@knight/core/internal";
import { levelOf } from "./level.js";
import type { Entry, Findings, LevelsQuestion } from "./questions.js";

export function answerLevels({ entries }: LevelsQuestion, limits: Limits): Findings {
  const hasLevel = ({ board }: Entry): boolean => board.knight !== null && levelOf(board, limits, grade) !== null;
  return { allHaveLevels: entries.filter(({ board }) => kindOf(board) === "capture").every(hasLevel) };
}
