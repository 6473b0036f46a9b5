import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { setPage } from "../src/links/set-page.js";
import { DESKTOP, FORK, HOPELESS, idOf, ONE_MOVE, RELEASED, storing, test, visit } from "./app.js";

const ROUTE = idOf("a1", "d4", { kind: "route" });
const SET = `${FORK},${HOPELESS},${ROUTE}`;
const link = (name, moves, set = SET) => `hand-in/${set}?name=${encodeURIComponent(name)}&moves=${moves}`;

async function addPlayer(app, from, name) {
  await app.press(from);
  await app.write("Another player", name);
  await app.press("Add");
  await app.named("button", name).waitFor();
}

async function switchPlayer(app, from, to) {
  await app.press(from);
  await app.press(to);
}

async function handIn(app) {
  await app.press("Hand in");
  const text = await app.named("textbox", "Link").inputValue();
  await app.press("Close");
  return text;
}

/** Each pupil's row, as a screen reader has it. */
const rows = ({ page }) =>
  expect.poll(() =>
    page
      .locator("tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.cells].slice(0, -1).map((it) => it.ariaLabel ?? it.textContent))),
  );

test("a coach's set goes, by way of three pupils on one device, to the class's table", async () => {
  const coach = await visit(`make/${SET}?title=Week+1`, DESKTOP);
  await coach.press("Share");
  const [, place] = (await coach.named("textbox", "Link").inputValue()).split("#/");
  await coach.press("Close");

  const tablet = await visit(place);
  await tablet.tap("b3 a5");
  await tablet.press("Restart");
  await tablet.tap("c2 d4 b3 a5");
  await tablet.press("Restart");
  await tablet.press("Puzzle 2");
  await tablet.press("It cannot be done");
  await tablet.press("Next");
  await tablet.tap("b3 d4");
  await tablet.says(/Solved/);
  await tablet.press("Hand in");
  await tablet.write("Your name", "Ana");
  const ana = await tablet.named("textbox", "Link").inputValue();
  expect(await tablet.scan()).toBe(ana);
  await tablet.isAccessible();
  await tablet.press("Close");

  await addPlayer(tablet, "Ana", "=Ben");
  await tablet.says(/4 pawns left/);
  await tablet.tap("b3");
  await tablet.press("Hint");
  await tablet.says(/Hint 1/);
  const ben = await handIn(tablet);

  await addPlayer(tablet, "=Ben", "चित्रा");
  await tablet.press("Puzzle 3");
  await tablet.tap("b3 c5 e6 d4");
  await tablet.says(/Not the shortest/);
  const chitra = await handIn(tablet);

  await coach.press("Class");
  await coach.says(/kept on this device: 0/);
  await coach.paste(`Mum: ${ana} (sorry, late)\nDad: "${ben}".\nGran: ${chitra.slice(0, -20)}`);
  await coach.says(/Added 2 hand-ins.*Line 3: the hand-in of चित्रा is damaged/s);
  await coach.go(chitra.split("#/")[1]);
  await coach.says(/Added 1 hand-in/);
  await coach.page.reload();
  await rows(coach).toEqual([
    ["=Ben", "0/3", "unfinished, 1 hint", "not tried", "not tried"],
    ["Ana", "3/3", "solved", "solved", "solved"],
    ["चित्रा", "0/3", "not tried", "not tried", "not the shortest"],
  ]);
  await coach.shows("Hints, and who played, cannot be checked");
  const hardest = coach.page.getByRole("figure").first();
  expect(await hardest.textContent()).toMatch(/Puzzle 1: solved by 1 of 3.*2 pupils went wrong at move 1, on b3/);
  expect(await hardest.locator("[data-arrow=mistake]").count()).toBe(1);
  await coach.isAccessible();
  const { name, bytes } = await coach.download("Download CSV");
  expect([name, `${bytes}`.split("\n")[1]]).toEqual(["week-1.csv", "'=Ben,0,3,unfinished,not tried,not tried"]);
});

test("a wrong move is not solved, a later hand-in replaces the earlier, and what is removed can be put back", async () => {
  const app = await visit(link("<b>Al</b>", "c2.b3.d4.a5,no,no"));
  await rows(app).toEqual([["<b>Al</b>", "1/3", "an illegal move", "solved", "wrongly called impossible"]]);
  await app.write("Messages from pupils", `#/${link("<b>Al</b>", "c2.d4.b3.a5,,")}&time=1800000000`);
  await app.press("Add");
  const later = [["<b>Al</b>", "1/3", "solved", "not tried", "not tried"]];
  await rows(app).toEqual(later);
  await app.go(`${link("<b>Al</b>", ",,")}&time=1700000000`);
  await app.says(/or older: 1/);
  await app.drop("PK\x03\x04", `#/${link("Bo", "g6", ONE_MOVE)}`);
  await app.says(/Added 1 hand-in.*1.txt is not text/s);
  await rows(app).toEqual([["Bo", "1/1", "solved"]]);
  await app.isAccessible();
  await app.press("Clear the table");
  await rows(app).toEqual(later);
  await app.press("Put back");
  await app.page.getByLabel("Set").selectOption("All sets");
  await rows(app).toHaveLength(2);
});

test("the single file hands in too, and tells nothing of where it lies", async () => {
  const page = setPage(readFileSync("dist/site/set-page.en.txt", "utf8"), [ONE_MOVE], "Week 2");
  const app = await visit("");
  await app.page.route("**/week.html", (route) => route.fulfill({ contentType: "text/html", body: page }));
  await app.page.goto(`${app.host.url}week.html`);
  await addPlayer(app, "Who is playing?", "Ana");
  await app.tap("g6");
  await app.press("Hand in");
  expect(await app.scan()).toMatch(new RegExp(`^#/hand-in/${ONE_MOVE}\\?v=1&name=Ana&moves=g6&title=Week\\+2&time=`));
});

test("what the release stored is the first player's, and outlasts the coming and going of another", async () => {
  const app = await visit(`play/${FORK},${ONE_MOVE},${HOPELESS},${ROUTE}`, storing(RELEASED));
  expect(await handIn(app)).toContain("name=Pupil&moves=c2.d4,g6,no,c2.e3.f5.d4&hints=2,0,0,0");
  await addPlayer(app, "Pupil", "Ben");
  await app.tap("b3");
  await app.page.reload();
  await app.shows("Progress: 0 of 4");
  await switchPlayer(app, "Ben", "Pupil");
  await app.says(/Knight to d4/);
  await switchPlayer(app, "Pupil", "Ben");
  await app.press("Ben");
  await app.unfold();
  await app.isAccessible();
  await app.press("Remove Ben");
  await app.shows("Progress: 2 of 4");
  const { "knight:device:1:playing": _, ...stored } = await app.page.evaluate(() => ({ ...localStorage }));
  expect(stored).toEqual(RELEASED);
  await app.press("Put back");
  await switchPlayer(app, "Pupil", "Ben");
  await app.says(/Knight to b3/);

  await switchPlayer(app, "Ben", "Pupil");
  await app.press("Pupil");
  await app.unfold();
  await app.press("Remove Pupil");
  await app.says(/Knight to b3/);
  await app.press("Make");
  await app.reads("Title").toBe("Week 1");
});

test("a puzzle that the release restarted after solving asks to be solved again", async () => {
  const record = { status: "solved", hints: 0, takeBacks: 0, sawAnswer: false, played: [], claimsImpossible: false };
  const app = await visit(`play/${ONE_MOVE}`, storing({ [`knight:1:puzzle:${ONE_MOVE}`]: JSON.stringify(record) }));
  await app.press("Hand in");
  await app.shows("Solve them again first: 1.");
  await app.write("Your name", "Al");
  await app.press("Close");
  await app.tap("g6");
  expect(await handIn(app)).toContain("&moves=g6&");
});

test("a set starts afresh for one player alone", async () => {
  const app = await visit(`play/${ONE_MOVE},${FORK}`);
  await app.tap("g6");
  await addPlayer(app, "Who is playing?", "Ben");
  await app.tap("g6");
  await app.press("Next");
  await app.press("Progress: 1 of 2");
  await app.press("Start afresh");
  await app.shows("Progress: 0 of 2");
  await app.says(/1 pawn left/);
  await switchPlayer(app, "Ben", "Guest");
  await app.shows("Progress: 1 of 2");
});

test("a long name leaves the status in view on a phone on its side", async () => {
  const named = storing({ "knight:1:name": '"Maximiliane von Hohenzollern"' });
  const app = await visit(`play/${FORK},${ONE_MOVE}?title=Week+3:+dead+ends`, {
    ...named,
    viewport: { width: 568, height: 320 },
  });
  await app.page.locator(".badge").waitFor({ state: "attached" });
  await app.inView(app.page.getByRole("status")).toBe(true);
});

test("a backup carries the players and the class, and mixes no two children", async () => {
  const old = await visit(link("Al", "g6", ONE_MOVE), storing(RELEASED));
  await old.says(/Added 1/);
  await old.press("Make");
  await old.press("Sets (1)");
  const { bytes } = await old.download("Back up");

  const app = await visit("make", storing({ "knight:1:name": '"Ben"' }));
  await app.says(/Draw a puzzle/);
  await app.drop(bytes);
  await app.says(/Restored/);
  await app.go(`play/${ONE_MOVE}`);
  await app.shows("Progress: 0 of 1");
  await switchPlayer(app, "Ben", "Pupil");
  await app.says(/Solved/);
  await app.press("Class");
  await rows(app).toEqual([["Al", "1/1", "solved"]]);
});

test("a backup gives a guest's work to no named player, and a later hand-in replaces an earlier", async () => {
  const coach = await visit(`play/${ONE_MOVE}`);
  await coach.tap("g6");
  await coach.says(/Solved/);
  await coach.go(`${link("Al", "g6", ONE_MOVE)}&v=1&time=1800000200`);
  await coach.says(/Added 1/);
  await coach.press("Make");
  await coach.press(/^Sets/);
  const { bytes } = await coach.download("Back up");

  const app = await visit(`${link("Al", "", ONE_MOVE)}&v=1&time=1800000100`, storing({ "knight:1:name": '"Zoe"' }));
  await app.says(/Added 1/);
  await app.press("Make");
  await app.says(/Draw a puzzle/);
  await app.drop(bytes);
  await app.says(/Restored/);
  await app.go(`play/${ONE_MOVE}`);
  await app.shows("Progress: 0 of 1");
  await switchPlayer(app, "Zoe", "Guest");
  await app.says(/Solved/);
  await app.press("Class");
  await rows(app).toEqual([["Al", "1/1", "solved"]]);
});

test("Send gives the device's own sheet the hand-in, and closing that sheet is no fault", async () => {
  const script = () => {
    navigator.share = async (data) => {
      window.sent = data;
      throw new DOMException("Share canceled", "AbortError");
    };
  };
  const app = await visit(`play/${FORK},${ONE_MOVE}?at=2`, { prepare: { script } });
  await app.tap("g6");
  await app.press("Hand in");
  await app.type("Your name", "Asha");
  await app.press("Send");
  const { text } = await app.page.evaluate("sent");
  expect(text).toBe(await app.named("textbox", "Link").inputValue());
  await app.go(text.split("#/")[1]);
  await rows(app).toEqual([["Asha", "1/2", "not tried", "solved"]]);
});
