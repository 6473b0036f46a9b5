import { asBoard, type Board, type BoardSpec, expectWithinLimit } from "../board/board.js";
import { gridOfPath } from "../board/grid.js";
import type { Size } from "../board/square.js";
import type { Grid, Tour } from "../board/tour.js";
import { addressFrom } from "../formats/list/square-text.js";
import type { SavedTour } from "../formats/parse.js";
import { hasClues } from "../rules/clues.js";
import { withHeldRules } from "../rules/held.js";
import { CHECKED_RULES, JUDGED_RULES } from "../rules/names.js";
import type { CheckOptions, Report } from "../tour/check/check.js";
import * as checking from "../tour/check/check.js";
import type { CompleteOptions, Completion } from "../tour/complete/complete.js";
import * as completing from "../tour/complete/complete.js";
import { type BoardLike, pose } from "./board-like.js";
import { withRulesOf } from "./held-rules.js";
import { readSquares, type SquareLike } from "./names.js";
import { asIs, LIMITS, type Named, type Readers, readOptions } from "./options.js";
import { ruleReaders } from "./rules.js";
import { sizeOf } from "./size-like.js";

const CHECK: Readers<CheckOptions> = { ...ruleReaders([...JUDGED_RULES, "distinct"]), notation: asIs, lang: asIs };
const COMPLETE: Readers<CompleteOptions> = { ...ruleReaders(CHECKED_RULES), ...LIMITS, notation: asIs };

/** A list of squares, a `Tour`, or anything else with a `path`, such as the answer of `solve`. */
export type PathLike = readonly SquareLike[] | SavedTour | { readonly path: readonly SquareLike[] };

/**
 * Checks that a path is a tour of the board or, if the board has a knight, a solution of that puzzle, and classifies it.
 * Without a board, a tour is checked against the one that it was read with, a numbered grid against its own shape, and
 * a list of squares against the smallest full board that holds it.
 */
export function check(path: PathLike, given?: BoardLike, options: Named<CheckOptions> = {}): Report {
  const ruled = withHeldRules(path, withRulesOf(given, options));
  const on = given ?? (typeof path === "object" && path !== null && "board" in path ? path.board : undefined);
  if (on === undefined) {
    const tour = readTour(path, undefined);
    return checking.check(tour, undefined, readOptions(ruled, CHECK, tour));
  }
  const [board, rules] = pose(on, ruled, CHECK);
  return checking.check(readTour(path, sizeOf(board)), board, rules);
}

function readTour(given: PathLike, board: Size | undefined): Tour {
  const holder: Partial<Size> & { readonly path: readonly SquareLike[] } =
    typeof given === "object" && given !== null && "path" in given ? given : { path: given };
  const size = board ?? (holder.rows === undefined ? sizeHolding(holder.path) : sizeOf(holder));
  return { ...holder, rows: size.rows, cols: size.cols, path: readSquares("path", holder.path, size) };
}

/** A name's rank counts from the bottom, and a pair's row from the top: either way it is the least number of rows. */
function sizeHolding(path: readonly SquareLike[]): Size {
  let [rows, cols] = [1, 1];
  for (const square of Array.isArray(path) ? path : []) {
    const address = typeof square === "string" ? addressFrom(square, 0) : { row: square?.[0], col: square?.[1] };
    if (!address) continue;
    rows = Math.max(rows, "rank" in address ? address.rank : address.row + 1);
    cols = Math.max(cols, address.col + 1);
  }
  return { rows, cols };
}

/**
 * Fills in a partly numbered tour, under any rules. A board with no clues is a blank grid.
 * The answer is `unknown` if a limit is met before both a completion and its uniqueness are settled.
 */
export function complete(given: BoardLike, options: Named<CompleteOptions> = {}): Completion {
  const [board, rules] = pose(given, options, COMPLETE);
  return completing.complete(gridOf(board), rules);
}

/** With no other clue, a knight is the 1. */
function gridOf(given: Board | BoardSpec): Grid {
  if (hasClues(given)) return given.clues;
  const board = asBoard(given);
  expectWithinLimit(board, "shaped");
  return gridOfPath(board, board.knight ? [board.knight] : []);
}
