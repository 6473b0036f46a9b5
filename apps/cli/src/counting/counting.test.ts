import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { jsonLines, knight, knightProcess, start } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";
import { Checkpoint } from "./checkpoint.js";

// OEIS A193054.
const CLOSED_7X8 = "34524432316";
const stored = (cwd) => JSON.parse(readFileSync(join(cwd, "c.json"), "utf8"));

test("a range gives a line for each size", async () => {
  const { stdout, status } = await knight("count 3x9..14 --closed --json");
  // OEIS A169764.
  const counts = ["0", "16", "0", "176", "0", "1536"];
  expect(jsonLines(stdout).map(({ size, count }) => [size, count])).toEqual(
    counts.map((count, at) => [`3x${9 + at}`, count]),
  );
  expect(status).toBe(0);
  expect((await knight("count 3..4x4 --distinct")).stdout).toBe(
    "3x4: 3 distinct tours of the 3x4 board.\n4x4: No distinct tours of the 4x4 board.\n",
  );
});

test("a range prints each line as it is known, and goes on past a size that does not fit", async () => {
  const { sees } = start(["count", "5x6..100000", "--closed"]);
  expect(await sees("stdout", /5x8/)).toContain("44,202");
  const { stdout, status } = await knight("count 20..21x21 --closed --json");
  expect(jsonLines(stdout)).toMatchObject([
    { size: "20x21", status: "unknown" },
    { size: "21x21", count: "0" },
  ]);
  expect(status).toBe(3);
});

test("a range of which no size is counted leaves a file as it was", async () => {
  const cwd = scratch({ "counts.txt": "earlier results\n" });
  expect(await knight("count 20x20..21 -o counts.txt", { cwd })).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("counts.txt is as it was"),
  });
  expect(readFileSync(join(cwd, "counts.txt"), "utf8")).toBe("earlier results\n");
  await knight("count 20..21x21 --closed -o counts.txt", { cwd });
  expect(readFileSync(join(cwd, "counts.txt"), "utf8")).toMatch(/^20x21: .*too wide.*\n21x21: No closed/);
});

