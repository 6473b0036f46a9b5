import { LANGUAGES } from "@knight/core";
import { expect } from "vitest";
import { DESKTOP, FORK, HOPELESS, idOf, ONE_MOVE, squares, test, visit } from "./app.js";

test("the numbers of a tour are each on its square", async () => {
  const app = await visit("tours?size=5x5");
  await app.says(/valid open tour/);
  const areShown = () =>
    app.page.locator(".numbers.later").evaluate((it) => it.checkVisibility({ opacityProperty: true }));
  expect(await areShown()).toBe(false);
  await app.choose("Number the squares");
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
  await app.page.touchscreen.tap(x + 9, y + 9);
  await app.page.locator("dialog").waitFor({ state: "detached" });
  expect(await app.holding("knight")).toEqual(["a1"]);
});

test("a swipe that starts on the board plays no move", async () => {
  const app = await visit(`play/${FORK}`);
  await app.says(/4 pawns left/);
  await app.swipe("b3 b2 b1");
  await app.swipe("b3 c3 e3");
  await app.type("Type a square", "c2");
  await app.says(/Knight to c2. 3 pawns left/);
});

test("a double tap on Next spends no hint, and on Remove takes one puzzle", async () => {
  const app = await visit(`play/${ONE_MOVE},${FORK}`);
  await app.tap("g6");
  await app.doubleTap("Next");
  await app.press("Progress: 1 of 2");
  await app.reads("Summary").toMatch(/2. not tried$/);
  await app.go(`make/${FORK},${ONE_MOVE},${HOPELESS},${idOf("a1", "b3")}`);
  await app.shows("1 of 4");
  await app.doubleTap("Remove");
  await app.press("Later");
  await app.shows("2 of 3");
});

test("a new puzzle opens in view", async () => {
  const app = await visit("play?level=easy&seed=1", { viewport: { width: 320, height: 568 } });
  await app.says(/Your move/);
  await app.press("New puzzle");
  await app.inView(app.page.locator(".frame")).toBe(true);
  await app.go("make");
  await app.press("Add a board");
  await app.inView(app.page.locator(".frame")).toBe(true);
});

test.each([
  [375, 553],
  [320, 568],
  [568, 320],
])("at %ix%i the board, Undo and Hint are in view together", async (width, height) => {
  const route = idOf("a1", "d4", { guards: [{ piece: "rook", square: squares("b8")[0] }], safe: true });
  const app = await visit("", { viewport: { width, height } });
  for (const place of ["play", `play/${route},${FORK}?title=Tuesday+juniors,+week+12`, "tours?do=hand&start=a1"]) {
    await app.go(place);
    await app.says(/Your move/);
    await app.press("Hint");
    await app.says(/Hint/);
    expect(await app.page.evaluate("[scrollY, document.documentElement.scrollWidth]")).toEqual([0, width]);
    expect((await app.page.locator(".frame").boundingBox()).width).toBeGreaterThanOrEqual(240);
    for (const part of [app.page.locator(".frame"), app.named("button", "Undo"), app.named("button", "Hint")]) {
      await app.inView(part).toBe(true);
    }
  }
});

/** The controls whose labels spill out of them, or that leave the screen. */
const misfitsOn = ({ page }) =>
  page.locator(".button:visible, .segments, .palette label, nav a").evaluateAll(
    (all, width) =>
      all
        .filter(
          (it) =>
            it.scrollWidth > it.clientWidth || it.getBoundingClientRect().right > width - (it.closest("nav") ? -1 : 4),
        )
        .filter((it) => !it.closest("table"))
        .map((it) => it.ariaLabel ?? it.textContent),
    page.viewportSize().width,
  );

test.each([
  [320, 568],
  [568, 320],
])("at %ix%i every button fits its label and the screen, in every language", async (width, height) => {
  const app = await visit("recursion", { viewport: { width, height } });
  const translated = [
    "play?kind=route&level=expert&seed=1",
    `make/${FORK},${ONE_MOVE}?`,
    "print?seed=1&kind=route&count=0",
  ];
  for (const place of [
    ...["recursion", `play/${FORK},${ONE_MOVE}`, "tours?start=a1", "tours?do=grid"],
    ...translated.flatMap((each) => LANGUAGES.map((lang) => `${each}&lang=${lang}`)),
  ]) {
    await app.go(place);
    const [, lang = "en"] = place.split("lang=");
    await app.page.locator(`:root:lang(${lang}) .status:not(.busy)`).waitFor();
    expect.soft(await misfitsOn(app), place).toEqual([]);
    if (place.startsWith("play")) await app.inView(app.page.getByRole("status").locator("strong")).toBe(true);
  }
});
