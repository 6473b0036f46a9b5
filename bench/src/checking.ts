// Checks the answers that are timed, with no code from the solver.
import type { Board, Square } from "@knight/core";

/** Throws unless the cells visit each of the board's squares once, by knight's moves, from its knight. */
export function assertPath({ rows, cols, mask, knight }: Board, cells: ArrayLike<number>): void {
  const left = mask ? mask.slice() : new Uint8Array(rows * cols).fill(1);
  for (let step = 0; step < cells.length; step++) {
    if (left[cells[step]] !== 1) throw new Error(`Step ${step + 1} is repeated or off the board.`);
    left[cells[step]] = 0;
    if (step === 0) continue;
    const down = Math.floor(cells[step] / cols) - Math.floor(cells[step - 1] / cols);
    const right = (cells[step] % cols) - (cells[step - 1] % cols);
    if (down * down + right * right !== 5) throw new Error(`Step ${step + 1} is not a knight's move.`);
  }
  if (left.includes(1)) throw new Error("The path misses a square.");
  if (knight && cells[0] !== knight[0] * cols + knight[1]) throw new Error("The path does not start at the knight.");
}

/** Throws unless there is a right path exactly when the board is solvable. */
export function assertAnswer(board: Board, path: readonly Square[] | null, solvable: boolean): void {
  if ((path !== null) !== solvable)
    throw new Error(`A board that is ${solvable ? "" : "un"}solvable got the other answer.`);
  if (path)
    assertPath(
      board,
      path.map(([row, col]) => row * board.cols + col),
    );
}
