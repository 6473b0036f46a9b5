import type { Limits, Unknown } from "../base/budget.js";
import { InputError } from "../base/errors.js";
import { type Board, hasSquare, squareCount } from "../board/board.js";
import { isMove, type Move, movesFrom, poseMovement } from "../board/movement.js";
import { cellOf, type Square, sameSquare } from "../board/square.js";
import { type Unsolvable, unsolvable, type Verdict } from "../board/verdict.js";
import type { Rules } from "../rules/names.js";
import { tourMoveFault } from "../tour/by-hand.js";
import { solve } from "./solve.js";

/** What can become of the start of a tour. `unsolvable`: no tour starts on its first square. */
export type Outlook =
  | { readonly status: "finished" }
  | { readonly status: "open"; readonly next: Square }
  /** `step` counts squares from 1: up to the one before it, the tour could have been finished by way of `better`. */
  | { readonly status: "lost"; readonly step: number; readonly better: Square }
  | Unsolvable
  | Unknown;

/** Whether a path can still become a tour under the rules, and if not, which step lost it. It refuses an illegal move. */
export function outlook(board: Board, path: readonly Square[], options: Rules & Limits): Outlook {
  expectLegal(board, path, options);
  const now = finish(board, path, options);
  if (now.status === "unknown") return now;
  if (now.status === "solved")
    return path.length === squareCount(board)
      ? { status: "finished" }
      : { status: "open", next: now.path[path.length] };

  const opening = path.length === 1 ? now : finish(board, path.slice(0, 1), options);
  if (opening.status !== "solved") return opening;
  // A lost path stays lost, so halving finds the step. `tour` begins with the first `sound` squares.
  let [sound, step, tour] = [1, path.length, opening.path];
  while (step - sound > 1) {
    const middle = (sound + step) >> 1;
    const found = finish(board, path.slice(0, middle), options);
    if (found.status === "unknown") return found;
    if (found.status === "solved") [sound, tour] = [middle, found.path];
    else step = middle;
  }
  return { status: "lost", step, better: tour[sound] };
}

function expectLegal(board: Board, path: readonly Square[], rules: Rules): void {
  const movement = poseMovement(board, rules);
  const visited = new Set<number>();
  for (const [step, square] of path.entries()) {
    const isNew = visited.add(cellOf(square, board)).size > step;
    if (isNew && (step === 0 || isMove(movement, board, path[step - 1], square))) continue;
    const fault = tourMoveFault(board, rules, path.slice(0, step), square);
    if (fault) throw new InputError("invalid", fault, { field: "path" });
  }
}

/** A tour that begins with the path. */
function finish(board: Board, path: readonly Square[], options: Rules & Limits): Verdict {
  const [start, second] = path;
  const made = path.slice(1).map((square, at): Move => [path[at], square]);
  const rules = { ...options, start, require: [...(options.require ?? []), ...made] };
  const found = solve(board, rules);
  if (found.status !== "solved" || !second || sameSquare(found.path[1], second)) return found;

  // A required move has no direction, and this closed tour ends with the path. Choosing the last square rules that out.
  const movement = poseMovement(board, options);
  const lasts = options.end ? [options.end] : movesFrom(movement, board, start);
  for (const end of lasts) {
    if (sameSquare(end, second) || !hasSquare(board, end)) continue;
    const turned = solve(board, { ...rules, end });
    if (turned.status !== "unsolvable") return turned;
  }
  return unsolvable("search", "Every tour with these moves makes them in the other direction.");
}
