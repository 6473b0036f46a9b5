// What the app says is true.
import { expect } from "vitest";
import { FORK, HOPELESS, idOf, ONE_MOVE, test, visit } from "./app.js";

async function expectSummary(app, line) {
  await app.press("Progress: 0 of 2");
  await app.reads("Summary").toContain(`\n1. not solved yet${line}\n`);
}

test("in a lost position, “It cannot be done” is not contradicted, and costs nothing", async () => {
  const app = await visit(`play/${FORK},${ONE_MOVE}`);
  await app.tap("b3");
  await app.press("It cannot be done");
  await app.says(/Not from here/);
  await expectSummary(app, "");
});

test("a hint stays while its moves are taken back, and is charged once", async () => {
  const app = await visit(`play/${FORK},${ONE_MOVE}`);
  await app.tap("b3 d4");
  for (const stage of [1, 2, 3]) {
    await app.press("Hint");
    await app.says(`Hint ${stage} of 3`);
  }
  await app.says(/Take back 2 captures/);
  await app.press("Undo");
  await app.says(/Take back 1 capture and take c2/);
  await app.press("Undo");
  await app.says(/Hint 3 of 3.*Take c2/);
  await app.page.reload();
  await app.press("Hint");
  await app.says(/Hint 1 of 3/);
  await expectSummary(app, ", 3 hints, 2 take-backs");
});

test("Monday's puzzle is not called today's on Wednesday", async () => {
  const app = await visit("recursion");
  await app.page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await app.press("Play");
  await app.says(/7 pawns left/);
  await app.page.clock.setFixedTime(new Date(2027, 0, 6, 12));
  await app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await app.shows("Puzzle of January 4");
  await app.press("Today's");
  await app.shows("Puzzle of the day");
  await app.says(/10 pawns left/);
});

test("a new board has a knight, and one without is not called solvable", async () => {
  const app = await visit(`make/${FORK}`);
  await app.press("Add a board");
  await app.tap("e6 g5");
  await app.says(/^Solvable/);
  await app.choose("Erase");
  await app.tap("d4");
  await app.says(/^No knight/);
  await app.shows(/Left out of links and sheets.*: 2\./);
});

test("opening says what was added, what was there, and which file failed", async () => {
  const app = await visit(`make/${FORK}`);
  await app.says(/Solvable/);
  await app.paste(FORK);
  await app.says(/already in this set/);
  await app.drop("%PDF-1.7", HOPELESS);
  await app.says(/Added 1 board.*1\.txt.*PDF/s);
  await app.drop(ONE_MOVE, "1 4 7 10\n12 9 2 5\n3 6 11 8");
  await app.says(/2\.txt: That is a tour/);
});

test("an error names a field as the screen does, and no option that the screen lacks", async () => {
  const app = await visit("print?seed=1&perPage=13");
  await app.says(/“On a page” must be a whole number/);
  await app.go("make");
  await app.says(/Draw a puzzle/);
  await app.paste("k--\n--p\n-z-");
  await app.says(/but got "z"\.$/);
});

test("a format that cannot hold the set says so before Save", async () => {
  const app = await visit(`make/${idOf("a1", "d4", { kind: "route" })}`);
  await app.press("Download");
  await app.page.getByLabel("Format").selectOption("lichess");
  await app.shows(/cannot hold a route puzzle/);
  expect(await app.named("button", "Save the file").isDisabled()).toBe(true);
});

test("a format that leaves out the answer says so before Save", async () => {
  const app = await visit(`make/${FORK}`);
  await app.press("Download");
  await app.page.getByLabel("Format").selectOption("FEN");
  await app.choose("With the answer");
  await app.shows("holds only a position, and leaves out the path.");
  expect((await app.download("Save the file")).bytes.toString()).toMatch(/^8\/8.* w /);
});

test("advice that needs an option is left out whole, though it has a dot in it", async () => {
  const app = await visit(`make/${FORK}`);
  await app.paste("1 _ 7 .\n. 9 _ 5\n3 6 . 12");
  await app.says(/could each be a blank or a hole\.$/);
});

test("a lone puzzle shows its level only once it is solved", async () => {
  const script = () => {
    globalThis.asked = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      asked.push(request.input.topic);
      postMessage.call(this, request);
    };
  };
  const app = await visit(`play/${FORK}`, { prepare: { script } });
  await app.tap("c2");
  await app.says(/Knight to c2/);
  expect(await app.page.evaluate("asked")).not.toContain("grade");
  await app.tap("d4 b3 a5");
  await app.shows("Easy");
});
