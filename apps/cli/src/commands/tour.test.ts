import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isTourOf, pathOfGrid } from "../../test/boards.js";
import { knight } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const checked = async (input) => JSON.parse((await knight("check - --json", { input })).stdout);

test("every rule reaches the engine, and what is printed reads back", async () => {
  const plate = await knight("tour 8x8 --symmetry half-turn --start a8 --halves top=15,left=21");
  expect(plate.stdout).toMatch(/^A closed tour of 64 squares, from a8 to /);
  expect(await checked(plate.stdout)).toMatchObject({
    valid: true,
    symmetries: expect.arrayContaining(["half-turn"]),
    halves: { top: 15, left: 21 },
  });
  expect((await checked((await knight("tour 8x8 --indian-columns")).stdout)).indian).toBeTruthy();
  const { path } = JSON.parse((await knight("tour 6x7 --start 0,0 --end b6 --json")).stdout);
  expect(isTourOf(6, 7, path, { start: [0, 0], end: [0, 1] })).toBe(true);
});

test.each(["tour 12x30", "tour 5x5 --notation tuple", "tour 5x5 --json"])("%s reads back", async (args) => {
  expect((await checked((await knight(args)).stdout)).valid).toBe(true);
});

test("a seed picks the tour", async () => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => knight(`tour 8x8 --seed ${seed}`)));
  expect(again.stdout).toBe(first.stdout);
  expect(other.stdout).not.toBe(first.stdout);
});

test("where there is no tour, it says why", async () => {
  for (const args of ["tour 8x8 --indian --closed", "tour 1001x1001 --closed"]) {
    expect(await knight(args)).toMatchObject({ status: 1, stdout: expect.stringMatching(/^Unsolvable: \w/) });
  }
});

test("a large tour is streamed as a bare grid or as JSON", async () => {
  const cwd = scratch();
  await knight("tour 150x120 --closed -o tour.txt", { cwd });
  const path = pathOfGrid(readFileSync(join(cwd, "tour.txt"), "utf8"));
  expect(isTourOf(150, 120, path, { closed: true })).toBe(true);
  expect(JSON.parse((await knight("tour 150x120 --closed --json")).stdout)).toEqual({ status: "solved", path });
});

test("--scramble gives another tour, and refuses a rule that it would break", async () => {
  const [plain, scrambled] = await Promise.all(["", " --scramble"].map((flag) => knight(`tour 20x20 --closed${flag}`)));
  expect(scrambled.stdout).toMatch(/^A closed tour of 400 squares/);
  expect(scrambled.stdout).not.toBe(plain.stdout);
  expect((await knight("tour 20x20 --scramble --wrap rows")).stderr).toMatch(/--scramble .*cannot go\s+with --wrap/s);
});

test("a best path that cannot be written is refused before the search, or else shown", async () => {
  const cwd = scratch({});
  const early = await knight("tour 8x8 --longest --uncrossed --closed -o a.pgn", { cwd });
  expect([early.status, early.stderr]).toEqual([2, expect.stringMatching(/^knight: .*--longest cannot/)]);
  const late = await knight("tour 6x6 --fewest crossings -o a.png --width 1000000", { cwd });
  expect([late.status, late.stderr]).toEqual([2, expect.stringMatching(/million pixels/)]);
  const [moves] = /^(\w\d ?){36}$/m.exec(late.stderr) ?? [];
  expect(await knight("check -", { input: moves })).toMatchObject({ status: 0 });
});
