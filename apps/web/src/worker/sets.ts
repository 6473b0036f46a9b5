import { type GenerateOptions, generate, type Limits } from "@knight/core";

/** Puzzles that take longer than this to find are likely not there. */
const MAKING_MS = 60_000;

/** New puzzles, by their ids, and what the generator had to say of them. */
export function makeSet(options: GenerateOptions, limits: Limits): { ids: string[]; notes: string[] } {
  const notes: string[] = [];
  const puzzles = generate({ ...options, ...limits, timeoutMs: MAKING_MS, onNote: (note) => notes.push(note) });
  return { ids: puzzles.map(({ id }) => id), notes };
}
