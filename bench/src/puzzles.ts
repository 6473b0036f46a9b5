import { boardFromId, generate, type Puzzle, pawnsOf, type Square } from "@knight/core";
import { assertAnswer } from "./checking.js";
import { duration, median, type Row, timed } from "./report.js";

const TARGET_MS = 2000;
const SEEDS = 50;

export async function puzzles(): Promise<Row[]> {
  const target = duration(TARGET_MS);
  const pack = timed(() => generate({ pawns: 12, count: 1000, seed: 1 }));
  const crowded = Array.from({ length: SEEDS }, (_, seed) => timed(() => generate({ pawns: 40, seed })));
  for (const { result } of [pack, ...crowded]) result.forEach(assertUnique);
  const times = crowded.map(({ ms }) => ms);
  const slowest = Math.max(...times);
  return [
    { work: "generate 1,000 puzzles of 12 pawns", knight: duration(pack.ms), target, met: pack.ms <= TARGET_MS },
    {
      work: `generate a one-solution puzzle of 40 pawns on 8×8: the slowest of ${SEEDS} seeds`,
      knight: `${duration(slowest)} (median ${duration(median(times))})`,
      target,
      met: slowest <= TARGET_MS,
    },
  ];
}

/** Counts the solutions by the plain recursion, which shares nothing with the generator. */
function assertUnique({ id, solution }: Puzzle): void {
  const board = boardFromId(id);
  assertAnswer(board, solution, true);
  const squares: Square[] = [...(solution ?? []).slice(0, 1), ...pawnsOf(board)];
  const moves = squares.map(([row, col]) =>
    squares.flatMap(([r, c], other) => ((row - r) ** 2 + (col - c) ** 2 === 5 ? [other] : [])),
  );
  const taken = new Uint8Array(squares.length);
  const solutionsFrom = (knight: number, left: number): number => {
    if (left === 0) return 1;
    let count = 0;
    taken[knight] = 1;
    for (const next of moves[knight]) if (!taken[next]) count += solutionsFrom(next, left - 1);
    taken[knight] = 0;
    return count;
  };
  if (solutionsFrom(0, squares.length - 1) !== 1) throw new Error(`${id} has more than one solution.`);
}
