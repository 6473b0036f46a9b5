import { boardFromId, complete, generate, puzzleId, squareName } from "@knight/core";
import { expect } from "vitest";
import { DESKTOP, FORK, pagesOf, test, visit } from "./app.js";

/** Its one completion is b3=2 c2=4 b2=5 a2=6 b1=8. */
const SNAKE = puzzleId({
  board: [
    [1, 0, 3],
    [0, 0, 0],
    [7, 0, 9],
  ],
  rules: { leaper: "wazir" },
});
const bears = (app, name) => expect.poll(() => app.square(name).getAttribute("aria-label"));

async function linkOf(app, button = "Share") {
  await app.press(button);
  const link = await app.named("textbox", "Link").inputValue();
  await app.press("Close");
  return link.split("#/")[1];
}

test("on a small phone, a hint for a grid in a set is read without scrolling", async () => {
  const [{ id }] = generate({ kind: "grid", size: "9x9", leaper: "wazir", difficulty: "easy", seed: 11 });
  const app = await visit(`play/${id},${FORK}`);
  await app.says(/Place/);
  await app.press("Hint");
  await app.says(/Hint 1/);
  await app.press("Hint");
  await app.says(/Hint 2/);
  const { y, height } = await app.page.locator("[role=status] span").boundingBox();
  expect(y + height).toBeLessThanOrEqual((await app.page.locator(".bar").boundingBox()).y);
  expect(await app.page.evaluate(() => scrollY)).toBe(0);
});

test("on a phone a grid is filled onwards and backwards, rubbed out, undone and kept", async () => {
  const app = await visit(`play/${SNAKE}`);
  await app.says(/Place 2/);
  await app.tap("b2");
  await app.says(/2 must be a move from 1, which is on a3/);
  await app.tap("a1 a1 b1");
  await bears(app, "b1").toMatch(/number 6/);
  await app.inView(app.named("button", "Rub out")).toBe(true);
  await app.inView(app.named("button", "Hint")).toBe(true);
  await app.press("Hint");
  await app.says(/Look again at 6, on b1/);
  await app.press("Rub out");
  await bears(app, "b1").toBe("b1, empty");
  await app.press("Undo");
  await app.page.reload();
  await bears(app, "b1").toMatch(/number 6/);
  await app.isAccessible();
  await app.press("Undo");
  await app.press("Backwards");
  await app.press("Backwards");
  await app.tap("c3 c2 b2 a2 b1 b3");
  await app.says(/Solved/);
});

test("with a keyboard any number is typed and placed", async () => {
  const app = await visit(`play/${SNAKE}`, DESKTOP);
  await app.tabTo(app.square("a3"));
  await app.keys("ArrowDown ArrowRight 5 Enter");
  await bears(app, "b2").toMatch(/number 5/);
  await app.keys("Delete");
  await bears(app, "b2").toBe("b2, empty");
  await app.keys("Control+z");
  await bears(app, "b2").toMatch(/number 5/);
});

test("Play makes a Hidato, and its link opens the same", async () => {
  const app = await visit("play?kind=grid&piece=king&level=easy&seed=1");
  await app.says(/Place/);
  await app.shows(/by a side or a corner/);
  const board = boardFromId((await linkOf(app)).slice("play/".length));
  const blanks = complete(board).path.filter(([row, col]) => board.clues[row][col] === 0);
  await app.tap(blanks.map((square) => squareName(square, board)).join(" "));
  await app.says(/Solved/);
});

test("a mixed set is made, saved, reopened whole, handed in and marked", async () => {
  const [{ id: closed }] = generate({ kind: "grid", size: "6x6", closed: true, leaper: "king" });
  const coach = await visit(`make/${SNAKE},${FORK},${closed}`, DESKTOP);
  await coach.says(/Solvable/);
  await coach.shows("Easy");
  await coach.isAccessible();
  await coach.press("Generate");
  await coach.choose("Hidato");
  await coach.press("Medium");
  await coach.shows("4 of 4");
  await coach.page.reload();
  const place = await linkOf(coach);
  expect(place).toMatch(new RegExp(`^play/${SNAKE},${FORK},${closed},pz3_`));
  await coach.press("Download");
  for (const format of ["json", "html"]) {
    await coach.page.getByLabel("Format").selectOption(format);
    if (format === "json") await coach.choose("With the answer");
    const { bytes } = await coach.download("Save the file");
    const other = await visit("make", DESKTOP);
    await other.says(/Draw/);
    await other.drop(bytes);
    await other.says(/Opened/);
    expect((await linkOf(other)).split("?")[0]).toBe(place);
  }

  const pupil = await visit(place);
  await pupil.tap("b3 a1 a1 b1");
  await pupil.press("Hand in");
  await pupil.write("Your name", "Al");
  await pupil.press("Close");
  const handIn = await linkOf(pupil, "Hand in");
  expect(handIn).toContain("moves=b3=2.b1=6,,,");
  await pupil.go(handIn);
  await pupil.shows("on b1=6. Better: a2=6");
});

test("Print makes a sheet of grids", async () => {
  const app = await visit("print?seed=1", DESKTOP);
  await app.page.getByLabel("Kind").selectOption("grid");
  await app.page.getByLabel("Type of grid").selectOption("wazir");
  await app.page.getByLabel("Level").selectOption("hard");
  await app.place().toMatch(/level=hard/);
  const [sheet] = await pagesOf((await app.download("Download PDF")).bytes);
  expect(sheet.match(/Numbrix · hard/g)).toHaveLength(6);
});
