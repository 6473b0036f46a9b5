import { describe, expect, test } from "vitest";
import { completions, LEAPS } from "../../../test/fill-in-oracle.js";
import { Random } from "../../base/random.js";
import { findHandIns } from "../../classroom/find.js";
import { answerOf, handInLink } from "../../classroom/hand-in.js";
import { classTable } from "../../classroom/table.js";
import { boardFromId, checkMove, generate, gradeGrid, gridHint, puzzleId, squareName } from "../../index.js";
import { gameAfter } from "../game.js";
import { levelWithoutSearch } from "./level.js";
import { GRID_FACT_KINDS } from "./types.js";

const PUZZLES = Object.keys(LEAPS).flatMap((leaper) =>
  [false, true].flatMap((closed) =>
    generate({ kind: "grid", size: "6x6", leaper, closed, count: 4, difficulty: "rising", seed: 3 }).map((puzzle) => {
      return { ...puzzle, complete: (grid) => completions(grid, LEAPS[leaper], closed) };
    }),
  ),
);
const withNumbers = (grid, turns) =>
  grid.map((line, row) => line.map((given, col) => turns.findLast(([r, c]) => r === row && c === col)?.[2] ?? given));

const numbrix = (...grid) => puzzleId({ board: grid, rules: { leaper: "wazir" } });
const SMALL = numbrix([1, 0, 3], [0, 0, 0], [7, 0, 9]);

test("the steps of a grade fill each grid, are its hints, and between them use every kind of fact", () => {
  const kinds = new Set(["search"]);
  for (const { id, solution, difficulty } of PUZZLES) {
    const graded = gradeGrid(id);
    expect(graded.difficulty).toBe(difficulty);
    const played = [];
    for (const { number, square, facts, difficulty: needed } of graded.steps) {
      expect(square).toEqual(solution[number - 1]);
      if (needed !== "easy" || played.length % 8 === 0) {
        const hint = gridHint(id, { played });
        expect(hint).toMatchObject({ status: "move", number, square, facts });
        expect(hint.stages.map(({ stage }) => stage)).toEqual(["look", "why", "move"]);
        // Where to look names the number or its square, and never both.
        const names = (text) => new RegExp(`\\b${text}\\b`).test(hint.stages[0].message);
        expect(names(number) && names(squareName(square, id))).toBe(false);
      }
      for (const { kind } of facts) kinds.add(kind);
      played.push([...square, number]);
    }
    expect(gridHint(id, { played }).status).toBe("finished");
  }
  expect([...kinds].sort()).toEqual(GRID_FACT_KINDS.toSorted());
});

test("a wrong number is found among later ones, and is no mistake once it is rubbed out", () => {
  let argued = 0;
  for (const { id, grid, solution, complete } of PUZZLES) {
    const number = solution.findIndex(([row, col]) => grid[row][col] === 0) + 1;
    for (const square of solution.filter((at) => at !== solution[number - 1] && !checkMove(id, [...at, number]))) {
      const later = solution
        .map((at, step) => [...at, step + 1])
        .findLast((turn) => {
          return !checkMove(id, turn, { played: [[...square, number]] });
        });
      const played = [[...square, number], later];
      const hint = gridHint(id, { played });
      expect(hint).toMatchObject({ status: "mistake", step: 1, number, square, better: solution[number - 1] });
      expect(complete(withNumbers(grid, [played[0]]))).toEqual([]);
      const forced = hint.facts.filter((fact) => fact.number).map((fact) => [...fact.squares[0], fact.number]);
      if (forced.length > 0) argued++;
      expect(gridHint(id, { played: [...played, [...square, 0]] }).status).toBe("move");
    }
  }
  expect(argued).toBeGreaterThan(5);
});

test("without a search, a grid with clues added, moved or taken away gets its true level or none", () => {
  const random = new Random("levels");
  const statuses = new Set();
  for (const { grid, rules, complete } of PUZZLES) {
    for (let round = 0; round < 6; round++) {
      const [row, col] = [random.below(6), random.below(6)];
      const changed = withNumbers(
        grid,
        grid[row][col] === 1 ? [] : [[row, col, random.below(2) * (2 + random.below(36))]],
      );
      const board = boardFromId(puzzleId({ board: changed, rules }));
      const [level, graded] = [levelWithoutSearch(board, {}), gradeGrid(board)];
      statuses.add(graded.status);
      if (level || graded.difficulty !== "expert") expect(level).toBe(graded.difficulty ?? null);
      if (level) expect(complete(changed)).toHaveLength(1);
    }
  }
  expect(statuses.size).toBe(3);
});

