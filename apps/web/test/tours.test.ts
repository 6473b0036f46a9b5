import { check, parseTour, solve, write } from "@knight/core";
import { expect } from "vitest";
import { DESKTOP, FORK, test, visit } from "./app.js";

test("the three kinds are a tap away, other rules follow, and Back undoes each", async () => {
  const app = await visit("tours");
  await app.says(/valid open tour/);
  for (const [kind, said] of [
    ["Closed", /valid closed/],
    ["Indian", /Indian tour/],
    ["Symmetric", /half-turn symmetry/],
  ]) {
    await app.choose(kind);
    await app.says(said);
  }
  await app.tap("d5");
  await app.says(/From d5/);
  await app.press("Download");
  await app.page.getByLabel("Format").selectOption("grid");
  const tour = parseTour((await app.download("Save the file")).bytes);
  expect(check(tour, undefined, { symmetry: "half-turn", start: [3, 3] }).valid).toBe(true);
  await app.press("Close");
  await app.unfold();
  await app.isAccessible();
  await app.type("End", "z99");
  await app.says(/z99/);
  await app.page.goBack();
  await app.says(/From d5/);

  await app.page.goto(`${app.host.url}#/tours?size=10x10&leaper=zebra&closed=1`);
  await app.says(/valid closed tour/);
  await app.type("Board, up to 1000x1000", "5x5");
  await app.says(/No such tour/);
});

test("a best tour is a tap away, and one that is stopped is kept, and not called best", async () => {
  const app = await visit("tours?size=6x6");
  await app.choose("Longest uncrossed");
  await app.says(/17 moves, and none has more/);
  await app.go("tours?closed=1");
  await app.choose("Magic");
  await app.says(/semi-magic/);
  await app.go("tours?size=14x14&closed=1");
  await app.choose("Fewest crossings");
  await app.says(/Improving.*\d+ crossings, which is not proved best/);
  await app.press("Stop here");
  await app.says(/^From .* not proved best/);
  const [, crossings] = /(\d+) crossings/.exec(await app.page.locator(".status").first().innerText());
  await app.press("Learn");
  for (const comeBack of [() => app.press("Tours"), () => app.page.reload()]) {
    await comeBack();
    await app.says(/Improving|Searching|^From/);
    expect(await app.page.getByRole("status").textContent()).toMatch(new RegExp(`^From .* ${crossings} crossings`));
  }
  await app.press("Download");
  await app.page.getByLabel("Format").selectOption("grid");
  const tour = parseTour((await app.download("Save the file")).bytes);
  expect(check(tour)).toMatchObject({ valid: true, closed: true, crossings: Number(crossings) });
  await app.go("tours?do=hand&fewest=turns");
  await app.says(/“fewest” cannot be obeyed/);
});

test("a count is exact, and a long one shows its progress and can be stopped", async () => {
  const app = await visit("tours?size=6x6&closed=1");
  // The status grows when the tour comes, and moves the button.
  await app.says(/valid closed tour/);
  await app.press("Count");
  await app.shows("9,862 closed tours");
  await app.choose("Count turns and reflections as one");
  await app.shows("9,862 closed tours");
  await app.press("Count");
  await app.shows("1,245");
  await app.go("tours?size=8x8");
  await app.says(/valid open tour/);
  await app.press("Count");
  await app.shows(/Counting for \d/);
  const workers = app.page.workers().length;
  await app.press("Stop");
  await app.named("button", "Count").waitFor();
  await expect.poll(() => app.page.workers().length).toBeLessThan(workers);
});

test("a count of many digits stays on a phone's screen, as a notice too", async () => {
  const app = await visit("tours?size=3x100&closed=1");
  const expectWhole = async () => {
    const number = app.page.getByText(/(,\d{3}){12}/);
    expect.soft(await number.evaluate((p) => p.offsetLeft + p.scrollWidth)).toBeLessThan(app.page.viewportSize().width);
  };
  await app.says(/valid closed tour/);
  await app.press("Count");
  await expectWhole();
  await app.named("button", "Count").evaluate((button) => {
    button.click();
    location.hash = "#/learn";
  });
  await app.named("heading", "Learn").waitFor();
  await expectWhole();
});

