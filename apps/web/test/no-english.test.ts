// The app in a pseudo-language, which takes the place of Russian on its way to the browser.
import { createBoard, PUZZLE_KINDS, puzzleId } from "@knight/core";
import { expect } from "vitest";
import { pseudo, pseudoModule } from "../../../packages/core/scripts/pseudo-language.mjs";
import { FORK, HOPELESS, idOf, ONE_MOVE, pagesOf, test, visit } from "./app.js";

const MODULE = pseudoModule();
const { app, play, players, make, print } = await import(`data:text/javascript,${encodeURIComponent(MODULE)}`);

/** It gives only the sections of the module that it replaces, so one that is said before it is loaded is in English. */
async function answerInPseudo(route) {
  const real = await (await route.fetch()).text();
  const sections = await import(`data:text/javascript,${encodeURIComponent(real)}`);
  const body = MODULE.replace(/^export (?=const (\w+))/gm, (word, name) => (name in sections ? word : ""));
  await route.fulfill({ contentType: "text/javascript", body });
}

async function visitInPseudo(place) {
  const device = await visit("tours?do=grid");
  await device.context.route(/assets\/ru-/, answerInPseudo);
  await device.go(`${place}${place.includes("?") ? "&" : "?"}lang=ru`);
  return device;
}

/** What is the same in every language. */
const NAMES = /Knight|Python|\b(?:PDF|PNG|SVG|JSON|FEN|PGN)\b|pz\d_\w*|https?:\S+/g;

const englishIn = (text, quoted = "") =>
  (text.replace(NAMES, "").match(/[a-z]{2,}/gi) ?? []).filter((word) => !quoted.split(" ").includes(word));

