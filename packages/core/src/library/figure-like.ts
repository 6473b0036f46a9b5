import { readNumbering } from "../board/grid.js";
import type { Tour } from "../board/tour.js";
import type { Figure } from "../figure/figure.js";
import { RULE_NAMES, type Rules } from "../rules/names.js";
import type { BoardLike } from "./board-like.js";
import { createBoard } from "./boards.js";
import { withRulesOf } from "./held-rules.js";
import { expectOptions } from "./option-names.js";
import { asIs, asMoves, asSquares, type Named, type Readers, readFields } from "./options.js";
import { rulesIn } from "./rules.js";

type Parts = Omit<Figure, "board" | "rules" | "isBoardGuessed">;

/** A `Figure` whose board is any `BoardLike` and whose squares may be names; a board alone; or a `Tour`. */
export type FigureLike =
  (Named<Parts> & { readonly board: BoardLike; readonly rules?: Named<Rules> }) | BoardLike | Tour;

const PARTS: Readers<Parts> = {
  path: asSquares,
  grid: asIs,
  marked: asSquares,
  arrows: asMoves,
  divide: asIs,
  caption: asIs,
  title: asIs,
  setTitle: asIs,
};

/** A rule among `options` replaces the figure's own of that name. */
export function readFigure(given: FigureLike, options: object = {}): Figure {
  const figure = readParts(given);
  const held = withRulesOf(given, {});
  expectOptions(held, RULE_NAMES);
  const { rows, cols } = figure.board;
  const rules = rulesIn(withRulesOf(given, options), { rows, cols });
  return Object.keys(rules).length > 0 ? { ...figure, rules } : figure;
}

function readParts(given: FigureLike): Figure {
  if (typeof given === "object" && given !== null && "board" in given) {
    // A generated route or grid has a part of its puzzle beside its `board`.
    const kind = "kind" in given ? given.kind : undefined;
    const board = createBoard(kind === "route" || kind === "grid" ? given : (given.board ?? null));
    const parts: Named<Parts> & { readonly board: unknown } = given;
    const { path, grid, marked, arrows, divide, caption, title, setTitle } = readFields(parts, PARTS, board);
    return { board, path, grid: kind === "grid" ? undefined : grid, marked, arrows, divide, caption, title, setTitle };
  }
  if (typeof given !== "object" || given === null || !("path" in given)) return { board: createBoard(given ?? null) };
  const { rows, cols, path, grid } = given;
  if (grid) return { board: readNumbering(grid).board, grid };
  return { board: createBoard({ rows, cols, pawns: path }), path, isBoardGuessed: true };
}
