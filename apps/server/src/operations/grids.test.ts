import { generate } from "@knight/core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Service, startService, stopAll } from "../../test/processes.js";

const REQUEST = { kind: "grid", shape: "pppp-\nppppp\nppppp\nppppp", leaper: "king", closed: true, count: 3, seed: 1 };
const PUZZLES = generate(REQUEST);

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(stopAll);

const answer = async (path, input) => (await service.post(`/v1/${path}`, input)).body;

test("generate and a job give the library's grids", async () => {
  expect(await answer("generate", REQUEST)).toEqual(PUZZLES);
  expect((await service.job(await service.submit("generate", REQUEST))).result).toEqual(PUZZLES);
});

test("a grid's id is completed, graded, hinted at and printed", async () => {
  const [{ id: board, grid, solution, difficulty }] = PUZZLES;
  expect(await answer("complete", { grid: board })).toEqual({ status: "solved", path: solution, unique: true });
  const { steps, ...graded } = await answer("grade", { board });
  expect(graded).toEqual({ status: "graded", difficulty });
  const played = [[...steps[0].square, steps[0].number]];
  expect(await answer("hint", { board, played })).toMatchObject({ status: "move", number: steps[1].number });
  expect(await answer("hint", { board: "1 . 3\n. . .\n7 . 9", leaper: "wazir", played: ["b3=2"] })).toMatchObject({
    number: 4,
  });
  expect(grid[0][4]).toBeNull();
  expect((await service.post("/v1/worksheet", { puzzles: PUZZLES })).status).toBe(200);
});
