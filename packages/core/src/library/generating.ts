import type { Square } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import * as generating from "../puzzle/generate/generate.js";
import type { Difficulty, GenerateOptions, Puzzle, PuzzleKind } from "../puzzle/types.js";
import { readBoard } from "./board-like.js";
import { asIs, asSize, LIMITS, type Named, type Readers, readOptions } from "./options.js";

const GENERATE: Readers<GenerateOptions> = {
  ...LIMITS,
  pawns: asIs,
  size: asSize,
  count: asIs,
  difficulty: asIs,
  kind: asIs,
  seed: asIs,
  avoidBackRanks: asIs,
  tough: asIs,
  blocked: asIs,
  guards: asIs,
  safe: asIs,
  moves: asIs,
  leaper: asIs,
  closed: asIs,
  shape: (shape) => (shape === undefined ? shape : readBoard(shape)),
  onNote: asIs,
  lang: asIs,
};

interface SolvablePuzzle extends Puzzle {
  readonly solution: Square[];
}

interface UniquePuzzle extends SolvablePuzzle {
  readonly difficulty: Difficulty;
}

interface RoutePuzzle extends SolvablePuzzle {
  readonly kind: "route";
  readonly moves: number;
}

interface GridPuzzle extends UniquePuzzle {
  readonly kind: "grid";
  readonly grid: Grid;
}

/** A `Puzzle`, with what its kind always has. */
export type PuzzleOfKind<Kind extends PuzzleKind> = {
  unique: UniquePuzzle;
  solvable: SolvablePuzzle;
  unsolvable: Puzzle;
  route: RoutePuzzle;
  grid: GridPuzzle;
}[Kind];

type Request<Kind extends PuzzleKind> = Named<GenerateOptions> & { readonly kind?: Kind };

/**
 * Makes puzzles, no two the same up to turning or mirroring. Throws an InputError of code `impossible` if they cannot
 * exist, and a GaveUpError at a limit, or if some seconds of search find no more of them.
 */
export function generate<Kind extends PuzzleKind = "unique">(options: Request<Kind>): PuzzleOfKind<NoInfer<Kind>>[];
export function generate(options: Named<GenerateOptions>): Puzzle[];
export function generate(options: Named<GenerateOptions>): Puzzle[] {
  return generating.generate(readOptions(options, GENERATE));
}

/** The puzzles of `generate`, each made when it is asked for. The request is checked at once. */
export function generateEach<Kind extends PuzzleKind = "unique">(
  options: Request<Kind>,
): IterableIterator<PuzzleOfKind<NoInfer<Kind>>>;
export function generateEach(options: Named<GenerateOptions>): IterableIterator<Puzzle>;
export function generateEach(options: Named<GenerateOptions>): IterableIterator<Puzzle> {
  return generating.generateEach(readOptions(options, GENERATE));
}
