import { generate, parseBoard, parseTour, puzzleId, write } from "@knight/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { isPath, PUZZLE, SOLUTION, TOUR_3X4, UNSOLVABLE } from "../../test/boards.js";
import { type Service, startService, stopAll } from "../../test/processes.js";

const CURL = { "content-type": "application/x-www-form-urlencoded" };

let service: Service;
beforeAll(async () => {
  service = await startService();
});
afterAll(stopAll);

const answer = async (path, input, headers) => {
  const { status, body } = await service.post(`/v1/${path}`, input, headers);
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
};

describe("solve", () => {
  test.each([
    ["a FEN in JSON", { board: PUZZLE }],
    ["an object", { board: { knight: SOLUTION[0], pawns: SOLUTION.slice(1) } }],
    ["an object with named squares", { board: { knight: "a1", pawns: ["b3", "d4", "f5"] } }],
    ["an object that is the whole body", { rows: 8, cols: 8, knight: SOLUTION[0], pawns: SOLUTION.slice(1) }],
    [
      "a list of rows",
      {
        board: write({ board: parseBoard(PUZZLE) }, "diagram")
          .trim()
          .split("\n"),
      },
    ],
    ["null as a field left out", { board: PUZZLE, end: null, timeoutMs: null }],
    ["a puzzle's id", { board: puzzleId(parseBoard(PUZZLE)) }],
    ["plain text", PUZZLE],
    ["UTF-16", Buffer.from(`\ufeff${PUZZLE}`, "utf16le")],
    ["a body too large for the quick lanes", { board: `${PUZZLE}${"\n".repeat(140_000)}` }],
  ])("reads %s", async (_, input) => {
    expect(await answer("solve", input)).toEqual({ status: "solved", path: SOLUTION });
  });

  test("says why there is no solution", async () => {
    expect(await answer("solve", UNSOLVABLE)).toMatchObject({
      status: "unsolvable",
      reason: { squares: expect.any(Array) },
    });
    expect((await answer("solve", "4x4")).status).toBe("unsolvable");
  });

  test.each([
    ["the body", "solve", { board: "6x6", closed: true, start: "c3" }],
    ["the query", "solve?closed=true&start=[3,2]", "6x6"],
    ["JSON that is labelled as text", "solve", '{"board": "6x6", "closed": true, "start": "3,2"}'],
    [
      "beside a board's own fields, labelled as text",
      "solve",
      '{"rows": 6, "cols": 6, "closed": true, "knight": "c3"}',
    ],
    ["JSON as curl labels it", "solve", '{"board": "6x6", "closed": true, "start": "c3"}', CURL],
    ["the query, with a board as curl labels it", "solve?closed=true&start=c3", "6x6", CURL],
    ["a form", "solve?start=c3", "board=6x6&closed=true", CURL],
  ])("takes rules from %s", async (_, path, input, headers = {}) => {
    const tour = (await answer(path, input, headers)).path;
    expect(isPath(tour, 36) && isPath([tour[35], tour[0]], 2)).toBe(true);
    expect(tour[0]).toEqual([3, 2]);
  });

  test("finds a tour too large for the quick lanes", async () => {
    expect(isPath((await answer("solve", "260x260")).path, 260 * 260)).toBe(true);
  });

  test.each(["solve", "convert"])("%s says what a FEN leaves out", async (route) => {
    const { headers } = await service.post(`/v1/${route}?format=fen`, "k--\n--p\nPath: a2 c1");
    expect(headers.get("knight-note")).toMatch(/leaves out the path/);
  });

  test("notes what it ignored", async () => {
    const { headers } = await service.post("/v1/solve", "k6K/8/8/5p2/3p4/1p6/8/N7 w - - 0 1");
    expect(headers.get("knight-note")).toMatch(/king/i);
  });
});

test("count gives strings, and stops at a limit", async () => {
  expect(await answer("count", { board: "5x5" })).toEqual({ status: "counted", count: "864", directed: "1728" });
  expect(await answer("count", { board: "5x5", limit: "2" })).toMatchObject({ status: "at-least", count: "2" });
  expect(await answer("count?format=text", "5x5")).toContain("864");
});

test("solutions lists all, or up to a limit", async () => {
  const all = await answer("solutions", "3x4");
  expect([all.status, new Set(all.solutions.map(String)).size]).toEqual(["listed", 8]);
  expect(all.solutions.every((path) => isPath(path, 12))).toBe(true);
  expect(await answer("solutions?limit=3", "3x4")).toEqual({
    status: "at-least",
    solutions: all.solutions.slice(0, 3),
  });
});

