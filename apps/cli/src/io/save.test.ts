import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";
import { saveFile, savePieces, saveStream } from "./save.js";

test.each([savePieces, saveStream])(
  "saving replaces the file, keeps its mode and leaves nothing else",
  async (save) => {
    const folder = scratch({ "a.txt": "old" });
    const path = join(folder, "a.txt");
    fs.chmodSync(path, 0o640);
    await save(path, ["n", Uint8Array.of(101), "w"]);
    expect(fs.readFileSync(path, "utf8")).toBe("new");
    expect(fs.statSync(path).mode & 0o777).toBe(0o640);
    expect(fs.readdirSync(folder)).toEqual(["a.txt"]);
  },
);

test("a failure half way leaves the old file", async () => {
  const folder = scratch({ "a.txt": "old" });
  const path = join(folder, "a.txt");
  function* failing() {
    yield "half";
    throw new Error("broke");
  }
  async function* failingLater() {
    yield* failing();
  }
  await expect(savePieces(path, failing())).rejects.toThrow("broke");
  await expect(saveStream(path, failingLater())).rejects.toThrow("broke");
  expect(fs.readFileSync(path, "utf8")).toBe("old");
  expect(fs.readdirSync(folder)).toEqual(["a.txt"]);
});

test("saving through a link changes the file and keeps the link", () => {
  const folder = scratch({ "a.txt": "old" });
  fs.symlinkSync("a.txt", join(folder, "link.txt"));
  saveFile(join(folder, "link.txt"), "new");
  expect(fs.readFileSync(join(folder, "a.txt"), "utf8")).toBe("new");
  expect(fs.lstatSync(join(folder, "link.txt")).isSymbolicLink()).toBe(true);
});

test("a refusal says why", () => {
  const folder = scratch();
  expect(() => saveFile(join(folder, "missing/a.txt"), "")).toThrow(/^Cannot write .*a.txt: there is no such/);
  expect(() => saveFile(folder, "")).toThrow(/it is a folder/);
});

test.each([
  ["SIGINT", "tour 8x8 --all"],
  ["SIGTERM", "tour 8x8 --all"],
  ["SIGKILL", "generate --pawns 30 --count 1000000"],
  ["SIGINT", "generate --pawns 12 --size 5x5 --count 9000000 --kind unsolvable"],
])("%s in the search of knight %s leaves the folder as it was", async (signal, args) => {
  const cwd = scratch({ "a.txt": "old" });
  const { child, sees, ended } = start([...args.split(" "), "-o", "a.txt"], { cwd });
  await sees("stderr", /\.\.\. /);
  child.kill(signal);
  expect((await ended).signal).toBe(signal);
  expect(fs.readdirSync(cwd)).toEqual(["a.txt"]);
  expect(fs.readFileSync(join(cwd, "a.txt"), "utf8")).toBe("old");
});

test.each(["SIGINT", "SIGTERM"])("%s while a huge tour is written leaves the folder as it was", async (signal) => {
  const cwd = scratch({ "a.txt": "old" });
  const watcher = fs.watch(cwd);
  const { child, ended } = start(["tour", "5000x5000", "--format", "moves", "-o", "a.txt"], { cwd });
  await once(watcher, "change");
  watcher.close();
  child.kill(signal);
  expect((await ended).signal).toBe(signal);
  expect(fs.readdirSync(cwd)).toEqual(["a.txt"]);
  expect(fs.readFileSync(join(cwd, "a.txt"), "utf8")).toBe("old");
});