/** `quoted` are the words of a link or a file that a complaint may repeat. */
async function expectNoEnglish({ page }, quoted = "") {
  for (const fold of await page.locator("details:not([open]) > summary").all()) await fold.dispatchEvent("click");
  const text = await page.evaluate(() => {
    const body = document.body.cloneNode(true);
    for (const other of body.querySelectorAll(".languages option, script, noscript")) other.remove();
    const said = [...body.querySelectorAll("*")].flatMap((element) => [
      ...[...element.childNodes].map((node) => node.nodeValue),
      ...["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name)),
    ]);
    return [document.title, ...said].join(" ");
  });
  expect.soft(englishIn(text, quoted), page.url()).toEqual([]);
}

async function lookInto(device, ...dialogs) {
  await expectNoEnglish(device);
  for (const name of dialogs) {
    await device.press(name);
    await device.page.locator("dialog[open]").waitFor();
    await expectNoEnglish(device);
    await device.press(app.close());
  }
}

test("Play and Learn have no English", async () => {
  const device = await visitInPseudo(`play/${FORK},${HOPELESS},${idOf("a1", "d4", { kind: "route", safe: true })}`);
  await device.tap("h1");
  await device.says(pseudo("h1 is not a knight's move from a1."));
  for (const stage of [1, 2, 3]) {
    await device.press(play.hint());
    await device.says(play.hintOf({ stage, stages: 3 }));
    await expectNoEnglish(device);
  }
  await device.type(app.typeSquare(), "Кxb3");
  await device.tap("a5");
  await device.says(pseudo("Capture 1, on b3, lost it."));
  await lookInto(device, app.share(), play.progress({ solved: 0, count: 3 }), players.handIn(), players.who());
  await device.press(app.pip({ number: 2, isDone: false }));
  await device.press(play.impossible());
  await device.says(pseudo("You are right"));
  await device.press(app.readPosition());
  await expectNoEnglish(device);
  await device.press(app.pip({ number: 3, isDone: false }));
  await device.says(pseudo("Aim for 2."));
  await expectNoEnglish(device);
  await device.go("play?kind=grid&level=easy&seed=1");
  await device.press(play.hint());
  await device.says(play.hintOf({ stage: 1, stages: 3 }));
  await expectNoEnglish(device);
  for (const [place, text] of [
    ["play", "Your move"],
    ["learn", "Dead ends"],
    ["learn/move", "Tap the flag"],
  ]) {
    await device.go(place);
    await device.shows(pseudo(text));
    await expectNoEnglish(device);
  }
});

test("Make, Print and Class have no English", async () => {
  const device = await visitInPseudo(`make/${HOPELESS},${FORK}`);
  await device.shows(pseudo("Remove the pawn on h8."));
  await lookInto(device, make.sets({ count: 1 }), make.generate(), make.open(), make.download());
  await device.go("print?count=1&pawns=4");
  await device.says(print.ready());
  await expectNoEnglish(device);
  await device.go(`hand-in/${FORK},${ONE_MOVE}?name=Оля&moves=b3.a5,g6`);
  await device.page.locator(".hardest").waitFor();
  await expectNoEnglish(device);
});

/** Each row is what goes wrong, a part of the complaint, and any words that it quotes. */
async function expectComplaints(device, provoke, rows) {
  for (const [cause, complaint, quoted] of rows) {
    await provoke(cause);
    await expect.poll(() => device.page.locator("body").innerText()).toContain(pseudo(complaint));
    await expectNoEnglish(device, quoted);
  }
}

test("a bad link is explained with no English", async () => {
  const device = await visitInPseudo("learn");
  await expectComplaints(device, device.go, [
    [`play/${FORK}0`, "a character is wrong or missing"],
    [`make/${FORK},pz9_00`, "Puzzle 2 of 2"],
    ["print/ы", "is not a puzzle's id"],
    [`play/${FORK},${ONE_MOVE}?at=3`, "It asks for puzzle 3 of 2"],
    [`play/${FORK}?at=ы`, "a whole number", "at"],
    ["play?day=2027-13-01", "a date such as", "day"],
    ["play?level=ы", "must be one of", "level easy medium hard expert"],
    ["play?closed=1", "cannot be obeyed", "closed"],
    [`play/${idOf("a1", "b3", { rows: 1001, cols: 1000 })}`, "The editor takes up to"],
    ["ы", "It leads to no part"],
  ]);
});

test("Print's refusals and the generator's notes have no English", async () => {
  const device = await visitInPseudo("learn");
  await expectComplaints(
    device,
    (query) => device.go(`print?seed=1&count=1&${query}`.replace(/count=1&(?=count)/, "")),
    [
      ["count=ы", "“Puzzles” must be a whole number"],
      ["count=0", "of at least 1"],
      ["count=1001", "holds up to 1000 puzzles"],
      ["pawns=ы", "a range such as"],
      ["pawns=9-4", "from the fewest to the most"],
      ["size=ы", "“Board” must be"],
      ["size=0", "at least 1"],
      ["size=9999", "A shaped board may have"],
      ["size=3&pawns=9", "has room for 8 pawns"],
      ["size=3&pawns=8", "There is no one-solution puzzle"],
      ["count=9&size=3&pawns=1", "up to turning and mirroring"],
      ["level=expert&pawns=4", "No expert puzzle has only 4 pawns"],
      ["level=easy&tough=1", "No easy puzzle needs a trial"],
      ["kind=route&pawns=0&safe=1", "A maze has no pawns"],
      ["kind=route&blocked=70", "the obstacles need"],
      ["guards=1", "is for route puzzles"],
      ["perPage=13", "from 1 to 12"],
      [`instructions=${"1".repeat(1001)}`, "may have up to 1000 characters"],
      ["title=שלום", "right-to-left"],
      ["count=2&level=rising&pawns=4", "The level cannot rise"],
      ["count=3&pawns=2", "in disguise"],
      ["title=象棋", "No font here has 象 棋"],
    ],
  );
  await device.page.locator("input[type=file]").setInputFiles({ name: "1", mimeType: "", buffer: Buffer.from("1") });
  await device.shows(pseudo("must be a whole TTF"));
  await expectNoEnglish(device);
});

test("what Make cannot read, size or write is refused with no English", async () => {
  const device = await visitInPseudo(`make/${idOf("a1", "b3", { rows: 9, cols: 9 })}`);
  await device.says(pseudo("solvable").slice(1));
  await expectComplaints(device, device.paste, [
    ["k--\n-ы-\n--p", "At line 2, column 2: expected k or N"],
    ["k--\n-p\n--p", "line 2 has 2 squares"],
    ["8/8/8/3r4/8/1p6/8/N7", "only a knight and pawns. If it is a route puzzle"],
    ["ыыы, ы: ыы ыыы ы.", "expected a diagram"],
    ["[1, 2", "column 1: 2 numbers in one list fill no square board"],
    ['{"knight": "a1", "pawns": ["b3", "b3"]}', "The pawn on b3 is listed twice"],
    ["k-k\n--p", "There are two knights, at line 1"],
    ['{"knight": "a1", "pawns": ["b3"], "blocked": ["b3"]}', "b3 has both a pawn and a blocker"],
    ['{"knight": "a1", "pawns": ["b9"]}', "b9 is off the"],
    ["Rules: closed\nk--\n--p", "cannot be used here", "closed"],
  ]);
  await expectComplaints(device, (text) => device.type(make.size(), text), [
    ["ы", "“Size” must be"],
    ["2000", "The editor takes up to"],
  ]);
  await device.press(make.download());
  await device.named("combobox", make.format()).selectOption("PGN");
  await device.shows(pseudo("PGN holds boards of up to 8x8"));
  await expectNoEnglish(device);
  await device.named("combobox", make.format()).selectOption("FEN");
  await device.choose(make.withAnswer());
  await device.shows(pseudo("holds only a position"));
  await expectNoEnglish(device, "fen");
});

test("a damaged hand-in, and a part that does not load, are reported with no English", async () => {
  const device = await visitInPseudo(`hand-in/${FORK}0?name=Оля&moves=b3`);
  await device.shows(pseudo("is damaged"));
  await expectNoEnglish(device);
  await device.context.route(/assets\/(?!ru-)/, (route) => route.abort());
  await device.go("print");
  await device.shows(pseudo("could not be loaded"));
  await expectNoEnglish(device);
});

test("news of a damaged hand-in outlasts a language that comes late", async () => {
  const device = await visit("tours?do=grid");
  const late = device.shows("is damaged");
  await device.context.route(/assets\/ru-/, async (route) => {
    await late;
    await answerInPseudo(route);
  });
  await device.go(`hand-in/${FORK}0?name=Оля&moves=b3&lang=ru`);
  await device.says(pseudo("is damaged"));
});

test("a sheet and a key of every kind have no English", async () => {
  const device = await visitInPseudo("learn");
  const shapes = [3, 4].map((rows) => puzzleId(createBoard({ rows, cols: 4 })));
  for (const place of [
    ...PUZZLE_KINDS.map((kind) => `print?kind=${kind}&count=1&seed=1`),
    "print?kind=route&pawns=0&blocked=3&guards=1&count=1&seed=1",
    "print?kind=route&safe=1&count=1&seed=1",
    `print/${shapes}?seed=1`,
  ]) {
    await device.go(`${place}&example=1&link=1`);
    const text = (await pagesOf((await device.download(print.downloadPdf())).bytes)).join(" ");
    expect(text).toContain(pseudo("Answer key"));
    expect.soft(englishIn(text), place).toEqual([]);
  }
});
