// What is tapped: the work that is hardest to draw, again and again, and then every control of every screen.
import type { Locator, Page } from "@knight/web/chromium";
import { type Finger, namesOf } from "./finger.js";
import { control, fullBoard, settled, square } from "./phone.js";

export interface Walk {
  readonly work: string;
  readonly place: string;
  /** Each tap moves the knight, which has the stricter target. */
  readonly isMove?: boolean;
  /** A worker is busy throughout, so the peer gets a busy one too. */
  readonly isBusy?: boolean;
  /** Not timed. */
  prepare?(page: Page): Promise<void>;
  walk(page: Page, tap: Finger): Promise<void>;
}

const TAPS = 8;

export function inTurn(targetsOn: (page: Page) => readonly Locator[], taps = TAPS): Walk["walk"] {
  return async (page, tap) => {
    const targets = targetsOn(page);
    for (let at = 0; at < taps; at++) await tap(targets[at % targets.length]);
  };
}

const CONTROLS = ":is(button, a, summary, [type=radio], [type=checkbox]):not([aria-disabled=true], :checked):visible";

const screenOf = (page: Page): Promise<string> => page.evaluate("location.hash.split(/[/?]/)[1]");

/** Copying a set makes more controls, without end. They differ only in counts and in what is in brackets. */
const jobOf = (name: string): string => name.replace(/\(.*?\)|[\d\s]/g, "");

const MOST_CONTROLS = 80;

/** From the foot up, which leaves Clear and its like until late. It closes each dialog, and comes back from any other screen. */
async function everyControl(page: Page, tap: Finger): Promise<void> {
  // With a listener, the file picker does not open.
  page.on("filechooser", () => {});
  const home = await screenOf(page);
  const tapped = new Set(["Close"]);
  while (tapped.size < MOST_CONTROLS) {
    const isInDialog = await page.locator("dialog[open]").isVisible();
    const all = page.locator(isInDialog ? "dialog" : ".stage-board, .stage-panel").locator(CONTROLS);
    const names = (await namesOf(all)).map(jobOf);
    const name = names.findLast((each) => !tapped.has(each));
    if (name === undefined && !isInDialog) return;
    if (name !== undefined) tapped.add(name);
    await tap(name === undefined ? control(page, "Close") : all.nth(names.lastIndexOf(name)));
    if ((await screenOf(page)) === home) continue;
    await page.goBack();
    await settled(page);
  }
  throw new Error(`There is no end to the controls of ${home}: ${[...tapped].join(", ")}.`);
}

async function startCounting(page: Page): Promise<void> {
  await control(page, "Count").tap();
  await page.getByText(/Counting for/).waitFor();
}

const MOVES = ["b3", "a5", "b7", "d8", "f7", "h8", "g6", "h4"];

const SCREENS = ["Make", "Tours", "Print", "Recursion", "Play"];

export const WALKS: readonly Walk[] = [
  {
    work: "a move in Play",
    place: `play/${fullBoard(8)}`,
    isMove: true,
    walk: inTurn((page) => MOVES.map((name) => square(page, name))),
  },
  {
    work: "a move of a tour by hand",
    place: "tours?do=hand&start=a1",
    isMove: true,
    walk: inTurn((page) => MOVES.map((name) => square(page, name))),
  },
  {
    work: "a move, a hint and Undo in Play",
    place: `play/${fullBoard(8)}`,
    walk: inTurn((page) => [square(page, "b3"), control(page, "Hint"), control(page, "Undo")]),
  },
  {
    work: "a square in Make, 8×8",
    place: "make",
    walk: inTurn((page) => ["e6", "g5", "a1"].map((name) => square(page, name))),
  },
  {
    work: "a square in Make, 32×32 and full",
    place: `make/${fullBoard(32)}`,
    walk: inTurn((page) => ["e6", "g5", "k9"].map((name) => square(page, name))),
  },
  {
    work: "a square in Make, 200×200 and full",
    place: `make/${fullBoard(200)}`,
    walk: inTurn((page) => [page.locator(".frame")]),
  },
  {
    work: "a kind of tour",
    place: "tours",
    walk: inTurn((page) => ["Closed", "Indian", "Symmetric", "Open"].map((name) => control(page, name))),
  },
  {
    work: "zoom on a 200×200 tour",
    place: "tours?size=200x200",
    walk: inTurn((page) => ["Zoom in", "Zoom in", "Zoom out"].map((name) => control(page, name))),
  },
  {
    work: "the numbers on and off, while the closed tours of 8×8 are counted",
    place: "tours?closed=1",
    isBusy: true,
    prepare: startCounting,
    walk: inTurn((page) => [page.getByLabel("Number the squares")]),
  },
  { work: "a step of the recursion", place: "recursion", walk: inTurn((page) => [control(page, "Step on")]) },
  {
    work: "each screen's tab, twice",
    place: "play",
    walk: inTurn((page) => SCREENS.map((name) => page.locator("nav").getByText(name)), 2 * SCREENS.length),
  },
  {
    work: "each activity of Tours",
    place: "tours",
    walk: inTurn((page) => ["Try by hand", "Check a grid", "Find one"].map((name) => control(page, name))),
  },
  ...SCREENS.map((name) => ({
    work: `every control of ${name}`,
    place: name === "Make" ? `make/${fullBoard(8)}` : name.toLowerCase(),
    walk: everyControl,
  })),
];
