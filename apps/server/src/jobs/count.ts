// Planning a count can itself be long, so it is the job's first part. A short count ends there; a long one grows.
import { count, GaveUpError, type Unknown } from "@knight/core";
import { type CountPart, type CountPlan, CountPlanner, countPart, mergeCount } from "@knight/core/internal";
import { z } from "zod";
import { countAnswer, countInput, readCount } from "../operations/census.js";
import { defineOperation } from "../operations/operation.js";
import { Context } from "../work/context.js";
import type { JobKind } from "./kind.js";

/** Enough for several workers. Core makes fewer where more would repeat too much work, and more if memory needs it. */
const SHARING = { parts: 16, atOnce: 1 };

/** The time limit is the whole count's, whichever workers share it. */
const limits = z.object({ deadline: z.number(), memoryMb: z.number().optional() });
// Core checks the version of its own plans and parts.
const planned = limits.extend({ plan: z.custom<CountPlan>(Boolean) });
const share = limits.extend({ part: z.custom<CountPart>(Boolean) });
const answered = z.object({ status: z.string() });

const planning = defineOperation({
  summary: "Plan a count",
  formats: ["json"],
  input: countInput,
  output: z.union([planned, answered]),
  example: { board: "8x8" },
  run(input, context) {
    const [board, options] = readCount(input, context);
    if (board.kind === "route") return { answer: countAnswer(count(board, options)) };
    const plan = new CountPlanner(context.limits, SHARING).plan(board, options);
    if (plan.parts.length === 0) return { answer: countAnswer(mergeCount(plan, [])) };
    return { answer: { plan, deadline: context.deadline, memoryMb: context.limits.memoryMb } };
  },
});

/** `whole` is the count as one part. It checks the input, and gives estimates. */
export function sharedCount(whole: JobKind): JobKind {
  return {
    ...whole,

    part(input, occasion) {
      return orUnknown(() => {
        if (input.estimate) return whole.part(input, occasion);
        if ("part" in input) {
          const { part, deadline, memoryMb } = share.parse(input);
          const timeoutMs = Math.min(deadline - occasion.since, occasion.caps.maxTimeoutMs);
          if (timeoutMs <= 0) throw new GaveUpError("time");
          return countPart(part, new Context(occasion, { timeoutMs, memoryMb }).limits);
        }
        const { common, run } = planning.read(input);
        return run(new Context(occasion, common)).answer;
      });
    },

    settles: (result) => answered.safeParse(result).success,

    grow(first) {
      const { plan, ...shared } = planned.parse(first);
      return plan.parts.map((part) => ({ input: { ...shared, part }, work: part.work }));
    },

    merge: (_input, [first, ...counts]) =>
      countAnswer(mergeCount(planned.parse(first).plan, z.array(z.string()).parse(counts))),
  };
}

function orUnknown<T>(work: () => T): T | Unknown {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GaveUpError)) throw error;
    return { status: "unknown", limit: error.limit };
  }
}