test("check takes a tour in any form, alone or against a puzzle", async () => {
  const { path, grid } = parseTour(TOUR_3X4);
  const forms = [TOUR_3X4, path, grid, { rows: 3, cols: 4, path }];
  const named = ["path", "tour", "grid", "board"].flatMap((field) => forms.map((form) => ({ [field]: form })));
  for (const input of [...forms, ...named, { status: "solved", path }]) {
    expect(await answer("check", input)).toMatchObject({ valid: true, closed: false });
  }
  for (const path of ["a1 b3 d4 f5", ["a1", "b3", "d4", "f5"]]) {
    expect((await answer("check", { board: PUZZLE, path })).valid).toBe(true);
  }
  expect((await answer("check", { grid: grid.with(0, [4, 1, 7, 10]) })).valid).toBe(false);
  const wrong = await answer("check", { board: PUZZLE, path: [0, 2, 1, 3].map((step) => SOLUTION[step]) });
  expect(wrong.problems.map(({ step }) => step)).toEqual([2, 4]);
});

test("complete fills in a grid", async () => {
  const rows = [
    [1, 0, 0, 10],
    [0, 9, 0, 0],
    [3, 0, 0, 8],
  ];
  const nulls = rows.map((row) => row.map((step) => step || null));
  for (const input of ["1 . . 10\n. 9 . .\n3 . . 8", rows, { grid: nulls }, { board: rows }, { tour: rows }]) {
    expect(await answer("complete", input)).toEqual({ status: "solved", path: parseTour(TOUR_3X4).path, unique: true });
  }
});

test("beside blanks, null in a grid is a hole", async () => {
  const { path } = await answer("complete", {
    grid: [
      [1, 4, 0],
      [0, null, 0],
      [0, 0, 0],
    ],
  });
  expect(isPath(path, 8)).toBe(true);
});

test("a game gets moves, captures and hints", async () => {
  expect((await service.get("/v1/moves?square=a1")).body).toEqual([SOLUTION[1], [6, 2]]);
  expect((await service.get("/v1/moves?square=0,0&size=2x3")).body).toEqual([[1, 2]]);
  expect(await answer("captures", { board: PUZZLE, played: ["b3"] })).toEqual([SOLUTION[2]]);
  for (const soFar of [{ played: [SOLUTION[1]] }, { path: SOLUTION.slice(0, 2) }]) {
    expect(await answer("hint", { board: PUZZLE, ...soFar })).toMatchObject({ square: SOLUTION[2] });
  }
});

test("a coach gets grades, suggestions and start squares", async () => {
  expect(await answer("grade", PUZZLE)).toMatchObject({ status: "graded", difficulty: "easy" });
  const { best, fixes } = await answer("suggest", UNSOLVABLE);
  expect(best).toMatchObject({ captures: 1, proved: true });
  expect(fixes).toContainEqual(expect.objectContaining({ change: "remove-pawn", square: [0, 7] }));
  expect(await answer("starts", "3x7")).toHaveLength(10);
});

test("generate keeps answers back on request, refuses too long a sheet at once, and owns up to a flat run", async () => {
  const { body, headers } = await service.post("/v1/generate", {
    pawns: 4,
    count: 2,
    difficulty: "rising",
    key: false,
  });
  expect(body.map(Object.keys)).toEqual(Array(2).fill(["id", "board", "difficulty"]));
  expect(headers.get("knight-note")).toContain("The level cannot rise");
  const sheet = await service.post("/v1/generate", { pawns: 12, count: 1001, format: "pdf", timeoutMs: 0 });
  expect(sheet.status).toBe(413);
});

test("generate makes the library's puzzles, and tells the seed that it picked", async () => {
  const { body, headers } = await service.post("/v1/generate", { pawns: 6, count: 3 });
  const seed = Number(/\d+/.exec(headers.get("knight-note")));
  expect(body).toEqual(generate({ pawns: 6, count: 3, seed }));
  expect(await answer("worksheet", { puzzles: body, title: "Club night" })).toMatch(/^%PDF/);
});

test("letters that no font has are refused without advice to give a font, which the service does not take", async () => {
  const { status, body } = await service.post("/v1/solve", { board: PUZZLE, title: "象棋", format: "pdf" });
  expect(status).toBe(422);
  expect(body.detail).toBe("No font here has 象 棋.");
  expect(body.field).toBeUndefined();
});

test("convert reads a board or a tour", async () => {
  expect(await answer("convert", PUZZLE)).toEqual({
    rows: 8,
    cols: 8,
    knight: [7, 0],
    pawns: SOLUTION.slice(1).reverse(),
  });
  const { path, grid } = parseTour(TOUR_3X4);
  const tour = { rows: 3, cols: 4, path };
  for (const input of [TOUR_3X4, tour, { board: tour }, { path }, { tour: TOUR_3X4 }, { grid }]) {
    expect(await answer("convert", input)).toEqual(tour);
  }
  expect(await answer("convert", { board: PUZZLE, from: "fen", path: SOLUTION, format: "pgn" })).toContain("Nxb3");
  for (const board of [await answer("convert", PUZZLE), await answer("convert", "2x3")]) {
    expect(await answer("convert", board)).toEqual(board);
  }
});

