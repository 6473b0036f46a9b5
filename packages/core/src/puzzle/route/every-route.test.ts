import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { routeFault, routePuzzles, shortestRoutes } from "../../../test/route-oracle.js";
import { count, parseBoard, route, solutions } from "../../index.js";

const EMPTY = { kind: "route", rows: 8, cols: 8 };

describe("start", () => {
  it("puts a knight on an empty board of that size", () => {
    for (const board of ["8x8", { rows: 8, cols: 8 }, parseBoard("8x8", { kind: "route" })]) {
      expect(route(board, { start: "a1", end: "h8" })).toMatchObject({ moves: 6, optimal: true });
    }
  });

  it("moves the board's own knight, whose square is then empty", () => {
    const { path } = route({ knight: "a1", pawns: ["d4", "g4"] }, { start: "d4" });
    expect([path[0], path.length]).toEqual([[4, 3], 4]);
  });

  it("keeps the pawns of a board that is full of them", () => {
    expect(route(parseBoard("pppp\npppp\npppp"), { start: "a1" }).moves).toBe(11);
  });

  it("is refused on a blocker, and where there is nowhere to go", () => {
    expect(() => route({ blocked: ["b3"], end: "h8" }, { start: "b3" })).toThrow(/b3 has both/);
    expect(() => route("8x8", { start: "a1" })).toThrow(/no pawns.*`end`/);
  });
});

describe("every shortest route", () => {
  it("is counted: 54 from d5 to f3, and 108 between opposite corners", () => {
    expect(count(EMPTY, { start: "d5", end: "f3" })).toEqual({
      status: "counted",
      count: 54n,
      directed: 54n,
      value: 4,
    });
    expect(count({ knight: "a1", end: "h8" }).count).toBe(108n);
  });

  it("agrees with a breadth-first search, counted and listed", () => {
    const agrees = (puzzle) => {
      const { moves, ways = 0 } = shortestRoutes(puzzle) ?? {};
      expect(count(puzzle)).toMatchObject({ status: "counted", count: BigInt(ways) });
      const listed = [...solutions(puzzle, { limit: 300 })];
      expect(new Set(listed.map(String)).size).toBe(Math.min(ways, 300));
      expect(listed.filter((path) => path.length !== moves + 1 || routeFault(puzzle, path))).toEqual([]);
      expect(count(puzzle, { limit: 2 })).toMatchObject(
        ways < 2 ? { status: "counted", count: BigInt(ways) } : { status: "at-least", count: 2n },
      );
    };
    fc.assert(fc.property(routePuzzles(6), agrees), { seed: 7, numRuns: 400 });
  });

  it("is counted exactly past 2^53, and listed without holding them", () => {
    const far = { kind: "route", rows: 300, cols: 300, knight: [0, 0], end: [0, 298] };
    // Each of 150 moves but one goes two files on.
    const { count: ways, value } = count(far);
    expect([value, ways > 2n ** 100n]).toEqual([150, true]);
    expect(solutions(far).next().value).toHaveLength(151);
  });

  it("obeys safe, refuses the rules of tours, and gives up at a limit", () => {
    const board = { kind: "route", knight: "a1", pawns: ["c4", "b3"] };
    expect([count(board).count > 0n, count(board, { safe: true }).count]).toEqual([true, 0n]);
    expect(() => count(board, { closed: true })).toThrow(/route.*`closed`/);
    expect(() => solutions(board, { distinct: true })).toThrow(/route.*`distinct`/);
    const full = parseBoard(`k${"p".repeat(7)}\n${"pppppppp\n".repeat(7)}`, { kind: "route" });
    expect(count(full, { timeoutMs: 50 })).toMatchObject({ status: "unknown", limit: "time" });
  });
});
