import type { Config } from "../config.js";

/** The limits that one piece of work runs under. Stored with each job: see WORK_FORMAT before changing it. */
export interface Caps {
  readonly defaultTimeoutMs: number;
  readonly maxTimeoutMs: number;
  readonly memoryMb: number;
  readonly maxSquares: number;
  readonly maxAnswer: number;
}

export function requestCaps({ timeout, maxTimeout, memory, maxSquares, maxAnswer }: Config): Caps {
  const defaultTimeoutMs = Math.min(timeout, maxTimeout);
  return { defaultTimeoutMs, maxTimeoutMs: maxTimeout, memoryMb: memory, maxSquares, maxAnswer };
}

export function jobCaps({ jobTimeout, jobMemory, maxSquares, maxAnswer }: Config): Caps {
  return { defaultTimeoutMs: jobTimeout, maxTimeoutMs: jobTimeout, memoryMb: jobMemory, maxSquares, maxAnswer };
}
