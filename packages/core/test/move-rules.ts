// A slow and obvious account of which squares are a move apart. Nothing here shares code with the product.

/** Every [down, right] by which one of the leaps leads from `a` to `b`, on a board whose `wrap` joins its edges. */
export function waysBetween({ rows, cols }, { leaper = [[1, 2]], wrap }, a, b) {
  const laps = (joined) => (joined ? [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5] : [0]);
  if (a[0] === b[0] && a[1] === b[1]) return [];
  const isLeap = (down, right) =>
    leaper.some(([short, long]) => short === Math.min(down, right) && long === Math.max(down, right));
  return laps(wrap === "rows" || wrap === "both")
    .flatMap((i) =>
      laps(wrap === "columns" || wrap === "both").map((j) => [b[0] - a[0] + i * rows, b[1] - a[1] + j * cols]),
    )
    .filter(([down, right]) => isLeap(Math.abs(down), Math.abs(right)));
}

/** A tour of a rectangle by backtracking, fewest onward moves first, or null if none is found soon. */
export function someTour(size, rules, start = [0, 0]) {
  const squares = Array.from({ length: size.rows * size.cols }, (_, at) => [
    Math.floor(at / size.cols),
    at % size.cols,
  ]);
  const next = new Map(squares.map((a) => [a, squares.filter((b) => waysBetween(size, rules, a, b).length > 0)]));
  const path = [squares[start[0] * size.cols + start[1]]];
  const onward = (square) => next.get(square).filter((other) => !path.includes(other));
  let tries = 2000;
  const extend = () =>
    path.length === squares.length ||
    onward(path.at(-1))
      .sort((a, b) => onward(a).length - onward(b).length)
      .some((square) => tries-- > 0 && path.push(square) && (extend() || !path.pop()));
  return extend() ? path : null;
}
