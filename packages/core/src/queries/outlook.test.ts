import { expect, test } from "vitest";
import { createBoard } from "../board/board.js";
import { outlook } from "./outlook.js";

const isLeap = ([a, b], [c, d]) => Math.abs((a - c) * (b - d)) === 2;

test.for([
  [3, 4, false],
  [4, 5, false],
  [3, 10, true],
])("on %ix%i, closed: %s, the outlook of a random walk agrees with plain backtracking", ([rows, cols, closed]) => {
  const squares = Array.from({ length: rows * cols }, (_, cell) => [Math.floor(cell / cols), cell % cols]);
  const near = new Map(squares.map((from) => [from, squares.filter((to) => isLeap(from, to))]));
  const onward = (path) => near.get(path.at(-1)).filter((square) => !path.includes(square));
  const canFinish = (path) =>
    path.length === squares.length
      ? !closed || isLeap(path[0], path.at(-1))
      : onward(path).some((square) => canFinish([...path, square]));
  const named = (square) => squares[square[0] * cols + square[1]];
  const statuses = new Set();
  for (let walk = 0; walk < 8; walk++) {
    const path = [squares[(walk * 7) % squares.length]];
    for (let moves = onward(path); moves.length > 0 && path.length < 2 + walk; moves = onward(path))
      path.push(moves[(walk + path.length) % moves.length]);
    const found = outlook(createBoard({ rows, cols }), path, closed ? { closed } : {});
    statuses.add(found.status);
    if (found.status === "open") expect(canFinish([...path, named(found.next)])).toBe(true);
    else if (found.status === "lost") {
      expect(canFinish(path.slice(0, found.step))).toBe(false);
      expect(canFinish([...path.slice(0, found.step - 1), named(found.better)])).toBe(true);
    } else expect([found.status, canFinish([path[0]])]).toEqual(["unsolvable", false]);
  }
  expect(statuses).toContain("lost");
});
