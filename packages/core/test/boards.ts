import fc from "fast-check";
import { createBoard } from "../src/board/board.js";
import { allSquares, isLeap } from "./oracle.js";

/** A board from rows of `k`, `p` and `-`, separated by white space. */
export function diagram(text) {
  const lines = text.trim().split(/\s+/);
  const find = (mark) => lines.flatMap((line, row) => [...line].flatMap((c, col) => (c === mark ? [[row, col]] : [])));
  return createBoard({ rows: lines.length, cols: lines[0].length, knight: find("k")[0], pawns: find("p") });
}

/**
 * Small boards, often solvable and often nearly so: a knight's walk that jumps back to an earlier square when it is
 * stuck, and now and then when it is not. The first square is the knight's on half of them.
 */
export function smallBoards(mostSquares = 14) {
  const side = fc.integer({ min: 3, max: 6 });
  const choices = fc.array(fc.nat(9999), { minLength: 1, maxLength: mostSquares, size: "max" });
  return fc.tuple(side, side, fc.noBias(choices), fc.boolean()).map(([rows, cols, [first, ...rest], isPuzzle]) => {
    let free = Array.from({ length: rows * cols }, (_, cell) => [Math.floor(cell / cols), cell % cols]);
    const walk = free.splice(first % free.length, 1);
    for (const choice of rest) {
      const ahead = free.filter((square) => isLeap(square, walk.at(-1)));
      const beside = free.filter((square) => choice % 97 === 0 || walk.some((other) => isLeap(square, other)));
      const options = ahead.length > 0 && choice % 11 > 0 ? ahead : beside;
      if (options.length === 0) break;
      walk.push(options[choice % options.length]);
      free = free.filter((square) => square !== walk.at(-1));
    }
    return createBoard(isPuzzle ? { rows, cols, knight: walk[0], pawns: walk.slice(1) } : { rows, cols, pawns: walk });
  });
}

/** A small board with some of `start`, `end` and `closed`, always ones that make sense on it. */
export function smallProblems(mostSquares = 14) {
  const pick = fc.option(fc.nat(999), { freq: 2 });
  return fc.tuple(smallBoards(mostSquares), pick, pick, fc.nat(2)).map(([board, first, last, closing]) => {
    const squares = allSquares(board);
    const start = board.knight ?? (first === null ? undefined : squares[first % squares.length]);
    const others = squares.filter((square) => String(square) !== String(start));
    const end = last === null ? undefined : others[last % others.length];
    return { board, rules: { start, end, closed: closing === 0 } };
  });
}
