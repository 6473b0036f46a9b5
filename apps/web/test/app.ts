// Drives the built app in real Chromium, as a user would.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { boardFromId, createBoard, parseSquare, puzzleId, route, solve, squareName } from "@knight/core";
import jsQR from "jsqr";
import { extractText } from "unpdf";
import { test as anyTest, expect, onTestFinished } from "vitest";
import { chromium, LAUNCH } from "./chromium.mjs";
import { startHost } from "./host.js";

if (!LAUNCH) {
  console.warn(
    "Chromium is not on PATH, so the browser app's tests are skipped. On Debian: apt-get install chromium-headless-shell",
  );
}
export const test = anyTest.skipIf(!LAUNCH);

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const squares = (names) => (names ? names.split(" ").map((name) => parseSquare(name)) : []);
export const idOf = (knight, pawns, more = {}) =>
  puzzleId(createBoard({ knight: parseSquare(knight), pawns: squares(pawns), ...more }));

/** Its one solution is c2 d4 b3 a5. After b3 it is lost, and d4 c2 or a5 leaves the knight stuck. */
export const FORK = idOf("a1", "c2 d4 b3 a5");
export const ONE_MOVE = idOf("h8", "g6");
export const HOPELESS = idOf("a1", "b3 h8");

export const pagesOf = async (pdf) => (await extractText(new Uint8Array(pdf))).text;

/** What the first release wrote, when each of its screens was used in a browser. */
export const RELEASED = Object.fromEntries(
  Object.entries(JSON.parse(readFileSync(new URL("fixtures/storage-1.json", import.meta.url), "utf8"))).map(
    ([key, value]) => [key, JSON.stringify(value)],
  ),
);

/** Options for a device that already holds these texts. */
export const storing = (items) => ({
  prepare: {
    script: (stored) => location.host && localStorage.length === 0 && Object.assign(localStorage, stored),
    with: items,
  },
});

/** Longer than the app takes two taps to be one double tap. */
export const DOUBLE_TAP_MS = 410;

/** Drawing Print's preview takes longer than making its PDF, so only a test that asks for `previews` has it. */
const withoutPreviews = (file, content) =>
  file.startsWith("assets/preview-")
    ? "export const previewPage = () => ({ picture: new Blob(), page: 1, pages: 1 });"
    : content;

/** One serves every test file that this process runs, and ends with it. */
let browser = null;

/**
 * Opens the app on a new device: a phone, unless the options say otherwise. The test fails if the page throws,
 * breaks its content security policy, or asks anything of another host.
 */
export async function visit(place, { url, prepare, previews, ...options } = {}) {
  browser ??= await chromium.launch(LAUNCH);
  const host = await startHost();
  if (!previews && !options.serviceWorkers) host.edit = withoutPreviews;
  const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", serviceWorkers: "block", ...options });
  const faults = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(new URL(host.url).origin))
      faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (prepare) await context.addInitScript(prepare.script, prepare.with);
  const open = async (where, site = url ?? host.url) => {
    const page = await context.newPage();
    const go = (to) => page.goto(`${site}#/${to}`);
    await go(where);
    return { ...driverOf(page, options.hasTouch ?? true), host, context, open, go };
  };
  return open(place);
}

