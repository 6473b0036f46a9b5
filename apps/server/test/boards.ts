/** Knight on a1, pawns on b3, d4 and f5: one solution. */
export const PUZZLE = "8/8/8/5p2/3p4/1p6/8/N7";
export const SOLUTION = [
  [7, 0],
  [5, 1],
  [4, 3],
  [3, 5],
];

/** The pawn on h8 is out of reach. */
export const UNSOLVABLE = "7p/8/8/8/8/1p6/8/N7";

/** A count that no test outlasts, and that takes little memory while it tries. */
export const ENDLESS = { board: "12x12", limit: `${10n ** 99n}`, memoryMb: 16 };

export const TOUR_3X4 = "1 4 7 10\n12 9 2 5\n3 6 11 8";

/** Whether the path visits that many different squares by knight's moves. */
export function isPath(path, squares) {
  const leaps = path.slice(1).every(([row, col], at) => (row - path[at][0]) ** 2 + (col - path[at][1]) ** 2 === 5);
  return leaps && path.length === squares && new Set(path.map(String)).size === squares;
}
