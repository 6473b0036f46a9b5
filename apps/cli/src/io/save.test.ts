import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/scratch.js";
import { saveFile, saveStream } from "./save.js";

test("saving replaces the file, keeps its permissions and leaves nothing else", () => {
  const folder = scratch({ "a.txt": "old" });
  const path = join(folder, "a.txt");
  fs.chmodSync(path, 0o640);
  saveFile(path, ["n", Uint8Array.of(101), "w"]);
  expect(fs.readFileSync(path, "utf8")).toBe("new");
  expect(fs.statSync(path).mode & 0o777).toBe(0o640);
  expect(fs.readdirSync(folder)).toEqual(["a.txt"]);
});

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
  expect(() => saveFile(path, failing())).toThrow("broke");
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
