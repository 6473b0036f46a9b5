import { Pool, type PoolOptions } from "@knight/threads";
import { THREAD_FILE } from "../files.js";
import type { ThreadOperations } from "../server-worker.js";

/** Room for the largest input and answer, beside the tables that core limits by itself. */
const HEADROOM_MB = 1024;

export function openPool(options: PoolOptions, memoryMb: number): Pool<ThreadOperations> {
  return new Pool<ThreadOperations>(THREAD_FILE, { ...options, heapMb: memoryMb + HEADROOM_MB });
}
