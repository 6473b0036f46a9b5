import { expect, test } from "vitest";
import { ENDLESS } from "../../test/boards.js";
import { knight } from "../../test/knight.js";

test("counts are strings in JSON, and a sentence otherwise", async () => {
  expect((await knight("count 5x5 --json")).stdout).toBe('{"status":"counted","count":"864","directed":"1728"}\n');
  expect((await knight("count 6x6 --closed")).stdout).toMatch(/9,862 closed/);
});

test("--limit stops early, and a count of none is still done", async () => {
  expect(JSON.parse((await knight("count 8x8 --limit 2 --json")).stdout)).toMatchObject({
    status: "at-least",
    count: "2",
  });
  expect(await knight("count 4x4 --json")).toMatchObject({ status: 0, stdout: expect.stringContaining('"count":"0"') });
});

test("giving up exits 3, and names the flag that allows more", async () => {
  const asJson = await knight([...ENDLESS, "--timeout", "0.1", "--json"]);
  expect([asJson.status, JSON.parse(asJson.stdout)]).toEqual([3, { status: "unknown", limit: "time" }]);
  expect((await knight([...ENDLESS, "--timeout", "0.1"])).stdout).toMatch(/^Gave up .*--timeout/);
});
