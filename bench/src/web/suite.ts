// Drives the browser app as a slow phone: what Play loads before its first move, and how soon each tap is drawn.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, LAUNCH, type Page } from "@knight/web/chromium";
import { KNIGHT } from "../cli-process.js";
import { duration, median, type Row } from "../report.js";
import { type Tap, timeTaps } from "./finger.js";
import { control, fullBoard, onPhone, settled } from "./phone.js";
import { inTurn, WALKS, type Walk } from "./walks.js";

const MOST_KB = 150;
const MOST_MS = 100;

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

/** What the machine and the browser take by themselves. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><p class="status">0</p>
<button onclick="document.querySelector('p').textContent++">Add</button>`;

const BUSY_WORKER = `void new Worker(URL.createObjectURL(new Blob(["for (;;);"])))`;

const slowest = (taps: readonly Tap[]): Tap => taps.reduce((a, b) => (b.ms > a.ms ? b : a));

const spread = (taps: readonly Tap[]): string =>
  `median ${duration(median(taps.map(({ ms }) => ms)))}, slowest ${duration(slowest(taps).ms)}`;

async function tapping(browser: Browser, url: string, { work, place, isBusy, prepare, walk }: Walk): Promise<Row> {
  const taps = await onPhone(browser, async (page) => {
    await page.goto(`${url}#/${place}`);
    await settled(page);
    await prepare?.(page);
    return timeTaps(page, (tap) => walk(page, tap));
  });
  const bare = await onPhone(browser, async (page) => {
    await page.setContent(BARE_PAGE);
    if (isBusy) await page.evaluate(BUSY_WORKER);
    return timeTaps(page, (tap) => inTurn(() => [control(page, "Add")], taps.length)(page, tap));
  });
  const { name, ms } = slowest(taps);
  const wholes = taps.flatMap(({ wholeMs }) => wholeMs ?? []);
  const whole = wholes.length > 0 ? `; what opens is whole in ${duration(Math.max(...wholes))}` : "";
  return {
    work: `browser: tap ${work}`,
    knight: `${spread(taps)} of ${taps.length}${ms > MOST_MS ? ` (${name})` : ""}${whole}`,
    peer: `one button${isBusy ? " and a busy worker" : ""}: ${spread(bare)}`,
    target: `${MOST_MS} ms`,
    met: ms <= MOST_MS,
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
    ];
    for (const walk of WALKS) rows.push(await tapping(browser, url, walk));
    return rows;
  } finally {
    host.kill();
    await browser.close();
  }
}
