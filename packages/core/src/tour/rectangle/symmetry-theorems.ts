import { sameSquare, sizeName } from "../../board/square.js";
import { type Transform, transformSquare } from "../../board/transform.js";
import type { Unsolvable } from "../../board/verdict.js";
import type { Symmetry } from "../../rules/names.js";
import { nameOf, type Problem } from "../../rules/problem.js";
import { refuted } from "../refuted.js";

/** A symmetry that acts on a tour in one way only. */
export type Kind = Exclude<Symmetry, "half-turn">;

/** By kind, what rules it out on a full rectangle that has closed tours, or null. */
const OBSTACLES: Record<Kind, (problem: Problem) => string | null> = {
  eulerian(problem) {
    const { board, squares } = problem;
    if ((board.rows + board.cols) % 2 === 0 || squares % 4 === 2) return shortLoop(problem, ["half-turn"]);
    return `opposite squares differ in colour, so they cannot be ${squares / 2} moves apart, an even number`;
  },
  bergholtian({ board }) {
    if ((board.rows + board.cols) % 2 === 1) return null;
    return "such a tour has two moves through the board's centre, which takes one odd side and one even";
  },
  "quarter-turn"(problem) {
    const { board, squares } = problem;
    if (board.rows !== board.cols) return "only a square board is unchanged by a quarter turn";
    if (squares % 8 === 4) return shortLoop(problem, ["quarter-turn", "three-quarter-turn"]);
    const clash = `a quarter turn changes a square's colour, and ${squares / 4} moves do not`;
    return `${clash}, so the side must be one of 6, 10, 14 and so on`;
  },
  mirror({ squares }) {
    if (squares % 4 === 2) return null;
    const clash = `an axis between squares pairs light with dark, which cannot be ${squares / 2} moves apart`;
    return `${clash}, and an axis through squares would have to pass through just two`;
  },
};

const NAMES: Record<Symmetry, string> = {
  "half-turn": "half-turn",
  eulerian: "Eulerian",
  bergholtian: "Bergholtian",
  "quarter-turn": "quarter-turn",
  mirror: "mirror",
};

function kindsOf(symmetry: Symmetry): Kind[] {
  return symmetry === "half-turn" ? ["eulerian", "bergholtian"] : [symmetry];
}

export function possibleKinds(problem: Problem, symmetry: Symmetry): Kind[] {
  return kindsOf(symmetry).filter((kind) => OBSTACLES[kind](problem) === null);
}

/** Why a full rectangle that has closed tours has none with the symmetry, if a theorem says so. */
export function symmetryRefusal(problem: Problem, symmetry: Symmetry): Unsolvable | null {
  if (possibleKinds(problem, symmetry).length > 0) return null;
  const obstacles = kindsOf(symmetry).map((kind) => OBSTACLES[kind](problem));
  return refuted(
    problem,
    "theorem",
    `${sizeName(problem.board)} has no ${NAMES[symmetry]} tour: ${obstacles.join("; ")}.`,
  );
}

function shortLoop(problem: Problem, turns: readonly Transform[]): string | null {
  const { board, start, end } = problem;
  if (!start || !end || !turns.some((turn) => sameSquare(transformSquare(start, board, turn), end))) return null;
  const [from, to] = [end, start].map((square) => nameOf(problem, square));
  return `the turn takes one end to the other, so the move from ${from} to ${to} and its images close a loop too soon`;
}
