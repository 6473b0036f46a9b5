// Completes a grid by plain recursion, a number at a time. It shares nothing with the product.

export const LEAPS = { knight: ["1,2"], king: ["0,1", "1,1"], wazir: ["0,1"] };

/** Up to `most` completions, each the squares in order. The grid must show its 1. */
export function completions(grid, leaps, closed = false, most = 2) {
  const squares = grid.flatMap((line, row) => line.flatMap((number, col) => (number === null ? [] : [[row, col]])));
  const clue = squares.map(([row, col]) => grid[row][col]);
  const isMove = (a, b) => leaps.includes([Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])].sort((x, y) => x - y).join());
  const around = squares.map((from) => squares.flatMap((to, at) => (isMove(from, to) ? [at] : [])));
  const count = squares.length;
  const place = Array.from({ length: count + 1 }, (_, number) => (number > 0 ? clue.indexOf(number) : -1));
  if (closed) place.push(place[1]);
  const path = [place[1]];
  const used = clue.map((number) => number > 0);
  const found = [];

  /** Whether the next clue is near enough, and each blank still has a way in and a way out. */
  function isHopeful() {
    const isOpen = (at) => !used[at] || clue[at] > path.length || at === path.at(-1) || (closed && clue[at] === 1);
    const ways = closed || place[count] >= 0 ? 2 : 1;
    if (around.some((others, at) => !used[at] && others.filter(isOpen).length < ways)) return false;
    const next = place.findIndex((at, number) => number > path.length && at >= 0);
    let reached = [path.at(-1)];
    for (let number = path.length + 1; number < next; number++) {
      reached = [...new Set(reached.flatMap((at) => around[at].filter((other) => !used[other])))];
    }
    return next < 0 || reached.some((at) => around[at].includes(place[next]));
  }

  function extend() {
    if (found.length === most || !isHopeful()) return;
    if (path.length === count) return void found.push(path.map((at) => squares[at]));
    const given = place[path.length + 1];
    for (const at of around[path.at(-1)]) {
      if (given >= 0 ? at !== given : used[at]) continue;
      used[at] = true;
      path.push(at);
      extend();
      path.pop();
      used[at] = given >= 0;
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
  const isMove = (a, b) => leaps.includes([Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])].sort((x, y) => x - y).join());
  for (let number = 1; number <= squares.length; number++) {
    const known = [...(number > 1 ? find(number - 1) : []), ...find(number + 1)];
    const places = find(0).filter((square) => known.every((other) => isMove(square, other)));
    if (find(number).length > 0 || known.length === 0 || places.length !== 1) continue;
    grid[places[0][0]][places[0][1]] = number;
    number = 0;
  }
  return find(0).length === 0;
}
