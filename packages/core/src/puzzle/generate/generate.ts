import type { GenerateOptions, Puzzle } from "../types.js";
import { PuzzleMerger } from "./merger.js";

/**
 * Makes puzzles, no two the same up to turning or mirroring. Throws an InputError of code `impossible` if they cannot
 * exist, and a GaveUpError at a limit, or if some seconds of search find no more of them.
 */
export function generate(options: GenerateOptions): Puzzle[] {
  return [...generateEach(options)];
}

/** The puzzles of `generate`, each made when it is asked for. The request is checked at once. */
export function generateEach(options: GenerateOptions): IterableIterator<Puzzle> {
  return take(new PuzzleMerger(options), options.count ?? 1);
}

function* take(merger: PuzzleMerger, count: number): Generator<Puzzle> {
  for (let index = 0; index < count; index++) yield merger.add();
}
