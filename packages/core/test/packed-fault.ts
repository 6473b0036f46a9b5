// An independent check of tours of full rectangles, quick enough for large ones. Nothing here shares code with the product.

/** What is wrong with a tour, given as `row * cols + col` a square, under the rules but `halves`, or null. */
export function packedFault({ rows, cols }, cells, { start, end, closed, symmetry, indian } = {}) {
  const total = rows * cols;
  if (cells.length !== total) return `${cells.length} squares, not ${total}`;
  const rowOf = (cell) => Math.floor(cell / cols);
  const isMove = (a, b) => (rowOf(a) - rowOf(b)) ** 2 + ((a % cols) - (b % cols)) ** 2 === 5;
  const stepOf = new Int32Array(total).fill(-1);
  for (let step = 0; step < total; step++) {
    if (stepOf[cells[step]] !== -1) return `step ${step + 1} is repeated or off the board`;
    if (step > 0 && !isMove(cells[step - 1], cells[step])) return `step ${step + 1} is not a knight's move`;
    stepOf[cells[step]] = step;
  }
  if (start && cells[0] !== start[0] * cols + start[1]) return "wrong start";
  if (end && cells[total - 1] !== end[0] * cols + end[1]) return "wrong end";
  if ((closed || symmetry) && !isMove(cells[0], cells[total - 1])) return "not closed";

  /** Whether `image` takes each move to a move: one that runs the same way (1) or the other way (-1). */
  const keeps = (image, direction) => {
    const origin = stepOf[image(cells[0])];
    return cells.every((cell, step) => stepOf[image(cell)] === (origin + direction * step + total) % total);
  };
  const opposite = (cell) => total - 1 - cell;
  const holds = {
    eulerian: () => keeps(opposite, 1),
    bergholtian: () => keeps(opposite, -1),
    "half-turn": () => keeps(opposite, 1) || keeps(opposite, -1),
    "quarter-turn": () => rows === cols && keeps((cell) => (cell % cols) * cols + rows - 1 - rowOf(cell), 1),
    mirror: () =>
      keeps((cell) => rowOf(cell) * cols + cols - 1 - (cell % cols), 1) ||
      keeps((cell) => (rows - 1 - rowOf(cell)) * cols + (cell % cols), 1),
  };
  if (symmetry && !holds[symmetry]()) return `not ${symmetry}`;
  if (!indian) return null;

  const isInFirstHalf = (cell) => (indian === "rows" ? rowOf(cell) < rows / 2 : cell % cols < cols / 2);
  const shift = (indian === "rows" ? total / 2 : cols / 2) * (isInFirstHalf(cells[0]) ? 1 : -1);
  const repeats = (cell, step) => isInFirstHalf(cell) === shift > 0 && cells[step + total / 2] === cell + shift;
  return cells.subarray(0, total / 2).every(repeats) ? null : "not Indian";
}
