// Taps a page, and times each tap until the screen is whole.
import type { Locator, Page } from "@knight/web/chromium";
import { settled } from "./phone.js";

/** The browser reports nothing quicker. */
const LEAST_MS = 16;
/** It reports an event some time after its frame. */
const REPORTED_MS = 500;

/** Between taps. After a control that acts once, the app would take any sooner for a double tap. */
const PAUSE_MS = { once: 400, other: 100 };
/** A tap that replaces what it touched gets no click. It is then timed as this long, which errs on the slow side. */
const CLICKED_MS = 300;

/** A screen that stays busy is timed as this long, and the walk goes on. */
const LONGEST_MS = 10_000;

/** The app marks as busy a screen that is still loading, and a canvas that is still being painted. */
const LISTEN = `globalThis.touches = [];
globalThis.events = [];
addEventListener("pointerdown", ({ timeStamp }) => touches.push(timeStamp), true);
new PerformanceObserver((list) => events.push(...list.getEntries())).observe({ type: "event", durationThreshold: ${LEAST_MS} });
globalThis.wholes = [];
addEventListener("pointerup", () => (globalThis.whole = new Promise((resolve) => {
  const at = touches.length - 1;
  let isClicked = false;
  addEventListener("click", () => (isClicked = true), { once: true, capture: true });
  const look = () => requestAnimationFrame(() => {
    if (!isClicked && performance.now() < touches[at] + ${CLICKED_MS}) look();
    else if (document.querySelector("[aria-busy=true]") && performance.now() < touches[at] + ${LONGEST_MS}) look();
    else setTimeout(() => resolve((wholes[at] = performance.now() - touches[at])));
  });
  look();
})), true);`;

/**
 * From each touch to the later of two moments: the frame after its last event is on the screen, by Event Timing, and the
 * first frame with nothing busy has been drawn. The browser's idle mouse has events too, as the page changes.
 */
const TIMES = `touches.map((touch, at) => Math.max(${LEAST_MS}, wholes[at], ...events
  .filter(({ name }) => /^(pointer(down|up)|touch(start|end)|click)$/.test(name))
  .filter(({ startTime }) => startTime >= touch && !(startTime >= touches[at + 1]))
  .map(({ startTime, duration }) => startTime + duration - touch)))`;

export interface Tap {
  readonly name: string;
  readonly ms: number;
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

/** Each tap follows once the page has its answer to the last. */
export async function timeTaps(page: Page, walk: (tap: Finger) => Promise<void>): Promise<Tap[]> {
  const names: string[] = [];
  await page.evaluate(LISTEN);
  await walk(async (target) => {
    names.push(...(await namesOf(target)));
    const isOnce = (await target.getAttribute("data-once")) !== null;
    await page.touchscreen.tap(...(await aimAt(target)));
    await page.evaluate("globalThis.whole");
    await settled(page);
    await page.waitForTimeout(isOnce ? PAUSE_MS.once : PAUSE_MS.other);
  });
  await page.waitForTimeout(REPORTED_MS);
  const times = await page.evaluate<number[]>(TIMES);
  if (times.length !== names.length) throw new Error(`The page heard ${times.length} of ${names.length} taps.`);
  return times.map((ms, at) => ({ name: names[at], ms }));
}
