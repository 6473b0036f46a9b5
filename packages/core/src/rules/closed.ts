import { expectBoolean } from "../base/expect.js";
import { isForbidden, isMove } from "../board/movement.js";
import { checkWords, termWords, unmetWords } from "../words/language.js";
import { nameOf } from "./problem.js";
import { faultOf, type Rule } from "./rule.js";

export const closed: Rule<boolean> = {
  form: { kind: "switch" },
  help: "the last square is a move from the first",
  pose: (value) => ({ closed: expectBoolean("closed", value) }),
  of: (problem) => problem.closed,
  words: () => ({ kind: "closed" }),
  isNumbered: false,
  isKeptBy: () => true,
  faults(_, tour, problem) {
    const { movement, board } = problem;
    const ends = [tour[tour.length - 1], tour[0]] as const;
    if (isMove(movement, board, ...ends)) return [];
    const [last, first] = ends.map((square) => nameOf(problem, square));
    const fault = isForbidden(movement, ...ends)
      ? checkWords(problem).forbidden()
      : termWords(problem).noMoveOf({ piece: movement.piece.name });
    return [faultOf(tour, unmetWords(problem).notClosed({ last, first, fault }), [...ends])];
  },
};
