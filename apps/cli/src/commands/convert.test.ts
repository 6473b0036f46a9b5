import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CUT_OFF, FOUR_PAWNS } from "../../test/boards.js";
import { jsonLines, knight } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

describe("one input", () => {
  test("--json gives the board or the tour, whatever the encoding", async () => {
    const cwd = scratch({ "board.txt": Buffer.from("\ufeffk--\r\n--p\r\n", "utf16le"), "tour.txt": "a1 c2" });
    expect(jsonLines((await knight("convert board.txt tour.txt --json", { cwd })).stdout)).toEqual([
      { rows: 2, cols: 3, knight: [0, 0], pawns: [[1, 2]] },
      {
        rows: 2,
        cols: 3,
        path: [
          [1, 0],
          [0, 2],
        ],
      },
    ]);
  });

  test("a list that misses squares is said to become the tour of a shape", async () => {
    expect((await knight(["convert", "a1 c2", "--json"])).stderr).toMatch(/misses were taken as holes/);
  });

  test("a note goes to standard error, and the result to standard output", async () => {
    const { stdout, stderr } = await knight("convert k6K/8/8/8/8/8/2P5/N7");
    expect(stdout).toBe(`${"--------\n".repeat(6)}--p-----\nk-------\n`);
    expect(stderr).toMatch(/^Note: .*king/i);
  });

  test("--marks settles a mark that has two meanings", async () => {
    const input = "k--\n--x\n";
    expect(await knight("convert -", { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--marks"),
    });
    expect((await knight("convert - --marks x=pawn", { input })).stdout).toBe("k--\n--p\n");
  });
});

describe("several", () => {
  test.each(["text", "fen", "pgn", "json"])("written as %s, they all read back", async (format) => {
    const { stdout } = await knight(["convert", FOUR_PAWNS, CUT_OFF, "--format", format]);
    const boards = jsonLines((await knight("convert - --json", { input: stdout })).stdout);
    expect(boards.map(({ pawns }) => pawns.length)).toEqual([4, 2]);
  });

  test("what generate prints reads back", async () => {
    const { stdout } = await knight("generate --pawns 5 --count 3 --seed 1");
    expect(jsonLines((await knight("convert - --json", { input: stdout })).stdout)).toHaveLength(3);
  });

  test("in a PDF they make a worksheet, with the answers on their own page", async () => {
    const cwd = scratch();
    await knight("generate --pawns 6 --count 3 --seed 1 -o pack.jsonl", { cwd });
    expect((await knight(["convert", "pack.jsonl", FOUR_PAWNS, "-o", "sheet.pdf"], { cwd })).status).toBe(0);
    expect(readFileSync(join(cwd, "sheet.pdf"), "latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  });

  test("a file named as a test gets tests of them, and any other their Python", async () => {
    const cwd = scratch();
    const written = async (name, ...flags) => {
      await knight(["convert", FOUR_PAWNS, CUT_OFF, "-o", name, ...flags], { cwd });
      return readFileSync(join(cwd, name), "utf8");
    };
    const tests = await written("test_mine.py");
    expect(tests.match(/(?<=check_puzzle\(k_idx, p_idxs, )\w+/g)).toEqual(["True", "False"]);
    expect(await written("mine.py", "--format", "unittest")).toBe(tests);
    expect(await written("test.py")).not.toContain("unittest");
    expect(await knight("convert 9x9 --format unittest")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("puzzle 1 is 9x9"),
    });
  });

  test.for(["text", "pgn"])("with no key, a level in %s does not tell which can be solved", async (format) => {
    const cwd = scratch({ "yes.txt": "Title: One (easy)\nk--\n--p\n", "no.txt": "Title: Two\nk--\n-p-\n" });
    const written = async (args) => (await knight(`convert ${args} --format ${format}`, { cwd })).stdout;
    expect(await written("yes.txt no.txt --no-key")).not.toContain("easy");
    expect(await written("yes.txt yes.txt --no-key")).toContain("One (easy)");
    expect(await written("yes.txt no.txt")).toContain("One (easy)");
  });

  test("a picture cannot hold them", async () => {
    expect((await knight(["convert", FOUR_PAWNS, CUT_OFF, "--format", "svg"])).status).toBe(2);
  });
});
