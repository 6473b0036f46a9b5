import { expect, test } from "vitest";
import { FOUR_PAWNS } from "../../test/boards.js";
import { jsonLines, knight } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const TOUR = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";

test("a tour exits 0, and a misprint exits 1 with its squares marked", async () => {
  expect((await knight("check -", { input: TOUR })).status).toBe(0);
  const { status, stdout } = await knight("check -", { input: TOUR.replace("6", "8") });
  expect(status).toBe(1);
  expect(stdout.match(/\[8\]/g)).toHaveLength(2);
});

test("moves are named at the size of --board", async () => {
  expect((await knight(["check", "a1 c2 d4 b3 a5", "--board", FOUR_PAWNS])).status).toBe(0);
  const { status, stdout } = await knight(["check", "a1 c2 d4 a5 b3", "--board", FOUR_PAWNS, "--json"]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    valid: false,
    problems: [
      {
        squares: [
          [4, 3],
          [3, 0],
        ],
      },
    ],
  });
});

test("a tour of another board is wrong, not bad input", async () => {
  expect((await knight("check - --board 5x5", { input: TOUR })).status).toBe(1);
  expect((await knight(["check", "a1 c2 e3", "--board", "3x4"])).status).toBe(1);
});

test("a solution that comes with its puzzle is checked against that", async () => {
  const pgn = (await knight(`solve ${FOUR_PAWNS} --format pgn`)).stdout;
  expect(await knight("check -", { input: pgn })).toMatchObject({
    status: 0,
    stdout: "A valid solution: the knight captures every pawn.\n",
  });
  const short = await knight("check -", { input: pgn.replace("Nxa5", "") });
  expect(short).toMatchObject({ status: 1, stdout: expect.stringMatching(/a5/) });
});

test("moves may be typed as rows and columns", async () => {
  expect((await knight(["check", "0,0 1,2", "--board", "k--/--p"])).status).toBe(0);
});

test.each(["c2 d4 b3 a5", "1. c2   2. d4   3. b3   4. a5", "Nxc2 Nxd4 Nxb3 Nxa5", "Moves: a1 c2 d4 b3 a5"])(
  "a solution may be typed as %s",
  async (moves) => {
    expect(await knight(["check", moves, "--board", FOUR_PAWNS])).toMatchObject({ status: 0, stderr: "" });
  },
);

test("each of several tours gets its answer, and one that is wrong exits 1", async () => {
  const input = `First\n${TOUR}\nSecond\n${TOUR.replace("6", "8")}`;
  const text = await knight("check -", { input });
  expect([text.status, text.stdout]).toEqual([
    1,
    expect.stringMatching(/^Tour 1 of 2\n.*valid.*Tour 2 of 2\nNot valid/is),
  ]);
  expect(jsonLines((await knight("check - --json", { input })).stdout)).toMatchObject([
    { valid: true },
    { valid: false },
  ]);
});

test("each solution of a file is checked against its own puzzle", async () => {
  const input = "k--\n--p\nPath: a2 c1\n\nk--\np-p\nPath: a2 c1\n";
  expect(jsonLines((await knight("check - --json", { input })).stdout)).toMatchObject([
    { valid: true },
    { valid: false },
  ]);
});

test("a long list of faults is cut short, and says by how much", async () => {
  const { problems } = JSON.parse((await knight("check - --json", { input: "a1 ".repeat(1501) })).stdout);
  expect([problems.length, problems.at(-1).message]).toEqual([1001, "2,000 more faults are not listed."]);
});

test("the timeout covers reading", async () => {
  const { status, stderr } = await knight("convert - --timeout 0.001", { input: "k--\n--p\n\n".repeat(50_000) });
  expect([status, stderr]).toEqual([3, expect.stringMatching(/time/i)]);
});

const ID = "pz1_20g71pb5j925n4cc48";
const CAPTURES = "f5 e3 c2 d4 c6 a5 b3 d2 c4 b2".split(" ");

test.for([
  [[...CAPTURES, "--board", ID]],
  [[ID, ...CAPTURES]],
  [[ID, CAPTURES.join("–")]],
  [[CAPTURES.join(" → "), "--board", `https://example.org/#/play/${ID}`]],
])("a pupil's answer is taken as hint takes it: %j", async ([args]) => {
  expect(await knight(["check", ...args])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^A valid sol/) });
});

test.for([
  ["8/8/8/8/3p4/8/2p5/N7 c2 d4", /^A valid solution/],
  ["7r/8/8/8/3p4/1B6/8/N7 --route c2 d4", /^A valid route/],
])("moves may follow any board: %s", async ([args, verdict]) => {
  expect((await knight(`check ${args}`)).stdout).toMatch(verdict);
});

test("a file is a board only before moves", async () => {
  const cwd = scratch({ "tour.txt": TOUR, a1: "" });
  expect((await knight("check tour.txt -", { cwd, input: TOUR })).stderr).toMatch(/A board follows --board/);
  expect((await knight("check a1 c2 d4", { cwd })).stdout).toMatch(/never visited/);
});

test("a wrong answer's steps are related to the blanks of a sheet", async () => {
  expect((await knight(["check", ID, "f5"])).status).toBe(1);
  const { stdout } = await knight(["check", ID, "f5", "e3", "d4"]);
  expect(stdout).toMatch(/Step 4, from e3 to d4.*Step 1 is the knight's own square, so step 2 is the first capture/s);
});

test("a solution that comes without its puzzle is said to have been checked as a tour", async () => {
  const { stdout: solution } = await knight(["solve", FOUR_PAWNS, "--format", "moves"]);
  const { status, stdout } = await knight("check -", { input: solution });
  expect(status).toBe(1);
  expect(stdout).toMatch(/checked as a tour.*--board/s);
  expect((await knight(["check", "-", "--board", FOUR_PAWNS], { input: solution })).status).toBe(0);
  expect((await knight("check -", { input: TOUR.replace("6", "8") })).stdout).not.toContain("--board");
});
