import { Budget } from "../../base/budget.js";
import { expectInteger, unexpected } from "../../base/expect.js";
import type { GenerateOptions } from "../types.js";
import { anyMaker } from "./generate.js";
import { attemptAt, type PuzzleDraft } from "./maker.js";

/**
 * The candidates for the places of a run from `from` up to `to`. Each depends only on the options and its place, so
 * threads or machines may share a run in any ranges.
 */
export function draftPuzzles(options: GenerateOptions, from: number, to: number): PuzzleDraft[] {
  const { batches } = anyMaker(options);
  const { count = 1 } = options;
  expectInteger("to", to, expectInteger("from", from, 0));
  if (to > count) throw unexpected("to", `at most \`count\`, which is ${count}`, to);
  const budget = new Budget(options);
  const drafts: PuzzleDraft[] = [];
  for (const batch of batches) {
    const [start, end] = [Math.max(from, batch.first), Math.min(to, batch.first + batch.count)];
    if (start >= end) continue;
    const workshop = batch.open(budget);
    for (let index = start; index < end; index++) {
      budget.fraction = (index - from) / (to - from);
      // After a failure the merger reads no more drafts of that batch, and each failure takes seconds.
      drafts.push(index > start && drafts.at(-1) === null ? null : workshop.draft(attemptAt(options, index, 0)));
    }
  }
  return drafts;
}
