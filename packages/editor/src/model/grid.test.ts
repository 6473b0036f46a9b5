import { boardFromId, generate, puzzleId } from "@knight/core";
import { expect, test } from "vitest";
import { after, at, moved, settled, shown } from "../testing.js";
import { hintOf } from "../view/hint.js";
import { describePosition, describeSquare } from "../view/speech.js";
import { ruleOf, statusOf } from "../view/status.js";
import { agendaOf } from "./agenda.js";
import { createModel } from "./model.js";
import { penOf } from "./pen.js";
import { idOf, resultOf } from "./results.js";

/** Its one completion snakes down the rows: b3=2 a2=6 b2=5 c2=4 b1=8. */
const ID = puzzleId({
  board: [
    [1, 0, 3],
    [0, 0, 0],
    [7, 0, 9],
  ],
  rules: { leaper: "wazir" },
});
const open = (options = {}, id = ID) =>
  settled(createModel({ mode: "play", entries: [{ board: boardFromId(id) }], ...options }));
const HINT = { type: "hint" };

test("taps write the missing numbers in turn, passing over the clues", () => {
  expect(ruleOf(open().board)).toBe("Fill in the numbers from 1 to 9. Each number shares a side with the one before.");
  expect(statusOf(open()).headline).toBe("Place 2");
  const done = moved(open(), "b3 c2 b2 a2 b1");
  expect(statusOf(done)).toMatchObject({ headline: "Solved", tone: "good" });
  expect(resultOf(done, done.board).status).toBe("solved");
  expect(shown(done, ({ ground }) => ground === "given")).toEqual(["a3", "c3", "a1", "c1"]);
});

test("a tap on a number goes on from it, and a second tap goes back", () => {
  expect(penOf(moved(open(), "a1"))).toEqual({ number: 8, step: 1 });
  expect(penOf(moved(open(), "c1"))).toEqual({ number: 8, step: -1 });
  const back = moved(open({ showsMoves: true }), "a1 a1");
  expect(shown(back, ({ mark }) => mark === "move")).toEqual(["a2", "b1"]);
  expect(shown(back, ({ mark }) => mark === "pen")).toEqual(["a1"]);
  expect(moved(back, "a2 b2 c2 b3").play.played.map((turn) => turn[2])).toEqual([6, 5, 4, 2]);
  expect(statusOf(moved(back, "a2 b2 c2 b3")).headline).toBe("Place 8");
});

test("any missing number can be taken, written, rubbed out and undone", () => {
  const five = after(open(), { type: "take-pen", number: 5 });
  expect(penOf(after(five, { type: "turn-pen", by: 1 }, { type: "turn-pen", by: 1 })).number).toBe(8);
  const written = moved(five, "b1");
  const rubbed = after(written, { type: "rub-out" });
  expect([shown(written, ({ number }) => number === 5), shown(rubbed, ({ number }) => number === 5)]).toEqual([
    ["b1"],
    [],
  ]);
  expect(penOf(rubbed).number).toBe(5);
  expect(after(rubbed, { type: "take-back" }).play.played).toEqual(written.play.played);
  expect(penOf(after(written, { type: "take-back" })).number).toBe(5);
  expect(after(five, { type: "rub-out", square: at(five, "a3") }).note.text).toBe("1, on a3, is given.");
  expect(after(five, { type: "take-pen", number: 3 }).note.text).toBe("3 is on c3 already.");
  expect(moved(open(), "b2").note).toMatchObject({ text: "2 must be a move from 1, which is on a3.", refused: [1, 1] });
});

test("the last stage of a hint hands over its number, and each hint is charged once", () => {
  const [{ id, grid }] = generate({ kind: "grid", size: "6x6", difficulty: "expert", seed: 1 });
  let model = open({ showsLevel: true }, id);
  expect(agendaOf(model).known.difficulty).toBeUndefined();
  while (statusOf(model).tone !== "good") {
    model = after(model, HINT, HINT, HINT, HINT);
    model = after(model, { type: "move", square: hintOf(model).squares[0] });
    expect(model.note).toBeNull();
  }
  expect(agendaOf(model).known.difficulty).toBe("expert");
  expect(resultOf(model, model.board).hints).toBe(3 * grid.flat().filter((number) => number === 0).length);
});

