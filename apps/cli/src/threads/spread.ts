import type { Limits } from "@knight/core";
import { usableThreads } from "@knight/threads/machine";
import { inOrder } from "./in-order.js";
import type { CliPool } from "./pool.js";

/** One operation of cli-thread.ts, called directly and called through the pool. */
export interface Work<Item, Result> {
  readonly here: (items: Item[], limits: Limits) => Result[];
  readonly there: (items: Item[], pool: CliPool) => Promise<Result[]>;
  /** Called several times a second while the pool is working, but not while it waits for input. */
  readonly onBusy: () => void;
}

/** About what it costs to start the threads, and for each to compile again what this one has. */
const ALLOWANCE_MS = 400;

/**
 * Yields the items' results in order. Short work is done on this thread; once that has used its allowance, the rest
 * goes to the pool, and this thread stays free to read, write and answer Ctrl-C.
 */
export async function* spread<Item, Result>(
  groups: AsyncIterator<readonly Item[]> | Iterator<readonly Item[]>,
  work: Work<Item, Result>,
  threads: number = usableThreads(),
): AsyncGenerator<Result[]> {
  let allowanceMs = ALLOWANCE_MS;
  let slicesOut = 0;
  let pool: Promise<CliPool> | undefined;

  async function runSlice(items: Item[]): Promise<Result[]> {
    // Lets finished results out before this thread is taken again.
    if (allowanceMs > 0) await new Promise(setImmediate);
    if (allowanceMs <= 0) {
      pool ??= import("./pool.js").then(({ startPool }) => startPool(threads));
      slicesOut++;
      return work.there(items, await pool).finally(() => slicesOut--);
    }
    const endsAt = Date.now() + allowanceMs;
    const signal = {
      get aborted(): boolean {
        return Date.now() > endsAt;
      },
    };
    const results = work.here(items, { signal });
    allowanceMs = endsAt - Date.now();
    return results;
  }

  const ticker = setInterval(() => slicesOut > 0 && work.onBusy(), 200);
  try {
    yield* inOrder(groups, runSlice, threads);
  } finally {
    clearInterval(ticker);
    await (await pool)?.close();
  }
}
