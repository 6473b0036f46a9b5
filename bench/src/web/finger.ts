// Taps a page, and times each tap by the browser's own clock: Event Timing, which ends when the frame is on the screen.
import type { Locator, Page } from "@knight/web/chromium";
import { settled } from "./phone.js";

/** The browser reports nothing quicker. */
const LEAST_MS = 16;
/** It reports an event some time after its frame. */
const REPORTED_MS = 500;

const LISTEN = `globalThis.touches = [];
globalThis.events = [];
addEventListener("pointerdown", ({ timeStamp }) => touches.push(timeStamp), true);
new PerformanceObserver((list) => events.push(...list.getEntries())).observe({ type: "event", durationThreshold: ${LEAST_MS} });
globalThis.wholes = [];
new MutationObserver((changes) => {
  if (!changes.some(({ addedNodes }) => [...addedNodes].some((node) => node.matches?.("main, dialog")))) return;
  const at = touches.length - 1;
  requestAnimationFrame(() => setTimeout(() => (wholes[at] ??= performance.now() - touches[at])));
}).observe(document.body, { subtree: true, childList: true });`;

/** From each touch to the frame after the last of its events. The browser's idle mouse has events too, as the page changes. */
const TIMES = `touches.map((touch, at) => Math.max(${LEAST_MS}, ...events
  .filter(({ name }) => /^(pointer(down|up)|touch(start|end)|click)$/.test(name))
  .filter(({ startTime }) => startTime >= touch && !(startTime >= touches[at + 1]))
  .map(({ startTime, duration }) => startTime + duration - touch)))`;

const NEXT_FRAME = "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))";

export interface Tap {
  readonly name: string;
  readonly ms: number;
  /** Until the end of the frame that holds the screen or the dialog which it opened, if it opened one. */
  readonly wholeMs?: number;
}

export type Finger = (target: Locator) => Promise<void>;

/** The bar of tabs covers the foot of the screen. */
const BAR_PIXELS = 64;

export const namesOf = (controls: Locator): Promise<string[]> =>
  controls.evaluateAll((all) => all.map((it) => it.ariaLabel ?? (it.closest("label") ?? it).textContent ?? ""));

/** Playwright's own tap checks its aim inside the page's event, where that would be timed with it. */
function aimAt(target: Locator): Promise<readonly [x: number, y: number]> {
  return target.evaluate((element, bar) => {
    const { top, bottom } = element.getBoundingClientRect();
    const foot = element.ownerDocument.documentElement.clientHeight - bar;
    if (top < 0 || bottom > foot) element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2] as const;
  }, BAR_PIXELS);
}

/** Each tap follows as soon as the page has its answer to the last. */
export async function timeTaps(page: Page, walk: (tap: Finger) => Promise<void>): Promise<Tap[]> {
  const names: string[] = [];
  await page.evaluate(LISTEN);
  await walk(async (target) => {
    names.push(...(await namesOf(target)));
    await page.touchscreen.tap(...(await aimAt(target)));
    // The status follows the tap's frame by one.
    for (let frame = 0; frame < 2; frame++) await page.evaluate(NEXT_FRAME);
    await settled(page);
  });
  await page.waitForTimeout(REPORTED_MS);
  const times = await page.evaluate<number[]>(TIMES);
  if (times.length !== names.length) throw new Error(`The page heard ${times.length} of ${names.length} taps.`);
  const wholes = await page.evaluate<(number | undefined)[]>("wholes");
  return times.map((ms, at) => ({ name: names[at], ms, wholeMs: wholes[at] }));
}
