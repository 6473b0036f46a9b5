import type { Board } from "../board/board.js";
import type { Grid } from "../board/tour.js";
import * as packed from "../formats/packed.js";
import type { ReadOptions } from "../formats/parse.js";
import * as readers from "../formats/parse.js";
import * as unittest from "../formats/unittest.js";
import type { TextFormat, WriteOptions } from "../formats/write.js";
import * as writers from "../formats/write.js";
import type { Ruled } from "../rules/held.js";
import { RULE_NAMES, type Rules } from "../rules/names.js";
import { createBoard } from "./boards.js";
import { type FigureLike, readFigure } from "./figure-like.js";
import { withRulesOf } from "./held-rules.js";
import { asIs, asSize, type Named, type Readers, readOptions } from "./options.js";
import { ruleReaders, rulesIn } from "./rules.js";
import { readSize, type SizeLike } from "./size-like.js";

type Input = string | Uint8Array;

const READ: Readers<ReadOptions> = {
  from: asIs,
  size: asSize,
  marks: asIs,
  kind: asIs,
  board: (board) => board && createBoard(board),
  leaper: asIs,
  wrap: asIs,
  timeoutMs: asIs,
  signal: asIs,
  onNote: asIs,
  lang: asIs,
};
type RuledWriting = WriteOptions & Rules;

const WRITE: Readers<RuledWriting> = { ...ruleReaders(RULE_NAMES), notation: asIs };

/** Reads one board, in any form that people write. */
export function parseBoard(input: Input, options: Named<ReadOptions> = {}): Ruled<Board> {
  return readers.parseBoard(input, readOptions(options, READ));
}

/** Reads every board of the input, each with its title. */
export function parseBoards(input: Input, options: Named<ReadOptions> = {}): readers.NamedBoard[] {
  return readers.parseBoards(input, readOptions(options, READ));
}

/** Reads one path as it was written, right or wrong: a numbered grid, or a list of moves. */
export function parseTour(input: Input, options: Named<ReadOptions> = {}): readers.SavedTour {
  return readers.parseTour(input, readOptions(options, READ));
}

/** Reads every path of the input. */
export function parseTours(input: Input, options: Named<ReadOptions> = {}): readers.SavedTour[] {
  return readers.parseTours(input, readOptions(options, READ));
}

/** Reads a partly numbered grid. */
export function parseGrid(input: Input, options: Named<ReadOptions> = {}): Ruled<Grid> {
  return readers.parseGrid(input, readOptions(options, READ));
}

/** Writes a figure and its rules so that they read back, or refuses and names what the format cannot hold. */
export function write(given: FigureLike, format: TextFormat, options: Named<RuledWriting> = {}): string {
  const figure = readFigure(given, options);
  return writers.write(figure, format, readOptions(options, WRITE, figure.board));
}

type PackedOptions = RuledWriting & { readonly title?: string };

/** Writes a tour from `solvePacked` piece by piece, as `write` would all at once. Each piece is the caller's to keep. */
export function writePacked(
  size: SizeLike,
  cells: Uint32Array,
  format: TextFormat,
  options: Named<PackedOptions> = {},
): Iterable<string | Uint8Array> {
  const on = readSize(size);
  const { notation, title } = readOptions<PackedOptions>(options, { ...WRITE, title: asIs }, on);
  return packed.writePacked(on, cells, format, { notation, title, rules: rulesIn(withRulesOf(size, options), on) });
}

/** Writes puzzles as a Python unittest file for the recursion homework. */
export function writeUnittest(
  puzzles: Iterable<unittest.AnsweredPuzzle>,
  options: unittest.UnittestOptions = {},
): string {
  return unittest.writeUnittest(puzzles, readOptions<unittest.UnittestOptions>(options, { title: asIs }));
}
