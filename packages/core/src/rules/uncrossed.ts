import { expectBoolean } from "../base/expect.js";
import { crossingsOf } from "../board/crossing.js";
import { type Move, moveName } from "../board/movement.js";
import { cellOf, isOnBoard, type Square } from "../board/square.js";
import { unmetWords } from "../words/language.js";
import { keepsDrawings } from "./drawn.js";
import { faultOf, type Rule } from "./rule.js";

export const uncrossed: Rule<boolean> = {
  form: { kind: "switch" },
  help: "no two moves cross",
  pose: (value) => ({ uncrossed: expectBoolean("uncrossed", value) }),
  of: (problem) => problem.uncrossed,
  words: () => ({ kind: "uncrossed" }),
  isNumbered: false,
  isKeptBy: (_, turn, problem) => keepsDrawings(turn, problem),
  /** Only the first crossing is named. */
  faults(_, tour, problem) {
    const { board, closed, notation } = problem;
    const made = new Map<number, [Move, Square][]>();
    const leaving = (square: Square): [Move, Square][] =>
      (isOnBoard(square, board) && made.get(cellOf(square, board))) || [];
    for (let step = 1; step < tour.length + Number(closed); step++) {
      const move: Move = [tour[step - 1], tour[step % tour.length]];
      for (const [earlier] of crossingsOf(problem, move, leaving)) {
        const message = unmetWords(problem).crosses({
          move: moveName(move, board, notation),
          earlier: moveName(earlier, board, notation),
        });
        return [faultOf(tour, message, [...move, ...earlier], Math.min(step + 1, tour.length))];
      }
      made.set(cellOf(move[0], board), [[move, move[1]]]);
    }
    return [];
  },
};
