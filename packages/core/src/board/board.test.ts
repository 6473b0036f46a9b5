import { expect, test } from "vitest";
import { InputError } from "../base/errors.js";
import { createBoard, pawnsOf, squareCount } from "./board.js";
import { validMoves } from "./moves.js";
import { isDark, squareName } from "./square.js";
import { transformBoard } from "./transform.js";

test("a board is 8x8 and full unless told otherwise", () => {
  expect(squareCount(createBoard())).toBe(64);
  expect(
    pawnsOf(
      createBoard({
        knight: [0, 0],
        pawns: [
          [5, 5],
          [1, 2],
        ],
      }),
    ),
  ).toEqual([
    [1, 2],
    [5, 5],
  ]);
});

test("a board with every square listed is the full board", () => {
  expect(
    createBoard({
      rows: 1,
      cols: 2,
      pawns: [
        [0, 0],
        [0, 1],
      ],
    }),
  ).toEqual(createBoard({ rows: 1, cols: 2 }));
});

test.each([
  [{ knight: [8, 0], pawns: [] }, "off-board", /\(8, 0\) in `knight` is off the 8x8 board/],
  [{ knight: [0, 0], pawns: [[1.5, 2]] }, "invalid", /two whole numbers.*\[1.5, 2\]/],
  [{ knight: [1, 2], pawns: [[1, 2]] }, "conflict", /share \(1, 2\)/],
  [{ rows: 0 }, "invalid", /`rows` must be a whole number of at least 1/],
  [{ pawns: 3 }, "invalid", /a list of squares/],
  [{ rows: 100_000, cols: 100_000, pawns: [] }, "too-large", /4,194,304/],
  [{ rows: 100_000, cols: 100_000 }, "too-large", /134,217,728/],
  [{ knight: [0, 0], pawn: [[1, 2]] }, "invalid", /no field "pawn"/],
  [{ id: "pz1", board: "k-" }, "invalid", /no field "id"/],
  ["8x8", "invalid", /parseBoard/],
])("refuses %j", (spec, code, message) => {
  expect(() => createBoard(spec)).toThrow(InputError);
  expect(() => createBoard(spec)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

test("validMoves stays on the board", () => {
  expect(validMoves([0, 0])).toEqual([
    [1, 2],
    [2, 1],
  ]);
  expect(validMoves([1, 1], { rows: 3, cols: 3 })).toEqual([]);
  // A chessboard's knight graph has 168 edges.
  expect(pawnsOf(createBoard()).flatMap((square) => validMoves(square))).toHaveLength(2 * 168);
});

test("squares are named and coloured as on a chessboard, and files go on past z", () => {
  expect([squareName([7, 0]), squareName([2, 5]), squareName([0, 27], { rows: 30, cols: 30 })]).toEqual([
    "a1",
    "f6",
    "ab30",
  ]);
  expect([isDark([7, 0], createBoard()), isDark([7, 7], createBoard())]).toEqual([true, false]);
});

test("a quarter turn is clockwise", () => {
  const board = createBoard({ rows: 2, cols: 3, knight: [0, 0], pawns: [[1, 2]] });
  expect(transformBoard(board, "quarter-turn")).toEqual(
    createBoard({ rows: 3, cols: 2, knight: [0, 1], pawns: [[2, 0]] }),
  );
});
