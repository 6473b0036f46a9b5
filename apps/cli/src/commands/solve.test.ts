import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CUT_OFF, FOUR_PAWNS, FOUR_PAWNS_PATH, isTourOf } from "../../test/boards.js";
import { jsonLines, knight } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const SMALL = "k--\n--p\np--\n";

describe("for a person", () => {
  test("a solution is drawn with its captures numbered, and graded", async () => {
    expect(await knight("solve -", { input: SMALL })).toMatchObject({
      status: 0,
      stderr: "",
      stdout: [
        "Solvable: the knight captures all 2 pawns.",
        "",
        "3  k  .  .",
        "2  .  .  1",
        "1  2  .  .",
        "   a  b  c",
        "",
        "Moves: a3 c2 a1",
        "",
        "This is the only solution. Difficulty: easy.\n",
      ].join("\n"),
    });
  });

  test("squares are named as tuples on request", async () => {
    const { stdout } = await knight("solve - --notation tuple", { input: SMALL });
    expect(stdout).toContain("   0  1  2\n0  k  .  .\n");
    expect(stdout).toContain("Moves: (0,0) (1,2) (2,0)\n");
  });

  test("the guilty squares are in brackets", async () => {
    const { status, stdout } = await knight(["solve", CUT_OFF]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Unsolvable: .*h8/);
    expect(stdout).toContain("8  .  .  .  .  .  .  . [p]\n");
  });

  test("--explain gives a step for each capture", async () => {
    const { stdout } = await knight(["solve", FOUR_PAWNS, "--explain"]);
    expect(stdout.match(/^\d\. /gm)).toEqual(["1. ", "2. ", "3. ", "4. "]);
    const answer = JSON.parse((await knight(["solve", FOUR_PAWNS, "--explain", "--json"])).stdout);
    expect(answer.difficulty).toBe("easy");
    expect(answer.steps.map(({ square }) => square)).toEqual(FOUR_PAWNS_PATH.slice(1));
  });

  test("--suggest gives the best run and the fixes, and still exits 1", async () => {
    const { status, stdout } = await knight(["solve", CUT_OFF, "--suggest"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/Moves: a1 c2\n[\s\S]*makes it solvable:\n[\s\S]*h8/);
    const { best, fixes } = JSON.parse((await knight(["solve", CUT_OFF, "--suggest", "--json"])).stdout);
    expect(best).toMatchObject({ captures: 1, proved: true });
    expect(fixes).toContainEqual(expect.objectContaining({ change: "remove-pawn", square: [0, 7] }));
  });
});

describe("for a program", () => {
  test("--json gives the verdict and nothing else", async () => {
    const solved = await knight(["solve", FOUR_PAWNS, "--json"]);
    expect(JSON.parse(solved.stdout)).toEqual({ status: "solved", path: FOUR_PAWNS_PATH });
    const refused = await knight("solve 5x5 --closed --json");
    expect([refused.status, JSON.parse(refused.stdout).status]).toEqual([1, "unsolvable"]);
  });

  test("--all lists each solution once, and --limit stops it", async () => {
    const paths = jsonLines((await knight("solve 5x5 --start a1 --all --json")).stdout).map(({ path }) => path);
    expect(new Set(paths.map(String)).size).toBe(304);
    expect(paths.every((path) => isTourOf(5, 5, path))).toBe(true);
    const some = await knight("solve 8x8 --all --limit 3");
    expect(some.stdout.trimEnd().split("\n")).toHaveLength(3);
    expect(some.stderr).toContain("there may be more");
  });

  test("--all with no solution gives the reason", async () => {
    const { status, stdout } = await knight(["solve", CUT_OFF, "--all", "--json"]);
    expect([status, JSON.parse(stdout).status]).toEqual([1, "unsolvable"]);
  });

  test("a list that runs out of time exits 3", async () => {
    const { status, stderr } = await knight("solve 8x8 --all --timeout 0.2");
    expect(status).toBe(3);
    expect(stderr).toContain("time limit");
  });
});

describe("to a file", () => {
  test.each([
    ["a.svg", /^<svg|^<\?xml/],
    ["a.PNG", /^.PNG/],
    ["a.pdf", /^%PDF-/],
    ["a.pgn", /Nxc2/],
    ["a.txt", /^Solvable/],
  ])("the extension of %s picks the format", async (name, pattern) => {
    const cwd = scratch();
    expect(await knight(["solve", FOUR_PAWNS, "-o", name], { cwd })).toMatchObject({
      status: 0,
      stdout: "",
      stderr: "",
    });
    expect(readFileSync(join(cwd, name), "latin1")).toMatch(pattern);
  });

  test("an unsolvable board makes a picture, but does not replace a file of moves", async () => {
    const cwd = scratch({ "a.pgn": "old" });
    for (const name of ["a.pgn", "a.svg"]) {
      const { status, stderr } = await knight(["solve", CUT_OFF, "-o", name], { cwd });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^Unsolvable/)]);
    }
    expect(readdirSync(cwd)).toEqual(["a.pgn", "a.svg"]);
    expect(readFileSync(join(cwd, "a.pgn"), "utf8")).toBe("old");
  });
});
