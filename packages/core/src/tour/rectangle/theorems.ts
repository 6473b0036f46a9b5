import { isKnightMove } from "../../board/moves.js";
import type { Problem } from "../../board/rules.js";
import { isDark, type Size, type Square, sameSquare, sizeName, squareName } from "../../board/square.js";
import { type Unsolvable, unsolvable } from "../../board/verdict.js";
import { colourOf, surplusOf } from "./block.js";
import { isInner } from "./region.js";

export function hasFourLines({ rows, cols }: Size): boolean {
  return rows === 4 || cols === 4;
}

/** For a board of more than one square (Cull and De Curtins, Chia and Ong). */
export function hasOpenTour({ rows, cols }: Size): boolean {
  const [short, long] = [Math.min(rows, cols), Math.max(rows, cols)];
  return short === 3 ? long === 4 || long >= 7 : short > 3 && long > 4;
}

/** Whether two squares pass the tests that `plainRefusal` puts to the ends of a tour. */
export function canBeEnds(a: Square, b: Square, size: Size): boolean {
  if (sameSquare(a, b) || surplusOf([a, b]) !== (size.rows * size.cols) % 2) return false;
  if (hasFourLines(size) && (isInner(a, size) || isInner(b, size))) return false;
  return !strandsCorner(a, b, size) && !strandsCorner(b, a, size);
}

/** A corner has two moves and needs both, unless it is an end. So an end cannot serve two corners that are not. */
function strandsCorner(end: Square, otherEnd: Square, size: Size): boolean {
  return cornersBeside(end, size).filter((corner) => !sameSquare(corner, otherEnd)).length > 1;
}

function cornersBeside(square: Square, { rows, cols }: Size): Square[] {
  const corners = [0, rows - 1].flatMap((row) => [0, cols - 1].map((col): Square => [row, col]));
  return corners.filter((corner) => isKnightMove(corner, square));
}

/** Why a full rectangle of more than one square has no tour under `start`, `end` and `closed`, if a theorem says so. */
export function plainRefusal(problem: Problem): Unsolvable | null {
  return colourRefusal(problem) ?? sizeRefusal(problem) ?? endsRefusal(problem) ?? cornerRefusal(problem);
}

function colourRefusal({ board, squares, start, end, closed, notation }: Problem): Unsolvable | null {
  const name = (square: Square): string => squareName(square, board, notation);
  const shade = (square: Square): string => (isDark(square, board) ? "dark" : "light");
  const refuse = (claim: string): Unsolvable => unsolvable("colours", `Every move changes colour, ${claim}.`);
  if (squares % 2 === 0) {
    if (!start || !end || colourOf(start) !== colourOf(end)) return null;
    const fault = `${name(start)} and ${name(end)} are both ${shade(start)}`;
    return refuse(`so a path of ${squares} squares ends on the colour that it did not start on, but ${fault}`);
  }
  const census = `the board has ${(squares + 1) / 2} dark squares and ${(squares - 1) / 2} light`;
  if (closed) return refuse(`so a closed tour needs as many dark squares as light, but ${census}`);
  const light = [start, end].find((square) => square && !isDark(square, board));
  return light ? refuse(`and ${census}, so a path starts and ends on dark, but ${name(light)} is light`) : null;
}

function sizeRefusal({ board, closed }: Problem): Unsolvable | null {
  const [short, long] = [Math.min(board.rows, board.cols), Math.max(board.rows, board.cols)];
  const refuse = (message: string): Unsolvable => unsolvable("theorem", message);
  if (closed && (short <= 2 || short === 4)) {
    return refuse(`By Schwenk's theorem, no board whose shorter side is ${short} has a closed tour.`);
  }
  if (closed && short === 3 && long < 10) {
    return refuse(
      `By Schwenk's theorem, ${sizeName(board)} has no closed tour: a side of 3 needs 10 or more beside it.`,
    );
  }
  if (hasOpenTour(board)) return null;
  return refuse(
    short <= 2
      ? `A board with a side of ${short} has no tour: a knight cannot get from every square to every other.`
      : `${sizeName(board)} has no tour: of the boards with sides of 3 or more, 3x3, 3x5, 3x6 and 4x4 have none.`,
  );
}

function endsRefusal({ board, start, end, closed, notation }: Problem): Unsolvable | null {
  const name = (square: Square): string => squareName(square, board, notation);
  if (closed && start && end && !isKnightMove(start, end)) {
    const message = `A closed tour ends a knight's move from its start, and ${name(end)} is not one from ${name(start)}.`;
    return unsolvable("theorem", message);
  }
  const inner = hasFourLines(board) && [start, end].find((square) => square && isInner(square, board));
  if (!inner) return null;
  const line = board.rows === 4 ? "row" : "column";
  const theorem = `On a board of 4 ${line}s, every tour starts and ends on an outer ${line} (Sainte-Marie's theorem)`;
  return unsolvable("theorem", `${theorem}, but ${name(inner)} is on an inner one.`);
}

function cornerRefusal({ board, start, end, notation }: Problem): Unsolvable | null {
  if (!start || !end) return null;
  const square = strandsCorner(start, end, board) ? start : strandsCorner(end, start, board) ? end : null;
  if (!square) return null;
  const name = (each: Square): string => squareName(each, board, notation);
  const corners = cornersBeside(square, board).filter(
    (corner) => !sameSquare(corner, start) && !sameSquare(corner, end),
  );
  const need = `The corners ${name(corners[0])} and ${name(corners[1])} have two moves each, so both need ${name(square)}`;
  return unsolvable("crowded", `${need}, but as an end of the path it has only one move to give.`, corners.slice(0, 2));
}
