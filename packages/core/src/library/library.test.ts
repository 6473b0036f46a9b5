import { describe, expect, test } from "vitest";
import * as knight from "../index.js";

const { check, count, createBoard, drawSvg, generate, hint, parseBoard, solve, write } = knight;
const [puzzle] = generate({ pawns: 6, seed: 3 });
const board = parseBoard(puzzle.board);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe("a misspelt option", () => {
  const CALLS = {
    closd: (options) => count({ rows: 5, cols: 6 }, options),
    Closed: (options) => solve("5x6", options),
    timeout: (options) => knight.solvePacked("5x6", options),
    symetry: (options) => knight.solutions("5x6", options),
    memory_mb: (options) => knight.startSquares(board, options),
    sead: (options) => knight.solveCaptures(board, options),
    playd: (options) => hint(board, options),
    notaton: (options) => knight.grade(board, options),
    singal: (options) => knight.suggest(board, options),
    dificulty: (options) => generate({ pawns: 4, ...options }),
    cuont: (options) => knight.generateEach({ pawns: 4, ...options }),
    saef: (options) => knight.route(board, options),
    leeper: (options) => check(puzzle.solution, board, options),
    close: (options) => knight.complete([[0]], options),
    warp: (options) => knight.validMoves([0, 0], board, options),
    mark: (options) => parseBoard("8x8", options),
    notations: (options) => write({ board }, "json", options),
    twoColors: (options) => drawSvg({ board }, options),
  };
  test.each(Object.keys(CALLS))("%s is refused", (key) => {
    expect(() => CALLS[key]({ [key]: true })).toThrow(
      expect.objectContaining({
        name: "InputError",
        field: key,
        message: expect.stringContaining("There is no option"),
      }),
    );
  });
});

describe("what one function gives, the next takes", () => {
  const spellings = { puzzle, diagram: puzzle.board, id: puzzle.id, json: throughJson(board), named: { board } };
  const { solveCaptures, grade, suggest, legalCaptures, startSquares, route, solveByRecursion, puzzleId } = knight;
  const takers = [createBoard, solve, solveCaptures, count, hint, grade, suggest, legalCaptures, startSquares, route];
  test.each(Object.keys(spellings))("a board as its %s", (spelling) => {
    for (const take of [...takers, drawSvg, solveByRecursion, puzzleId, knight.pawnsOf, knight.squareCount]) {
      expect(take(spellings[spelling]), take.name).toEqual(take(board));
    }
  });

  test("a route puzzle, through its diagram and through JSON", () => {
    const guards = [{ piece: "rook", square: "h3" }];
    const maze = createBoard({ knight: "a1", pawns: ["c5"], blocked: ["d4"], guards, end: "b8", safe: true });
    expect(maze).toMatchObject({ knight: [7, 0], blocked: [[4, 3]], guards: [{ square: [5, 7] }], end: [0, 1] });
    expect(createBoard(write(maze, "diagram"))).toEqual(maze);
    expect(createBoard(throughJson(maze))).toEqual(maze);
    expect(parseBoard(JSON.stringify(maze))).toEqual(maze);
  });

  test.each([
    { kind: "route", pawns: 2 },
    { kind: "route", pawns: 3, guards: 1, blocked: 2, safe: true },
    { kind: "route", pawns: 0, blocked: 6 },
    { kind: "grid", size: "5x5", leaper: "king" },
  ])("a puzzle generated with %j is drawn and written as its id is", (options) => {
    const [made] = generate(options);
    expect(drawSvg(made)).toBe(drawSvg(made.id));
    expect(drawSvg({ ...made, path: made.solution })).toBe(drawSvg({ board: made.id, path: made.solution }));
    expect(puzzleId(parseBoard(write(made, "json")))).toBe(made.id);
  });

  test.each(["knight", "king"])("a %s's grid is sent on to the functions for grids", (leaper) => {
    const [made] = generate({ kind: "grid", size: "5x5", leaper });
    expect(() => hint(made)).toThrow(/Use gridHint/);
    expect(() => grade(made.id)).toThrow(/Use gradeGrid/);
  });

  test("a generated route puzzle keeps its rules", () => {
    for (const options of [{ pawns: 3, guards: 1, blocked: 2, safe: true }, { pawns: 0, blocked: 6 }, { pawns: 2 }]) {
      const [made] = generate({ kind: "route", ...options });
      expect(createBoard(made)).toEqual(knight.boardFromId(made.id));
    }
  });

  test("a board's JSON reads as text, and a damaged mask is refused", () => {
    for (const whole of [board, createBoard("3x4"), createBoard({ rows: 2, cols: 2, pawns: ["a1"] })]) {
      expect(parseBoard(JSON.stringify(whole))).toEqual(whole);
    }
    const damaged = { ...throughJson(board), rows: 7 };
    expect(() => solve(damaged)).toThrow("mask");
    expect(() => parseBoard(JSON.stringify(damaged))).toThrow("mask");
  });

  test("an answer can be checked, and a tour drawn", () => {
    const answer = solve("5x6", { closed: true });
    expect(check(answer)).toMatchObject({ valid: true, closed: true });
    expect(check(answer, "6x6").valid).toBe(false);
    const figure = { board: "5x6", path: answer.path };
    expect(drawSvg(knight.parseTour(write(figure, "grid")))).toBe(drawSvg(figure));
  });

  test("new pawns replace the mask of a board that is spread", () => {
    expect(knight.pawnsOf(createBoard({ ...board, knight: null, pawns: [[0, 0]] }))).toEqual([[0, 0]]);
  });
});

describe("names", () => {
  test("count from the bottom of the board that they are on", () => {
    const { path } = solve("6x6", { start: "a1", end: "f1", require: "a1-c2", forbid: [["f1", "d2"]] });
    expect([path[0], path[1], path.at(-2), path.at(-1)].join(" ")).toBe("5,0 4,2 3,4 5,5");
    expect(knight.validMoves("a1", "3x4").join(" ")).toBe("0,1 1,2");
    expect(knight.solveable(new Set(["b3"]).values(), "a1", "3x3")).toBe(true);
    expect(knight.transformSquare("a1", "3x4", "half-turn")).toEqual([0, 3]);
    expect([knight.sameSquare("a1", [2, 0], "3x4"), knight.isDark("a1"), knight.isDark("b1")]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("serve for paths, moves played and sizes", () => {
    const names = puzzle.solution.map((square) => knight.squareName(square));
    expect(hint(puzzle, { played: names.slice(1) }).status).toBe("finished");
    expect(check(names, puzzle).valid).toBe(true);
    expect(check(solve("3x4").path.map((square) => knight.squareName(square, "3x4"))).valid).toBe(true);
    expect(generate({ pawns: 3, size: "4x5" })).toEqual(generate({ pawns: 3, size: { rows: 4, cols: 5 } }));
  });

  test("that are wrong name their field", () => {
    expect(() => solve("6x6", { start: "h8" })).toThrow(expect.objectContaining({ code: "off-board", field: "start" }));
    expect(() => solve("8/8/8/8/8/8/2p5/N7")).toThrow("parseBoard");
  });
});
