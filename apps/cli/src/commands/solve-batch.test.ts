import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CUT_OFF, FOUR_PAWNS, FOUR_PAWNS_PATH } from "../../test/boards.js";
import { jsonLines, knight, ROOT, start } from "../../test/knight.js";
import { scratch } from "../../test/scratch.js";

const line = (id, board) => `${JSON.stringify({ id, board })}\n`;

test("a yes and a no both count as answers", async () => {
  const input = `\ufeff${line(1, FOUR_PAWNS)}\r\n${line("two", CUT_OFF)}${line(3, { knight: [0, 0], pawns: [] }).trim()}`;
  const { status, stdout } = await knight("solve --batch", { input });
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toMatchObject([
    { id: 1, status: "solved", path: FOUR_PAWNS_PATH },
    { id: "two", status: "unsolvable" },
    { id: 3, status: "solved", path: [[0, 0]] },
  ]);
});

test("a bad line gets its own error, and the rest go on", async () => {
  const deep = `{"id":${"[".repeat(50_000)}${"]".repeat(50_000)}}\n`;
  const input = `{oops\nnull\n${line(3, "kk\npp")}${line(4, "package.json")}${line(5)}${deep}${line(7, "5x5")}`;
  const { status, stdout } = await knight("solve --batch -", { input });
  expect(status).toBe(2);
  expect(jsonLines(stdout).map(({ id, status, error }) => [id, status, error?.line])).toEqual([
    [null, "error", 1],
    [null, "error", 2],
    [3, "error", 3],
    [4, "error", 4],
    [5, "error", 5],
    [null, "error", 6],
    [7, "solved", undefined],
  ]);
});

test("the rules apply to each board, with squares named at its size", async () => {
  const { stdout } = await knight("solve --batch --start a1", { input: line(1, "5x5") + line(2, "6x6") });
  expect(jsonLines(stdout).map(({ path }) => String(path[0]))).toEqual(["4,0", "5,0"]);
});

test("a line that runs out of time is unknown, and the batch exits 3", async () => {
  const input = line(1, "1000x1000") + line(2, FOUR_PAWNS);
  const { status, stdout } = await knight("solve --batch --timeout 0", { input });
  expect(status).toBe(3);
  expect(jsonLines(stdout)[0]).toEqual({ id: 1, status: "unknown", limit: "time" });
});

test("each line is answered before the next is sent", async () => {
  const { child, sees, ended } = start(["solve", "--batch"]);
  for (const id of ["first", "second"]) {
    child.stdin.write(line(id, FOUR_PAWNS));
    await sees("stdout", new RegExp(`"${id}".*\n`));
  }
  child.stdin.end();
  expect((await ended).status).toBe(0);
});

test("the corpus gets the same answers, in order, on any number of threads", async () => {
  const boards = jsonLines(readFileSync(join(ROOT, "bench/data/boards.jsonl"), "utf8")).filter(({ family }) =>
    ["chess", "medium", "strip", "rooms"].includes(family),
  );
  const cwd = scratch({ "in.jsonl": boards.map((board) => JSON.stringify(board)).join("\n") });
  const { stdout } = await knight("solve --batch in.jsonl --threads 1", { cwd });
  expect(jsonLines(stdout).map(({ id, status }) => [id, status])).toEqual(
    boards.map(({ id, solvable }) => [id, solvable ? "solved" : "unsolvable"]),
  );
  await knight("solve --batch in.jsonl --threads 3 -o out.jsonl", { cwd });
  expect(readFileSync(join(cwd, "out.jsonl"), "utf8")).toBe(stdout);
});

test("an id comes back as it was written, even a number too long for JavaScript", async () => {
  const { stdout } = await knight("solve --batch", { input: '{"board": "1x1", "id": 9007199254740993}' });
  expect(stdout).toBe('{"id":9007199254740993,"status":"solved","path":[[0,0]]}\n');
});

test("an error speaks of flags and commands, not of the library", async () => {
  const { stdout } = await knight("solve --batch", {
    input: line(1, { knight: [9, 9], pawns: [] }) + line(2, "9999x9999"),
  });
  const [offBoard, huge] = jsonLines(stdout).map(({ error }) => error.message);
  expect(offBoard).toContain("--size");
  expect(huge).toContain("knight tour");
});

test.each([
  ["CR line ends", '{"id":1,"board":"5x5"}\r{"id":2,"board":"4x4"}\r{"id":3}', 3],
  [
    "a JSON array",
    JSON.stringify([{ id: 1, board: "5x5" }, { id: 2, board: "4x4", note: '"],{' }, { id: 3 }], null, 1),
    11,
  ],
])("a batch may have %s", async (_, input, line) => {
  expect(jsonLines((await knight("solve --batch", { input })).stdout)).toMatchObject([
    { id: 1, status: "solved" },
    { id: 2, status: "unsolvable" },
    { id: 3, status: "error", error: { line } },
  ]);
});

test.for([{ kind: "route" }, { blocked: [[1, 1]] }])(
  "a line that %j makes a route is not solved as captures",
  async (fields) => {
    const { stdout } = await knight("solve --batch", { input: JSON.stringify({ board: "k--\n--p\n---", ...fields }) });
    expect(JSON.parse(stdout)).toMatchObject({ status: "error", error: { message: expect.stringMatching(/route/) } });
  },
);
