import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, knightProcess, start } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+/;

async function expectApp(url) {
  const page = await fetch(`${url}/`);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const script = await fetch(`${url}/${/src="\.\/(assets\/[^"]+)"/.exec(await page.text())[1]}`);
  expect(script.headers.get("content-type")).toMatch(/javascript/);
  expect(script.headers.get("cache-control")).toMatch(/immutable/);
  expect((await fetch(`${url}/assets/none.js`)).status).toBe(404);
}

test("web serves the app, hands its address to a browser, and ends on SIGINT", async () => {
  const cwd = scratch({});
  const browser = join(cwd, "browser");
  writeFileSync(browser, '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
  const { child, sees, ended } = start(["web", "--port", "0"], { cwd, env: { BROWSER: browser } });
  const [url] = ADDRESS.exec(await sees("stdout", ADDRESS));
  await expectApp(url);
  await expect.poll(() => readFileSync(join(cwd, "opened"), "utf8"), { timeout: 60_000 }).toBe(`${url}/\n`);
  const second = await knightProcess(["web", "--no-open", "--port", new URL(url).port]);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining("already in use") });
  child.kill("SIGINT");
  expect((await ended).status).toBe(0);
});

test("serve offers the app at /, with no key", async () => {
  const { sees } = start(["serve", "--port", "0"], { env: { KNIGHT_API_KEY: "open-sesame" } });
  await expectApp(ADDRESS.exec(await Promise.any([sees("stdout", ADDRESS), sees("stderr", ADDRESS)]))[0]);
});

test("web --out replaces an earlier copy of the app, and nobody else's files", async () => {
  const cwd = scratch({
    "site/service-worker.js": 'const FILES = ["./","assets/old.js"];\n',
    "site/index.html": "old",
    "site/assets/old.js": "old",
    "site/CNAME": "mine",
    "home/index.html": "mine",
  });
  expect((await knightProcess("web --out site", { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "site/index.html"), "utf8")).toContain("<title>Knight</title>");
  expect(readFileSync(join(cwd, "site/NOTICES.txt"), "utf8")).toMatch(/figtree.*dejavu.*preact.*PDF\.js/s);
  expect(["assets/old.js", "CNAME"].map((file) => existsSync(join(cwd, "site", file)))).toEqual([false, true]);
  expect(await knightProcess("web --out home", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("index.html"),
  });
  expect(readFileSync(join(cwd, "home/index.html"), "utf8")).toBe("mine");
});

test("generate and convert write the same page of a set, which holds its ids and nothing more", async () => {
  const cwd = scratch({});
  const make = "generate --pawns 5 --count 3 --seed 1";
  await knightProcess(`${make} -o set.jsonl`, { cwd });
  await knightProcess(`${make} --title <b> -o made.html`, { cwd });
  await knightProcess("convert set.jsonl --title <b> -o converted.html", { cwd });
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  const ids = jsonLines(read("set.jsonl")).map(({ id }) => id);
  expect(read("made.html")).toContain(`<meta name="puzzles" content="${ids}" />\n    <title>&#60;b&#62;</title>`);
  expect(read("converted.html") === read("made.html")).toBe(true);
  expect(await knightProcess("convert 8x8 -o tour.html", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no knight"),
  });
});
