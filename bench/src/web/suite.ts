// Drives the browser app as a slow phone: what Play loads before its first move, and how soon the screen is whole after a tap.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, LAUNCH, type Page } from "@knight/web/chromium";
import { KNIGHT } from "../cli-process.js";
import { duration, type Row } from "../report.js";
import { type Tap, timeTaps } from "./finger.js";
import { control, fullBoard, onPhone, settled } from "./phone.js";
import { inTurn, WALKS, type Walk } from "./walks.js";

const MOST_KB = 170;
/** For three taps in four. */
const MOST_MS = { move: 100, other: 200 };

async function loading(page: Page, work: string, url: string): Promise<Row> {
  const fetched = new Set<string>();
  page.context().on("request", (request) => fetched.add(request.url()));
  await page.goto(url);
  await settled(page);
  await page.evaluate("document.fonts.ready.then(() => {})");
  const bodies = await Promise.all([...fetched].map(async (file) => (await fetch(file)).arrayBuffer()));
  const kb = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  const knight = `${Math.round(kb)} kB gzipped, in ${bodies.length} files`;
  return { work: `browser: load ${work}`, knight, target: `${MOST_KB} kB`, met: kb <= MOST_KB };
}

/** What the machine and the browser take by themselves. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><p class="status">0</p>
<button onclick="document.querySelector('p').textContent++">Add</button>`;

const BUSY_WORKER = `void new Worker(URL.createObjectURL(new Blob(["for (;;);"])))`;

const slowest = (taps: readonly Tap[]): Tap => taps.reduce((a, b) => (b.ms > a.ms ? b : a));

const threeInFour = (taps: readonly Tap[]): number =>
  taps.map(({ ms }) => ms).sort((a, b) => a - b)[Math.ceil(0.75 * taps.length) - 1];

interface Peer {
  readonly idle: number;
  readonly busy: number;
}

function tapBarePage(browser: Browser, isBusy: boolean): Promise<number> {
  return onPhone(browser, async (page) => {
    await page.setContent(BARE_PAGE);
    if (isBusy) await page.evaluate(BUSY_WORKER);
    return threeInFour(await timeTaps(page, (tap) => inTurn(() => [control(page, "Add")])(page, tap)));
  });
}

async function tapping(browser: Browser, url: string, asked: Walk, peer: Peer): Promise<Row> {
  const { work, place, isMove, isBusy, prepare, walk } = asked;
  const taps = await onPhone(browser, async (page) => {
    await page.goto(`${url}#/${place}`);
    await settled(page);
    await prepare?.(page);
    return timeTaps(page, (tap) => walk(page, tap));
  });
  const bare = isBusy ? peer.busy : peer.idle;
  const { name, ms } = slowest(taps);
  const most = isMove ? MOST_MS.move : MOST_MS.other;
  return {
    work: `browser: tap ${work}`,
    knight: `3 in 4 of ${taps.length} within ${duration(threeInFour(taps))}; slowest ${duration(ms)} (${name})`,
    peer: `one button${isBusy ? " and a busy worker" : ""}: ${duration(bare)}`,
    target: `${most} ms`,
    met: threeInFour(taps) <= most,
  };
}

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
      await onPhone(browser, (page) => loading(page, "the puzzle of the day in Russian", `${url}#/play?lang=ru`)),
    ];
    const peer = { idle: await tapBarePage(browser, false), busy: await tapBarePage(browser, true) };
    for (const walk of WALKS) rows.push(await tapping(browser, url, walk, peer));
    return rows;
  } finally {
    host.kill();
    await browser.close();
  }
}
