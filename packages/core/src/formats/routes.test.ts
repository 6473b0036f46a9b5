import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { routePuzzles } from "../../test/route-oracle.js";
import { createBoard } from "../board/board.js";
import { boardFromId, puzzleId } from "../puzzle/id.js";
import { route } from "../puzzle/route/route.js";
import { parseBoard, parseBoards, parseTour } from "./parse.js";
import { TEXT_FORMATS, write } from "./write.js";
import { writeSet } from "./write-set.js";

const asRoute = { kind: "route" };
const full = createBoard({
  rows: 4,
  cols: 5,
  knight: [3, 0],
  pawns: [[1, 1]],
  blocked: [
    [0, 0],
    [2, 2],
  ],
  guards: [
    { piece: "knight", square: [0, 4] },
    { piece: "bishop", square: [3, 4] },
  ],
  end: [0, 3],
  safe: true,
});

describe("a saved route puzzle", () => {
  it.each(TEXT_FORMATS)("comes back whole from %s, or is refused", (format) => {
    const outcomes = new Set();
    const roundTrip = fc.property(routePuzzles(), fc.boolean(), (puzzle, isSolved) => {
      const board = createBoard(format === "lichess-url" ? { ...puzzle, rows: 8, cols: 8 } : puzzle);
      const solution = isSolved ? route(board).path : undefined;
      const isPosition = format === "fen" || format === "lichess-url";
      const path = solution?.length > 1 && !isPosition ? solution : undefined;
      let text = "";
      try {
        text = isPosition ? writeSet([{ board }], format, { onLeftOut: () => {} }) : write({ board, path }, format);
      } catch (error) {
        expect(error).toMatchObject({ code: "impossible", field: "format" });
        return void outcomes.add("refused");
      }
      expect(parseBoards(text, isPosition ? asRoute : {}), text).toEqual([{ board, path }]);
      outcomes.add("kept");
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 150 });
    expect(outcomes.has("kept")).toBe(!["grid", "moves", "python", "lichess"].includes(format));
    expect(outcomes.has("refused")).toBe(!["diagram", "json", "pgn"].includes(format));
  });

  it("has an id that holds all of it, and never changes", () => {
    expect(puzzleId(full)).toBe("pz2_4512h9e8a49s1w8j0n5");
    const holds = fc.property(routePuzzles(), (puzzle) => {
      expect(boardFromId(puzzleId(puzzle))).toEqual(createBoard(puzzle));
      expect(parseBoard(puzzleId(puzzle))).toEqual(createBoard(puzzle));
    });
    fc.assert(holds, { seed: 1 });
    expect(() => boardFromId(puzzleId(full).replace("pz2", "pz1"))).toThrow(/damaged/);
  });

  it("is a diagram under a Route line", () => {
    const text = "Title: Week 2\nRoute: fewest moves, end d4, safe\n#---n\n-p---\n--#--\nk---b\n";
    expect(write({ board: full, title: "Week 2" }, "diagram")).toBe(text);
    const [first, second] = parseBoards(`${text}\nTitle: Week 3\nk--\n--p\n`);
    expect([first, second.board.kind]).toEqual([{ board: full, title: "Week 2" }, undefined]);
    expect(() => parseBoard(text.replace("safe", "closed"))).toThrow(/expected "safe".*"closed"/);
  });

  it("says what a format would lose", () => {
    expect(() => write({ board: full }, "fen")).toThrow(/cannot hold .* an end square and safe landings/);
  });
});

describe("reading for a route", () => {
  it("takes # as blocked, and chess letters as guards", () => {
    expect(parseBoard("k # q\n. . p\nR n .", asRoute)).toMatchObject({
      knight: [0, 0],
      blocked: [[0, 1]],
      guards: [
        { piece: "queen", square: [0, 2] },
        { piece: "rook", square: [2, 0] },
        { piece: "knight", square: [2, 1] },
      ],
    });
    expect(parseBoard("k##\n##p")).toEqual(createBoard({ rows: 2, cols: 3, knight: [0, 0], pawns: [[1, 2]] }));
    expect(parseBoard("n--\n#-p", asRoute).knight).toEqual([0, 0]);
    expect(parseBoard("k--\n#-p", { ...asRoute, marks: "#=pawn" }).blocked).toBeUndefined();
  });

  it("takes a FEN's black pawns as targets, other black pieces as guards, and white ones as blockers", () => {
    const fen = "4k2r/8/1n6/3p4/8/2P5/8/N2QK3 w - - 0 1";
    expect(parseBoard(fen, asRoute)).toEqual(
      createBoard({
        knight: [7, 0],
        pawns: [[3, 3]],
        blocked: [
          [5, 2],
          [7, 3],
        ],
        guards: [
          { piece: "rook", square: [0, 7] },
          { piece: "knight", square: [2, 1] },
        ],
      }),
    );
    expect(() => parseBoard(fen)).toThrow(/there is a rook on h8/);
  });

  it("takes JSON with its own fields, and names a bad one", () => {
    const json = { knight: "a1", blocked: ["b3"], guards: [{ piece: "rook", square: "h8" }], end: "c2" };
    expect(parseBoard(JSON.stringify(json))).toEqual(
      createBoard({ knight: [7, 0], blocked: [[5, 1]], guards: [{ piece: "rook", square: [0, 7] }], end: [6, 2] }),
    );
    expect(() => parseBoard(JSON.stringify({ ...json, guards: [{ piece: "king", square: "h8" }] }))).toThrow(/"king"/);
    expect(() => parseBoard(JSON.stringify({ ...json, blocked: ["a1"] }))).toThrow(
      /a1 has both the knight and a blocker/,
    );
  });

  it("keeps every move of a route that comes back to where it began", () => {
    const board = createBoard({ knight: [7, 0], pawns: [[4, 3]], end: [7, 0] });
    expect(parseTour("b3 d4 c2 a1", { board }).path).toHaveLength(5);
  });
});

it("says what to give in place of a route's drawing", () => {
  const drawing = "4  .  .  . x5\n3  .  4  1  .\n2  k  .  .  3\n1  . x2  .  .\n   a  b  c  d";
  expect(() => parseTour(drawing)).toThrow(/"x5".*route's drawing.*diagram/);
});

describe("a board with no knight of its own", () => {
  const guards = [{ piece: "knight", square: [1, 1] }];
  it.each(["diagram", "csv", "json"])("keeps a guarding knight as %s", (format) => {
    const board = createBoard({ rows: 4, cols: 4, kind: "route", pawns: [[0, 3]], guards });
    expect(parseBoard(write({ board }, format))).toMatchObject({ knight: null, guards });
  });

  it("has several black knights as guards, and says so when it takes a lone one for its own", () => {
    expect(parseBoard("---p\n-n--\n--n-", asRoute).guards).toHaveLength(2);
    const notes = [];
    expect(parseBoard("---p\n-n--\n----", { ...asRoute, onNote: (note) => notes.push(note) }).knight).toEqual([1, 1]);
    expect(notes).toEqual([expect.stringMatching(/guard.*Route: fewest moves/)]);
  });
});
