import { afterAll, beforeAll, expect, test } from "vitest";
import { type Service, startService, stopAll } from "../../test/processes.js";

const TOUR = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
const BOTH = `${TOUR}\n${TOUR.replace("6", "8")}`;

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(stopAll);

test("check answers for each of several tours, and is valid only if all are", async () => {
  const { body } = await service.post("/v1/check", BOTH);
  expect(body).toMatchObject({ valid: false, results: [{ valid: true }, { valid: false }] });
  expect((await service.post("/v1/check", TOUR)).body).not.toHaveProperty("results");
  expect((await service.post("/v1/check?format=text", BOTH)).body).toMatch(/^Tour 1 of 2\n.*Tour 2 of 2\nNot valid/s);
});

test("convert answers for each, in any format but a picture", async () => {
  const input = `${TOUR}\nk--\n--p\n`;
  expect((await service.post("/v1/convert", input)).body.results).toMatchObject([{ cols: 4 }, { knight: [0, 0] }]);
  expect((await service.post("/v1/convert?format=fen", input)).body).toMatch(/^Nppp\/.*\n+N2\/2p /);
  expect((await service.post("/v1/convert?format=svg", input)).body.detail).toMatch(/A picture shows one/);
});

test("the timeout covers reading", async () => {
  const { body } = await service.post("/v1/convert?timeoutMs=1", "k--\n--p\n\n".repeat(50_000));
  expect(body).toMatchObject({ status: "unknown", limit: "time" });
});

test("a list that no board could fill, and a job of unreadable boards, are refused", async () => {
  const rows = await service.post("/v1/solve", { board: Array(1_100_000).fill([]) });
  const job = await service.post("/v1/jobs", { operation: "batch", input: { boards: Array(20_000).fill("") } });
  expect([rows.body.code, job.body.code]).toEqual(["too-large", "too-large"]);
});

test("a request's fields are obeyed in JSON that is slightly off, and beside a saved file's", async () => {
  const board = "8/8/8/5p2/3p4/1p6/8/N7";
  const saved = { version: 1, knight: [7, 0], pawns: ["b3", "d4", "f5"], played: ["b3"] };
  for (const body of [`{"board": "${board}", "played": ["b3"],}`, `{'board': '${board}', 'played': [(5, 1)]}`, saved]) {
    expect((await service.post("/v1/captures", body)).body).toEqual([[4, 3]]);
  }
  expect((await service.post("/v1/solve", '{"board": "5x5", "closd": true,}')).body.field).toBe("closd");
});

test("null is left out inside a board too", async () => {
  const board = { rows: 4, cols: 4, knight: [0, 0], pawns: [[1, 2]], end: null, safe: null, blocked: null };
  expect((await service.post("/v1/route", { board })).body).toMatchObject({ status: "solved", moves: 1 });
});

test("a batch refuses an id that it could not give back as it was", async () => {
  const job = '{"operation": "batch", "input": {"boards": [{"id": 9007199254740993, "board": "3x4"}]}}';
  expect((await service.post("/v1/jobs", job)).body).toMatchObject({ status: 400, field: "input.boards[0].id" });
});
