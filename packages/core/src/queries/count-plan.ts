// A count in three steps, so that a front end can do the middle one on many threads or machines: plan it, count each part,
// and merge. A plan is plain JSON. Its parts are questions about graphs, which no later change to boards or rules can alter.
import { Budget, type Limits } from "../base/budget.js";
import { InputError, shown } from "../base/errors.js";
import type { Board, BoardSpec } from "../board/board.js";
import { graphFromEdges } from "../graph/graph.js";
import { addUp, type Factors, type Term } from "../paths/sum.js";
import { poseKeepingClues } from "../rules/clues.js";
import type { Problem } from "../rules/problem.js";
import { type Counting, countShare, watched } from "../search/sweep/count-share.js";
import type { Course } from "../search/sweep/course.js";
import { Forecast } from "../search/sweep/forecast.js";
import { type Share, sharesOf } from "../search/sweep/shares.js";
import { Trunks } from "../search/sweep/trunks.js";
import { asTours } from "../tour/best/best.js";
import type { Counted } from "./count.js";
import { bestValueOf, countUpTo, sumOf } from "./count-sum.js";
import { type CountOptions, limitOf } from "./limit.js";

/** Plans are stored, in checkpoints and jobs. Raise this if their form changes, and go on reading the old one. */
const PLAN_VERSION = 1;
/** A strip is worth sweeping from one end, where counts can share their start, once it is this many times as long as wide. */
const STRIP = 2.5;
/** When parts run at once, the rest of the memory is left for their threads. */
const FOR_TABLES = 0.9;
/** Rather than cut a sweep smaller than this part of itself, fewer parts run at once. */
const MOST_CUT_FOR_THREADS = 12;

export interface CountPart extends Factors {
  readonly version: number;
  /** The graph, each edge as two vertices; the edges' parity marks, if any; and the order of the sweep. */
  readonly ends: readonly number[];
  readonly odd?: readonly number[];
  readonly order: readonly number[];
  /** Which cycles are this part's. `weights` has a digit for each mark. */
  readonly sieve?: { readonly cut: number; readonly vertices: readonly number[]; readonly weights: string };
  /** Forecasts: its steps, by which to weigh its progress, and the memory that it needs to be swept in one go. */
  readonly work: number;
  readonly memoryMb: number;
}

export interface CountPlan {
  readonly version: number;
  readonly status: Counted["status"];
  /** What planning has counted already, in decimal, and what the total is to be divided by. */
  readonly count: string;
  readonly directed: string;
  readonly divisor: number;
  readonly value?: number;
  /** The longest first. There are none if the count was short, or of a kind that cannot be shared out. */
  readonly parts: readonly CountPart[];
}

export interface Sharing {
  /** How many parts a long sweep should have, if they do not repeat too much work. Memory may call for more. */
  readonly parts: number;
  /** How many of them will run at once within `memoryMb`. */
  readonly atOnce: number;
}

interface Planning {
  /** The counts are of ever longer strips, and should share their work. */
  readonly isSeries?: boolean;
  /** For the parts, if it is not the planner's own limit. */
  readonly memoryBytes?: number;
}

/** Plans counts under one set of limits. Throws a GaveUpError at a limit. */
export class CountPlanner {
  private readonly budget: Budget;
  private readonly sharing: Sharing;
  private readonly memoryBytes: number;
  private readonly trunks: Trunks | undefined;

  constructor(limits: Limits | Budget, sharing: Sharing, { isSeries = false, memoryBytes }: Planning = {}) {
    this.budget = limits instanceof Budget ? limits : new Budget(limits);
    this.sharing = sharing;
    this.memoryBytes = memoryBytes ?? this.budget.memoryBytes;
    this.trunks = isSeries ? new Trunks(this.budget) : undefined;
  }