test("a hint in words, from numbers given by name", () => {
  expect(gridHint(SMALL).stages.map(({ message }) => message)).toEqual([
    "Look at 1, on a3. Where can 2 go?",
    "2 must be a move from both 1 and 3, and only one empty square is.",
    "Write 2 on b3.",
  ]);
  expect(gridHint(boardFromId(SMALL).clues, { played: ["b3=2"], leaper: "wazir" })).toMatchObject({
    number: 4,
    square: [1, 2],
  });
});

test("a grid with several completions, or none, has no level", () => {
  const open = numbrix([0, 0, 0], [0, 9, 0], [0, 0, 0]);
  expect(gradeGrid(open)).toEqual({ status: "not-unique" });
  const played = [];
  for (let hint = gridHint(open); hint.status !== "finished"; hint = gridHint(open, { played })) {
    if (played.length === 0) expect(hint.facts[0].kind).toBe("search");
    played.push([...hint.square, hint.number]);
  }
  expect(played).toHaveLength(8);
  for (const none of [numbrix([1, 0, 0], [0, 2, 0]), numbrix([2, 0, 2], [0, 0, 0]), numbrix([1, 0], [0, 99])]) {
    expect([gradeGrid(none).status, gridHint(none).status]).toEqual(["unsolvable", "unsolvable"]);
  }
});

describe("playing", () => {
  test.each([
    ["a3=2", [], "taken"],
    ["a2=3", [], "taken"],
    ["b3=4", ["b3=2"], "taken"],
    ["b2=2", [], "not-a-move"],
    ["b2=10", [], "no-such-number"],
    ["b2", [], "no-such-number"],
    ["a3=0", [], "given"],
    ["b2=0", [], "blank"],
    ["b2=5", [], undefined],
    ["b3=0", ["b3=2"], undefined],
  ])("%s after %j: %s", (turn, played, kind) => {
    expect(checkMove(SMALL, turn, { played })?.kind).toBe(kind);
  });

  test("a full grid is solved only if its clues join up too", () => {
    expect(gameAfter(boardFromId(numbrix([1, 2], [0, 3])), [[1, 0, 4]]).status).toBe("solved");
    expect(gameAfter(boardFromId(numbrix([1, 3, 2], [0, 5, 4])), [[1, 0, 6]]).status).toBe("stuck");
  });

  test("a hand-in carries the numbers that stand, and the class's table marks them", () => {
    const [{ id: capture, solution }] = generate({ pawns: 3 });
    const size = boardFromId(SMALL);
    const right = [
      [0, 1, 2],
      [2, 1, 6],
      [2, 1, 0],
      [1, 2, 4],
      [1, 1, 5],
      [1, 0, 6],
      [2, 1, 8],
    ];
    expect(answerOf(right, size)).toBe("b3=2.c2=4.b2=5.a2=6.b1=8");
    const answers = [answerOf(right, size), "b3=2.b1=6", "b2=2", "no", "b3"];
    const captures = answerOf(solution.slice(1), boardFromId(capture));
    const links = answers.map((answer, at) => {
      return handInLink({
        name: `P${at}`,
        ids: [capture, SMALL],
        moves: [at < 4 ? captures : `${captures}=3`, answer],
      });
    });
    const { pupils, puzzles } = classTable(findHandIns(`Done: ${links.join(". ")}.`).handIns);
    expect(pupils.map(({ marks }) => marks.map(({ outcome }) => outcome))).toEqual([
      ["solved", "solved"],
      ["solved", "unfinished"],
      ["solved", "illegal"],
      ["solved", "wrong claim"],
      ["illegal", "illegal"],
    ]);
    expect(puzzles[1].losingMove).toEqual({ played: [[0, 1, 2]], square: [2, 1, 6], better: [1, 0, 6], pupils: 1 });
  });
});
