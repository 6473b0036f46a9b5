import { spawnSync } from "node:child_process";
import { Chess } from "chess.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { smallBoards } from "../../../test/boards.js";
import { allSquares, everyPath } from "../../../test/oracle.js";
import { createBoard, pawnsOf } from "../../board/board.js";
import { squareName } from "../../board/square.js";
import { solve } from "../../queries/solve.js";
import { parseDocument } from "../parse.js";
import { write } from "../write.js";

const pgnExtract = ["pgn-extract", "/usr/games/pgn-extract"].find((path) => !spawnSync(path, ["--version"]).error);

const aroundE1 = [
  parseDocument("Knight: g1\nPawns: f3, e1, c2, d4, e2\nPath: f3 e1 c2 d4 e2"),
  parseDocument("Knight: g2\nPawns: e1, f3, d2\nPath: e1 f3 d2"),
];

const solved = fc
  .sample(smallBoards(12), { seed: 5, numRuns: 150 })
  .map((board) => ({ board, path: everyPath(board).next().value, title: 'Übung "3" \\ ] {' }))
  .filter(({ path }) => path?.length > 1);

describe("PGN", () => {
  it.skipIf(!pgnExtract)("is replayed to its last capture by pgn-extract (skipped where that is not installed)", () => {
    const games = [...solved, ...aroundE1];
    const input = games.map((figure) => write(figure, "pgn")).join("\n");
    const { stdout, stderr } = spawnSync(pgnExtract, ["--allownullmoves", "--quiet", "-F", "-w999"], {
      input,
      encoding: "utf8",
    });
    const finals = [...stdout.matchAll(/\{ "(\S+) /g)].map(
      ([, placement]) => new Chess(`${placement} w - - 0 1`, { skipValidation: true }),
    );
    expect(stderr).toBe("");
    expect(
      finals.map((game) =>
        game
          .board()
          .flat()
          .filter((piece) => piece && piece.type !== "k"),
      ),
    ).toEqual(games.map(({ board, path }) => [{ square: squareName(path.at(-1), board), type: "n", color: "w" }]));
  });

  it("refuses a wider board and an illegal move", () => {
    expect(() => write({ board: createBoard({ cols: 9, knight: [0, 0] }) }, "pgn")).toThrow(/up to 8x8/);
    expect(() => write({ board: createBoard(), path: allSquares({ rows: 1, cols: 2 }) }, "pgn")).toThrow(/step 2, b8/);
  });
});

describe("the form for lichess", () => {
  const raised = (square) => [square[0] + 1, square[1]];
  const puzzles = solved
    .filter(({ board }) => board.knight)
    .map(({ board, path }) => ({
      board: createBoard({ knight: raised(board.knight), pawns: pawnsOf(board).map(raised) }),
      path: path.map(raised),
    }));

  it("loads in chess.js with neither king in check, and reads back with its solution", () => {
    expect(puzzles.length).toBeGreaterThan(20);
    for (const figure of puzzles) {
      const text = write(figure, "lichess");
      const game = new Chess();
      game.loadPgn(text);
      const [white, black] = ["w", "b"].map((color) => game.findPiece({ type: "k", color })[0]);
      expect([game.isAttacked(white, "b"), game.isAttacked(black, "w")]).toEqual([false, false]);
      expect(game.moves()).toContain(`Nx${squareName(figure.path[1])}`);
      expect(parseDocument(text)).toMatchObject(figure);
    }
  });

  it("names each chapter of a study, by its title or else by what it holds", () => {
    const board = createBoard({ knight: [7, 0], pawns: [[5, 1]] });
    for (const format of ["pgn", "lichess"]) {
      expect(write({ board, title: "Week 1" }, format)).toContain('[ChapterName "Week 1"]');
      expect(write({ board }, format)).toContain('[ChapterName "Knight on a1, 1 pawn"]');
    }
  });

  it.each([41, 42, 64])("keeps every line within 255 characters, with a path of %i squares", (squares) => {
    const path = solve(createBoard()).path.slice(0, squares);
    const text = write({ board: createBoard(), path, title: '"'.repeat(119) }, "lichess");
    expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(255);
    expect(parseDocument(text).path).toEqual(path);
    expect(() => new Chess().loadPgn(text.replace(/^\[(Event|ChapterName).*\n/gm, ""))).not.toThrow();
  });

  it("parks the kings on the back ranks of a crowded board", () => {
    const pawns = allSquares({ rows: 7, cols: 8 }).slice(8);
    expect(() => write({ board: createBoard({ knight: [0, 0], pawns }) }, "lichess")).not.toThrow();
  });

  it("refuses a pawn on a back rank", () => {
    const board = createBoard({ knight: [2, 1], pawns: [[0, 0]] });
    expect(() => write({ board }, "lichess")).toThrow(/No legal position exists: the pawn on a8/);
  });
});
