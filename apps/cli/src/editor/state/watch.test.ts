import { traceRecursion } from "@knight/core";
import { expect, test } from "vitest";
import { FOUR_PAWNS } from "../../../test/boards.js";
import { ESC, editorOn, settled, type } from "../../../test/editor.js";
import { squaresAt } from "./drawing.js";
import { reduce } from "./reducer.js";
import { momentOf, tickMs } from "./watch.js";

const pathOf = (state) => squaresAt(momentOf(state).path, state.board);

test("steps through the solution, and stops at both ends", async () => {
  const state = await settled(type(editorOn(FOUR_PAWNS), "w"));
  expect(pathOf(type(state, "hlllh")).join(" ")).toBe("7,0 6,2 4,3");
  expect(pathOf(type(state, `${ESC}[Flh`))).toHaveLength(4);
});

test("steps that are asked for before the answer comes are not lost", async () => {
  expect(pathOf(await settled(type(editorOn(FOUR_PAWNS), "wll")))).toHaveLength(3);
});

test("each step of the recursion shows the stack that core reports", async () => {
  let state = await settled(type(editorOn(FOUR_PAWNS), "wr"));
  const steps = [...traceRecursion(state.board)].slice(0, -1);
  expect(steps.map(({ kind }) => kind)).toContain("backtrack");
  for (const { kind, path } of steps) {
    state = type(state, "l");
    expect([pathOf(state), momentOf(state).undone !== null]).toEqual([path, kind === "backtrack"]);
  }
});

test("the film runs to its end, at the chosen speed, and then from the start again", async () => {
  let state = await settled(type(editorOn(FOUR_PAWNS), "w "));
  expect([tickMs(state), tickMs(type(state, "+")), tickMs(type(state, "?"))]).toEqual([500, 200, null]);
  while (tickMs(state)) state = reduce(state, { type: "tick" });
  expect(pathOf(state)).toHaveLength(5);
  expect(type(state, " ").watch).toMatchObject({ running: true, step: 0 });
});

test("the view follows the knight when the film comes late, starts again or is changed", async () => {
  const atEnd = await settled(type(editorOn(FOUR_PAWNS), `w${ESC}[F`));
  expect(atEnd.cursor).toEqual([3, 0]);
  expect(type(atEnd, " ").cursor).toEqual([7, 0]);
  expect((await settled(type(atEnd, "r"))).cursor).toEqual([7, 0]);
});
