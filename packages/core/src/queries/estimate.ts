import { Budget, type Limits } from "../base/budget.js";
import { withinSteps } from "../base/stint.js";
import type { Board, BoardSpec } from "../board/board.js";
import { type CountPart, type CountPlan, CountPlanner, partsAtOnce, type Sharing, sweepPart } from "./count-plan.js";
import type { CountOptions } from "./limit.js";

export interface Estimate {
  readonly status: "estimated";
  readonly seconds: number;
  /** For the tables of all the parts that run at once. It is over the limit if the count would give up. */
  readonly memoryMb: number;
  readonly parts: number;
  readonly threads: number;
}

/** A count that goes by search gives no forecast. */
export interface Unforeseeable {
  readonly status: "unknown";
  readonly limit: "time";
  /** It was tried for this long. */
  readonly atLeastSeconds: number;
}

const PLANNING_STEPS = 40_000_000;
/** The machine's speed, and how well the forecast fits this graph, are taken from this much of the longest part. */
const TRIAL_STEPS = 8_000_000;
/** What a count that ends while it is planned may have used. */
const SHORT_COUNT_MB = 64;

/** How long a count would take on this machine, and how much memory, from its plan and a moment's trial. Throws at a limit. */
export function estimateCount(
  board: Board | BoardSpec,
  options: CountOptions,
  sharing: Sharing,
): Estimate | Unforeseeable {
  const { memoryBytes } = new Budget(options);
  // With no limit on memory, even a sweep that could never fit is planned, and not begun.
  const budget = new Budget({ ...options, memoryMb: Infinity });
  const startedAt = Date.now();
  const plan = withinSteps(budget, PLANNING_STEPS, (stint) =>
    new CountPlanner(stint, sharing, { memoryBytes }).plan(board, options),
  );
  const planning = (Date.now() - startedAt) / 1000;
  if (!plan) return { status: "unknown", limit: "time", atLeastSeconds: planning };
  const { parts } = plan;
  if (parts.length === 0)
    return { status: "estimated", seconds: planning, memoryMb: SHORT_COUNT_MB, parts: 1, threads: 1 };
  const threads = partsAtOnce(parts, sharing.atOnce, options).threads;
  const memoryMb = parts.slice(0, threads).reduce((sum, part) => sum + part.memoryMb, 0);
  const seconds = planning + longestQueue(plan, threads) * secondsByWork(parts[0], options);
  return { status: "estimated", seconds, memoryMb, parts: parts.length, threads };
}

/** The work of the busiest thread, when each part goes to the first that is free. */
function longestQueue({ parts }: CountPlan, threads: number): number {
  const queues = new Array<number>(threads).fill(0);
  for (const { work } of parts) queues[queues.indexOf(Math.min(...queues))] += work;
  return Math.max(...queues);
}

/** The seconds that each unit of a part's `work` stands for. */
function secondsByWork(part: CountPart, { signal }: Limits): number {
  const budget = new Budget({ signal });
  const startedAt = Date.now();
  let [fraction, steps] = [1, 1];
  const isWhole = withinSteps(budget, TRIAL_STEPS, (stint) => {
    for (const reached of sweepPart(part, stint)) [fraction, steps] = [reached, stint.steps];
    return true;
  });
  const wholeInTrials = isWhole ? 1 : steps / fraction / budget.steps;
  return (wholeInTrials * (Date.now() - startedAt)) / 1000 / part.work;
}
