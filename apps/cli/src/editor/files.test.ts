import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseBoard } from "@knight/core";
import { parseDocument } from "@knight/core/internal";
import { expect, test } from "vitest";
import { FOUR_PAWNS, isTourOf, pathOfGrid } from "../../test/boards.js";
import { ESC, editorOn, piecesOf, settled, type } from "../../test/editor.js";
import { scratch } from "../../test/scratch.js";
import { describeFile } from "./files.js";
import { isUnsaved } from "./state/history.js";

const SMALL = "k--\n--p\n---\n";
const read = (path) => readFileSync(path, "utf8");

/** The editor, with a file of this text open. */
function opened(text, name = "board.txt") {
  const path = join(scratch({ [name]: text }), name);
  return { path, state: type(editorOn(), `o${path}\r`) };
}

test.for(["txt", "json", "csv", "fen", "pgn", "py", "puzzle"])("a board saved as .%s opens as it was", (extension) => {
  const path = join(scratch(), `board.${extension}`);
  const saved = type(editorOn(FOUR_PAWNS), `l s${path}\r`);
  expect(isUnsaved(saved)).toBe(false);
  expect(type(editorOn(), `o${path}\r`).board).toEqual(saved.board);
});

test("a file is saved in its own form, with its title, and without a question", () => {
  const { path, state } = opened('{"title": "Mine", "rows": 3, "cols": 3, "knight": [0, 0], "pawns": []}');
  expect(type(state, "l sl s").dialog).toBeNull();
  expect(JSON.parse(read(path))).toMatchObject({
    title: "Mine",
    pawns: [
      [0, 1],
      [0, 2],
    ],
  });
});

test.for([
  ["a solution", `${SMALL}Path: a3 c2\n`],
  ["another board", `${SMALL}\n${SMALL}`],
  ["kings", "k7/8/8/8/8/1P6/8/N6K w - - 0 1\n"],
  ["a comment", "k_idx = (0, 0)  # ask Monday's class\np_idxs = {(1, 2)}\n"],
])("saving over %s asks first", ([, text]) => {
  const { path, state } = opened(text);
  expect(type(state, "s").dialog).toBeNull();
  const asked = type(state, "l s");
  expect(asked.dialog.advice).toMatch(/holds more than this board/);
  expect(read(path)).toBe(text);
  expect(parseBoard(read(type(asked, "y").file.path))).toEqual(asked.board);
});

test("saving asks before it replaces another file, or a change made elsewhere", () => {
  const { path, state } = opened(SMALL);
  expect(type(editorOn(), ` s${path}\r`).dialog.advice).toMatch(/already exists/);
  writeFileSync(path, "newer work");
  expect(type(state, "l s").dialog.advice).toMatch(/changed by something else/);
  expect(read(path)).toBe("newer work");
});

test("a file that could not be read again is never replaced unasked", () => {
  const path = join(scratch({ "odd.txt": "not a board" }), "odd.txt");
  expect(type(editorOn(SMALL, { file: describeFile(path, parseBoard(SMALL)).file }), "l s").dialog.title).toBe(
    "Replace the file?",
  );
});

test.for([
  ["missing/board.txt", /no such file or folder/],
  ["", /it is a folder/],
  ["board.png", /export it with x/],
])("a failed save to %s says why, keeps the board, and does not quit", ([name, error]) => {
  const folder = scratch();
  const failed = type(editorOn(), ` qy${join(folder, name)}\r`);
  expect(failed.dialog.error).toMatch(error);
  expect([piecesOf(failed), isUnsaved(failed), failed.quitting]).toEqual(["a8", true, false]);
  expect(type(failed, `${join(folder, "fine.txt")}\r`).quitting).toBe(true);
});

test("quitting and opening ask only if something is unsaved", () => {
  const quits = (keys) => type(editorOn(), keys).quitting;
  expect(["q", " uq", " qn", "tz5\rq"].map(quits)).not.toContain(false);
  expect([" q", ` q${ESC}`].map(quits)).not.toContain(true);
  expect(type(editorOn(), " o").dialog.title).toBe("Save your changes?");
});

test("a file that is no board leaves the board alone", () => {
  const { state } = opened("kk-\n--p\n");
  expect(state.dialog.error).toMatch(/two knights/);
  expect(state.file).toBeNull();
});

test("Tab completes a name as far as it can", () => {
  const folder = scratch({ "week-1.txt": "", "week-2.txt": "", "other.txt": "" });
  const state = type(editorOn(), `o${folder}/w\t`);
  expect([state.dialog.text, state.note.text]).toEqual([`${folder}/week-`, "week-1.txt  week-2.txt"]);
});

test("an export has the answer only where the screen shows it", async () => {
  const exported = async (keys) => {
    const path = join(scratch(), "out.json");
    await settled(type(editorOn(FOUR_PAWNS), `${keys}x${path}\r`));
    return parseDocument(read(path)).path?.length;
  };
  expect([await exported(""), await exported("a"), await exported("p")]).toEqual([5, undefined, undefined]);
});

test("in Tours, it is the tour that is saved", async () => {
  const path = join(scratch(), "tour.txt");
  await settled(type(editorOn("5x6"), `ts${path}\r`));
  expect(isTourOf(5, 6, pathOfGrid(read(path)))).toBe(true);
});

test("where there is no tour, none is said to be saved", async () => {
  const path = join(scratch(), "tour.txt");
  expect((await settled(type(editorOn("4x4"), `ts${path}\r`))).note.text).toMatch(/no such tour/);
  expect(existsSync(path)).toBe(false);
});

test("a shape that is opened or pasted in Tours is the one toured", () => {
  const ring = "ppp\np-p\nppp\n";
  const path = join(scratch({ "ring.txt": ring }), "ring.txt");
  for (const keys of [`to${path}\r`, `t${ESC}[200~${ring}${ESC}[201~`]) {
    expect(type(editorOn(), keys).tour.onShape).toBe(true);
  }
});

test("the file on the command line comes with its reader's notes, unless flags read it otherwise", () => {
  const kings = "k7/8/8/8/8/1P6/8/N6K w - - 0 1";
  const path = join(scratch({ "kings.fen": kings }), "kings.fen");
  expect(describeFile(path, parseBoard(kings)).notes.join()).toMatch(/king/i);
  expect(describeFile(path, parseBoard(SMALL))).toMatchObject({ notes: [], file: { holdsMore: true } });
});

test("a file that needs a flag to be read names the flag", () => {
  expect(opened("k--\n--x\n---\n").state.dialog.error).toContain("--marks");
});
