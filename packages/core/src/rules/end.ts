import { type Square, sameSquare } from "../board/square.js";
import { unmetWords } from "../words/language.js";
import { conflict, expectVisited, nameOf } from "./problem.js";
import { faultOf, type Rule } from "./rule.js";

export const end: Rule<Square> = {
  form: { kind: "square" },
  help: "the last square",
  pose(value, problem) {
    const square = expectVisited("end", value, problem);
    if (!problem.start || !sameSquare(problem.start, square) || problem.squares === 1) return { end: square };
    const advice = "For a path that comes back, use `closed`.";
    throw conflict("end", `is ${nameOf(problem, square)}, where the path starts. ${advice}`);
  },
  of: (problem) => problem.end,
  words: (square, problem) => ({ ends: `ending on ${nameOf(problem, square)}` }),
  isNumbered: false,
  isKeptBy: (square, { moved }) => sameSquare(moved(square), square),
  faults(square, tour, problem) {
    const last = tour[tour.length - 1];
    if (sameSquare(last, square)) return [];
    const facts = { isStart: false, square: nameOf(problem, last), wanted: nameOf(problem, square) };
    return [faultOf(tour, unmetWords(problem).wrongEnd(facts), [last, square])];
  },
};
