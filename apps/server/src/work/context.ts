import { GaveUpError, InputError, type Limits, type Size } from "@knight/core";
import { grouped, MAX_PICTURE_SQUARES } from "@knight/core/internal";
import { isPicture } from "@knight/print/internal";
import type { Caps } from "./caps.js";

/** A first try at a request, in a lane that must stay free. Work that outgrows it starts again in the next lane. */
export interface Trial {
  readonly squares: number;
  readonly pictureSquares: number;
  /** It ends once it has had both this time and this many of core's checks, so a cold or busy machine ends none early. */
  readonly ms: number;
  readonly checks: number;
}

/** Where and when a piece of work runs. */
export interface Occasion {
  readonly caps: Caps;
  /** The thread's signal, progress and share of the memory. */
  readonly thread: Limits;
  /** When the time limit began to run. */
  readonly since: number;
  readonly trial?: Trial;
  /** Hears of how many squares the answer could hold. */
  readonly onAnswer?: (squares: number) => void;
  /** Hears of when the work should have stopped by itself. */
  readonly onDeadline?: (deadline: number) => void;
}

/** Holds one run of an operation to the service's limits. */
export class Context {
  readonly limits: Limits;
  readonly deadline: number;
  /** The form that the answer will take. A job has none. */
  readonly format: string | undefined;
  /** What the readers ignored or assumed. */
  readonly notes: string[] = [];
  /** Once true, whatever the operation returns is void. */
  outgrown = false;
  /** Whether the work got as far as printing a picture of a known size. */
  printing = false;
  private readonly occasion: Occasion;

  constructor(occasion: Occasion, asked: Pick<Limits, "timeoutMs" | "memoryMb">, format?: string) {
    const { caps, thread, since, trial } = occasion;
    const { timeoutMs = caps.defaultTimeoutMs, memoryMb = caps.memoryMb } = asked;
    expectAtMost("timeoutMs", timeoutMs, caps.maxTimeoutMs);
    expectAtMost("memoryMb", memoryMb, caps.memoryMb);
    this.occasion = occasion;
    this.format = format;
    this.deadline = since + timeoutMs;
    occasion.onDeadline?.(this.deadline);
    this.limits = {
      timeoutMs: Math.max(0, this.deadline - Date.now()),
      memoryMb: Math.min(memoryMb, thread.memoryMb ?? Infinity),
      onProgress: thread.onProgress,
      signal: trial ? new TrialSignal(trial, thread, () => (this.outgrown = true)) : thread.signal,
    };
  }

  /** Call it before any work on a board of this size. */
  admitBoard({ rows, cols }: Size, field: string): void {
    const { caps, trial } = this.occasion;
    if (rows * cols > caps.maxSquares) {
      const message = `\`${field}\` is ${rows}x${cols}, but this service takes up to ${grouped(caps.maxSquares)} squares.`;
      throw new InputError("too-large", message, { field });
    }
    if (isPicture(this.format ?? "") && rows * cols > MAX_PICTURE_SQUARES) {
      const message = `\`${field}\` is ${rows}x${cols}, but a picture shows up to ${grouped(MAX_PICTURE_SQUARES)} squares. Choose a text \`format\`.`;
      throw new InputError("too-large", message, { field });
    }
    if (trial && rows * cols > trial.squares) this.outgrow();
  }

  /** Call it before answering for each board of one input. Even the smallest takes as much room as a chessboard. */
  admitSeveral(boards: readonly Size[], field: string): void {
    for (const board of boards) this.admitBoard(board, field);
    if (boards.length < 2) return;
    const squares = boards.reduce((sum, { rows, cols }) => sum + Math.max(rows * cols, 64), 0);
    this.admitAnswer(squares, field);
    if (squares > (this.occasion.trial?.squares ?? Infinity)) this.outgrow();
  }

  /** Call it before making an answer that could hold this many squares. */
  admitAnswer(squares: number, field: string): void {
    const { maxAnswer } = this.occasion.caps;
    this.occasion.onAnswer?.(squares);
    if (squares <= maxAnswer) return;
    const message = `\`${field}\` asks for an answer of over ${grouped(maxAnswer)} squares, which is the most that this service gives.`;
    throw new InputError("too-large", message, { field });
  }

  /** Call it before printing this many squares, which cannot be interrupted. */
  admitPrinting(squares: number): void {
    this.printing = Number.isFinite(squares);
    if (squares > (this.occasion.trial?.pictureSquares ?? Infinity)) this.outgrow();
  }

  /** For loops outside core: gives up if the work is cancelled or its trial is over. */
  expectWanted(): void {
    if (this.limits.signal?.aborted) throw new GaveUpError("cancelled");
  }

  private outgrow(): never {
    this.outgrown = true;
    throw new GaveUpError("cancelled");
  }
}

class TrialSignal {
  private readonly endsAt: number;
  private checksLeft: number;
  private readonly thread: Limits;
  private readonly onEnd: () => void;

  constructor({ ms, checks }: Trial, thread: Limits, onEnd: () => void) {
    this.endsAt = Date.now() + ms;
    this.checksLeft = checks;
    this.thread = thread;
    this.onEnd = onEnd;
  }

  get aborted(): boolean {
    if (--this.checksLeft >= 0 || Date.now() <= this.endsAt) return this.thread.signal?.aborted ?? false;
    this.onEnd();
    return true;
  }
}

function expectAtMost(field: string, value: number, most: number): void {
  if (value > most)
    throw new InputError("invalid", `\`${field}\` may be up to ${most} here, but got ${value}.`, { field });
}
