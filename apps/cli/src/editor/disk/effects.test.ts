import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseBoard, parseBoards } from "@knight/core";
import { parseDocuments } from "@knight/core/internal";
import { expect, test } from "vitest";
import { FOUR_PAWNS, isTourOf, pathOfGrid } from "../../../test/boards.js";
import { ESC, editorOn, piecesOf, settled, type } from "../../../test/editor.js";
import { scratch } from "../../../test/scratch.js";
import { isUnsaved } from "../state/state.js";
import { describeFile } from "./effects.js";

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
  expect(type(editorOn(), `o${path}\r`).model.board).toEqual(saved.model.board);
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
  ["kings", "k7/8/8/8/8/1P6/8/N6K w - - 0 1\n"],
  ["a comment", "k_idx = (0, 0)  # ask Monday's class\np_idxs = {(1, 2)}\n"],
])("saving over %s asks first", ([, text]) => {
  const { path, state } = opened(text);
  expect(type(state, "s").dialog).toBeNull();
  const asked = type(state, "l s");
  expect(asked.dialog.advice).toMatch(/holds more than boards/);
  expect(read(path)).toBe(text);
  expect(parseBoard(read(type(asked, "y").file.path))).toEqual(asked.model.board);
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
  expect(type(editorOn(SMALL, { file: describeFile(path, parseBoards(SMALL)).file }), "l s").dialog.title).toBe(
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
  expect([state.dialog.text, state.model.note.text]).toEqual([`${folder}/week-`, "week-1.txt  week-2.txt"]);
});

test("an export has the answer only where the screen shows it", async () => {
  const exported = async (keys) => {
    const path = join(scratch(), "out.json");
    await settled(type(editorOn(FOUR_PAWNS), `${keys}x${path}\r`));
    return parseDocuments(read(path))[0].path?.length;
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
  expect((await settled(type(editorOn("4x4"), `ts${path}\r`))).model.note.text).toMatch(/no such tour/);
  expect(existsSync(path)).toBe(false);
});

test("a shape that is opened or pasted in Tours is the one toured", () => {
  const ring = "ppp\np-p\nppp\n";
  const path = join(scratch({ "ring.txt": ring }), "ring.txt");
  for (const keys of [`to${path}\r`, `t${ESC}[200~${ring}${ESC}[201~`]) {
    expect(type(editorOn(), keys).model.tour.onShape).toBe(true);
  }
});

test("the file on the command line comes with its reader's notes, unless flags read it otherwise", () => {
  const kings = "k7/8/8/8/8/1P6/8/N6K w - - 0 1";
  const path = join(scratch({ "kings.fen": kings }), "kings.fen");
  expect(describeFile(path, parseBoards(kings)).notes.join()).toMatch(/king/i);
  expect(describeFile(path, parseBoards(SMALL))).toMatchObject({ notes: [], file: { holdsMore: true } });
});

test("a file that needs a flag to be read names the flag", () => {
  expect(opened("k--\n--x\n---\n").state.dialog.error).toContain("--marks");
});

test.for([
  ["tabs", "board.tsv", "k\t-\t-\n-\t-\tp\n-\t-\t-\n"],
  ["semicolons and CRLF", "board.csv", "k;-;-\r\n-;-;p\r\n-;-;-\r\n"],
  ["tabs under a title with commas", "board.txt", '"Title: one, two"\nk\t-\t-\n-\t-\tp\n-\t-\t-\n'],
])("a spreadsheet keeps its %s", ([, name, text]) => {
  const { path, state } = opened(text, name);
  type(state, "l s");
  expect(read(path)).toBe(text.replace("-", "p"));
});

test("a new .tsv file has tabs", () => {
  const path = join(scratch(), "new.tsv");
  type(editorOn(SMALL), `s${path}\r`);
  expect(read(path)).toBe("k\t-\t-\n-\t-\tp\n-\t-\t-\n");
});

const TWO = `Title: One\n${SMALL}\nTitle: Two\n-k-\n---\np--\n`;

test("an edit to one board of a file keeps the others, and asks nothing", () => {
  const { path, state } = opened(TWO);
  expect(isUnsaved(type(state, "]"))).toBe(false);
  const edited = type(state, "]l [");
  expect(isUnsaved(edited)).toBe(true);
  expect(type(edited, "s").dialog).toBeNull();
  expect(read(path)).toBe(TWO.replace("-k-", "-kp"));
});

test("a paste is added to a set, and replaces none of it", () => {
  const { path, state } = opened(TWO);
  type(state, `${ESC}[200~${FOUR_PAWNS}${ESC}[201~s`);
  expect(parseBoards(read(path)).map(({ title }) => title)).toEqual(["One", "Two", undefined]);
});

const ROUTE = "nlld2 jd4 jjjjd7 Ld1 R3";

test.for([
  ...["txt", "json", "jsonl", "csv", "tsv", "pgn"].map((extension) => ["a route", extension, undefined, ROUTE]),
  ...["txt", "jsonl", "fen", "pgn"].map((extension) => ["a set", extension, FOUR_PAWNS, "Anjjl "]),
])("%s saved as .%s opens whole", ([, extension, board, keys]) => {
  const path = join(scratch(), `board.${extension}`);
  const saved = type(editorOn(board), `${keys}s${path}\r`);
  expect(isUnsaved(saved)).toBe(false);
  const boards = (state) => state.saved.map(({ board }) => board);
  expect(boards(type(editorOn(), `o${path}\r`))).toEqual(boards(saved));
});

test.for(["fen", "py"])("a route is not saved as .%s, which would lose some of it", (extension) => {
  const path = join(scratch(), `board.${extension}`);
  expect(type(editorOn(), `${ROUTE}s${path}\r`).dialog.error).toMatch(/cannot hold all of this board/);
  expect(existsSync(path)).toBe(false);
});

test("an export says what its format leaves out", async () => {
  const { model } = await settled(type(editorOn(FOUR_PAWNS), `x${join(scratch(), "out.fen")}\r`));
  expect(model.note.text).toMatch(/Exported .*leaves out the path/);
});
