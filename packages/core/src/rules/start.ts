import { type Square, sameSquare } from "../board/square.js";
import { unmetWords } from "../words/language.js";
import { conflict, expectVisited, nameOf } from "./problem.js";
import { faultOf, type Rule } from "./rule.js";

export const start: Rule<Square> = {
  form: { kind: "square" },
  help: "the first square: d5, or row and column as 3,3",
  pose(value, problem) {
    const square = expectVisited("start", value, problem);
    const { knight } = problem.board;
    if (!knight || sameSquare(square, knight)) return { start: square };
    const [given, own] = [nameOf(problem, square), nameOf(problem, knight)];
    throw conflict("start", `is ${given}, but a puzzle starts at its knight, on ${own}.`);
  },
  of: (problem) => problem.start,
  words: (square, problem) => ({ ends: `from ${nameOf(problem, square)}` }),
  isNumbered: false,
  isKeptBy: (square, { moved }) => sameSquare(moved(square), square),
  faults(square, tour, problem) {
    const [first] = tour;
    if (sameSquare(first, square)) return [];
    const facts = { isStart: true, square: nameOf(problem, first), wanted: nameOf(problem, square) };
    return [faultOf(tour, unmetWords(problem).wrongEnd(facts), [first, square], 1)];
  },
};
