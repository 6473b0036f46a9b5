import { describe, expect, it } from "vitest";
import { routeFault, shortestRoutes } from "../../../test/route-oracle.js";
import { GaveUpError } from "../../base/errors.js";
import { specOf } from "../../board/board.js";
import { TRANSFORMS, transformBoard } from "../../board/transform.js";
import { parseBoard } from "../../formats/parse.js";
import { boardFromId, puzzleId } from "../id.js";
import { route } from "../route/route.js";
import { draftPuzzles } from "./draft.js";
import { anyMaker, generate } from "./generate.js";
import { PuzzleMerger } from "./merger.js";

const routes = (options) => generate({ kind: "route", seed: 1, ...options });

describe("generate, of the kind route", () => {
  it.each([
    { pawns: 1 },
    { pawns: 4, blocked: 6 },
    { pawns: 3, guards: 2 },
    { pawns: 5, safe: true, avoidBackRanks: true },
    { pawns: 3, blocked: 4, guards: 1, safe: true, moves: 11 },
    { pawns: 4, moves: 4 },
    { pawns: 0, blocked: 14, moves: 8 },
    { pawns: 0, guards: 2, size: { rows: 6, cols: 9 } },
  ])("makes %j with one shortest route, as a breadth-first search counts them", (asked) => {
    for (const puzzle of routes({ ...asked, count: 4 })) {
      const spec = specOf(boardFromId(puzzle.id));
      const { pawns, blocked = [], guards = [], safe, end } = spec;
      expect(shortestRoutes(spec)).toEqual({ moves: asked.moves ?? puzzle.moves, ways: 1 });
      expect([routeFault(spec, puzzle.solution), puzzle.solution.length - 1]).toEqual([null, puzzle.moves]);
      expect([pawns.length, blocked.length, guards.length]).toEqual([
        asked.pawns,
        asked.blocked ?? 0,
        asked.guards ?? 0,
      ]);
      expect([safe, end !== undefined]).toEqual([asked.safe, asked.pawns === 0]);
      if (asked.avoidBackRanks) expect(pawns.filter(([row]) => row % 7 === 0)).toEqual([]);
      expect(puzzleId(parseBoard(JSON.stringify(puzzle)))).toBe(puzzle.id);
    }
  });

  it("makes the obstacles and safety matter, and needs a quiet move", () => {
    for (const { id, moves } of routes({ pawns: 3, blocked: 5, safe: true, count: 6 })) {
      const board = boardFromId(id);
      expect(route({ ...board, blocked: [] }).moves).toBeLessThan(moves);
      expect(route(board, { safe: false }).moves).toBeLessThan(moves);
    }
    for (const { moves } of routes({ pawns: 3, count: 6 })) expect(moves).toBeGreaterThan(3);
  });

  it("rises through a range of pawns, and gives the same run from drafts", () => {
    const options = { kind: "route", pawns: [0, 3], blocked: 3, count: 4, seed: 5 };
    const puzzles = generate(options);
    expect(puzzles.map(({ board }) => board.split("p").length - 1)).toEqual([0, 1, 2, 3]);
    const merger = new PuzzleMerger(options, anyMaker);
    expect(draftPuzzles(options, 0, 4).map((draft) => merger.add(draft))).toEqual(puzzles);
  });

  it("repeats no puzzle, turned or mirrored, and gives up rather than say that there are no more", () => {
    const small = { pawns: 0, size: { rows: 3, cols: 3 }, moves: 2 };
    const images = routes({ ...small, count: 2 }).map(
      ({ id }) => TRANSFORMS.map((transform) => puzzleId(transformBoard(boardFromId(id), transform))).sort()[0],
    );
    expect(new Set(images).size).toBe(2);
    expect(() => routes({ ...small, count: 3 })).toThrow(GaveUpError);
  });

  it.each([
    [{ pawns: 5, moves: 4 }, /5 pawns take at least 5 moves/],
    [{ pawns: 5, blocked: 60 }, /has 64 squares, but .* need 66/],
    [{ pawns: 0, safe: true }, /A maze has no pawns/],
    [{ pawns: 8, difficulty: "hard" }, /A route puzzle has no level/],
    [{ pawns: 12, tough: true }, /A route puzzle has no level/],
    [{ pawns: 3, guards: -1 }, /`guards` must be a whole number/],
    [{ pawns: 3, kind: "unique", blocked: 2 }, /`blocked` is for route puzzles/],
    [{ pawns: 3, kind: undefined, moves: 5 }, /`moves` is for route puzzles/],
    [{ pawns: 0, kind: undefined }, /at least 1/],
  ])("refuses %j", (options, message) => expect(() => routes(options)).toThrow(message));
});
