// Route puzzles by the plainest means, sharing nothing with the product. A puzzle is { rows, cols, knight, pawns, … }.
import fc from "fast-check";

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const isLeap = (a, b) => Math.abs((a[0] - b[0]) * (a[1] - b[1])) === 2;
const squaresOf = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);

function attacks({ piece, square: from }, to, obstacles) {
  if (piece === "knight") return isLeap(from, to);
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const isStraight = down === 0 || right === 0;
  const isDiagonal = Math.abs(down) === Math.abs(right);
  if (!{ rook: isStraight, bishop: isDiagonal, queen: isStraight || isDiagonal }[piece]) return false;
  for (let step = 1; step < Math.max(Math.abs(down), Math.abs(right)); step++) {
    const between = [from[0] + step * Math.sign(down), from[1] + step * Math.sign(right)];
    if (obstacles.some((obstacle) => same(obstacle, between))) return false;
  }
  return true;
}

export function mayLand({ rows, cols, blocked = [], guards = [], safe }, square, standing) {
  const obstacles = [...blocked, ...guards.map((guard) => guard.square)];
  if (square[0] < 0 || square[0] >= rows || square[1] < 0 || square[1] >= cols) return false;
  if (obstacles.some((obstacle) => same(obstacle, square))) return false;
  if (guards.some((guard) => attacks(guard, square, obstacles))) return false;
  return !safe || !standing.some((pawn) => pawn[0] + 1 === square[0] && Math.abs(pawn[1] - square[1]) === 1);
}

/** What is wrong with a route, or null. */
export function routeFault(puzzle, path) {
  if (!same(path[0], puzzle.knight)) return "it does not start at the knight";
  let standing = puzzle.pawns;
  for (let step = 1; step < path.length; step++) {
    if (!isLeap(path[step - 1], path[step]) || !mayLand(puzzle, path[step], standing)) return `move ${step} is illegal`;
    standing = standing.filter((pawn) => !same(pawn, path[step]));
  }
  if (standing.length > 0) return "a pawn is left";
  return puzzle.end && !same(path.at(-1), puzzle.end) ? "it misses the end" : null;
}

/** Breadth-first search over the knight's square and the pawns left: the fewest moves and how many routes have them. */
export function shortestRoutes(puzzle) {
  const open = squaresOf(puzzle).filter((square) => mayLand(puzzle, square, []));
  const near = new Map([puzzle.knight, ...open].map((from) => [from, open.filter((to) => isLeap(from, to))]));
  const unobstructed = { ...puzzle, blocked: [], guards: [] };
  const seen = new Set();
  let layer = [{ knight: puzzle.knight, standing: puzzle.pawns, ways: 1 }];
  for (let moves = 0; layer.length > 0; moves++) {
    const done = layer.filter(({ knight, standing }) => !standing.length && (!puzzle.end || same(knight, puzzle.end)));
    if (done.length > 0) return { moves, ways: done.reduce((sum, { ways }) => sum + ways, 0) };
    const next = new Map();
    for (const { knight, standing, ways } of layer) {
      for (const square of near.get(knight)) {
        if (!mayLand(unobstructed, square, standing)) continue;
        const left = standing.filter((pawn) => !same(pawn, square));
        const key = [square, ...left].map(([row, col]) => row * puzzle.cols + col).join();
        if (!seen.has(key)) next.set(key, { knight: square, standing: left, ways: ways + (next.get(key)?.ways ?? 0) });
      }
    }
    for (const key of next.keys()) seen.add(key);
    layer = [...next.values()];
  }
  return null;
}

/** Small puzzles with any mixture of blockers, guards, `end` and `safe`. */
export function routePuzzles(mostPawns = 5) {
  const side = fc.integer({ min: 4, max: 7 });
  const pieces = fc.array(fc.constantFrom("queen", "rook", "bishop", "knight"), { maxLength: 2 });
  const parts = fc.tuple(
    side,
    side,
    fc.nat(mostPawns),
    fc.nat(4),
    pieces,
    fc.option(fc.nat(99), { freq: 2 }),
    fc.boolean(),
  );
  return fc.noBias(parts).chain(([rows, cols, pawns, blocked, guards, end, safe]) => {
    const all = squaresOf({ rows, cols });
    return fc.noBias(fc.shuffledSubarray(all, { minLength: all.length })).map(([knight, ...free]) => ({
      kind: "route",
      rows,
      cols,
      knight,
      blocked: free.splice(0, blocked),
      guards: guards.map((piece) => ({ piece, square: free.pop() })),
      pawns: free.slice(0, pawns),
      end: end === null ? undefined : all[end % all.length],
      safe,
    }));
  });
}
