import { count, route, squareName } from "@knight/core";
import { expect } from "vitest";
import { COURSE } from "../src/screens/learn/course.js";
import { FORK, HOPELESS, ONE_MOVE, solveShown, test, visit } from "./app.js";

const leaps = ({ page }) => expect.poll(() => page.locator(".leaps").count());
const lineOf = ({ board, solution }) => solution.slice(1).map((square) => squareName(square, board));

test("a capture of the course has one solution, and a route's is a shortest", () => {
  for (const { board, solution } of COURSE.flatMap(({ exercises }) => exercises)) {
    if (board.kind === "route") expect(route(board).moves).toBe(solution.length - 1);
    else expect(count(board).count).toBe(1n);
  }
});

test("a first visit offers the course, and one button leads all the way through it", async () => {
  const app = await visit("");
  await app.press("New here? Learn the move");
  await leaps(app).toBe(1);
  await app.isAccessible();
  for (const { title, task, exercises } of COURSE) {
    await app.named("heading", title()).waitFor();
    for (const exercise of exercises) {
      await app.says(task());
      await app.tap(lineOf(exercise).join(" "));
      await app.says(/Solved/);
      await app.press("Next");
    }
  }
  await app.says(/6 of 6/);
  await app.shows("Play again (0)");
  await app.isAccessible();
  await app.press("Play");
  await app.shows("Puzzle of the day");
  expect(await app.named("link", "New here? Learn the move").count()).toBe(0);
});

test("a lesson that goes wrong offers another try", async () => {
  const app = await visit("learn/dead-ends");
  await expect.poll(() => app.marked("look")).toEqual(["e2"]);
  await app.tap("c3 e2");
  await app.press("Try again");
  await app.says(/Take it last/);
  await app.go("learn/move");
  await app.says(/Tap the flag/);
  await app.tap("d1");
  await app.press("Try again");
  await leaps(app).toBe(1);
});

test("the knight, or a square out of its reach, shows the move", async () => {
  const app = await visit(`play/${FORK}`);
  await app.tap("a1");
  await app.says(/jumps in an L/);
  await leaps(app).toBe(2);
  await app.tap("c2");
  await leaps(app).toBe(0);
  await app.tap("c3");
  await app.says(/not a knight's move/);
  await leaps(app).toBe(6);
  await app.tap("e3");
  await app.says(/has no pawn/);
  await leaps(app).toBe(0);
});

test("what was failed or hinted at is played again, and the first record stands", async () => {
  const set = `play/${FORK},${ONE_MOVE},${HOPELESS}`;
  const app = await visit(set);
  await app.tap("b3 a5");
  await app.press("Puzzle 2");
  await app.press("Hint");
  await app.says(/Hint 1/);
  await app.tap("g6");
  await app.press("Learn");
  await app.press("Play again (2)");
  await app.says(/4 pawns left/);
  await app.tap("c2 d4 b3 a5");
  await app.press("Next");
  await app.press("Hint");
  await app.says(/Hint 1/);
  await app.tap("g6");
  await app.press("Next");
  await app.press("Play again (1)");
  await app.says(/1 pawn left/);
  await app.tap("g6");
  await app.press("Next");
  await app.shows("Play again (0)");
  await app.go(set);
  await app.press("Progress: 1 of 3");
  await app.reads("Summary").toMatch(/1. not solved yet\n2. solved, 1 hint/);
});

test("a past day has the puzzle that it had then", async () => {
  const app = await visit("learn");
  const openOn = async (date, place) => {
    await app.page.clock.setFixedTime(date);
    await app.go(place);
    await app.page.reload();
  };
  await openOn(new Date(2027, 2, 1, 9), "play");
  await app.says(/Your move/);
  const mondays = await app.holding("pawn");
  await openOn(new Date(2027, 2, 20, 9), "learn");
  await app.press("Earlier days");
  await app.press("Mar 1");
  await app.shows("Puzzle of March 1");
  await expect.poll(() => app.holding("pawn")).toEqual(mondays);
  await solveShown(app);
  await app.go("learn");
  await app.press("Earlier days");
  await app.named("link", "Mar 1 solved").waitFor();
  await app.go("play?day=2027-02-30");
  await app.says(/must be a date/);
});

test("a lesson is read aloud in the app's language, until it is left", async () => {
  const script = () => {
    window.heard = [];
    const value = { speak: ({ text, lang }) => heard.push([lang, text]), cancel: () => heard.push("silence") };
    Object.defineProperty(window, "speechSynthesis", { value });
    window.SpeechSynthesisUtterance ??= function (text) {
      this.text = text;
    };
  };
  const app = await visit("learn/capture?lang=es", { prepare: { script } });
  const heard = () => expect.poll(() => app.page.evaluate("heard.at(-1)"));
  await app.press("Leer en voz alta");
  await heard().toEqual(["es", (await app.page.getByRole("status").textContent()).trim()]);
  await app.go("learn");
  await heard().toBe("silence");
});