describe("formats", () => {
  test.each([
    ["solve", PUZZLE, "image/svg+xml", /^(<\?xml.*\s*)?<svg/],
    ["solve", UNSOLVABLE, "image/png", /^.PNG/],
    ["solve", PUZZLE, "application/pdf", /^%PDF/],
    ["solve", PUZZLE, "application/x-chess-pgn", /Nxb3/],
    ["solve", PUZZLE, "text/plain", /a1 b3 d4 f5/],
    ["solve", UNSOLVABLE, "text/plain", /^No solution\. /],
    ["check", TOUR_3X4, "text/plain", /open/],
    ["hint", PUZZLE, "text/plain", /b3/],
    ["generate", { pawns: 3, count: 2 }, "application/x-ndjson", /^(\{.*\}\n){2}$/],
    ["generate", { pawns: 3 }, "application/pdf", /^%PDF/],
  ])("%s of %j comes as %s", async (route, input, accept, expected) => {
    const { type, body } = await service.post(`/v1/${route}`, input, { accept });
    expect(type).toBe(accept);
    expect(body).toMatch(expected);
  });

  test("PGN also goes by its registered type", async () => {
    expect(await answer("solve", PUZZLE, { accept: "application/vnd.chess-pgn" })).toContain("Nxb3");
  });

  test("`format` overrides Accept", async () => {
    expect(await answer("convert", { board: PUZZLE, format: "fen" }, { accept: "image/png" })).toContain(PUZZLE);
    expect(await answer("generate?format=python", { pawns: 3 })).toContain("import unittest");
  });

  test("a header gives the status, and what a format cannot show comes as JSON", async () => {
    const { type, headers } = await service.post("/v1/solve?format=pgn", UNSOLVABLE);
    expect([type, headers.get("knight-status")]).toEqual(["application/json", "unsolvable"]);
  });
});

describe("refusals", () => {
  test.each([
    ["solve", {}, 400, "board"],
    ["solve", { board: 7 }, 400, "board"],
    ["solve", { board: "" }, 400, "board"],
    ["solve", { board: "package.json" }, 400, "board"],
    ["solve", { bord: "5x5" }, 400, "bord"],
    ["solve", { board: "5x5", closd: true }, 400, "closd"],
    ["solve", { board: "5x5", closd: null }, 400, "closd"],
    ["solve", { board: "5x5", knight: [0, 0] }, 400, "knight"],
    ["solve", { board: { knight: "z9" } }, 400, "board.knight"],
    ["solve?closd=true", "5x5", 400, "closd"],
    ["solve?closed=true", { board: "5x5", closed: false }, 400, "closed"],
    ["solve", { board: "5x5", closed: "yes" }, 400, "closed"],
    ["solve", { board: "5x5", halves: { tpo: 1 } }, 400, "halves.tpo"],
    ["solve", { board: "5x5", start: "h8" }, 400, "start"],
    ["solve", { board: "5x5", format: "gif" }, 400, "format"],
    ["solve", { board: { knigth: [0, 0] } }, 400, "board.knigth"],
    [
      "solve",
      {
        board: {
          pawns: [
            [0, 0],
            [1, 1.5],
          ],
        },
      },
      400,
      "board.pawns[1][1]",
    ],
    ["solve", { board: { pawns: [[8, 0]] } }, 400, "board.pawns"],
    ["solve", { board: "1001x1000" }, 413, "board"],
    ["solve", { board: "99999x99999" }, 413, "board"],
    ["solve", { board: { rows: 1e9, cols: 1e9 } }, 413, "board"],
    ["solve", { board: "300x300", format: "png" }, 413, "board"],
    ["solve", { board: "300x300", format: "png", timeoutMs: 1, leaper: "camel" }, 413, "board"],
    ["solutions", { board: "8x8", limit: 1e6 }, 413, "limit"],
    ["count", { board: "5x5", limit: 0 }, 400, "limit"],
    ["check", {}, 400, "path"],
    [
      "check",
      {
        path: [
          [0, 0],
          [9999, 9999],
        ],
      },
      413,
      "path",
    ],
    ["check", { path: TOUR_3X4, tour: TOUR_3X4 }, 400, "tour"],
    ["complete", { grid: "2000x2000" }, 413, "grid"],
    ["complete", { grid: ["2000x2000\n"] }, 413, "grid"],
    ["convert", {}, 400, "board"],
    ["convert", { board: "2000x2000" }, 413, "board"],
    ["hint", { board: PUZZLE, played: ["f5"] }, 400, "played"],
    ["generate", { pawns: 64 }, 422, "pawns"],
    ["generate", { pawns: 5, count: 1e9 }, 413, "count"],
    ["generate", { pawns: 5, example: true }, 400, "example"],
    ["generate", { pawns: 5, link: "club", format: "pdf" }, 400, "link"],
    ["worksheet", { puzzles: [{ board: "nonsense" }] }, 400, "puzzles[0].board"],
  ])("%s refuses %j with %i, naming %s", async (route, input, status, field) => {
    const refused = await service.post(`/v1/${route}`, input);
    expect(refused).toMatchObject({ status, type: "application/problem+json", body: { status, field } });
    expect(refused.body.detail).not.toMatch(/\n\s+at /);
  });

  test("a fault in a text has its line and column", async () => {
    expect((await service.post("/v1/solve", "k--\n--p\n-?-")).body).toMatchObject({
      field: "board",
      line: 3,
      column: 2,
    });
  });

  test("a diagram or a grid that lost its line ends to curl's -d is refused, not misread", async () => {
    for (const [route, text] of [
      ["solve", "k----p---"],
      ["check", TOUR_3X4.replaceAll("\n", "")],
    ]) {
      expect((await service.post(`/v1/${route}`, text, CURL)).body.detail).toContain("--data-binary");
    }
    expect((await answer("solve", "k--\n--p\n---", CURL)).status).toBe("solved");
  });

  test("a long list of bad squares is refused at its first", async () => {
    const { body } = await service.post("/v1/solve", { board: { pawns: Array(500_000).fill(0) } });
    expect(body).toMatchObject({ status: 400, field: "board.pawns[0]" });
  });

  test.each([
    ["{", { "content-type": "application/json" }, 400],
    ["[]", { "content-type": "application/json" }, 400],
    ["8x8", { "content-type": "application/xml" }, 415],
    ["8x8", { "content-encoding": "gzip" }, 415],
    ["8x8", { accept: "image/gif" }, 406],
  ])("%s with %j gets %i", async (body, headers, status) => {
    expect((await service.post("/v1/solve", body, headers)).status).toBe(status);
  });

  test("an unknown route, method or query field is a problem document too", async () => {
    expect((await service.get("/v1/nothing")).status).toBe(404);
    expect((await service.get("/docs/nothing.js")).status).toBe(404);
    expect((await service.get("/v1/jobs/%zz")).status).toBe(400);
    expect((await service.get("/v1/moves")).body).toMatchObject({ status: 400, field: "square" });
    expect((await service.get("/v1/moves?square=z9")).body).toMatchObject({ status: 400, field: "square" });
    const { status, headers } = await service.get("/v1/solve");
    expect([status, headers.get("allow")]).toEqual([405, "POST"]);
  });
});

