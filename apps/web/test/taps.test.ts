// What the frame after a tap holds, and what waits for the next. How long it takes is the benchmark's business.
import { expect } from "vitest";
import { DESKTOP, FORK, test, visit } from "./app.js";

/** What each selector's element says in the first frame after the tap, or null if there is none. */
async function firstFrame(app, tap, ...selectors) {
  await app.page.evaluate((selectors) => {
    const read = () => selectors.map((selector) => document.querySelector(selector)?.textContent ?? null);
    globalThis.seen = new Promise((resolve) =>
      addEventListener("touchend", () => requestAnimationFrame(() => resolve(read())), { once: true }),
    );
  }, selectors);
  await tap();
  return app.page.evaluate("seen");
}

test("a button's effect on the board is drawn first, and the panel follows", async () => {
  const app = await visit(`play/${FORK}`);
  await app.tap("c2");
  await app.says(/3 pawns left/);
  expect(await firstFrame(app, () => app.press("Undo"), "[data-square=a1][data-piece=knight]", ".status")).toEqual([
    "",
    expect.stringMatching(/3 pawns left/),
  ]);
  await app.says(/4 pawns left/);
});

test("a tab or an activity is marked first, and its screen follows", async () => {
  const app = await visit("tours");
  await app.says(/valid open tour/);
  expect(await firstFrame(app, () => app.choose("Check a grid"), "label:has(:checked)", ".status")).toEqual([
    "Check a grid",
    expect.stringMatching(/valid open tour/),
  ]);
  await app.says(/Paste a tour/);
  expect(await firstFrame(app, () => app.press("Play"), "[aria-current=page]", "h1")).toEqual([
    "Play",
    "Knight's tours",
  ]);
  await app.says(/Your move/);
  await app.page.goBack();
  await app.says(/Paste a tour/);
});

test("the page is dimmed before a dialog takes it over, and clear before it is given back", async () => {
  const app = await visit(`play/${FORK}`);
  expect(await firstFrame(app, () => app.press("Share"), ".scrim", "dialog")).toEqual(["", null]);
  await app.page.locator(":modal").waitFor();
  expect(await app.page.locator(".scrim").boundingBox()).toEqual({ x: 0, y: 0, ...app.page.viewportSize() });
  expect(await firstFrame(app, () => app.press("Close"), ".scrim", ":modal h2")).toEqual([null, "Share"]);
  await app.page.locator("dialog").waitFor({ state: "detached" });
});

test("the numbers of a tour are all in the first frame, each on its square", async () => {
  const app = await visit("tours?size=5x5");
  await app.says(/valid open tour/);
  const areShown = () =>
    app.page.locator(".numbers.later").evaluate((it) => it.checkVisibility({ opacityProperty: true }));
  expect(await areShown()).toBe(false);
  expect(await firstFrame(app, () => app.choose("Number the squares"), ".unnumbered")).toEqual([null]);
  expect(await areShown()).toBe(true);
  const squares = await app.page.evaluate(() => {
    const drawn = [...document.querySelectorAll(".numbers text")].flatMap((text) =>
      [...text.textContent].map((digit, at) => {
        const { x, y, width, height } = text.getExtentOfChar(at);
        return { digit, at: new DOMPoint(x + width / 2, y + height / 2).matrixTransform(text.getScreenCTM()) };
      }),
    );
    const holds = ({ left, right, top, bottom }, { x, y }) => left < x && x < right && top < y && y < bottom;
    return [...document.querySelectorAll("[data-square]")].map((cell) => [
      cell.ariaLabel.match(/number (\d+)/)[1],
      drawn.flatMap(({ digit, at }) => (holds(cell.getBoundingClientRect(), at) ? digit : [])).join(""),
    ]);
  });
  expect(squares).toHaveLength(25);
  for (const [spoken, drawn] of squares) expect(drawn).toBe(spoken);
});

test("a tap beside a dialog closes it and reaches nothing under it; a drag out of it does not", async () => {
  const app = await visit(`play/${FORK}`, { ...DESKTOP, hasTouch: true });
  const { x, y } = await app.square("c2").boundingBox();
  await app.press("Share");
  await app.named("textbox", "Link").hover();
  await app.page.mouse.down();
  await app.page.mouse.move(x + 9, y + 9);
  await app.page.mouse.up();
  await app.page.locator("dialog h2").tap();
  expect(await firstFrame(app, () => app.page.touchscreen.tap(x + 9, y + 9), ":modal h2")).toEqual(["Share"]);
  await app.page.locator("dialog").waitFor({ state: "detached" });
  expect(await app.holding("knight")).toEqual(["a1"]);
  expect(await app.page.locator(".scrim").count()).toBe(0);
});

test("a move and a stroke are kept, though the page goes before their frame comes", async () => {
  const script = () =>
    addEventListener("pointerdown", () => (window.requestAnimationFrame = window.setTimeout = () => 0), true);
  for (const [place, square, piece] of [
    [`play/${FORK}`, "c2", "knight"],
    ["make", "e6", "pawn"],
  ]) {
    const app = await visit(place, { prepare: { script } });
    await app.tap(square);
    expect(await app.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/played/);
    await app.page.reload();
    await expect.poll(() => app.holding(piece)).toEqual([square]);
  }
});

test("Back, pressed before a tap's frame comes, leaves the address and the screen in step", async () => {
  const app = await visit("tours");
  await app.choose("Closed");
  await app.says(/valid closed/);
  await app.page.evaluate(() => {
    const holdFrames = () => (window.requestAnimationFrame = window.setTimeout = () => 0);
    addEventListener("pointerdown", holdFrames, { capture: true, once: true });
  });
  await app.choose("Indian");
  await app.page.goBack();
  await expect.poll(() => app.page.evaluate("location.hash")).toBe("#/tours");
  // This lets go of all that waits.
  await app.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(await app.page.evaluate("location.hash")).toBe("#/tours");
});
