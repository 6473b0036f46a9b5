import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { setPage, setPageTemplate } from "../src/links/set-page.js";
import { FORK, test, visit } from "./app.js";

test("a link's language lasts for its tab, the switch for good, and only they are fetched", async () => {
  const device = await visit(`play/${FORK}?lang=es`, { locale: "pt-BR" });
  await device.says("Te toca");
  await device.go("learn");
  await device.shows("Problemas del día");
  await (await device.open(`play/${FORK}`)).says("Your move");
  await device.named("combobox", "Idioma").selectOption("Deutsch");
  await device.named("heading", "Lernen").waitFor();
  const files = await device.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(new Set(files.flatMap((file) => /assets\/(de|es|fr|hi|ru)-/.exec(file)?.[1] ?? []))).toEqual(
    new Set(["es", "de"]),
  );
  expect(files.join()).not.toContain("-rest-");
  await (await device.open(`play/${FORK}`)).says("Du bist am Zug");
  await device.go("tours");
  await device.named("link", "Learn").waitFor();
});

test("Make's undo and typed text outlast another language and another screen", async () => {
  const device = await visit(`make/${FORK}`);
  const roundTrip = async (screen) => {
    await device.named("combobox", "Language").selectOption("Deutsch");
    await device.named("combobox", "Sprache").selectOption("English");
    await device.press("Learn");
    await device.press(screen);
  };
  await device.press("Clear");
  await device.press("Open");
  await device.page.locator("textarea").fill("k--");
  await device.press("Close");
  await roundTrip("Make");
  expect.soft(await device.named("button", "Undo").isEnabled()).toBe(true);
  await device.keys("Control+z");
  await device.press("Open");
  expect.soft(await device.holding("pawn")).toEqual(["a5", "b3", "c2", "d4"]);
  expect.soft(await device.page.locator("textarea").inputValue()).toBe("k--");
  await device.press("Close");

  await device.press("Class");
  await device.page.locator("textarea").fill("From Ada:");
  await roundTrip("Class");
  expect(await device.page.locator("textarea").inputValue()).toBe("From Ada:");
});

test("a device keeps only its own language, and plays and prints in it offline", async () => {
  const device = await visit(`play/${FORK}`, { locale: "hi-IN", serviceWorkers: "allow" });
  const kept = () =>
    device.page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).join(" ") : "";
    });
  await expect.poll(kept, { timeout: 60_000 }).toContain("Devanagari");
  expect(await kept()).not.toMatch(/assets\/(de|es|fr|ru)-|set-page\.(de|es|fr|ru)/);
  expect((await kept()).match(/assets\/hi-/g)).toHaveLength(2);
  await device.context.setOffline(true);
  await device.page.reload();
  await device.press("संकेत");
  await device.says("को देखो");
  await device.go("print?count=1&pawns=4");
  await device.says("छापने को तैयार");
});

test("the single file holds one language, and the coach's instructions as text", async () => {
  const folder = mkdtempSync(join(tmpdir(), "knight-page-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const page = setPage(readFileSync(`dist/site/${setPageTemplate("ru")}`, "utf8"), [FORK], undefined, '<Б> "и" $&');
  expect(page).not.toContain("Springer");
  writeFileSync(join(folder, "week.html"), page);
  const device = await visit("", { url: pathToFileURL(join(folder, "week.html")).href });
  await device.shows('<Б> "и" $&');
  await device.press("Совет");
  await device.says("Посмотри на");
});

test("Print names the letters that it lacks, and keeps a font for them until it is removed", async () => {
  const device = await visit(`print?count=1&pawns=4&title=${encodeURIComponent("𝔅")}`);
  await device.says(/No sheet.*has 𝔅\./u);
  const font = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf");
  await device.page.locator("input[type=file]").setInputFiles(font);
  await device.says("Ready to print");
  await device.press("Make");
  await device.press("Print");
  await device.says("Ready to print");
  await device.press("Remove DejaVuMathTeXGyre.ttf");
  await device.says("No sheet");
});
