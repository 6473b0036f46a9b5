import { availableParallelism } from "node:os";
import { GaveUpError, type Limit, type Progress } from "@knight/core";
import { Piscina } from "piscina";
import type { Operations } from "./expose.js";
import { type Outcome, type Report, type Task, type ThreadData, unwrap } from "./protocol.js";
import { Seats } from "./seats.js";

export interface PoolOptions {
  /** Default: one for each core. */
  readonly threads?: number;
  /** How many tasks may wait for a thread. Default: no limit. */
  readonly maxWaiting?: number;
  /** A thread whose JavaScript heap outgrows this is ended. Default: Node's own limit. */
  readonly heapMb?: number;
  /** How long a task that is cancelled or out of time has to stop, before its thread is ended. Default: 1000. */
  readonly graceMs?: number;
  /** Lets the process's other threads go first, where the system allows it. */
  readonly background?: boolean;
}

export interface RunOptions {
  /** Rejects the run at once, with a GaveUpError. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Counted from when a thread takes the task. The operation is given it, and is ended if it overruns. */
  readonly timeoutMs?: number;
  /** Called when a thread takes the task. */
  readonly onStart?: () => void;
}

interface Running {
  readonly onProgress?: (progress: Progress) => void;
  /** Rejects the run and ends its thread. */
  readonly end: (error: unknown) => void;
}

/** Node runs a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Piscina would `require` the worker file, and Node aborts the whole process if a thread is ended in the middle of that. */
const IMPORT_ONLY = ["--no-experimental-require-module"].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

/** Threads that run the operations of one worker file. One that dies is replaced, and idle ones keep no process alive. */
export class Pool<Table extends Operations> {
  readonly threads: number;
  private readonly piscina: Piscina;
  private readonly seats: Seats;
  private readonly cancelled: Int32Array;
  private readonly graceMs: number;
  private readonly running = new Map<number, Running>();
  private lastId = 0;
  private closed = false;

  constructor(workerFile: URL, options: PoolOptions = {}) {
    const { threads = availableParallelism(), maxWaiting = Infinity, heapMb, graceMs = 1000 } = options;
    this.threads = threads;
    this.graceMs = graceMs;
    this.seats = new Seats(threads, maxWaiting);
    this.cancelled = new Int32Array(new SharedArrayBuffer(threads * Int32Array.BYTES_PER_ELEMENT));
    this.piscina = new Piscina({
      filename: workerFile.href,
      execArgv: IMPORT_ONLY,
      minThreads: threads,
      maxThreads: threads,
      idleTimeout: Infinity,
      recordTiming: false,
      resourceLimits: heapMb === undefined ? undefined : { maxOldGenerationSizeMb: heapMb },
      workerData: { cancelled: this.cancelled, background: options.background ?? false } satisfies ThreadData,
    });
    this.piscina.on("message", ({ id, progress }: Report) => this.running.get(id)?.onProgress?.(progress));
    this.piscina.on("error", (error) => this.endAllIfThreadless(error));
  }

  /** How many tasks have a thread. */
  get busy(): number {
    return this.running.size;
  }

  /** How many tasks wait for a thread. */
  get waiting(): number {
    return this.seats.waiting;
  }

  /** Runs an operation. Tasks start in the order of asking. InputError and GaveUpError arrive as themselves. */
  async run<Name extends keyof Table & string>(
    name: Name,
    input: Parameters<Table[Name]>[0],
    options: RunOptions = {},
  ): Promise<Awaited<ReturnType<Table[Name]>>> {
    const { signal, timeoutMs, onProgress } = options;
    if (signal?.aborted) throw new GaveUpError("cancelled");
    const seat = await this.seats.take(signal);
    if (this.closed || signal?.aborted) {
      this.seats.release(seat);
      throw new GaveUpError("cancelled");
    }
    const task = { id: ++this.lastId, seat, name, input, timeoutMs, watched: onProgress !== undefined };
    return unwrap(await this.execute<Awaited<ReturnType<Table[Name]>>>(task, options));
  }

  /** Cancels every task, and ends the threads. */
  async close(): Promise<void> {
    this.closed = true;
    const destroyed = this.piscina.destroy();
    this.endAll(new GaveUpError("cancelled"));
    await destroyed;
  }

  /** The promise may settle sooner, but the seat is held until the thread is really free. */
  private execute<Value>(task: Task, { signal, onProgress, onStart }: RunOptions): Promise<Outcome<Value>> {
    return new Promise((resolve, reject) => {
      const ender = new AbortController();
      const timers: NodeJS.Timeout[] = [];
      const end = (error: unknown): void => {
        reject(error);
        ender.abort();
      };
      const endAfter = (ms: number, limit: Limit): void => {
        if (ms <= LONGEST_TIMER_MS) timers.push(setTimeout(() => end(new GaveUpError(limit)), ms));
      };
      const cancel = (): void => {
        Atomics.store(this.cancelled, task.seat, 1);
        this.running.set(task.id, { end });
        reject(new GaveUpError("cancelled"));
        endAfter(this.graceMs, "cancelled");
      };
      const fail = (error: unknown): void => {
        reject(isOutOfMemory(error) ? new GaveUpError("memory") : error);
        this.endAllIfThreadless(error);
      };
      const vacate = (): void => {
        timers.forEach(clearTimeout);
        signal?.removeEventListener("abort", cancel);
        this.running.delete(task.id);
        this.seats.release(task.seat);
      };

      Atomics.store(this.cancelled, task.seat, 0);
      this.running.set(task.id, { onProgress, end });
      signal?.addEventListener("abort", cancel, { once: true });
      endAfter((task.timeoutMs ?? Infinity) + this.graceMs, "time");
      this.piscina.run(task, { signal: ender.signal }).finally(vacate).then(resolve, fail);
      onStart?.();
    });
  }

  /** Piscina stops replacing threads whose file will not load, and would leave their tasks waiting for ever. */
  private endAllIfThreadless(error: unknown): void {
    if (this.piscina.threads.length === 0) this.endAll(error);
  }

  private endAll(error: unknown): void {
    for (const { end } of this.running.values()) end(error);
  }
}

function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";
}
