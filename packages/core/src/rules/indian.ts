import { expectOneOf } from "../base/expect.js";
import { halfShift, sideOf } from "../board/geometry.js";
import type { Size, Square } from "../board/square.js";
import type { Transform } from "../board/transform.js";
import { unmetWords } from "../words/language.js";
import { faultOf, type Rule } from "./rule.js";

const LINES = ["rows", "columns"] as const;
/** These leave a shift along either axis as it is, or reverse it. */
const KEEPING_AXES: readonly Transform[] = ["identity", "half-turn", "mirror", "flip"];

export const indian: Rule<(typeof LINES)[number]> = {
  form: { kind: "choice", choices: LINES, hasFlags: true },
  help: "fill one half of the board, then repeat those moves on the other",
  pose: (value) => ({ indian: expectOneOf("indian", value, LINES) }),
  of: (problem) => problem.indian,
  words: (lines) => ({ kind: "Indian", feature: `halves split by ${lines}` }),
  isNumbered: true,
  isKeptBy: (_, { transform }) => KEEPING_AXES.includes(transform),
  faults: (lines, tour, problem) =>
    isIndian(tour, problem.board, lines) ? [] : [faultOf(tour, unmetWords(problem).notIndian({ lines }))],
};

/** Whether it meets the `indian` rule by these lines. */
export function isIndian(path: readonly Square[], size: Size, lines: "rows" | "columns"): boolean {
  const [axis, length] = lines === "rows" ? [0, size.rows] : [1, size.cols];
  return fillsHalvesInTurn(path, axis, length) && repeatsShifted(path, axis, length);
}

export function fillsHalvesInTurn(path: readonly Square[], axis: number, length: number): boolean {
  const side = sideOf(path[0][axis], length);
  if (side === 0 || path.length % 2 === 1) return false;
  return path.every((square, step) => sideOf(square[axis], length) === (step < path.length / 2 ? side : -side));
}

function repeatsShifted(path: readonly Square[], axis: number, length: number): boolean {
  return path.slice(path.length / 2).every((repeat, step) => {
    const original = path[step];
    return repeat[1 - axis] === original[1 - axis] && Math.abs(repeat[axis] - original[axis]) === halfShift(length);
  });
}
