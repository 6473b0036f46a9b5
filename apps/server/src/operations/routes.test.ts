import { afterAll, beforeAll, expect, test } from "vitest";
import { type Service, startService, stopAll } from "../../test/processes.js";

const BOARD = { knight: "a1", pawns: ["d4", "g4"], blocked: ["b3"] };

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(stopAll);

const answer = async (path, input) => (await service.post(`/v1/${path}`, input)).body;

test.each([
  ["an object", { board: BOARD }, 5],
  ["an object that is the whole body", BOARD, 5],
  ["a FEN as plain text", "8/8/8/8/3p2p1/1B6/8/N7", 5],
  ["a diagram, with an end", { board: ["---p", "-#--", "----", "k---"], end: "a1" }, 4],
  ["a maze", { board: { knight: "a1", guards: [{ piece: "bishop", square: "a4" }] }, end: "a1" }, 0],
])("route reads %s", async (_, input, moves) => {
  expect(await answer("route", input)).toMatchObject({ status: "solved", moves, optimal: true });
});

test("route obeys safe, draws, and gives a bound at a limit", async () => {
  expect((await answer("route", { board: "8/8/8/8/2p5/1p6/8/N7", safe: true })).reason.kind).toBe("unreachable");
  expect(await answer("route", { board: BOARD, format: "svg" })).toContain('class="blockers"');
  const squares = Array.from({ length: 899 }, (_, at) => [Math.floor((at + 1) / 30), (at + 1) % 30]);
  const board = { rows: 30, cols: 30, knight: [0, 0], pawns: squares.filter((_, at) => (at * at) % 11 === 3) };
  const hurried = await answer("route", { board, memoryMb: 1 });
  expect(hurried).toMatchObject({ status: "solved", optimal: false });
  expect(hurried.atLeast).toBeLessThan(hurried.moves);
});

test("a route is a job, alone or in a batch", async () => {
  const alone = await service.job(await service.submit("route", { board: BOARD }));
  const batch = await service.job(await service.submit("batch", { operation: "route", boards: [{ board: BOARD }] }));
  expect([alone.result.moves, batch.result[0].moves]).toEqual([5, 5]);
});

test("the shortest routes from a start are counted, in a job too, and listed", async () => {
  const asked = { board: "8x8", kind: "route", start: "d5", end: "f3" };
  const counted = { status: "counted", count: "54", directed: "54", value: 4 };
  expect(await answer("count", asked)).toEqual(counted);
  expect((await service.job(await service.submit("count", asked))).result).toEqual(counted);
  expect(await answer("solutions", asked)).toMatchObject({ status: "listed", solutions: { length: 54 } });
  expect(await answer("route", asked)).toMatchObject({ moves: 4 });
});

test("a pupil's route is hinted at and judged", async () => {
  expect(await answer("route-hint", { board: BOARD })).toMatchObject({ status: "move", square: [6, 2] });
  const path = "c2 d4 c6 d4 f5 e3 g4".split(" ");
  expect(await answer("route-check", { board: BOARD, path })).toMatchObject({ valid: true, extra: 2 });
});

test("convert keeps every part", async () => {
  const board = { ...BOARD, guards: [{ piece: "rook", square: "h8" }], end: "b1", safe: true };
  const text = await answer("convert", { board, format: "diagram" });
  expect(await answer("convert", text)).toEqual(await answer("convert", { board }));
  expect(await answer("convert", text)).toMatchObject({ blocked: [[5, 1]], end: [7, 1], safe: true });
});

test.each(["solve", "sample", "captures", "grade", "suggest", "starts"])(
  "%s says that it cannot honour a blocker",
  async (operation) => {
    const { status, body } = await service.post(`/v1/${operation}`, { board: BOARD });
    expect([status, body.detail]).toEqual([400, expect.stringContaining("blocked squares")]);
  },
);

test("hint answers a route as route-hint does", async () => {
  expect(await answer("hint", { board: BOARD })).toEqual(await answer("route-hint", { board: BOARD }));
});

test("generate makes routes, in a job too, and a worksheet takes them back", async () => {
  const asked = { kind: "route", pawns: [0, 2], blocked: 4, guards: 1, safe: true, count: 3, seed: 1 };
  const puzzles = await answer("generate", asked);
  expect(puzzles).toMatchObject([{ end: expect.any(Array) }, { safe: true }, { kind: "route" }]);
  expect((await answer("route", { board: puzzles[2].id })).moves).toBe(puzzles[2].moves);
  expect((await service.job(await service.submit("generate", asked))).result).toEqual(puzzles);
  expect(await answer("worksheet", { puzzles })).toMatch(/^%PDF/);
});

test("`lang` changes the words of an answer, and nothing else", async () => {
  const [english, french] = await Promise.all(
    [{}, { lang: "fr" }].map((more) => answer("route-hint", { board: BOARD, ...more })),
  );
  expect(french.message).toMatch(/^Va en c2, en route vers d4\./);
  expect(french.facts).toEqual([{ kind: "distance", squares: [[4, 3]], count: 2 }]);
  expect(english.facts).toEqual(french.facts);
  expect((await answer("solve", { board: "2x5", lang: "de" })).reason.message).toMatch(/^Keine Zugfolge/);
  expect((await service.post("/v1/hint", { board: "k--/--p", lang: "xx" })).body.detail).toMatch(/lang/);
});

test("a route is checked on a board that is the whole body", async () => {
  expect((await service.post('/v1/route-check?path=["b3"]', "8/8/8/8/8/1p6/8/N7")).body).toMatchObject({ valid: true });
});

test("a pack's title is said to be left out of JSON", async () => {
  const { headers } = await service.post("/v1/generate", { pawns: 3, seed: 3, title: "Forks" });
  expect(headers.get("knight-note")).toMatch(/title/);
});
