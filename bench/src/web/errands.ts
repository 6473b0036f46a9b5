// A feature as the app gives it: from opening its link on a new computer, until the answer is on the screen or saved.
import type { Browser, Page } from "@knight/web/chromium";
import { control } from "./phone.js";

export interface Errand {
  readonly place: string;
  finish(page: Page): Promise<unknown>;
}

/** `button` is pressed first, if there is one. */
export const showing = (place: string, text: RegExp, button?: string): Errand => ({
  place,
  async finish(page) {
    if (button) await control(page, button).click();
    // A locator would look only twice a second.
    await page.waitForFunction(`${text}.test(document.body.innerText)`, undefined, { polling: 10 });
  },
});

export const downloading = (place: string, format: string): Errand => ({
  place,
  async finish(page) {
    await control(page, "Download").click();
    await page.getByLabel("Format").selectOption(format);
    await Promise.all([page.waitForEvent("download"), page.locator("dialog .primary").click()]);
  },
});

export async function timeErrand(browser: Browser, url: string, { place, finish }: Errand): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block", bypassCSP: true });
  try {
    const startedAt = performance.now();
    await page.goto(`${url}/#/${place}`);
    await finish(page);
    return performance.now() - startedAt;
  } finally {
    await page.close();
  }
}
