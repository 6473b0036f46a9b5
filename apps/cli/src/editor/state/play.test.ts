import { expect, test } from "vitest";
import { FOUR_PAWNS } from "../../../test/boards.js";
import { editorOn, knownOf, piecesOf, settled, type } from "../../../test/editor.js";
import { agendaOf } from "./agenda.js";
import { isUnsaved } from "./history.js";
import { reduce } from "./reducer.js";

const playing = () => type(editorOn(FOUR_PAWNS), "p");

test("captures are made by number or at the cursor, taken back, and leave the board as drawn", () => {
  const state = type(playing(), "2kkl ");
  expect(state.play.played.join(" ")).toBe("6,2 4,3");
  expect(type(state, "u").play.played.join(" ")).toBe("6,2");
  expect(type(state, "r").play.played).toEqual([]);
  expect(isUnsaved(state)).toBe(false);
});

test.for([
  ["l ", "b1 is not a knight's move from a1."],
  ["2lllhk ", "e3 has no pawn, and every move must capture."],
  ["7", "No capture has the number 7."],
])("a wrong move is explained: %s", ([keys, note]) => {
  expect(type(playing(), keys).note.text).toBe(note);
});

test("a hint names a good capture or the mistake, and goes with the next move", async () => {
  const hinted = await settled(type(playing(), "i"));
  expect(knownOf(hinted).hint).toMatchObject({ status: "move", square: [6, 2] });
  expect(knownOf(type(hinted, "1")).hint).toBeUndefined();
  expect(knownOf(await settled(type(hinted, "1i"))).hint).toMatchObject({ status: "mistake", step: 1 });
});

test("an edit ends the game", () => {
  expect(type(playing(), "2eH p").play.played).toEqual([]);
});

test.for(["easy", "medium", "hard", "expert"].map((level, at) => [level, at + 1]))(
  "a new puzzle is %s, if that was chosen",
  async ([level, key]) => {
    expect(knownOf(await settled(type(playing(), `g${key}`))).difficulty).toBe(level);
  },
);

test("playing on an empty board brings a puzzle", async () => {
  expect((await settled(type(editorOn(), "p"))).board.knight).not.toBeNull();
});

test("a new puzzle never replaces work without asking", () => {
  expect(type(editorOn(), " g").dialog.title).toBe("Save your changes?");
  const waiting = type(editorOn(), "g1");
  const late = { type: "answer", question: agendaOf(waiting).next, findings: { puzzle: playing().board } };
  expect(piecesOf(reduce(type(waiting, " "), late))).toBe("a8");
});

test("a new puzzle has the board's size, and the one before is an undo away", async () => {
  const first = await settled(type(editorOn(), "z5x6\rg4"));
  expect(first.board).toMatchObject({ rows: 5, cols: 6 });
  expect(knownOf(first).difficulty).toBe("expert");
  expect(type(await settled(type(first, "g1")), "u").board).toBe(first.board);
});

test("a board that is too small for the puzzle says what to do", async () => {
  expect((await settled(type(editorOn("3x3"), "g4"))).note.text).toMatch(/no expert puzzle .* 3x3.* z/);
});

test("a new puzzle goes into a file that does not exist yet, and into no other", async () => {
  const generated = (stamp) => settled(type(editorOn(undefined, { file: { path: "new.txt", stamp } }), "g1"));
  const [fresh, old] = [await generated(null), await generated("72 1")];
  expect([fresh.file?.path, isUnsaved(fresh)]).toEqual(["new.txt", true]);
  expect([old.file, isUnsaved(old)]).toEqual([null, false]);
});

test("quitting does not wait for a puzzle", () => {
  expect(type(editorOn(), "g4q")).toMatchObject({ quitting: true, errands: [] });
});