test("by hand and by keyboard: told when it is lost, kept over a reload, and finished", async () => {
  const app = await visit("tours?size=3x4", DESKTOP);
  await app.tabTo(app.named("radio", "Find one"));
  await app.keys("ArrowRight");
  await app.says(/Choose the first square/);
  expect(await app.named("radio", "Try by hand").evaluate((radio) => radio === document.activeElement)).toBe(true);
  await app.tabTo(app.square("a3"));
  await app.keys("Enter ArrowDown ArrowDown ArrowRight Enter");
  await app.says(/can no longer be finished.*b1/);
  await app.isAccessible();
  await app.page.reload();
  await app.says(/can no longer be finished/);
  await app.press("Undo");
  await app.says(/can still be finished/);
  for (const name of "c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2".split(" ")) await app.type("Type a square", name);
  await app.says(/Solved/);
});

test("a pasted grid is checked, or completed and counted", async () => {
  const app = await visit("tours?do=grid");
  await app.says(/Paste a tour/);
  await app.paste("1 4 7 10\n12 9 2 5\n3 6 8 11");
  await app.says(/Not valid/);
  expect(await app.marked("guilty")).toEqual(expect.arrayContaining(["c1", "d1"]));
  await app.isAccessible();
  await app.named("textbox", "The grid, or the moves").fill("1 . . .\n. . . .\n. . . .");
  await app.says(/one completion; there are others/);
  await app.page.reload();
  await app.press("Count");
  await app.shows(/^2 /);
});

test("a tour with one number blanked is completed, whatever the mark", async () => {
  const app = await visit("tours?do=grid");
  const box = app.named("textbox", "The grid, or the moves");
  for (const [step, mark] of [
    ["9", "."],
    ["12", "_"],
    ["1", "0"],
    ["6", "-1"],
    ["5", "-"],
    ["2", ""],
  ]) {
    await box.fill("1,4,7,10\n12,9,2,5\n3,6,11,8");
    await app.says(/valid open tour/);
    await box.fill("1,4,7,10\n12,9,2,5\n3,6,11,8".replace(new RegExp(`\\b${step}\\b`), mark));
    await app.says(/the only completion/);
  }
});

test("a 200x200 tour is painted, and can be pinched, panned and zoomed", async () => {
  const app = await visit("tours?size=200x200");
  await app.says(/valid open tour/);
  const canvas = app.page.locator("canvas");
  // The canvas is back in place once it has been painted for the new view.
  const picture = () =>
    canvas.evaluate((it) =>
      Number(it.style.scale) === 1 && /^0\w*( 0\w*)?$/.test(it.style.translate) ? it.toDataURL() : null,
    );
  const seen = [];
  const expectNewPicture = async () => {
    await expect
      .poll(async () => ((it) => it?.length > 10_000 && !seen.includes(it) && seen.push(it))(await picture()))
      .toBeTruthy();
  };
  await expectNewPicture();
  const { x, y } = await canvas.boundingBox();
  const session = await app.context.newCDPSession(app.page);
  const touch = (type, ...lefts) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: lefts.map((left, id) => ({ id, x: x + left, y: y + 100 })),
    });
  for (const [from, to] of [
    [
      [150, 170],
      [60, 260],
    ],
    [[200], [100]],
  ]) {
    await touch("touchStart", ...from);
    await touch("touchMove", ...to);
    await touch("touchEnd");
    await expectNewPicture();
  }
  expect(app.page.url()).not.toContain("start=");
  await app
    .named("application", "Board of 200 by 200. The arrow keys move about, and Enter picks a square.")
    .press("+");
  await expectNewPicture();
  await app.isAccessible();
});

