import { createBoard, parseBoards, puzzleId } from "@knight/core";
import { expect } from "vitest";
import { DESKTOP, FORK, HOPELESS, idOf, ONE_MOVE, test, visit } from "./app.js";

const idsIn = (bytes) => parseBoards(bytes).map(({ board }) => puzzleId(board));
const facts = (app) => expect.poll(() => app.page.locator("dd").allTextContents());

test("by touch: the verdict follows each edit, a fix can be applied, and the work survives a reload", async () => {
  const app = await visit("make");
  await app.tap("e6 g5");
  await facts(app).toEqual(["2", "1", "Easy"]);
  await app.tap("a1");
  await app.says(/Unsolvable/);
  await expect.poll(() => app.marked("remove-pawn")).toEqual(["a1"]);
  await app.isAccessible();
  await app.page.getByRole("button", { name: /a1/ }).tap();
  await app.says(/^Solvable/);

  await app.choose("Blocker");
  await app.square("a8").scrollIntoViewIfNeeded();
  await app.swipe("a7 d7");
  await app.says(/now a route puzzle/);
  await app.choose("Guard");
  await app.choose("Bishop");
  await app.tap("h1");
  await app.page.reload();
  await app.says(/shortest route has 2 moves/);
  expect(await app.holding("blocker")).toEqual(["a7", "b7", "c7", "d7"]);
  expect(await app.holding("guard-bishop")).toEqual(["h1"]);
});

test("by keyboard: painting, undoing, and a size that is too large", async () => {
  const app = await visit("make", DESKTOP);
  await app.tabTo(app.square("d4"));
  await app.keys("ArrowUp ArrowUp ArrowRight Enter ArrowRight Space Control+z");
  await expect.poll(() => app.holding("pawn")).toEqual(["e6"]);
  await app.tabTo(app.page.locator("summary"));
  await app.keys("Enter");
  await app.type("Size", "5000x5000");
  await app.says(/up to 1,000,000 squares/);
  await app.type("Size", "9x10");
  await app.square("j9").waitFor();
  expect(await app.holding("pawn")).toEqual(["e6"]);
  await app.isAccessible();
});

test("a pasted or dropped board joins the set, which leaves as a link and a QR code", async () => {
  const app = await visit(`make/${FORK}`);
  await facts(app).toEqual(["4", "1", "Easy"]);
  await app.paste("7N/8/6p1/8/8/8/8/8 w - - 0 1");
  await app.says(/Added 1 board/);
  await app.drop(Buffer.from("\ufeffk_idx = (7, 0)\np_idxs = {(5, 1), (0, 7)}\n", "utf16le"));
  await app.shows("3 of 3");
  await app.drop(Buffer.from("%PDF-1.7"));
  await app.says(/PDF/);
  await app.press("Earlier");
  await app.type("Title", "Week 1");
  await app.press("Share");
  const link = await app.named("textbox", "Link").inputValue();
  expect(link).toBe(`${app.host.url}#/play/${FORK},${HOPELESS},${ONE_MOVE}?title=Week+1`);

  expect(await app.scan()).toBe(link);
});

test("every format downloads, and text reads back as the same set", async () => {
  const app = await visit(`make/${FORK},${ONE_MOVE}`, DESKTOP);
  await app.shows("1 of 2");
  await app.press("Download");
  const select = app.page.getByLabel("Format");
  const starts = {
    html: "<!doctype",
    png: "\x89PNG",
    svg: "<svg",
    pdf: "%PDF",
    unittest: "unittest",
    "lichess-url": "lichess.org",
  };
  const formats = await select.locator("option").evaluateAll((options) => options.map(({ value }) => value));
  expect(formats).toHaveLength(15);
  // Chromium drops the eleventh download that a page starts within a second.
  const tabs = [app, await app.open("make")];
  await tabs[1].press("Download");
  for (const [at, format] of formats.entries()) {
    const tab = tabs[at >> 3];
    await tab.page.getByLabel("Format").selectOption(format);
    const { bytes } = await tab.download("Save the file");
    if (format in starts) expect(bytes.toString("latin1")).toContain(starts[format]);
    else expect(idsIn(bytes), format).toEqual(format === "moves" ? [FORK] : [FORK, ONE_MOVE]);
  }
});

test("two tabs share a set, and a pasted tour goes to Tours", async () => {
  const app = await visit("make");
  const other = await app.open("make");
  await other.tap("e6");
  await expect.poll(() => app.holding("pawn")).toEqual(["e6"]);
  await app.tap("g5");
  await expect.poll(() => other.holding("pawn")).toEqual(["e6", "g5"]);
  await other.paste("1 4 7 10\n12 9 2 5\n3 6 11 8");
  await other.says(/A valid open tour/);
  await other.page.goBack();
  await other.press("Share");
  expect(await other.named("textbox", "Link").inputValue()).toContain(idOf("d4", "e6 g5"));
});

test("a large board's count and fixes follow the last of a run of edits", async () => {
  const app = await visit(`make/${puzzleId(createBoard({ rows: 13, cols: 13, knight: [12, 0], pawns: [[10, 1]] }))}`);
  await app.tap("c5 d7 m13");
  await app.shows("Remove the pawn on m13");
  await app.tap("m13");
  await facts(app).toEqual(["3", "1", "Easy"]);
});

test("a file that is slow to read is shelved, and does not pull the user back", async () => {
  const app = await visit("make");
  await app.shows("The set");
  await app.page.evaluate(() => {
    const { text } = Blob.prototype;
    const gate = new Promise((resolve) => (window.letRead = resolve));
    Blob.prototype.text = function () {
      return gate.then(() => text.call(this));
    };
  });
  await app.drop(`${FORK}\n${ONE_MOVE}\n`);
  await app.press("Learn");
  await app.page.evaluate("letRead()");
  await expect.poll(() => app.page.evaluate(() => JSON.stringify(localStorage))).toContain(ONE_MOVE);
  await app.place().toBe("#/learn");
});
