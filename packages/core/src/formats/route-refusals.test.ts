import { expect, it } from "vitest";
import * as knight from "../index.js";

const spec = { rows: 4, cols: 4, knight: [3, 0], pawns: [[1, 1]], blocked: [[2, 2]] };
const path = [spec.knight, ...spec.pawns];
const [puzzle] = knight.generate({ kind: "route", pawns: 2, blocked: 2 });

const { solve, solvePacked, grade, hint, suggest, startSquares, legalCaptures, solveByRecursion } = knight;
const USES = {
  ...{ solve, solvePacked, grade, hint, suggest, startSquares, legalCaptures, solveByRecursion },
  traceRecursion: (board) => [...knight.traceRecursion(board)],
  sample: (board) => [...knight.sample(board)],
  check: (board) => knight.check({ rows: 4, cols: 4, path }, board),
  parseGrid: (board) => knight.parseGrid(knight.puzzleId(board)),
  writeUnittest: (board) => knight.writeUnittest([{ board, solution: path }]),
  "writeUnittest, of a generated puzzle,": () => knight.writeUnittest([puzzle]),
};

it.each(Object.keys(USES))("%s says that it cannot honour a blocker", (name) => {
  for (const board of [spec, knight.createBoard(spec)]) expect(() => USES[name](board)).toThrow(/route puzzle/);
});
