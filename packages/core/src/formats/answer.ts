// What is saved with the answer to a question, so that it can be checked later.

import { type Board, boardToShow, squareCount } from "../board/board.js";
import { isFlatKnight, poseMovement } from "../board/movement.js";
import { puzzleId } from "../puzzle/id.js";
import { JUDGED_RULES, type Rules } from "../rules/names.js";
import { rulesToSave, VERSION } from "./heading/rule-text.js";

/** The rules that a path of so many steps is checked by. A plain knight's whole tour needs none, and stays bare. */
export function answerRules(board: Board, steps: number, rules: Rules = {}): Rules | undefined {
  const { leaper, wrap } = rules;
  const isPlain = steps >= squareCount(board) && isFlatKnight(poseMovement(board, { leaper, wrap }));
  if (isPlain || board.kind === "route") return undefined;
  return rulesToSave(boardToShow(board), Object.fromEntries(JUDGED_RULES.map((name) => [name, rules[name]])));
}

/**
 * What an answer's JSON needs beside its path, to be checked later: its rules, and a board that the path does not show.
 * If it `isBare`, for one who knows the question, a plain capture puzzle's has nothing more.
 */
export function answerFields(board: Board, rules: Rules | undefined, isBare = false): object {
  const { rows, cols, knight, mask, kind } = board;
  if (isBare && knight && !kind && !rules) return {};
  return {
    ...(rules && { version: VERSION, rows, cols, rules }),
    ...((knight || mask || rules?.longest) && { board: puzzleId(boardToShow(board)) }),
  };
}
