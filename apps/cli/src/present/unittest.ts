import { basename } from "node:path";
import { type Board, GaveUpError, type Limits, solve, traceRecursion, writeUnittest } from "@knight/core";
import { knightOf } from "@knight/core/internal";
import { withTimeLeft } from "../flags/limits.js";
import type { OutputFlags } from "../flags/output.js";
import { say } from "../io/status.js";

/** Python takes seconds for so many, and another order of moves may need far more. */
const MANY_STEPS = 1_000_000;

/** Whether the output has a name by which test runners know a file of tests, and no format of its own. */
export const namesTests = ({ output = "", format, json }: OutputFlags): boolean =>
  format === undefined && !json && /^(?:tests?_.+|Test[A-Z].*|.+_tests?)\.py$/.test(basename(output));

/** The homework's unit tests, for boards whose answers are still to be found. */
export function testsOf(boards: readonly Board[], title: string | undefined, limits: Limits): string {
  const startedAt = Date.now();
  const puzzles = boards.map((board, index) => {
    const name = `puzzle ${index + 1}`;
    knightOf(board, () => name);
    const verdict = solve(board, withTimeLeft(limits, startedAt));
    if (verdict.status === "unknown") throw new GaveUpError(verdict.limit);
    if (isSlow(board)) say(`Note: A right but plain recursion may run out of time on ${name}.`);
    return { board, solution: verdict.status === "solved" ? verdict.path : null };
  });
  return writeUnittest(puzzles, { title });
}

function isSlow(board: Board): boolean {
  let steps = 0;
  for (const _ of traceRecursion(board)) if (++steps > MANY_STEPS) return true;
  return false;
}
