import { expect, test } from "vitest";
import { after, FORK, modelOf, moved, shown } from "../testing.js";
import { summaryOf } from "../view/summary.js";
import { agendaOf, subjectOf } from "./agenda.js";
import { entriesOf } from "./set.js";

const ONE_MOVE = "k-- --p ---";
const IMPOSSIBLE = "k-- -p- ---";
const NEXT = { type: "next" };
const EDIT = { type: "enter", mode: "edit" };

const showsAnswer = (model) => shown(model, ({ number }) => number).length > 0;

test("a set is played through, and summed up", () => {
  const first = moved(modelOf([ONE_MOVE, FORK, IMPOSSIBLE], { mode: "play" }), "c2");
  const second = after(moved(after(first, NEXT, { type: "hint" }), "b3"), { type: "take-back" });
  expect(summaryOf(second).text).toBe(
    "Solved 1 of 3.\n1. solved\n2. not solved yet, 1 hint, 1 take-back\n3. not tried",
  );
  expect(after(second, NEXT, NEXT).note.text).toBe("This is the last of them.");
});

test("each board keeps its edits, and a removal can be undone", () => {
  const edited = after(modelOf([ONE_MOVE, FORK]), { type: "fill" }, NEXT);
  expect(entriesOf(edited)[0].board.mask).toBeNull();
  const removed = after(edited, { type: "remove-board" });
  expect(entriesOf(removed)).toHaveLength(1);
  expect(entriesOf(after(removed, { type: "undo" }))).toEqual(entriesOf(edited));
});

test("a run of new puzzles never ends, and no other set grows", () => {
  const ordered = after(modelOf([ONE_MOVE]), { type: "order", difficulty: "easy", size: { rows: 6, cols: 6 } });
  const [first, second] = entriesOf(after(ordered, NEXT));
  expect(second.board).not.toEqual(first.board);
  expect(entriesOf(after(ordered, { type: "undo" }, NEXT))).toHaveLength(1);
});

test("a puzzle that came to be played shows no answer until it is solved or asked for", () => {
  const model = modelOf([ONE_MOVE, FORK], { mode: "play" });
  expect(showsAnswer(after(model, EDIT))).toBe(false);
  expect(subjectOf(after(model, EDIT))).toEqual({ board: model.board });
  expect(showsAnswer(after(model, EDIT, { type: "transform", how: "mirror" }))).toBe(false);
  expect(showsAnswer(after(moved(model, "c2"), EDIT, { type: "transform", how: "mirror" }))).toBe(true);
  const told = after(model, EDIT, { type: "toggle-answer" });
  expect([showsAnswer(told), showsAnswer(after(told, NEXT))]).toEqual([true, false]);
  expect(summaryOf(told).lines[0]).toContain("saw the answer");
});

test("a level is shown only if it cannot tell which of a set can be solved", () => {
  const levelIn = (boards) => agendaOf(modelOf(boards, { mode: "play", showsLevel: true })).known.difficulty;
  expect([levelIn([ONE_MOVE, FORK]), levelIn([ONE_MOVE, IMPOSSIBLE])]).toEqual(["easy", undefined]);
  const [grid, hopeless] = ["pz3_55nn51086m2jk321mab24w2j", "pz3_dttt7e5016"];
  expect([levelIn([grid, IMPOSSIBLE]), levelIn([grid, hopeless])]).toEqual(["medium", undefined]);
});

test("naming a board is one step to undo, however many letters it takes", () => {
  const names = ["F", "Fo", "Fork"].map((title) => ({ type: "set-title", title }));
  const named = after(modelOf(FORK), { type: "fill" }, ...names);
  const undone = after(named, { type: "undo" });
  expect([undone.title, undone.board]).toEqual([undefined, named.board]);
  expect(after(undone, { type: "redo" }).title).toBe("Fork");
});
