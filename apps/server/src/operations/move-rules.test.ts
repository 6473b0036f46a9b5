import { afterAll, beforeAll, expect, test } from "vitest";
import { faultUnder } from "../../../../packages/core/test/any-rules.js";
import { PUZZLE } from "../../test/boards.js";
import { type Service, startService, stopAll } from "../../test/processes.js";

const pairs = (text) => text.split(" ").map((pair) => [...pair].map(Number));
const full = (rows, cols) => ({ rows, cols, mask: null, knight: null });

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(stopAll);

const answer = async (route, input) => (await service.post(`/v1/${route}`, input)).body;

test.each([
  [{ leaper: "giraffe", closed: true }, full(10, 10), { leaper: pairs("14") }],
  [{ leaper: pairs("03 22") }, full(5, 6), {}],
  [{ leaper: [0, 1], wrap: "both", closed: true }, full(3, 3), { leaper: pairs("01") }],
  [{ symmetry: "half-turn", open: true }, full(5, 5), {}],
  [
    { wrap: "columns", require: [["h1", "a3"]], forbid: "c2-d4,a1-h3" },
    full(5, 8),
    { require: [pairs("47 20")], forbid: [pairs("32 13"), pairs("40 27")] },
  ],
])("solve, solutions and check obey %j", async (rules, shape, spelt) => {
  const board = `${shape.rows}x${shape.cols}`;
  const { path } = await answer("solve", { board, ...rules });
  const { solutions } = await answer("solutions", { board, ...rules, limit: 2 });
  const faults = [path, ...solutions].map((found) => faultUnder(shape, found, { ...rules, ...spelt }));
  expect(faults).toEqual([null, null, null]);
  expect(await answer("check", { path, ...rules })).toMatchObject({ valid: true });
});

test("rules may come in a query, where + is a space", async () => {
  expect(await answer("count?leaper=0,3+2,2&closed=true", "5x5")).toMatchObject({ count: "48" });
  expect(await answer("count?symmetry=half-turn&open=true", "4x7")).toMatchObject({ count: "34" });
  const { body } = await service.get("/v1/moves?square=a1&leaper=wazir&wrap=columns&forbid=a1-b1");
  expect(body).toEqual(pairs("60 77"));
});

test("jobs obey them, alone and in a batch", async () => {
  const rules = { wrap: "both", closed: true };
  const resultOf = async (operation, input) => (await service.job(await service.submit(operation, input))).result;
  expect(await resultOf("count", { board: "4x4", ...rules })).toMatchObject({ count: "1344" });
  const batch = await resultOf("batch", { operation: "count", boards: ["3x3", "2x7"], ...rules });
  expect(batch.map(({ count }) => count)).toEqual(["48", "330"]);
});

test.each([
  ["solve", { board: "8x8", leaper: [0, 0] }, "leaper", "goes nowhere"],
  ["count", { board: "8x8", leaper: "1,1001" }, "leaper", "up to 1000 squares"],
  ["solve", { board: "8x8", leaper: "zebra", require: "a1-b3" }, "require", "not a zebra's move"],
  ["solve", { board: "8x8", require: "a1-b3", forbid: "b3-a1" }, "forbid", "in both"],
  ["solve", { board: "6x6", wrap: "both", format: "pgn" }, "wrap", "cannot be obeyed"],
  ["generate", { pawns: 3, leaper: "zebra" }, "leaper", "is for grids"],
  ["jobs", { operation: "generate", input: { pawns: 3, leaper: "zebra" } }, "input.leaper", "is for grids"],
  [
    "jobs",
    { operation: "batch", input: { operation: "grade", boards: [PUZZLE], wrap: "rows" } },
    "input.wrap",
    "cannot be obeyed",
  ],
  ...["hint", "captures", "grade", "suggest"].map((route) => [
    route,
    { board: PUZZLE, wrap: "both" },
    "wrap",
    "cannot be obeyed",
  ]),
])("%s refuses %j", async (route, input, field, words) => {
  expect(await answer(route, input)).toMatchObject({ field, detail: expect.stringContaining(words) });
});
