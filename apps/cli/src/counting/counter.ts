import {
  type Board,
  type Counted,
  type CountOptions,
  count,
  GaveUpError,
  type Limits,
  type Notation,
} from "@knight/core";
import {
  CountPlanner,
  countPart,
  describeSolutions,
  mergeCount,
  partsAtOnce,
  questionOf,
  type Sharing,
} from "@knight/core/internal";
import { usableThreads } from "@knight/threads/machine";
import { runParts } from "@knight/threads/parts";
import { describeProgress, progressLine, say } from "../io/status.js";
import { counted } from "../text/words.js";
import { Checkpoint, type Tally } from "./checkpoint.js";

export interface Question {
  readonly board: Board;
  readonly options: CountOptions & { readonly notation?: Notation };
}

export interface CounterSettings {
  readonly limits: Limits;
  readonly threads?: number;
  readonly checkpoint?: string;
}

/** Enough that threads end at about the same time, and that a run that is killed loses little. */
const LEAST_PARTS = 8;

export function sharingOf({ threads, checkpoint }: CounterSettings): Sharing {
  const atOnce = threads ?? usableThreads();
  return { atOnce, parts: atOnce === 1 && checkpoint === undefined ? 1 : Math.max(LEAST_PARTS, 2 * atOnce) };
}

/** Answers questions one after another, within one time limit and with one checkpoint. */
export class Counter {
  private readonly settings: CounterSettings;
  private readonly sharing: Sharing;
  private readonly checkpoint: Checkpoint | undefined;
  private readonly planner: CountPlanner;
  private readonly watched: Limits;
  private readonly deadline: number;
  private readonly show = progressLine("Counting");

  constructor(questions: readonly Question[], settings: CounterSettings) {
    const { limits, checkpoint } = settings;
    this.settings = settings;
    this.sharing = sharingOf(settings);
    if (checkpoint !== undefined) {
      this.checkpoint = new Checkpoint(
        checkpoint,
        new Set(questions.map(({ board, options }) => questionOf(board, options))),
      );
    }
    this.watched = { ...limits, onProgress: (progress) => this.show(describeProgress(progress)) };
    this.planner = new CountPlanner(this.watched, this.sharing, { isSeries: questions.length > 1 });
    this.deadline = Date.now() + (limits.timeoutMs ?? Infinity);
  }

  /** Throws a GaveUpError at a limit. */
  async count(question: Question): Promise<Counted> {
    if (question.board.kind === "route") return this.countRoutes(question);
    const tally = this.resume(question) ?? this.begin(question);
    for (const threads of [this.sharing.atOnce, 1]) if (tally.counts.includes(null)) await this.fill(tally, threads);
    return mergeCount(
      tally.plan,
      tally.counts.flatMap((count) => count ?? []),
    );
  }

  private countRoutes({ board, options }: Question): Counted {
    const routes = count(board, { ...options, ...this.watched, timeoutMs: Math.max(0, this.deadline - Date.now()) });
    if (routes.status === "unknown") throw new GaveUpError(routes.limit);
    return routes;
  }

  /**
   * Counts the parts that the tally lacks, as many at once as there is memory for. If one does not fit in its share of
   * the memory, it and those not yet begun are left, to be tried with all of it.
   */
  private async fill(tally: Tally, mostThreads: number): Promise<void> {
    const waiting = [...tally.plan.parts.entries()].filter(([index]) => tally.counts[index] === null);
    const { threads, memoryMb } = partsAtOnce(
      waiting.map(([, part]) => part),
      mostThreads,
      this.settings.limits,
    );
    const pool = threads > 1 ? (await import("../threads/pool.js")).startPool(threads, memoryMb) : undefined;
    const before = doneOf(tally);
    await runParts(waiting, {
      atOnce: threads,
      workOf: ([, { work }]) => work,
      run: async ([index, part], onProgress) => {
        const limits = { timeoutMs: this.deadline - Date.now(), onProgress };
        if (limits.timeoutMs < 0) throw new GaveUpError("time");
        try {
          tally.counts[index] = await (pool?.run("countPart", part, limits) ??
            countPart(part, { ...limits, memoryMb }));
          this.checkpoint?.keep(tally);
        } catch (error) {
          waiting.length = 0;
          if (!pool || !hasGivenUp(error)) throw error;
          if (error.limit !== "memory") throw new GaveUpError(error.limit);
        }
      },
      onProgress: (progress) => this.show(describeProgress(progress, before)),
    }).finally(() => pool?.close());
  }

  private resume({ board, options }: Question): Tally | undefined {
    const tally = this.checkpoint?.find(questionOf(board, options));
    if (tally?.counts.includes(null)) {
      const done = tally.counts.filter((count) => count !== null).length;
      say(`Going on from ${this.settings.checkpoint}, with ${done} of ${counted(tally.counts.length, "part")} done.`);
    }
    return tally;
  }

  private begin({ board, options }: Question): Tally {
    const plan = this.planner.plan(board, options);
    const [question, about] = this.checkpoint
      ? [questionOf(board, options), describeSolutions(board, options)]
      : ["", ""];
    const tally = { question, about, plan, counts: plan.parts.map(() => null) };
    this.checkpoint?.keep(tally);
    return tally;
  }
}

/** The pool is in another bundle, with its own copy of core's classes. */
const hasGivenUp = (error: unknown): error is GaveUpError => error instanceof Error && error.name === "GaveUpError";

/** From 0 to 1. */
function doneOf({ plan: { parts }, counts }: Tally): number {
  const workOf = (some: typeof parts): number => some.reduce((sum, { work }) => sum + work, 0);
  return workOf(parts.filter((_, part) => counts[part] !== null)) / workOf(parts);
}
