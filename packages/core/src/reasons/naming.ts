import { isDark, type Square } from "../board/square.js";
import type { Unsolvable } from "../board/verdict.js";
import type { MoveGraph } from "../graph/move-graph.js";
import { type Naming, nameOf, type Problem } from "../rules/problem.js";
import { reasonWords, termWords } from "../words/language.js";
import { listOf } from "../words/phrases.js";

const MOST_NAMED = 12;

/** "a1", "a1 and b3", "a1, b3 and c5"; a long list ends in "and 7 more". */
export function namesOf(problem: Naming, squares: readonly Square[], joiner: "and" | "or" = "and"): string {
  return listed(problem, squares.length, (at) => nameOf(problem, squares[at]), joiner);
}

/** `namesOf` some vertices' squares. Apexes are left out. */
export function namesAt(moves: MoveGraph, vertices: readonly number[]): string {
  const own = moves.inReadingOrder(vertices);
  return listed(moves.problem, own.length, (at) => nameOf(moves.problem, moves.square(own[at])), "and");
}

function listed(problem: Naming, length: number, nameAt: (at: number) => string, joiner: "and" | "or"): string {
  const shown = length > MOST_NAMED ? MOST_NAMED - 2 : length;
  const names: string[] = [];
  for (let at = 0; at < shown; at++) names.push(nameAt(at));
  if (shown < length) names.push(termWords(problem).more({ count: length - shown }));
  return listOf(problem, names, joiner);
}

export function colourOf({ board }: Naming, square: Square): "dark" | "light" {
  return isDark(square, board) ? "dark" : "light";
}

/** "the knight". */
export function thePieceOf(problem: Pick<Problem, "movement" | "lang">): string {
  return termWords(problem).thePiece({ piece: problem.movement.piece.name });
}

/** A reason that counts neighbours, with the premise that a forbidden move makes none. */
export function withoutForbidden(problem: Problem, answer: Unsolvable): Unsolvable {
  if (problem.movement.forbidden.size === 0) return answer;
  const { status, reason } = answer;
  return { status, reason: { ...reason, message: `${reason.message} ${reasonWords(problem).withoutForbidden()}` } };
}
