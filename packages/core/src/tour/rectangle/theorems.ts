import { isKnightMove } from "../../board/moves.js";
import { type Size, type Square, sameSquare } from "../../board/square.js";
import { type Unsolvable, unsolvable } from "../../board/verdict.js";
import { namesOf } from "../../reasons/naming.js";
import { ruleReason } from "../../reasons/quick-reason.js";
import { nameOf, type Problem } from "../../rules/problem.js";
import { theoremWords } from "../../words/language.js";
import { surplusOf } from "./block.js";
import { isInner } from "./region.js";

/** Why a full rectangle of more than one square has no tour under `start`, `end` and `closed`, if a theorem says so. */
export function plainRefusal(problem: Problem): Unsolvable | null {
  return ruleReason(problem) ?? sizeRefusal(problem) ?? innerRefusal(problem) ?? cornerRefusal(problem);
}

/** Whether two squares pass the tests that `plainRefusal` puts to the ends of a tour. */
export function canBeEnds(a: Square, b: Square, size: Size): boolean {
  if (sameSquare(a, b) || surplusOf([a, b]) !== (size.rows * size.cols) % 2) return false;
  if (hasFourLines(size) && (isInner(a, size) || isInner(b, size))) return false;
  return strandedCorners(a, b, size) === null && strandedCorners(b, a, size) === null;
}

export function hasFourLines({ rows, cols }: Size): boolean {
  return rows === 4 || cols === 4;
}

/** For a board of more than one square. */
export function hasOpenTour({ rows, cols }: Size): boolean {
  const [short, long] = [Math.min(rows, cols), Math.max(rows, cols)];
  return short === 3 ? long === 4 || long >= 7 : short > 3 && long > 4;
}

function sizeRefusal(problem: Problem): Unsolvable | null {
  const { board, closed } = problem;
  const [side, long] = [Math.min(board.rows, board.cols), Math.max(board.rows, board.cols)];
  const say = theoremWords(problem);
  if (closed && (side <= 2 || side === 4)) {
    const argument = side === 4 ? ` ${say.outerLines({ isRows: board.rows === 4, isClosed: true })}` : "";
    return unsolvable("theorem", say.schwenk({ side }) + argument);
  }
  if (closed && side === 3 && long < 10) return unsolvable("theorem", say.schwenkThree());
  // 3x3, 3x5, 3x6 and 4x4 have no tour either, but the search can show why.
  return side > 2 ? null : unsolvable("theorem", say.narrow({ side }));
}

/** By Pósa's argument. */
function innerRefusal(problem: Problem): Unsolvable | null {
  const { board, start, end } = problem;
  const inner = hasFourLines(board) && [start, end].find((square) => square && isInner(square, board));
  if (!inner) return null;
  const say = theoremWords(problem);
  const isRows = board.rows === 4;
  const theorem = say.innerEnd({ isRows, square: nameOf(problem, inner) });
  return unsolvable("theorem", `${theorem} ${say.outerLines({ isRows, isClosed: false })}`);
}

function cornerRefusal(problem: Problem): Unsolvable | null {
  const { board, start, end } = problem;
  if (!start || !end) return null;
  const besideStart = strandedCorners(start, end, board);
  const corners = besideStart ?? strandedCorners(end, start, board);
  if (!corners) return null;
  const square = nameOf(problem, besideStart ? start : end);
  return unsolvable("crowded", theoremWords(problem).corners({ corners: namesOf(problem, corners), square }), corners);
}

/** A corner has two moves and needs both, unless it is an end. So an end cannot serve two corners that are not. */
function strandedCorners(end: Square, otherEnd: Square, { rows, cols }: Size): Square[] | null {
  const corners = [0, rows - 1]
    .flatMap((row) => [0, cols - 1].map((col): Square => [row, col]))
    .filter((corner) => isKnightMove(corner, end) && !sameSquare(corner, otherEnd));
  return corners.length > 1 ? corners : null;
}
