import { parseBoard, puzzleId } from "@knight/core";
import { expect, test } from "vitest";
import { knight } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const DIAGRAM = "r...\n....\n#..p\n.#..\n....\nk...";
const FEN = "8/8/8/8/3p2p1/1B6/8/N7";
const ID = puzzleId(parseBoard(FEN, { kind: "route" }));

const json = async (...args) => {
  const { status, stdout } = await knight([...args, "--json"]);
  return [status, JSON.parse(stdout)];
};

test("it gives the fewest moves of a FEN, a diagram or an id, under --end and --safe", async () => {
  const [fen, id, diagram, home, safe] = await Promise.all([
    json("route", FEN),
    json("route", ID),
    json("route", DIAGRAM),
    json("route", FEN, "--end", "a1"),
    json("route", "8/8/8/8/2p5/1p6/8/N7", "--safe"),
  ]);
  expect(fen).toMatchObject([0, { status: "solved", moves: 5, optimal: true }]);
  expect(id).toEqual(fen);
  expect([diagram[1].moves, home[1].moves]).toEqual([2, 8]);
  expect(safe).toMatchObject([1, { status: "unsolvable", reason: { kind: "unreachable" } }]);
});

test("it draws captures, quiet moves and each return to a square", async () => {
  const { stdout } = await knight(["route", "...p\n.#..\n....\nk...", "--end", "a1"]);
  expect(stdout).toContain("Solved in 4 moves, and no route is shorter.");
  expect(stdout).toMatch(
    /Route: fewest moves, end a1\n4 +\. +\. +\. +x2\n3 +\. +# +\. +\.\n2 +\. +\. +1,3 +\.\n1 +\[k,4\]/,
  );
});

test("at a limit it gives a route and a bound, and does not call it shortest", async () => {
  const pawns = Array.from({ length: 899 }, (_, at) => [Math.floor((at + 1) / 30), (at + 1) % 30]);
  const board = JSON.stringify({
    rows: 30,
    cols: 30,
    knight: [0, 0],
    pawns: pawns.filter((_, at) => (at * at) % 11 === 3),
  });
  const { status, stdout } = await knight(["route", board, "--timeout", "0"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Not proved shortest: .* None has fewer than \d+/)]);
});

test("it judges a route, as check does, and hints at one", async () => {
  const long = "c2 d4 c6 d4 f5 e3 g4";
  const [judged, checked, blocked, hinted] = await Promise.all([
    json("route", FEN, long),
    json("check", long, "--board", ID),
    knight(["route", FEN, "b3"]),
    json("route", FEN, "--hint"),
  ]);
  expect(judged).toMatchObject([0, { valid: true, moves: 7, extra: 2, best: { moves: 5 } }]);
  expect(checked).toEqual(judged);
  expect(blocked).toMatchObject({ status: 1, stdout: expect.stringContaining("lands on b3, which is blocked") });
  expect(hinted).toMatchObject([0, { status: "move", square: [6, 2], movesLeft: 5 }]);
  expect(await json("hint", FEN, "--route")).toEqual(hinted);
});

test.each(["solve", "tour", "complete"])("%s says that it cannot honour a blocker", async (command) => {
  const { status, stderr } = await knight([command, ID]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("blocked squares")]);
});

test("solve --suggest gives the fewest moves with quiet ones allowed", async () => {
  const { stdout } = await knight("solve 8/8/8/8/3p4/8/8/N7 --suggest");
  expect(stdout).toMatch(/With quiet moves allowed, the fewest that capture every pawn are 2\.\nRoute: a1 (b3|c2) d4/);
});

test.each(["text", "json", "pgn", "diagram", "csv"])("a route generated as %s reads back whole", async (format) => {
  const flags = "generate --kind route --pawns 2 --blocked 4 --guards 1 --safe --seed 2";
  const [made, written] = await Promise.all([knight(`${flags} --json`), knight(`${flags} --format ${format}`)]);
  expect(puzzleId(parseBoard(written.stdout))).toBe(JSON.parse(made.stdout).id);
});

test("an answer saved as text reads back, with its puzzle", async () => {
  const cwd = scratch({});
  await knight(["route", FEN, "--end", "a1", "-o", "answer.txt"], { cwd });
  expect((await knight("check answer.txt", { cwd })).stdout).toMatch(/^A valid route of 8 moves, and none is shorter/);
});

test("it counts and lists the shortest routes between two squares of a size", async () => {
  const ends = ["8x8", "--start", "d5", "--end", "f3"];
  const [counted, listed, some, implied, none, refused] = await Promise.all([
    knight(["count", ...ends, "--route"]),
    knight(["route", ...ends, "--all", "--json"]),
    knight(["route", ...ends, "--limit", "2"]),
    json("count", ID),
    knight(["route", "3x3", "--start", "a1", "--end", "b2", "--all"]),
    knight(["count", "5x5", "--safe"]),
  ]);
  expect(counted.stdout).toBe("54 shortest routes, of 4 moves.\n");
  const lines = listed.stdout.trim().split("\n");
  expect([new Set(lines).size, JSON.parse(lines[0])]).toMatchObject([54, { moves: 4, path: { length: 5 } }]);
  expect(some.stdout).toMatch(/^(d5 \w\d \w\d \w\d f3\n){2}$/);
  expect(implied).toMatchObject([0, { status: "counted", value: 5 }]);
  expect([none.status, refused.status, refused.stderr]).toEqual([1, 2, expect.stringContaining("--safe")]);
});

test("a list of routes in a text file reads back, each with its puzzle", async () => {
  const cwd = scratch({});
  await knight(["route", "8x8", "--start", "a1", "--end", "d4", "--all", "-o", "all.txt"], { cwd });
  const { status, stdout } = await knight("check all.txt", { cwd });
  expect([status, stdout.match(/^Route \d of 2\nA valid route of 2 moves/gm)?.length]).toEqual([0, 2]);
});
