// What a command saves, another reads back whole.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, knight, ROOT } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const example = (name) => join(ROOT, "examples/tours", `${name}.txt`);
const PUZZLES = "k--\n--p\n\n-p-\n---\nk--\n";

function inFolder(files = {}) {
  const cwd = scratch(files);
  const run = (...words) =>
    knight(
      words.flatMap((word) => (word.startsWith(ROOT) ? word : word.split(" "))),
      { cwd },
    );
  return { cwd, run, read: (name) => readFileSync(join(cwd, name), "latin1") };
}

test.each(["txt", "csv", "json"])("as .%s, clues stay clues and a tour keeps its rules", async (extension) => {
  const { run } = inFolder();
  await run("convert", example("clues"), `-o clues.${extension}`);
  expect((await run(`complete clues.${extension}`)).stdout).toMatch(/^This is the only completion/);
  await run(`tour 5x5 --wrap both --closed -o torus.${extension}`);
  expect((await run(`check torus.${extension}`)).stdout).toMatch(/^A valid closed tour/);
  expect((await run(`check torus.${extension} --wrap rows`)).status).toBe(1);
});

test.each([
  ["tour 5x5 --wrap both --closed", /^A valid closed tour/],
  ["tour 5x5 --leaper king --limit 2", /^Tour 1 of 2\nA valid/],
  ["tour ppp/p-p/ppp", /^A valid closed tour/],
  ["route k---/-#--/---p/---- --end b4", /fewest|shortest/],
])("the JSON of %s is checked as what it is", async (command, verdict) => {
  const { stdout } = await inFolder().run(`${command} --json`);
  const checked = await inFolder({ "answer.json": stdout }).run("check answer.json");
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringMatching(verdict), stderr: "" });
});

test("a puzzle's solution, saved as JSON, is checked against its puzzle", async () => {
  const { run } = inFolder();
  await run("solve k--/--p -o answer.json");
  expect((await run("check answer.json")).stdout).toMatch(/^A valid solution/);
});

test.each(["jsonl", "txt", "csv", "pgn"])("a generated set as .%s keeps its title", async (extension) => {
  const { run } = inFolder();
  await run(`generate --pawns 4 --count 2 --seed 1 --title Forks -o set.${extension}`);
  const read = jsonLines((await run(`convert set.${extension} --format json`)).stdout);
  expect(read.map(({ setTitle }) => setTitle)).toEqual(["Forks", "Forks"]);
});

test.each([
  ["generate --pawns 3 --count 2 --seed 1 --format moves", 2],
  ["generate --pawns 3 --count 2 --seed 1 --format grid", 2],
  ["solve k---/--p-/-p--/---p --all --format moves", 2],
  ["solve k---/--p-/-p--/---p --all --format grid", 2],
])("what %s saves is checked, solution by solution", async (command, count) => {
  const { run } = inFolder();
  await run(`${command} -o all.txt`);
  expect((await run("check all.txt")).stdout.match(/A valid solution/g)).toHaveLength(count);
});

test("a page says that it leaves out the puzzles' own titles", async () => {
  const { run } = inFolder({ "set.txt": `Title: Forks\n${PUZZLES}` });
  expect((await run("convert set.txt -o set.html")).stderr).toContain("leaves out their titles");
});

test("a position is shown without its title, but is not saved so", async () => {
  const { run, read } = inFolder({ "a.txt": "Title: Forks\nk--\n--p\n", "a.fen": "old" });
  expect(await run("convert a.txt --format fen")).toMatchObject({
    stdout: "N2/2p w - - 0 1\n",
    stderr: expect.stringContaining("leaves out the title"),
  });
  for (const command of ["convert a.txt", "tour 5x5"]) {
    expect(await run(`${command} -o a.fen`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot hold"),
    });
  }
  expect(read("a.fen")).toBe("old");
  expect((await run("generate --pawns 4 --count 2 --seed 1 -o a.fen")).status).toBe(0);
});

