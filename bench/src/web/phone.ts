// A slow phone with the app on it.
import { createBoard, puzzleId } from "@knight/core";
import type { Browser, Locator, Page } from "@knight/web/chromium";

const SLOWDOWN = 4;

export async function onPhone<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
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

export const settled = (page: Page): Promise<void> => page.locator(".status:not(.busy)").waitFor();

export const control = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true }).or(page.getByRole("radio", { name, exact: true }));

export const square = (page: Page, name: string): Locator => page.locator(`[data-square="${name}"]`);

export const fullBoard = (side: number): string =>
  puzzleId(createBoard({ rows: side, cols: side, knight: [side - 1, 0] }));