test("a tour is drawn move by move, and at once for someone who wants less motion", async () => {
  const script = () => {
    globalThis.lengths = new Set();
    const moves = () =>
      [...document.querySelectorAll(".path path")].flatMap((it) => it.getAttribute("d").match(/L/g) ?? []);
    new MutationObserver(() => lengths.add(moves().length)).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  };
  const lengthsDrawn = async (reducedMotion) => {
    const app = await visit("tours?size=6x6&closed=1", { reducedMotion, prepare: { script } });
    await expect.poll(() => app.page.evaluate("lengths.has(36)")).toBe(true);
    return app.page.evaluate("[...lengths]");
  };
  expect(await lengthsDrawn("reduce")).toEqual([0, 36]);
  const lengths = await lengthsDrawn("no-preference");
  expect(lengths.length).toBeGreaterThan(2);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
});

test("a tour unfolds on a canvas, though the screen is drawn again as it begins", async () => {
  const app = await visit("tours?size=5x60&closed=1", { ...DESKTOP, reducedMotion: "no-preference" });
  await app.says(/valid closed tour/);
  await app.page.locator("canvas[aria-busy=false]").waitFor();
});

test("a best tour that is still improving outlasts a step away, and a stopped search can go on", async () => {
  const app = await visit("tours?size=14x14&fewest=crossings&closed=1");
  const crossings = async () =>
    Number(/(\d+) crossings/.exec(await app.page.locator(".status").first().innerText())?.[1]);
  await expect.poll(crossings).toBeGreaterThan(0);
  const first = await crossings();
  await expect.poll(crossings).toBeLessThan(first);
  for (const stepAway of [() => app.choose("Try by hand").then(app.back), () => app.page.reload()]) {
    const before = await crossings();
    await stepAway();
    await app.says(/Improving|Searching/);
    expect(await crossings()).toBeLessThanOrEqual(before);
  }
  await app.press("Stop here");
  await app.says(/^From /);
  const stopped = await crossings();
  await app.press("Share");
  await app.shows("not this tour");
  await app.press("Close");
  await app.press("Go on");
  await app.says(/Improving|Searching/);
  expect(await crossings()).toBeLessThanOrEqual(stopped);
});

test("a saved longest path is checked, a grid that it replaces comes back, and a grid can be played", async () => {
  const rules = { longest: true, uncrossed: true };
  const figure = { board: "5x5", path: solve("5x5", rules).path, rules };
  const app = await visit("tours?do=grid");
  await app.press("Try an example");
  await app.says(/only completion/);
  await app.drop(write(figure, "grid"));
  await app.says(/valid open path of 10 moves/);
  await app.press("Put back");
  await app.says(/only completion/);
  await app.press("Open in Make");
  await app.shows("The set");
  await app.paste(`${app.host.url}#/hand-in/${FORK}?name=Ana&moves=c2`);
  await app.says(/hand-in.*Class/);
  await app.drop(write(figure, "json"));
  await app.says(/valid open path of 10 moves/);
});

test("an unfinished tour is completed in any form, wherever in Tours it is dropped", async () => {
  const figure = { board: "5x5", path: solve("5x5").path.slice(0, 4) };
  for (const [format, place] of [
    ["json", "tours"],
    ["moves", "tours?do=hand"],
    ["grid", "tours?do=grid"],
  ]) {
    const app = await visit(place);
    await app.shows("Check a grid");
    await app.drop(write(figure, format));
    await app.says(/Completed/);
  }
});

test("a lone Hidato keeps its name in Make, and its kind in Tours", async () => {
  const figure = {
    board: [
      [1, 0, 3],
      [0, 0, 0],
      [7, 0, 9],
    ],
    rules: { leaper: "king" },
    title: "Monday",
  };
  const app = await visit("make", DESKTOP);
  await app.says(/Draw/);
  await app.drop(write(figure, "json"));
  await expect.poll(() => app.named("textbox", "Name").inputValue()).toBe("Monday");
  await app.drop(write(figure, "grid"));
  await app.says(/Completed/);
  expect(await app.named("radio", "Hidato").isChecked()).toBe(true);
  await app.choose("Knight's tour");
  await app.says(/cannot be completed/);
});
