// Finds Chromium for the tests, the benchmark and the check of the installed packages.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export { chromium } from "playwright-core";

// The headless shell is Chromium without its windows, each of which costs a second to open.
const executablePath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** With these it calls no host of its own accord. */
const args = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Playwright's options for launching it, or undefined if it is not on PATH. */
export const LAUNCH = executablePath ? { executablePath, args } : undefined;
