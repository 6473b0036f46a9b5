import { expect, test } from "vitest";
import { faultUnder, meetsEveryRule, moveId, movesOf } from "../../../test/any-rules.js";
import { ruleProblems } from "../../../test/rule-problems.js";
import { Budget } from "../../base/budget.js";
import { Random } from "../../base/random.js";
import { withinSteps } from "../../base/stint.js";
import { squaresOf } from "../../board/square.js";
import { parseSize, solve } from "../../index.js";
import { poseProblem } from "../../rules/pose.js";
import { foldingsOf, planOf } from "../folded-tours.js";
import { methodFor, searchTour } from "../methods.js";
import { tourFromAnyStart } from "./numbered-tours.js";

test("with no clue and no other method, the search decides `halves` and `magic` as plain enumeration does", () => {
  const frames = "2x3 2x4 2x5 3x3 3x4 4x2 4x3 2x6".split(" ").map(parseSize);
  const answers = { found: 0, refuted: 0 };
  const problems = [...ruleProblems(200, { seed: 11, mostSquares: 12, rulesEach: 4, frames })];
  for (const [at, { board, walks, rules: others }] of problems.entries()) {
    const rules = others.halves ? others : { ...others, magic: at % 2 ? "rows" : "columns" };
    const problem = poseProblem(board, rules);
    const plan = methodFor(problem) === "folded" && planOf(problem, new Budget());
    if (!plan || "status" in plan) continue;
    const context = JSON.stringify({ ...board, mask: board.mask?.join(""), rules });
    const forbidden = new Set(rules.forbid.map((move) => moveId(...move)));
    const isMet = (walk) => meetsEveryRule(board, walk, rules) && !movesOf(walk).some((move) => forbidden.has(move));
    const tours = foldingsOf(plan, new Budget()).flatMap(
      (folding) => tourFromAnyStart(folding, new Budget(), new Random(at)) ?? [],
    );
    expect(tours.length > 0, context).toBe(walks.some(isMet));
    for (const tour of tours)
      expect(faultUnder(board, squaresOf(plan.moves.cellsAt(tour), board), rules), context).toBeNull();
    answers[tours.length > 0 ? "found" : "refuted"]++;
  }
  expect(Math.min(answers.found, answers.refuted)).toBeGreaterThan(20);
});

// The first half would fill one side, and run between the two moves through the centre. Their ends there have one
// colour, and the side has an even number of squares.
test.each([
  ["8x9", { top: 36 }],
  ["5x16", { left: 40 }],
])("%s has no Bergholtian tour with the split %j, which is soon seen", (size, halves) => {
  const problem = poseProblem({ ...parseSize(size), mask: null, knight: null }, { symmetry: "bergholtian", halves });
  expect(withinSteps(new Budget(), 5e6, (stint) => searchTour(problem, stint))?.status).toBe("unsolvable");
});

test("a board too large for pencil marks is left to the other methods", () => {
  const rules = { symmetry: "quarter-turn", halves: { left: 700 }, seed: 1 };
  const board = { rows: 50, cols: 50, mask: null, knight: null };
  expect(faultUnder(board, solve(board, { ...rules, memoryMb: 16 }).path, rules)).toBeNull();
});
