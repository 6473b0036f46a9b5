// One browser serves every test file.
import { chromium, LAUNCH } from "./chromium.mjs";

export default async function startChromium({ provide }) {
  if (!LAUNCH) {
    console.warn(
      "Chromium is not on PATH, so the browser app's tests are skipped. On Debian: apt-get install chromium-headless-shell",
    );
    return undefined;
  }
  const server = await chromium.launchServer({ ...LAUNCH, host: "127.0.0.1" });
  provide("chromium", server.wsEndpoint());
  return () => server.close();
}
