// Apart from the other functions of puzzles, so that a page which grades one does not load the searches for best paths.
import type { ExplainOptions } from "../puzzle/grade.js";
import * as suggestions from "../puzzle/suggest/suggest.js";
import type { Suggestions } from "../puzzle/types.js";
import { type BoardLike, pose } from "./board-like.js";
import { asIs, LIMITS, type Readers } from "./options.js";

const EXPLAIN: Readers<ExplainOptions> = { ...LIMITS, notation: asIs, lang: asIs };

/** For an unsolvable puzzle: the reason, its longest run of captures, and the single changes that mend it. */
export function suggest(board: BoardLike, options: ExplainOptions = {}): Suggestions {
  return suggestions.suggest(...pose(board, options, EXPLAIN));
}
