import type { KindName } from "../kind.js";
import type { GenerateOptions, Puzzle } from "../types.js";
import { captureMaker } from "./any-capture.js";
import { gridMaker } from "./grids.js";
import { kindAskedFor, type Maker } from "./maker.js";
import { PuzzleMerger } from "./merger.js";
import { routeMaker } from "./routes.js";

const MAKERS: Readonly<Record<KindName, Maker>> = { capture: captureMaker, route: routeMaker, grid: gridMaker };

export const anyMaker: Maker = (options) => MAKERS[kindAskedFor(options)](options);

/**
 * Makes puzzles, no two the same up to turning or mirroring. Throws an InputError of code `impossible` if they cannot
 * exist, and a GaveUpError at a limit, or if some seconds of search find no more of them.
 */
export function generate(options: GenerateOptions): Puzzle[] {
  return [...generateEach(options)];
}

/** The puzzles of `generate`, each made when it is asked for. The request is checked at once. */
export function generateEach(options: GenerateOptions): IterableIterator<Puzzle> {
  return take(new PuzzleMerger(options, anyMaker), options.count ?? 1);
}

function* take(merger: PuzzleMerger, count: number): Generator<Puzzle> {
  for (let index = 0; index < count; index++) yield merger.add();
}