  plan(board: Board | BoardSpec, options: CountOptions = {}): CountPlan {
    const posed = poseKeepingClues(board, options);
    const limit = limitOf(options);
    this.budget.fraction = this.budget.standing = undefined;
    this.budget.check();
    const problem = asTours(posed, this.budget);
    if (limit) {
      const { count, directed, exact } = countUpTo(problem, this.budget, limit);
      const status = exact ? "counted" : "at-least";
      const known = { count: String(count), directed: String(directed), ...bestValueOf(this.budget) };
      return { version: PLAN_VERSION, status, ...known, divisor: 1, parts: [] };
    }
    const { terms, divisor } = sumOf(problem, this.budget, isStrip(problem) ? this.trunks : undefined);
    const known = terms.map(({ drawings }) => (typeof drawings === "bigint" ? drawings : 0n));
    const { count, directed } = addUp(terms, known, 1);
    const parts = terms.flatMap((term) => this.partsOf(term)).sort((a, b) => b.work - a.work);
    return {
      version: PLAN_VERSION,
      status: "counted",
      count: String(count),
      directed: String(directed),
      divisor,
      ...bestValueOf(this.budget),
      parts,
    };
  }

  private partsOf({ drawings, times, timesDirected }: Term): CountPart[] {
    if (typeof drawings === "bigint") return [];
    const forecast = new Forecast(drawings);
    const room = FOR_TABLES * this.memoryBytes;
    const memoryBytes = Math.max(room / this.sharing.atOnce, Math.min(room, forecast.peakBytes / MOST_CUT_FOR_THREADS));
    return sharesOf(drawings, { memoryBytes, shares: this.sharing.parts }, forecast).map((share) => ({
      ...partOf(drawings, share),
      times,
      timesDirected,
    }));
  }
}

function isStrip({ board: { rows, cols } }: Problem): boolean {
  return Math.max(rows, cols) >= STRIP * Math.min(rows, cols);
}

function partOf({ graph, odd, order }: Course, { sieve, work, bytes }: Share): Omit<CountPart, keyof Factors> {
  return {
    version: PLAN_VERSION,
    ends: [...graph.ends],
    ...(odd && { odd: [...odd] }),
    order: [...order],
    ...(sieve && { sieve: { cut: sieve.cut, vertices: sieve.vertices, weights: sieve.weights.join("") } }),
    work: Math.ceil(work),
    memoryMb: Math.ceil(bytes / 2 ** 20),
  };
}

/** How many of the parts can run at once within the limit on memory, up to `threads`, and how much each may then take. */
export function partsAtOnce(
  parts: readonly CountPart[],
  threads: number,
  limits: Limits,
): { threads: number; memoryMb: number } {
  const all = new Budget(limits).memoryBytes / 2 ** 20;
  const fitting = Math.floor(all / Math.max(...parts.map(({ memoryMb }) => memoryMb)));
  const atOnce = Math.max(1, Math.min(threads, parts.length, fitting));
  return { threads: atOnce, memoryMb: atOnce === 1 ? all : (FOR_TABLES * all) / atOnce };
}

/** A part's count, in decimal. If it outgrows the memory it is cut smaller. Throws a GaveUpError at a limit. */
export function countPart(part: CountPart, limits: Limits = {}): string {
  const budget = new Budget(limits);
  budget.check();
  return String(watched(sweepPart(part, budget), budget));
}

export function sweepPart(part: CountPart, budget: Budget): Counting {
  expectVersion(part);
  const { ends, odd, order, sieve } = part;
  const course = {
    graph: graphFromEdges(order.length, ends),
    odd: odd && Uint8Array.from(odd),
    order: Int32Array.from(order),
  };
  const sieves = sieve ? [{ ...sieve, weights: Uint8Array.from(sieve.weights, Number) }] : [];
  return countShare(course, sieves, budget);
}

/** The answer, from the counts of the plan's parts in their order. */
export function mergeCount(plan: CountPlan, counts: readonly string[]): Counted {
  expectVersion(plan);
  if (counts.length !== plan.parts.length) throw new Error("A count cannot be merged without all of its parts.");
  const { count, directed } = addUp(plan.parts, counts.map(BigInt), 1);
  const total = (known: string, swept: bigint): bigint => (BigInt(known) + swept) / BigInt(plan.divisor);
  const { status, value } = plan;
  return {
    status,
    count: total(plan.count, count),
    directed: total(plan.directed, directed),
    ...(value !== undefined && { value }),
  };
}

function expectVersion({ version }: CountPlan | CountPart): void {
  if (version === PLAN_VERSION) return;
  throw new InputError("invalid", `This count was planned by a newer Knight (format ${shown(version)}).`);
}