describe("the service", () => {
  test("every example in the OpenAPI document works", async () => {
    expect(service.document.openapi).toBe("3.1.0");
    const posts = Object.entries(service.document.paths).filter(([, { post }]) => post);
    expect(posts.length).toBeGreaterThan(10);
    for (const [path, { post }] of posts) {
      expect((await service.post(path, post.requestBody.content["application/json"].example)).status).toBeLessThan(300);
    }
  });

  test("the docs page loads only its own files", async () => {
    const links = [...(await service.get("/docs")).body.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)];
    expect(links).toHaveLength(3);
    for (const [, link] of links) {
      expect(link).toMatch(/^docs\//);
      expect((await fetch(`${service.url}/${link}`, { method: "HEAD" })).status).toBe(200);
    }
  });

  test.each([
    ["/docs", { "if-match": '"other"' }],
    ["/docs", { "if-unmodified-since": "Mon, 01 Jan 1979 00:00:00 GMT" }],
    ["/docs/start.js", { "if-match": '"other"' }],
  ])("%s with %j is a failed precondition", async (path, headers) => {
    expect((await service.get(path, headers)).body).toMatchObject({ status: 412, code: "precondition" });
  });

  test("answers have a request id and security headers, and no CORS", async () => {
    const { body, headers } = await service.get("/healthz", { origin: "https://game.example", "x-request-id": "a b" });
    expect(body).toEqual({ status: "ok" });
    expect(headers.get("x-request-id")).toMatch(/^[\da-f-]{36}$/);
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("content-security-policy")).toContain("default-src 'self'");
    expect([headers.get("access-control-allow-origin"), headers.get("x-powered-by")]).toEqual([null, null]);
  });

  test("metrics count requests by route, never by path", async () => {
    await service.get("/v1/jobs/unheard-of");
    await service.post("/v1/solve", PUZZLE);
    const { body } = await service.get("/metrics");
    expect(body).toContain('http_request_duration_seconds_count{method="GET",route="/v1/jobs/:id",status="404"} 1');
    expect(body).toMatch(/^knight_answers_total\{route="\/v1\/solve",answer="solved"\} \d+$/m);
    expect(body).not.toContain("unheard-of");
  });
});
