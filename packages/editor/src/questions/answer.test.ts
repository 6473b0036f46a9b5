import { createBoard, DIFFICULTIES, grade, route } from "@knight/core";
import { expect, test } from "vitest";
import { answer } from "./answer.js";

const order = (kind, difficulty, rows = 8, timeoutMs = 60_000) =>
  answer({ topic: "puzzle", kind, size: { rows, cols: rows }, difficulty, seed: 1 }, { timeoutMs });

test.for(DIFFICULTIES)("an order for a puzzle that is %s is met, in both kinds", (difficulty) => {
  expect(grade(order("capture", difficulty).puzzle).difficulty).toBe(difficulty);
  for (const rows of [5, 8, 12]) {
    const { puzzle } = order("route", difficulty, rows);
    expect(puzzle).toMatchObject({ kind: "route", rows });
    expect(route(puzzle)).toMatchObject({ status: "solved", optimal: true });
  }
});

test("an order that cannot be met says so", () => {
  expect(order("route", "expert", 2, 50).failure).toBe("Found no expert route on a 2x2 board. Try another size.");
});

test.for([{ wrap: "both" }, { leaper: "zebra" }])("a tour under %o is judged by those moves", (rules) => {
  const side = rules.wrap ? 4 : 10;
  const { classification } = answer({ topic: "tour", board: createBoard({ rows: side, cols: side }), rules, seed: 1 });
  expect(classification).toMatch(/^A valid/);
});

test("a refusal is a finding", () => {
  expect(answer({ topic: "trace", board: createBoard() }).failure).toMatch(/knight/);
});

test("a tour that was asked to have magic rows is said to have them", () => {
  const question = { topic: "tour", board: createBoard({ rows: 4, cols: 6 }), rules: { magic: "rows" }, seed: 1 };
  expect(answer(question).classification).toMatch(/add up to 75.*1, 2, 3, 4/);
});
