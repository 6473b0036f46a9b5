import { readFileSync } from "node:fs";
import { CHECKED_RULES, spellingOf } from "@knight/core/internal";
import { expect } from "vitest";
import { FORK, test, visit } from "./app.js";

const AL_ADLI = readFileSync(new URL("../../../examples/tours/al-adli.txt", import.meta.url), "utf8");
const inForce = (app) => expect.poll(() => app.page.locator(".in-force button").allTextContents());

test("each activity keeps its own rules, shows them, and lets each be removed", async () => {
  const app = await visit("tours?leaper=king");
  await app.tap("d5");
  await app.says(/From d5.*King/s);
  await inForce(app).toEqual(["Start: d5", "Piece: king"]);
  await app.isAccessible();
  await app.choose("Check a grid");
  await app.press("Try an example");
  await app.says(/Completed/);
  await app.paste(AL_ADLI);
  await app.says(/^Valid.*Knight/s);
  await inForce(app).toEqual([]);
  await app.choose("Find one");
  await app.press("Remove Start: d5");
  await inForce(app).toEqual(["Piece: king"]);
});

test("Hidato and Numbrix are offered by name, each with an example", async () => {
  const app = await visit("tours?do=grid&start=b2");
  for (const [name, piece] of [
    ["Hidato", "King"],
    ["Numbrix", "Wazir"],
  ]) {
    await app.choose(name);
    await app.write("The grid, or the moves", "");
    await app.press("Try an example");
    await app.says(new RegExp(`only completion.*${piece}`, "s"));
  }
});

test("a count goes on through other screens", async () => {
  // The open tours of a chessboard take far longer to count than any test runs.
  const app = await visit("tours");
  // The answer moves what is below it.
  await app.says(/From \w+ to/);
  await app.press("Count");
  await app.named("button", "Stop").waitFor();
  await app.press("Recursion");
  await app.says(/Step 0/);
  await app.press("Tours");
  await app.shows(/Counting for \d/);
  await app.type("Board, up to 1000x1000", "5x6");
  await app.press("Show that count");
  await app.reads("Board, up to 1000x1000").toBe("");
  await app.press("Stop");
  await app.named("button", "Count").waitFor();
});

test("a link's rule is obeyed by Tours", async () => {
  const app = await visit("tours?size=5x5&start=a1&end=c3");
  await app.says(/From a1 to c3/);
  await app.go("tours?size=5x5&closed=1");
  await app.says(/No such tour/);
});

test("every rule of the table is shown by Tours, and refused by name on the other screens", async () => {
  const app = await visit("tours?do=grid");
  const samples = { switch: "1", square: "a1", leaps: "zebra", moves: "a1-b3" };
  const screens = [`play/${FORK}`, "make", "print", "recursion"];
  for (const [at, name] of CHECKED_RULES.entries()) {
    const { kind, names = [name], choices = [samples[kind] ?? "2"] } = spellingOf(name).form;
    const query = `${names[0]}=${choices[0]}`;
    await app.go(`tours?do=grid&${query}`);
    await inForce(app).toHaveLength(1);
    // Print takes these two for its grids.
    await app.go(`${["closed", "leaper"].includes(name) ? "make" : screens[at % screens.length]}?${query}`);
    await app.says(`“${name}” cannot be obeyed`);
  }
  for (const [rule, name] of [
    ["safe=1", "safe"],
    ["distinct=1", "distinct"],
  ]) {
    await app.go(`tours?${rule}`);
    await app.says(`“${name}” cannot be obeyed`);
  }
});

test("a mistyped piece leaves Tours open, to be corrected", async () => {
  const app = await visit("tours?leaper=zebar");
  await app.says(/That cannot be asked.*must be one of/);
});