test.each([
  ["3x9..4", /runs backwards/],
  ["3x0..4", /at least 1x1/],
  ["3x3..9 --start d1", /3x3: In --start/],
  ["3x4..5 --size 5x5", /--size cannot go with a range/],
  ["3x4..5 --from fen", /--from cannot go with a range/],
  ["3..4x4 --start a1 --end 2,0", /3x4: --end/],
  ["5x5 --checkpoint a.json -o a.json", /same file/],
])("count %s is refused", async (args, message) => {
  expect(await knight(`count ${args}`, { cwd: scratch() })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test("a count that is killed goes on from its checkpoint, on any number of threads, and repeats no finished part", async () => {
  const cwd = scratch();
  const args = ["count", "7x8", "--closed", "--json", "--checkpoint", "c.json"];
  const { child, ended } = start([...args, "--threads", "1"], { cwd });
  const isBegun = () =>
    existsSync(join(cwd, "c.json")) && /"counts":\["/.test(readFileSync(join(cwd, "c.json"), "utf8"));
  await vi.waitUntil(isBegun, { timeout: 100_000, interval: 5 });
  child.kill("SIGKILL");
  await ended;
  const { counts } = stored(cwd).tallies[0];
  expect(counts).toContain(null);

  const { stdout, stderr } = await knight([...args, "--threads", "2"], { cwd });
  expect(JSON.parse(stdout).count).toBe(CLOSED_7X8);
  expect(stderr).toContain(`with ${counts.filter(Boolean).length} of ${counts.length} parts done`);
  expect(JSON.parse((await knight([...args, "--timeout", "0"], { cwd })).stdout).count).toBe(CLOSED_7X8);
});

test("a checkpoint of version 1 is finished, however the question is written", async () => {
  const cwd = scratch({ "c.json": readFileSync(new URL("fixtures/checkpoint-1.json", import.meta.url)) });
  const { stdout, stderr } = await knight(
    "count 6x6 --distinct --closed --leaper 2,1 --checkpoint c.json --threads 2",
    { cwd },
  );
  expect(stderr).toMatch(/with 1 of \d+ parts done/);
  expect(stdout).toMatch(/^1,245 distinct closed/);
  expect(readdirSync(cwd)).toEqual(["c.json"]);
});

test("a file that is not this question's checkpoint is refused, and left as it is", async () => {
  const cwd = scratch();
  await knight("count 6x6 --closed --checkpoint c.json", { cwd });
  const good = readFileSync(join(cwd, "c.json"), "utf8");
  for (const [content, rules, message] of [
    [good, "", /another question: closed tours of the 6x6 board/],
    [good, " --closed --forbid c3-d5", /another question/],
    [good.replace('"9862"', '"9863"'), " --closed", /is damaged/],
    [good.slice(0, 50), " --closed", /damaged/],
    [good.replace('"version":1', '"version":2'), " --closed", /version 2/],
    ['{"my":"notes"}', " --closed", /not a checkpoint/],
  ]) {
    writeFileSync(join(cwd, "c.json"), content);
    expect(await knight(`count 6x6${rules} --checkpoint c.json`, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readFileSync(join(cwd, "c.json"), "utf8")).toBe(content);
  }
});

test("of two counts that begin on one new checkpoint, the second is refused and the first keeps it", () => {
  const cwd = scratch();
  const tallyOf = (question) => ({ question, about: question, plan: {}, counts: [null] });
  const [first, second] = ["a", "b"].map((question) => new Checkpoint(join(cwd, "c.json"), new Set([question])));
  const tally = tallyOf("a");
  first.keep(tally);
  expect(() => second.keep(tallyOf("b"))).toThrow(/Another count is using .*c.json/);
  tally.counts[0] = "7";
  first.keep(tally);
  expect(stored(cwd).tallies).toMatchObject([{ question: "a", counts: ["7"] }]);
});

test("a count outlasts renames that are refused for a moment, as under a virus scanner", async () => {
  const scanner = `
    const fs = require("node:fs"), { renameSync } = fs;
    let tries = 0;
    fs.renameSync = (from, to) => {
      if (++tries % 3 > 0) throw Object.assign(new Error("EPERM"), { code: "EPERM" });
      renameSync(from, to);
    };`;
  const cwd = scratch({ "scanner.cjs": scanner, "c.json": "" });
  const env = { NODE_OPTIONS: "--require ./scanner.cjs" };
  expect(await knightProcess("count 6x6 --closed --checkpoint c.json -o a.txt", { cwd, env })).toMatchObject({
    status: 0,
  });
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toContain("9,862");
  expect(readdirSync(cwd).sort()).toEqual(["a.txt", "c.json", "scanner.cjs"]);
});

test("a count that runs out of time on its threads says so as its answer", async () => {
  const { stdout, status } = await knight("count 8x8 --closed --threads 2 --timeout 3 --json");
  expect([status, JSON.parse(stdout)]).toMatchObject([3, { status: "unknown", limit: "time" }]);
});

test("an estimate does not count, and warns of too little memory", async () => {
  const estimate = JSON.parse((await knight("count 7x8 --closed --estimate --json --threads 2")).stdout);
  expect(estimate).toMatchObject({ status: "estimated", threads: expect.any(Number) });
  expect(estimate.parts).toBeGreaterThan(1);
  expect((await knight("count 6x100 --closed --memory 1 --estimate")).stdout).toMatch(
    /^About .* more than --memory allows/,
  );
});

test("a board that is too wide does not blame the memory", async () => {
  expect(await knight("count 20x20 --memory 1000000")).toMatchObject({
    status: 3,
    stdout: "Gave up. The board is too wide to count, with any amount of memory.\n",
  });
});

test("--sample draws tours, the same for a seed, and says when it cannot", async () => {
  const draw = async () => jsonLines((await knight("tour 5x6 --closed --sample 40 --seed 1 --json")).stdout);
  const paths = (await draw()).map(({ path }) => String(path));
  expect([paths.length, new Set(paths).size]).toEqual([40, 8]);
  expect((await draw()).map(({ path }) => String(path))).toEqual(paths);
  expect(await knight("tour 40x40 --sample 1")).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("A fair draw"),
  });
  expect((await knight("tour 4x4 --sample 1")).status).toBe(1);
  expect((await knight("tour 5x5 --all --distinct --json")).stderr).toContain("Listed 112 solutions");
});

test("a list or a sample explains why there is none, and a list says that it has no use for a seed", async () => {
  const forced = "tour 3x8 --start b1 --end c3 --explain";
  const { stdout } = await knight(forced);
  expect(stdout).not.toBe((await knight(forced.replace(" --explain", ""))).stdout);
  for (const flag of ["--all", "--sample 2"]) expect((await knight(`${forced} ${flag}`)).stdout).toBe(stdout);
  expect((await knight("tour 3x4 --all --seed 1")).stderr).toContain("Note: --seed does not change a list");
});