test.each([
  ["tour 12x12 --most crossings -o a.pgn", "PGN holds boards of up to 8x8"],
  ["tour 7x7 --most crossings --format lichess-url", "lichess shows only 8x8"],
  ["tour 300x300 --most crossings -o a.png", "A picture may have up to 65,536"],
])("%s is refused before the search", async (command, complaint) => {
  const { status, stderr } = await inFolder().run(`${command} --timeout 0.000001`);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^knight: ${complaint}`));
});

test("a solution's moves are shown bare, and saved with their puzzle", async () => {
  const { run } = inFolder();
  expect((await run("solve k--/--p --format moves")).stdout).toBe("a2 c1\n");
  await run("solve k--/--p --format moves -o a.txt");
  expect((await run("check a.txt")).stdout).toMatch(/^A valid solution/);
});

test("a plain knight's grid stays bare", async () => {
  expect((await inFolder().run("tour 6x6 --closed --start a1 --format grid")).stdout).toMatch(/^[\d\s]+$/);
});

test("tours in a PDF have a page each", async () => {
  const { run, read } = inFolder();
  await run("convert", example("al-adli"), example("rudrata"), example("clues"), "-o all.pdf");
  expect(read("all.pdf").match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test.each(["txt", "csv", "jsonl", "pgn", "py", "html"])(
  "a set as .%s keeps its title, and gains none",
  async (extension) => {
    const { run } = inFolder({ "set.txt": PUZZLES });
    await run(`convert set.txt --title <Week&3> -o out.${extension}`);
    const read = jsonLines((await run(`convert out.${extension} --format json`)).stdout);
    expect(read.map(({ setTitle, title, knight }) => [setTitle, title, knight])).toEqual([
      ["<Week&3>", undefined, [0, 0]],
      ["<Week&3>", undefined, [2, 0]],
    ]);
  },
);

test("solved puzzles in a CSV keep their knights", async () => {
  const { run } = inFolder();
  await run("generate --pawns 5 --count 3 --seed 1 -o set.pgn");
  await run("convert set.pgn -o set.csv");
  expect((await run("convert set.csv --format json")).stdout).toBe((await run("convert set.pgn --format json")).stdout);
});

test("a stuck walk is not valid, and the report says how far it is sound", async () => {
  const { run } = inFolder({ "walk.txt": ". 1 4 .\n3 8 11 6\n12 5 2 9\n. 10 7 .\n" });
  expect(await run("check walk.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/first 12 steps are sound.*--marks .=hole/),
  });
  expect((await run("check walk.txt --marks .=hole")).status).toBe(0);
});

test("if the key cannot be written, nor is the sheet", async () => {
  const { run, read } = inFolder({ "set.txt": PUZZLES, "sheet.pdf": "old" });
  const { status } = await run(`convert set.txt -o sheet.pdf --key-file ${"k".repeat(300)}.pdf`);
  expect([status, read("sheet.pdf")]).toEqual([2, "old"]);
});

test("a save clears away what a killed one left, and nothing else", async () => {
  const { cwd, run } = inFolder();
  const [left, inUse] = [spawnSync(process.execPath, ["-v"]).pid, process.pid].map(
    (pid) => `.a.txt.knight-${pid}-x1.tmp`,
  );
  for (const name of [left, inUse]) writeFileSync(join(cwd, name), "");
  await run("tour 5x5 -o a.txt");
  expect(readdirSync(cwd).sort()).toEqual([inUse, "a.txt"]);
});

test.each([
  ["nesting", `{"board":${"[".repeat(2e6)}`],
  ["objects", `{"board":[${"{},".repeat(2e6)}{}]}`],
  ["items", `[${"{},".repeat(5e6)}{}]`],
])("a batch has a limit on %s", async (what, text) => {
  const { status, stdout, stderr } = await inFolder({ "big.jsonl": text }).run("solve --batch big.jsonl");
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining(what)]);
});

test.each(["txt", "csv", "json"])("as .%s, a longest path keeps the squares that it misses", async (extension) => {
  const { run } = inFolder();
  await run(`tour 5x5 --longest --uncrossed -o path.${extension}`);
  expect((await run(`convert path.${extension} --format grid`)).stdout.match(/\./g)).toHaveLength(14);
});

test("a set of captures, routes and grids is saved as text, and comes back whole", async () => {
  const { run } = inFolder();
  const kinds = { "a.jsonl": "--pawns 3", "b.jsonl": "--kind route --pawns 3", "c.jsonl": "--kind grid --size 5x5" };
  for (const [file, flags] of Object.entries(kinds)) await run(`generate ${flags} --seed 1 -o ${file}`);
  const all = Object.keys(kinds).join(" ");
  expect(await run(`convert ${all} -o all.txt`)).toMatchObject({ status: 0 });
  expect((await run("convert all.txt --format json")).stdout).toBe((await run(`convert ${all} --format json`)).stdout);
});
