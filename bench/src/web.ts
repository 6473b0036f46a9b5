// Drives the browser app as a slow phone: what Play loads before its first move, and how soon each tap is drawn.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { createBoard, puzzleId } from "@knight/core";
import { type Browser, chromium, LAUNCH, type Locator, type Page } from "@knight/web/chromium";
import { KNIGHT } from "./cli-process.js";
import { duration, median, type Row } from "./report.js";

const MOST_KB = 150;
const MOST_MS = 100;
const SLOWDOWN = 4;
const TAPS = 9;

/** `drawn` is the time from the finger's touch to the end of the first frame that shows a change. */
const WATCH_NEXT_TAP = `globalThis.drawn = new Promise((resolve) => {
  addEventListener("pointerdown", ({ timeStamp }) => {
    const done = () => resolve(performance.now() - timeStamp);
    new MutationObserver((changes, observer) => {
      if (changes.every(({ target }) => (target.parentElement ?? target).closest("progress, .aside"))) return;
      observer.disconnect();
      requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" }));
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  }, { once: true, capture: true });
}); undefined`;

const settled = (page: Page): Promise<void> => page.locator(".status:not(.busy)").waitFor();
const control = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true }).or(page.getByRole("radio", { name, exact: true }));
const square = (page: Page, name: string): Locator => page.locator(`[data-square="${name}"]`);

async function onPhone<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...phone, serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    return await work(page);
  } finally {
    await context.close();
  }
}

async function loading(page: Page, work: string, url: string): Promise<Row> {
  const fetched = new Set<string>();
  page.context().on("request", (request) => fetched.add(request.url()));
  await page.goto(url);
  await page.getByText("Your move").waitFor();
  await page.evaluate("document.fonts.ready.then(() => {})");
  const bodies = await Promise.all([...fetched].map(async (file) => (await fetch(file)).arrayBuffer()));
  const kb = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  const knight = `${Math.round(kb)} kB gzipped, in ${bodies.length} files`;
  return { work: `browser: load ${work}`, knight, target: `${MOST_KB} kB`, met: kb <= MOST_KB };
}

interface Taps {
  readonly work: string;
  readonly place: string;
  prepare?(page: Page): Promise<void>;
  /** They are tapped in turn, again and again. */
  targets(page: Page): readonly Locator[];
}

async function timesOfTaps(page: Page, all: readonly Locator[]): Promise<number[]> {
  const times: number[] = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const target = all[tap % all.length];
    await target.scrollIntoViewIfNeeded();
    await page.evaluate(WATCH_NEXT_TAP);
    await target.tap();
    times.push(await page.evaluate<number>("drawn"));
    await settled(page);
  }
  return times;
}

/** What the machine and the browser take by themselves. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><p class="status">0</p>
<button onclick="document.querySelector('p').textContent++">Add</button>`;

const spread = (times: readonly number[]): string =>
  `median ${duration(median(times))}, slowest ${duration(Math.max(...times))}`;

async function tapping(browser: Browser, url: string, { work, place, prepare, targets }: Taps): Promise<Row> {
  const times = await onPhone(browser, async (page) => {
    await page.goto(`${url}#/${place}`);
    await settled(page);
    await prepare?.(page);
    return timesOfTaps(page, targets(page));
  });
  const bare = await onPhone(browser, async (page) => {
    await page.setContent(BARE_PAGE);
    return timesOfTaps(page, [control(page, "Add")]);
  });
  return {
    work: `browser: tap ${work}`,
    knight: spread(times),
    peer: `one button: ${spread(bare)}`,
    target: `${MOST_MS} ms`,
    met: Math.max(...times) <= MOST_MS,
  };
}

const fullBoard = (side: number): string => puzzleId(createBoard({ rows: side, cols: side, knight: [side - 1, 0] }));

const TAPPINGS: readonly Taps[] = [
  {
    work: "a move, a hint and Undo in Play",
    place: `play/${fullBoard(8)}`,
    targets: (page) => [square(page, "b3"), control(page, "Hint"), control(page, "Undo")],
  },
  {
    work: "a square in Make, 8×8",
    place: "make",
    targets: (page) => ["e6", "g5", "a1"].map((name) => square(page, name)),
  },
  {
    work: "a square in Make, 32×32 and full",
    place: `make/${fullBoard(32)}`,
    targets: (page) => ["e6", "g5", "k9"].map((name) => square(page, name)),
  },
  {
    work: "a square in Make, 200×200 and full",
    place: `make/${fullBoard(200)}`,
    targets: (page) => [page.locator(".frame")],
  },
  {
    work: "a kind of tour",
    place: "tours",
    targets: (page) => ["Closed", "Indian", "Symmetric", "Open"].map((name) => control(page, name)),
  },
  {
    work: "zoom on a 200×200 tour",
    place: "tours?size=200x200",
    targets: (page) => ["Zoom in", "Zoom in", "Zoom out"].map((name) => control(page, name)),
  },
  {
    work: "the numbers on and off, while the closed tours of 8×8 are counted",
    place: "tours?closed=1",
    async prepare(page) {
      await control(page, "Count").tap();
      await page.getByText(/Counting for/).waitFor();
    },
    targets: (page) => [page.getByLabel("Number the squares")],
  },
  { work: "a step of the recursion", place: "recursion", targets: (page) => [control(page, "Step on")] },
];

export async function web(): Promise<Row[]> {
  if (!LAUNCH) return [{ work: "browser", knight: "not run: Chromium is not on PATH" }];
  const browser = await chromium.launch(LAUNCH);
  const host = spawn(process.execPath, [KNIGHT, "web", "--port", "0", "--no-open"]);
  try {
    const [printed] = await once(host.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const [url] = /http:\S+/.exec(printed) ?? [""];
    const rows = [
      await onPhone(browser, (page) => loading(page, "the puzzle of the day", url)),
      await onPhone(browser, (page) => loading(page, "a linked puzzle", `${url}#/play/${fullBoard(8)}`)),
      await onPhone(browser, (page) => loading(page, "a route puzzle", `${url}#/play?kind=route&level=expert`)),
    ];
    for (const taps of TAPPINGS) rows.push(await tapping(browser, url, taps));
    return rows;
  } finally {
    host.kill();
    await browser.close();
  }
}
