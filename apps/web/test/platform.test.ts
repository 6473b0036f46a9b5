import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createBoard, puzzleId } from "@knight/core";
import { expect, onTestFinished } from "vitest";
import { setPage, setPageTemplate } from "../src/links/set-page.js";
import { FORK, ONE_MOVE, test, visit } from "./app.js";
import { SITE } from "./host.js";

test("a damaged link or an oversized board gets a plain message, and a way on", async () => {
  const app = await visit(`play/${FORK},${ONE_MOVE.slice(0, -1)}`);
  await app.says(/Puzzle 2 of 2.*damaged/);
  await app.isAccessible();
  const vast = puzzleId(createBoard({ rows: 9000, cols: 9000 }));
  for (const [place, said] of [
    [`play/${vast}`, /up to 1,000,000 squares/],
    ["play/pz9_abc", /later release/],
    [`make/${vast}`, /up to 1,000,000 squares/],
    [`play/${FORK}?at=4`, /puzzle 4 of 1/],
    ["play?level=impossible", /“level” must be one of/],
    ["recursion/%%%", /not a puzzle's id/],
    ["tours?size=9000x9000", /up to 1,000,000 squares/],
    ["print/pz1_", /not a puzzle's id/],
    ["nowhere", /no part of Knight/],
  ]) {
    await app.page.goto(`${app.host.url}#/${place}`);
    await app.says(said);
  }
  await app.press("Play today's puzzle");
  await app.says(/Your move/);
});

test("a new version replaces the old, and after that every screen works offline", async () => {
  const app = await visit(`play/${FORK}`, { serviceWorkers: "allow" });
  await app.tap("c2");
  await expect.poll(() => app.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  app.host.edit = (file, content) => {
    if (file === "service-worker.js") return String(content).replace(/VERSION = "\w+"/, 'VERSION = "next"');
    return file === "index.html" ? String(content).replace("<body>", '<body id="next">') : content;
  };
  await app.page.reload();
  await app.shows("A new version");
  expect(await app.page.locator("#next").count()).toBe(0);
  app.host.close();
  await app.press("Reload");
  await app.page.locator("#next").waitFor();
  await app.says(/Knight to c2/);
  for (const [screen, said] of [
    ["Make", /Draw a puzzle/],
    ["Tours", /valid/],
    ["Recursion", /Step 0/],
    ["Print", /Ready/],
  ]) {
    await app.press(screen);
    await app.says(said);
  }
});

test("the single file plays its set from disk, hints included", async () => {
  const folder = mkdtempSync(join(tmpdir(), "knight-web-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const title = "</title><script>alert(1)</script> $& %puzzles%";
  const file = join(folder, "week.html");
  writeFileSync(file, setPage(readFileSync(join(SITE, setPageTemplate()), "utf8"), [ONE_MOVE, FORK], title));
  const app = await visit("", { url: pathToFileURL(file).href, offline: true });
  expect(await app.page.locator("h1").textContent()).toBe(title);
  await app.tap("g6");
  await app.press("Next");
  await app.press("Hint");
  await app.says(/Hint 1 of 3/);
  await app.tap("c2 d4");
  await app.page.reload();
  await app.tap("b3 a5");
  await app.says(/Solved/);
  await app.isAccessible();
});
