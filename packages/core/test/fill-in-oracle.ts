// Completes a grid by plain recursion, first the number with the fewest squares. It shares nothing with the product.

export const LEAPS = { knight: ["1,2"], king: ["0,1", "1,1"], wazir: ["0,1"] };

const isMove = (leaps, a, b) =>
  leaps.includes([Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])].sort((x, y) => x - y).join());

/** Up to `most` completions, each the squares in order. The grid must show its 1. */
export function completions(grid, leaps, closed = false, most = 2) {
  const squares = grid.flatMap((line, row) => line.flatMap((number, col) => (number === null ? [] : [[row, col]])));
  const borne = squares.map(([row, col]) => grid[row][col]);
  const around = squares.map((from) => squares.flatMap((to, at) => (isMove(leaps, from, to) ? [at] : [])));
  const count = squares.length;
  const place = Array.from({ length: count + 1 }, (_, number) => (number > 0 ? borne.indexOf(number) : -1));
  if (closed) place.push(place[1]);
  const found = [];

  /** Whether each blank still has a way in and a way out. */
  function hasNoDeadEnd() {
    const isLoose = (number) => place[number + 1] === -1 || place[number === 1 && closed ? count : number - 1] === -1;
    const ways = closed || place[count] >= 0 ? 2 : 1;
    const isOpen = (at) => borne[at] === 0 || isLoose(borne[at]);
    return around.every((others, at) => borne[at] > 0 || others.filter(isOpen).length >= ways);
  }

  /** The blanks next to the known number from which the next known one, in the direction, is the right distance. */
  function squaresAfter(known, step) {
    let far = known + step;
    while (far > 0 && place[far] === -1) far += step;
    const blanks = around[place[known]].filter((at) => borne[at] === 0);
    if (place[far] === undefined) return blanks;
    let reached = new Set([place[far]]);
    for (let number = far; number !== known + step; number -= step) {
      const next = new Set();
      for (const at of reached) for (const other of around[at]) if (borne[other] === 0) next.add(other);
      reached = next;
    }
    return blanks.filter((at) => reached.has(at));
  }

  function extend() {
    if (found.length === most || !hasNoDeadEnd()) return;
    let best = null;
    for (let number = 2; number <= count; number++) {
      for (const step of place[number] < 0 ? [1, -1] : []) {
        const choices = place[number - step] >= 0 && squaresAfter(number - step, step);
        if (choices && (!best || choices.length < best.choices.length)) best = { number, choices };
      }
    }
    const isJoined = () => place.every((at, number) => number < 2 || around[place[number - 1]].includes(at));
    if (!best && isJoined()) found.push(place.slice(1, count + 1).map((at) => squares[at]));
    for (const at of best?.choices ?? []) {
      [borne[at], place[best.number]] = [best.number, at];
      extend();
      [borne[at], place[best.number]] = [0, -1];
    }
  }
  extend();
  return found;
}

/** Whether the grid is filled by writing, again and again, a number that has one square next to its known neighbours. */
export function isFilledAtSight(given, leaps) {
  const grid = given.map((line) => [...line]);
  const squares = grid.flatMap((line, row) => line.flatMap((number, col) => (number === null ? [] : [[row, col]])));
  const find = (number) => squares.filter(([row, col]) => grid[row][col] === number);
  for (let number = 1; number <= squares.length; number++) {
    const known = [...(number > 1 ? find(number - 1) : []), ...find(number + 1)];
    const places = find(0).filter((square) => known.every((other) => isMove(leaps, square, other)));
    if (find(number).length > 0 || known.length === 0 || places.length !== 1) continue;
    grid[places[0][0]][places[0][1]] = number;
    number = 0;
  }
  return find(0).length === 0;
}