test("a hint that asks where a number goes hands it over at once, and one that asks for a square's number does not", () => {
  const [{ id }] = generate({ kind: "grid", size: "6x6", difficulty: "expert", seed: 1 });
  const asked = new Set();
  for (let model = open({}, id); statusOf(model).tone !== "good"; ) {
    const hinted = after(model, HINT);
    const [, number] = /Where can (\d+) go/.exec(hintOf(hinted).text) ?? [];
    const unhinted = penOf({ ...model, play: { ...model.play, pen: undefined } });
    expect(penOf(hinted).number).toBe(number ? Number(number) : unhinted.number);
    asked.add(number ? "where" : "which");
    model = after(hinted, HINT, HINT);
    model = after(model, { type: "move", square: hintOf(model).squares[0] });
  }
  expect(asked.size).toBe(2);
});

test("a restart is taken back like a move, until the next one", () => {
  const begun = moved(open(), "b3 c2 b2");
  const restarted = after(begun, { type: "restart" });
  expect(restarted.play.played).toEqual([]);
  expect(after(restarted, HINT, { type: "take-back" }).play.played).toEqual(begun.play.played);
  expect(after(moved(restarted, "b3"), { type: "take-back" }, { type: "take-back" }).play.played).toEqual([]);
});

test("a claim that it cannot be done puts the hint away", () => {
  const id = puzzleId({ board: [[1, 0, 0, 3]], rules: { leaper: "wazir" } });
  const claimed = after(open({}, id), HINT, { type: "claim-impossible" });
  expect([statusOf(claimed).tone, hintOf(claimed)]).toEqual(["good", null]);
});

test("a wrong number is named by a hint, or unasked once nothing can be joined on", () => {
  const wrong = moved(open(), "a1 a1 b1");
  expect(hintOf(after(wrong, HINT)).text).toBe("Look again at 6, on b1.");
  expect(after(wrong, { type: "claim-impossible" }).note.text).toMatch(/^Not from here/);
  const stuck = moved(wrong, "b2 c2 b3");
  expect(statusOf(stuck)).toMatchObject({ headline: "Stuck", text: "No number can be joined on. 6, on b1, is wrong." });
  expect(shown(stuck, ({ mark }) => mark === "guilty")).toEqual(["b1"]);
});

test("a game goes on from its stored turns, and is read aloud", () => {
  const resumed = after(open(), {
    type: "replay",
    played: [
      [1, 0, 6],
      [1, 1, 5],
    ],
  });
  expect(penOf(resumed)).toEqual({ number: 4, step: -1 });
  expect(describeSquare(resumed, [0, 0])).toBe("a3, number 1, given");
  expect(describePosition(resumed)).toBe("3x3 board. Numbers: 1 a3, 3 c3, 5 b2, 6 a2, 7 a1, 9 c1.");
});

test("in Edit a grid is solved and graded, and keeps its piece when it is turned", () => {
  const turned = after(open({ mode: "edit" }), { type: "transform", how: "quarter-turn" });
  expect(agendaOf(turned).known).toMatchObject({ difficulty: "easy", count: { count: 1n } });
  expect(boardFromId(idOf(turned.board)).rules).toEqual({ leaper: "wazir" });
  expect(shown(turned, ({ piece }) => piece)).toEqual([]);
  expect(shown(after(turned, { type: "enter", mode: "watch" }), ({ piece }) => piece === "pawn")).toEqual([]);
  const ordered = after(open(), {
    type: "order",
    kind: "grid",
    leaper: "king",
    difficulty: "hard",
    size: { rows: 6, cols: 6 },
  });
  expect(ruleOf(ordered.board)).toMatch(/1 to 36.*corner/);
});
