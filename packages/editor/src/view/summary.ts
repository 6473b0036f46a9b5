import { counted, grouped } from "@knight/core/internal";
import type { Model, Result } from "../model/model.js";
import { resultOf } from "../model/results.js";
import { entriesOf } from "../model/set.js";

/** How a player has done on a set. It holds no answers. */
export interface Summary {
  readonly solved: number;
  readonly total: number;
  /** One for each puzzle, such as "2. solved, 1 hint". */
  readonly lines: readonly string[];
  /** All of it, to be copied. */
  readonly text: string;
}

const STATUSES: Record<Result["status"], string> = {
  started: "not solved yet",
  "solved-long": "finished, but not in the fewest moves",
  solved: "solved",
};

function describeResult(result: Result | undefined): string {
  if (!result) return "not tried";
  const { status, hints, takeBacks, sawAnswer } = result;
  const helps = [hints && counted(hints, "hint"), takeBacks && counted(takeBacks, "take-back")];
  return [STATUSES[status], ...helps, sawAnswer && "saw the answer"].filter(Boolean).join(", ");
}

export function summaryOf(model: Model): Summary {
  const entries = entriesOf(model);
  const results = entries.map(({ board }) => resultOf(model, board));
  const solved = results.filter((result) => result?.status === "solved").length;
  const total = entries.length;
  const lines = entries.map(({ title }, at) => `${at + 1}. ${title ? `${title}: ` : ""}${describeResult(results[at])}`);
  return { solved, total, lines, text: [`Solved ${grouped(solved)} of ${grouped(total)}.`, ...lines].join("\n") };
}