function driverOf(page, hasTouch) {
  let calm = null;
  const hit = async (locator) => {
    await calm;
    await (hasTouch ? locator.tap() : locator.click());
  };
  const named = (role, name) => page.getByRole(role, { name, exact: true });
  const square = (name) => page.locator(`[data-square="${name}"]`);
  const listed = (selector) =>
    page.locator(selector).evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());
  const control = (name) => {
    const within = page.locator("dialog[open], body:not(:has(dialog[open]))");
    const role = (role) => within.getByRole(role, { name, exact: true });
    return role("button").or(role("link")).first();
  };
  const press = async (name) => {
    const isOnce = (await control(name).getAttribute("data-once")) !== null;
    await hit(control(name));
    // A click on nothing parts this tap from the next, as a pause would, so that the two are no double tap.
    if (isOnce) await page.evaluate(() => dispatchEvent(new MouseEvent("click", { detail: 1 })));
  };
  return {
    page,
    square,
    press,
    named,
    choose: (name) => hit(named("radio", name).or(named("checkbox", name)).first()),
    unfold: () => hit(page.locator("summary")),
    says: (text) => expect.poll(() => page.getByRole("status").textContent()).toMatch(text),
    shows: (text) => page.getByText(text).first().waitFor(),
    holding: (piece) => listed(`[data-piece="${piece}"]`),
    marked: (mark) => listed(`[data-square]:has([data-mark="${mark}"])`),
    async tap(names) {
      for (const name of names.split(" ")) await hit(square(name));
    },
    async type(label, text) {
      await named("textbox", label).fill(text);
      await named("textbox", label).press("Enter");
    },
    /** Types, and leaves the cursor in the field. */
    write: (label, text) => named("textbox", label).fill(text),
    reads: (label) => expect.poll(() => named("textbox", label).inputValue()),
    place: () => expect.poll(() => page.evaluate("location.hash")),
    back: () => page.evaluate("history.back()"),
    /** The taps carry their own times, so they are as quick on any machine. */
    async doubleTap(name) {
      await calm;
      await control(name).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await control(name).boundingBox();
      const session = await page.context().newCDPSession(page);
      const start = Date.now() / 1000;
      for (const [at, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = at % 2 ? [] : [{ x: x + width / 2, y: y + height / 2 }];
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + at * 0.06 });
      }
      calm = pause(2 * DOUBLE_TAP_MS);
    },
    /** Whether all of the element is on the screen, with nothing over its top or its foot. */
    inView: (locator) =>
      expect.poll(() =>
        locator.evaluate((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          const points = [left + 9, right - 9].flatMap((x) => [top + 4, bottom - 4].map((y) => [x, y]));
          return points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
        }),
      ),
    /** One finger, through the middle of each square. */
    async swipe(names) {
      await calm;
      const session = await page.context().newCDPSession(page);
      for (const [at, name] of names.split(" ").entries()) {
        const { x, y, width } = await square(name).boundingBox();
        const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
        await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    /** Presses Tab until the focus is on the element. */
    async tabTo(locator) {
      await locator.waitFor();
      for (let presses = 0; !(await locator.evaluate((element) => element === document.activeElement)); presses++) {
        expect(presses).toBeLessThan(60);
        await page.keyboard.press("Tab");
      }
    },
    async keys(names) {
      for (const name of names.split(" ")) await page.keyboard.press(name);
    },
    async download(button) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return { name: file.suggestedFilename(), bytes: await buffer(await file.createReadStream()) };
    },
    /** What a camera reads from the QR code. */
    async scan() {
      const picture = await named("img", "QR code of the link").screenshot();
      const { data, width, height } = await page.evaluate(
        async (bytes) => {
          const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
          const { width, height } = bitmap;
          const context = new OffscreenCanvas(width, height).getContext("2d");
          context.drawImage(bitmap, 0, 0);
          return { data: new Uint8Array(context.getImageData(0, 0, width, height).data), width, height };
        },
        [...picture],
      );
      return jsQR(new Uint8ClampedArray(data), width, height).data;
    },
    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text),
    /** Drops files, named 1.txt and so on. False if the browser is left to open them. */
    drop: (...files) =>
      page.evaluate(
        (dropped) => {
          const dataTransfer = new DataTransfer();
          for (const [at, bytes] of dropped.entries()) {
            dataTransfer.items.add(new File([Uint8Array.from(bytes)], `${at + 1}.txt`));
          }
          return !document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        files.map((file) => [...Buffer.from(file)]),
      ),
    /** In the light and in the dark, axe-core finds nothing, and nothing is wider than the screen. */
    async isAccessible() {
      if (!(await page.evaluate("Boolean(window.axe)"))) await page.evaluate(AXE);
      for (const [colorScheme, options] of [
        ["dark", { runOnly: ["color-contrast"] }],
        ["light", {}],
      ]) {
        await page.emulateMedia({ colorScheme });
        const found = await page.evaluate(async (options) => {
          const { violations } = await axe.run({ ...options, resultTypes: ["violations"], preload: false });
          return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        }, options);
        expect(found).toEqual([]);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    },
  };
}

/** The browser itself takes a moment to carry storage from one tab to another. */
export async function carried(from, to) {
  const all = ({ page }) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  await expect.poll(async () => (await all(to)) === (await all(from))).toBe(true);
}

/** Solves whatever is on the board, by way of its link. */
export async function solveShown(app) {
  await app.says(/Your move/);
  await app.press("Share");
  const id = (await app.named("textbox", "Link").inputValue()).split("#/play/")[1];
  await app.press("Close");
  const board = boardFromId(id);
  const { path } = board.kind === "route" ? route(board) : solve(board);
  await app.tap(
    path
      .slice(1)
      .map((square) => squareName(square, board))
      .join(" "),
  );
  await app.says(/Solved/);
  return id;
}
