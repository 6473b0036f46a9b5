import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "@knight/core";
import { expect, test } from "vitest";
import { jsonLines, knight } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

test("any number of threads gives the library's puzzles", async () => {
  const expected = generate({ pawns: 16, count: 600, seed: 5 });
  for (const threads of [1, 3]) {
    const { stdout } = await knight(`generate --pawns 16 --count 600 --seed 5 --json --threads ${threads}`);
    expect(jsonLines(stdout)).toEqual(expected);
  }
});

test("without a seed it tells the one that it chose", async () => {
  const { stdout, stderr } = await knight("generate --pawns 6");
  expect((await knight(`generate --pawns 6 ${/--seed \d+/.exec(stderr)}`)).stdout).toBe(stdout);
});

test("a puzzle opens by its id, and from what was printed", async () => {
  const args = "generate --pawns 9 --size 6x7 --difficulty medium --seed 1";
  const { id, solution } = JSON.parse((await knight(`${args} --json`)).stdout);
  expect(JSON.parse((await knight(`solve ${id} --json`)).stdout).path).toEqual(solution);
  expect((await knight("solve -", { input: (await knight(args)).stdout })).stdout).toContain("Difficulty: medium");
});

test("a PDF is a worksheet, and a Python file is unit tests", async () => {
  const cwd = scratch();
  await knight("generate --pawns 8 --count 4 --seed 1 -o sheet.pdf", { cwd });
  expect(readFileSync(join(cwd, "sheet.pdf"), "latin1")).toMatch(/^%PDF-/);
  expect((await knight("generate --pawns 8 --format python")).stdout).toContain("import unittest");
});

test("a request that cannot be met says so", async () => {
  for (const args of ["generate --pawns 64", "generate --pawns 2 --difficulty expert"]) {
    expect(await knight(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^knight: /) });
  }
  expect((await knight("generate --pawns 12 --count 10000000 --timeout 0.3 --json")).status).toBe(3);
});

test.each(["--format lichess", "--format pgn", "--json"])("--no-key leaves no answer in %s", async (format) => {
  const answer = /%cal|Nx|solution/;
  const args = `generate --pawns 6 --count 2 --seed 1 --avoid-back-ranks ${format}`;
  const { stdout: input } = await knight(args);
  expect(input).toMatch(answer);
  for (const command of [args, `convert - ${format}`]) {
    const { status, stdout } = await knight(`${command} --no-key`, { input });
    expect([status, answer.test(stdout)]).toEqual([0, false]);
  }
});

test("--key-file moves the answers to a PDF of their own", async () => {
  const cwd = scratch();
  await knight("generate --pawns 4-10 --count 7 --seed 1 -o sheet.pdf --key-file key.pdf", { cwd });
  const pages = (name) => readFileSync(join(cwd, name), "latin1").match(/\/Type \/Page\b/g).length;
  expect([pages("sheet.pdf"), pages("key.pdf")]).toEqual([2, 2]);
});

test("it says what lichess keeps", async () => {
  const { stderr } = await knight("generate --pawns 9 --count 65 --seed 1 --avoid-back-ranks --format lichess");
  expect(stderr).toMatch(/into a lichess study.*drops the arrows.*takes 64 games/s);
});

test.each([
  ["--count 10000000 -o x.pdf", /up to 1000 puzzles/],
  ["--count 10000000 --json --key-file k.pdf", /up to 1000 puzzles/],
  ["-o x.pdf --key-file ./x.pdf", /the same file/],
  ["--json --example", /--example is for a worksheet/],
  ["--format moves --no-key", /made of answers/],
])("%s is refused before any puzzle is made", async (flags, message) => {
  const answer = await knight(`generate --pawns 12 --timeout 0 ${flags}`, { cwd: scratch() });
  expect(answer).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a run that gives up keeps what it has made, but replaces no file with it", async () => {
  const cwd = scratch({ "old.jsonl": "kept" });
  for (const file of ["new.jsonl", "old.jsonl"]) {
    const { status, stderr } = await knight(`generate --kind grid --size 3x4 --count 500 --seed 1 -o ${file}`, { cwd });
    expect([status, stderr]).toEqual([3, expect.stringMatching(/gave up/i)]);
  }
  expect(jsonLines(readFileSync(join(cwd, "new.jsonl"), "utf8")).length).toBeGreaterThan(10);
  expect(readFileSync(join(cwd, "old.jsonl"), "utf8")).toBe("kept");
});

test.for([
  ["--kind route --pawns 3 -o a.fen", /route puzzle/],
  ["--pawns 3 --title Forks -o a.fen", /title/],
  ["--kind grid --size 5x5 -o a.pgn", /clues/],
  ["--kind grid --size 5x5 --format moves", /clues/],
])("a format that would lose part of the puzzles is refused: %s", async ([args, loss]) => {
  const { status, stderr } = await knight(`generate --seed 3 ${args}`, { cwd: scratch({}) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(loss)]);
});

test("a grid's solution is said to be left out where its pack is converted", async () => {
  const { stdout: input } = await knight("generate --kind grid --size 5x5 --seed 3 --json");
  expect((await knight("convert - --format json", { input })).stderr).toMatch(/"solution"/);
});
