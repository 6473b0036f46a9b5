import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createModel, entriesToSave, statusOf } from "@knight/editor";
import { readEntries } from "@knight/editor/answer";
import { expect, test } from "vitest";
import { editorOn, settled, type } from "../../../test/editor.js";
import { scratch } from "../../../test/scratch.js";
import { isUnsaved } from "../state/state.js";
import { perform } from "./effects.js";

const reopened = (text) => createModel({ mode: "tours", entries: readEntries(text).entries });

test("a saved tour opens as itself, under its rules", () => {
  const { tour } = reopened("Rules (v1): leaper wazir\n1 2 3\n6 5 4\n7 8 9");
  expect([tour.rules, tour.byHand.played.slice(2, 4).join(" ")]).toEqual([{ leaper: "wazir" }, "0,2 1,2"]);
});

test.each(["txt", "csv", "json", "pgn", "py"])(
  "a half-made tour is unsaved work, and reopens from .%s",
  (extension) => {
    const blank = createModel({ mode: "tours" });
    const played = JSON.parse("[[7,0],[5,1],[3,2]]");
    const model = { ...blank, tour: { ...blank.tour, byHand: { played } } };
    const state = { model, saved: entriesToSave(blank), file: null };
    const path = join(scratch({}), `tour.${extension}`);
    expect([isUnsaved(state), perform({ kind: "save", path }, state).type]).toEqual([true, "saved"]);
    const { board, tour } = reopened(readFileSync(path));
    expect([board.rows, board.mask, tour.byHand.played]).toEqual([8, null, played]);
  },
);

test("clues open as a grid, and a misprinted tour is refused", () => {
  const [{ board }] = readEntries("Rules: leaper king\n1 . .\n. . 5\n. . .").entries;
  expect([board.clues[1], board.rules]).toEqual([[0, 0, 5], { leaper: "king" }]);
  expect(() => readEntries("1 4 7 10\n8 11 2 5\n3 6 9 11")).toThrow(/skip or repeat/);
});

function opened(text, name = "file.txt") {
  const path = join(scratch({ [name]: text }), name);
  return { path, state: type(editorOn(), `o${path}\r`) };
}

const pathsOf = ({ model }) => entriesToSave(model).map(({ path }) => path?.length);
/** From the top left corner, by two moves. */
const THREE_SQUARES = "b llj llj ";

test.each(["e s", "ens", "z8x8\res"])("after the keys %j, saving asks before a file's tour is lost", (keys) => {
  const { state } = opened("Rules (v1): leaper wazir\n1 2 3\n6 5 4\n7 8 9");
  expect(type(state, keys).dialog?.advice).toMatch(/would be lost/);
});

test("each board of a set keeps the moves that were added to its tour", () => {
  const begun = (title) => `Title: ${title}\n1 . . . .\n. . 2 . .\n${". . . . .\n".repeat(3)}\n`;
  const state = type(opened(begun("A") + begun("B")).state, "jjllll ][");
  expect([pathsOf(state), state.model.tour.byHand.played.length, isUnsaved(state)]).toEqual([[3, 2], 3, true]);
});

test.each(["b", "bb", "c2u", "z6x6\ru", "e ut"])("a tour by hand outlasts the keys %j", (keys) => {
  const state = type(editorOn(), `t${THREE_SQUARES}${keys}`);
  expect([pathsOf(state), state.model.tour.rules, isUnsaved(state)]).toEqual([[3], {}, true]);
});

test("a tour by hand over a puzzle is unsaved work, and takes no puzzle's place", () => {
  const state = type(opened("k----\n--p--\n-----\n").state, `t${THREE_SQUARES}`);
  expect([pathsOf(state), type(state, "q").dialog?.title]).toEqual([[undefined, 3], "Save your changes?"]);
});

test("in Tours, s saves a file's own tour, with its title", () => {
  const { path, state } = opened("Title: Mine\n1 4 7 10\n8 11 2 5\n3 6 9 12\n");
  const saved = type(state, "uus");
  expect([saved.dialog, isUnsaved(saved)]).toEqual([null, false]);
  expect(readEntries(readFileSync(path)).entries).toMatchObject([{ title: "Mine", path: { length: 10 } }]);
});

test.each([1, 2])("a set of %i keeps its title, in its own file and in another", (count) => {
  const { path, state } = opened(`Set (v1): Week 1\n${"Title: One\nk--\n--p\n---\n\n".repeat(count)}`);
  type(state, `l sS${path}.json\r`);
  expect(readFileSync(path, "utf8")).toMatch(/^Set \(v1\): Week 1\nTitle: One\nkp-/);
  expect(readFileSync(`${path}.json`, "utf8")).toContain('"setTitle":"Week 1"');
});

test("a faulty tour is told by its faulty move", async () => {
  const { model } = await settled(opened("1 2 3\n4 5 6\n7 8 9\n").state);
  expect(statusOf(model).text).toBe("b3 is not a knight's move from a3.");
});

test.each(["txt", "csv", "jsonl"])("a set with a grid of clues is edited, and saved as .%s", (extension) => {
  const { path, state } = opened("Set (v1): Mixed\nTitle: A\nk--\n--p\nTitle: B\nRules: leaper king\n1 . .\n. . 5\n");
  const saved = type(state, `l S${path}.${extension}\r`);
  expect([saved.dialog, isUnsaved(saved)]).toEqual([null, false]);
  expect(readEntries(readFileSync(`${path}.${extension}`)).entries).toEqual(entriesToSave(saved.model));
});

test.each(["c2", "e "])("moves that the keys %j take away are said to be one undo away", (keys) => {
  expect(type(editorOn(), `t${THREE_SQUARES}${keys}`).model.note.text).toMatch(/moves by hand.*Undo/);
});

test("a tour that becomes a board of the set says which", () => {
  const { state } = opened("k----\n--p--\n-----\n\nk--\n--p\n");
  expect(type(state, `t${THREE_SQUARES}]`).model.note.text).toMatch(/now board 3/);
});
