import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { DESKTOP, FORK, HOPELESS, idOf, ONE_MOVE, solveShown, squares, test, visit } from "./app.js";

test("it opens on the day's puzzle, which a reload keeps, and goes on to endless others of either kind", async () => {
  const app = await visit("");
  await app.shows("Puzzle of the day");
  await solveShown(app);
  await app.page.reload();
  await app.says(/Solved/);
  // The level depends on the day, and one of these two is another.
  await app.choose("Medium");
  await app.choose("Easy");
  await app.says(/Your move/);
  await app.choose("Route");
  await app.shows("in the fewest moves");
  expect(await solveShown(app)).toMatch(/^pz2_/);
  await app.press("Next");
  await app.says(/Your move/);
  await app.page.goBack();
  await app.says(/Solved/);
});

test("by touch: a refusal, the capture that lost, undo, restart, hints in stages, and a drag", async () => {
  const app = await visit(`play/${FORK}`);
  await app.says(/4 pawns left/);
  expect(await app.marked("move")).toEqual([]);
  await app.tap("d4");
  await app.says(/not a knight's move/);
  await app.tap("b3 a5");
  await app.says(/Stuck.*Capture 1, on b3, lost it/);
  expect(await app.marked("guilty")).toEqual(["b3"]);
  await app.isAccessible();
  await app.press("Undo");
  expect(await app.holding("knight")).toEqual(["b3"]);
  await app.press("Restart");
  await app.choose("Show legal moves");
  expect(await app.marked("move")).toEqual(["b3", "c2"]);
  for (const stage of [1, 2, 3]) {
    await app.press("Hint");
    await app.says(`Hint ${stage} of 3`);
  }
  expect(await app.marked("hint")).toEqual(["c2"]);
  expect(await app.page.locator("[data-arrow=hint]").count()).toBe(1);
  await app.swipe("a1 b1 c2");
  await app.tap("d4 b3 a5");
  await app.says(/Solved/);
});

test("by keyboard, and without sight: arrows, a typed square, the position read out", async () => {
  const app = await visit(`play/${FORK}`, DESKTOP);
  await app.tabTo(app.square("a1"));
  await app.keys("ArrowUp ArrowRight ArrowRight");
  expect(await app.page.locator(":focus").getAttribute("aria-label")).toBe("c2, pawn");
  await app.keys("Enter");
  await app.says(/Knight to c2/);
  await app.keys("Control+z");
  await app.says(/4 pawns left/);
  await app.tabTo(app.named("button", "Read out the position"));
  await app.keys("Space");
  await app.says(/Knight on a1\. Pawns on a5, d4, b3, c2/);
  await app.type("Type a square", "z9");
  await app.says(/z9/);
  for (const name of ["c2", "D4", "b3", "a5"]) await app.type("Type a square", name);
  await app.says(/Solved/);
  await app.isAccessible();
});

test("a set keeps its progress and its place, and gives a summary; its title stays text", async () => {
  const title = '<img src=x onerror="alert(1)"> & co';
  const link = `play/${ONE_MOVE},${FORK},${HOPELESS}?title=${encodeURIComponent(title)}`;
  const app = await visit(link, { permissions: ["clipboard-read", "clipboard-write"] });
  expect(await app.page.locator("h1").textContent()).toBe(title);
  await app.tap("g6");
  await app.press("Next");
  await app.press("It cannot be done");
  await app.says(/It can be done/);
  await app.tap("c2");
  await app.press("Puzzle 3");
  await app.press("It cannot be done");
  await app.says(/Solved.*You are right/);
  await app.page.goBack();
  await app.says(/Knight to c2/);
  await app.page.goForward();
  await app.says(/You are right/);

  const later = await app.open(link);
  await later.says(/Knight to c2/);
  await later.press("Progress: 2 of 3");
  await later.type("Your name", "Pupil");
  await later.press("Copy summary");
  await later.shows("Copied");
  expect((await later.page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    title,
    "Pupil",
    "Solved 2 of 3.",
    "1. solved",
    "2. not solved yet, 1 hint",
    "3. solved",
  ]);
  await later.isAccessible();
});

test("a route refuses a guarded square, and tells a long way from the shortest", async () => {
  const app = await visit(`play/${idOf("a1", "d4", { guards: [{ piece: "rook", square: squares("b8")[0] }] })}`);
  await app.tap("b3");
  await app.says(/rook/);
  await app.tap("c2 e3 f5 d4");
  await app.says(/Not the shortest.*Move 2, to e3, lost time/);
  expect(await app.named("button", "It cannot be done").isDisabled()).toBe(true);
  await app.press("Restart");
  await app.tap("c2 d4");
  await app.says(/Solved/);
});

test("the day's puzzle is ready to play within 170 kB", async () => {
  const app = await visit("nowhere");
  const files = new Set();
  app.context.on("request", (request) => files.add(request.url()));
  await (await app.open("play")).says(/Your move/);
  const sizes = [...files].map(async (file) => gzipSync(await (await fetch(file)).arrayBuffer()).length);
  expect([...files].join()).toMatch(/index-.*site-worker-/);
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(170_000);
});
