// Puts work to the engine's workers. A static host cannot give a page shared memory, so the only way to stop a
// search is to end its worker.
import type { Progress } from "@knight/core";
import * as say from "../say.js";
import type { Reply } from "../worker/respond.js";
import type { Tasks } from "../worker/tasks.js";

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export interface Job<Output> {
  /** Never settles once the job is cancelled. */
  readonly output: Promise<Output>;
  cancel(): void;
}

const MOST_WORKERS = 3;
/** Most work is over sooner than a new worker could start, so a cancelled job has until it reports progress, or this long. */
const GRACE_MS = 2000;
/** The engine reports more often, but each report that is shown costs a frame. */
const MS_A_REPORT = 1000;

let startWorker: () => Worker;
const idle: Worker[] = [];
let busy = 0;
const waiting = new Set<(worker: Worker) => void>();

export function startWorkersWith(start: () => Worker): void {
  startWorker = start;
}

export const isWorking = (): boolean => busy > 0;

function assign(): void {
  for (const begin of waiting) {
    if (busy === MOST_WORKERS) return;
    const worker = idle.pop() ?? startWorker();
    waiting.delete(begin);
    busy++;
    begin(worker);
  }
}

function release(worker: Worker, fate: "reuse" | "end"): void {
  worker.onmessage = worker.onerror = null;
  if (fate === "reuse") idle.push(worker);
  else worker.terminate();
  busy--;
  assign();
}

export function ask<Name extends TaskName>(
  task: Name,
  input: InputOf<Name>,
  onProgress?: (progress: Progress) => void,
  waitMs = 0,
): Job<OutputOf<Name>> {
  let cancel = (): void => {};
  const output = new Promise<OutputOf<Name>>((resolve, reject) => {
    const begin = (worker: Worker): void => {
      let deadline: ReturnType<typeof setTimeout> | undefined;
      const finish = (fate: "reuse" | "end", settle?: () => void): void => {
        cancel = () => {};
        clearTimeout(deadline);
        release(worker, fate);
        if (deadline === undefined) settle?.();
      };
      cancel = () => {
        deadline ??= setTimeout(() => finish("end"), GRACE_MS);
      };
      let nextReportMs = 0;
      const report = (progress: Progress): void => {
        if (deadline !== undefined) finish("end");
        else if (progress.elapsedMs >= nextReportMs) {
          nextReportMs = progress.elapsedMs + MS_A_REPORT;
          onProgress?.(progress);
        }
      };
      worker.onmessage = ({ data }: MessageEvent<Reply<OutputOf<Name>>>): void => {
        if ("output" in data) finish("reuse", () => resolve(data.output));
        // A worker remembers a part that failed to load, and a new one tries again.
        else if ("failure" in data)
          finish(data.isComplaint ? "reuse" : "end", () => reject(new Error(data.failure ?? say.app.noEngine())));
        // The PDF library posts a greeting of its own.
        else if ("progress" in data) report(data.progress);
      };
      worker.onerror = () => finish("end", () => reject(new Error(say.app.noEngine())));
      worker.postMessage({ task, input, lang: say.lang });
    };
    const queue = (): void => {
      waiting.add(begin);
      assign();
    };
    const timer = waitMs > 0 ? setTimeout(queue, waitMs) : undefined;
    cancel = () => {
      clearTimeout(timer);
      waiting.delete(begin);
    };
    if (timer === undefined) queue();
  });
  return { output, cancel: () => cancel() };
}
