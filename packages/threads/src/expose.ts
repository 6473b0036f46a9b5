import { constants, getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import type { Limits, Progress } from "@knight/core";
import { type Outcome, outcomeOf, type Report, type Task, type ThreadData } from "./protocol.js";

/** Functions by name. Each takes one input that can be cloned, and the limits that it must pass on to core. */
export type Operations = Readonly<Record<string, (input: never, limits: Limits) => unknown>>;

export type Handler = (task: Task<never>) => Promise<Outcome>;

/** Under half the usual share of a core. Much less, and other programs on a busy machine would starve the thread. */
const BACKGROUND_NICENESS = 4;

/** Makes the default export of a worker file: `export default expose(operations)`. */
export function expose(operations: Operations): Handler {
  const { cancelled, background }: ThreadData = workerData;
  // Only Linux gives each thread a priority of its own.
  if (background && process.platform === "linux") {
    setPriority(Math.min(getPriority() + BACKGROUND_NICENESS, constants.priority.PRIORITY_LOW));
  }

  return ({ id, seat, name, input, timeoutMs, watched }) => {
    const signal = {
      get aborted(): boolean {
        return Atomics.load(cancelled, seat) === 1;
      },
    };
    const report = (progress: Progress): void => parentPort?.postMessage({ id, progress } satisfies Report);
    // Absent limits are left out, so that spreading these over an input's own options erases none.
    const limits = { signal, ...(watched && { onProgress: report }), ...(timeoutMs !== undefined && { timeoutMs }) };
    return outcomeOf(() => operations[name](input, limits));
  };
}
