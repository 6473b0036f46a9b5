import { expectInteger, unexpected } from "../base/expect.js";
import { pawnsOf } from "../board/board.js";
import { sideOf } from "../board/geometry.js";
import type { Size, Square } from "../board/square.js";
import { unmetWords } from "../words/language.js";
import type { Halves } from "./names.js";
import { faultOf, type Rule } from "./rule.js";

/** By axis. */
const SIDES = ["top", "left"] as const;

export const halves: Rule<Halves> = {
  form: { kind: "counts", names: SIDES },
  help: "how many of the first N/2 squares lie in the top half, and in the left half",
  pose(value) {
    if (typeof value !== "object" || value === null || Object.keys(value).some((key) => !/^(top|left)$/.test(key))) {
      throw unexpected("halves", "an object with top, left or both", value);
    }
    const quotas = quotasIn(value);
    for (const { name, wanted } of quotas) expectInteger(`halves.${name}`, wanted, 0);
    return quotas.length > 0 ? { halves: { top: value.top, left: value.left } } : {};
  },
  of: (problem) => problem.halves,
  words: (value, { squares }) => ({
    feature: quotasIn(value)
      .map(({ name, wanted }) => `${wanted} of the first ${squares >> 1} squares in the ${name} half`)
      .join(" and "),
  }),
  isNumbered: true,
  isKeptBy(value, { moved }, { board }) {
    const squares = pawnsOf({ ...board, knight: null });
    const quotas = quotasIn(value);
    // A quota for one half is also one for all the other squares.
    const becomes = (quota: Quota, other: Quota): boolean => {
      const differs = (square: Square): boolean =>
        sideOn(board, square, quota.axis) < 0 !== sideOn(board, moved(square), other.axis) < 0;
      if (squares.every(differs)) return quota.wanted + other.wanted === squares.length >> 1;
      return quota.wanted === other.wanted && !squares.some(differs);
    };
    return quotas.every((quota) => quotas.some((other) => becomes(quota, other)));
  },
  faults: (value, tour, problem) =>
    quotasIn(value).flatMap(({ name, axis, wanted }) => {
      const found = firstHalfOn(tour, problem.board, axis, -1);
      return found === wanted ? [] : [faultOf(tour, unmetWords(problem).wrongSplit({ found, side: name, wanted }))];
    }),
};

/** One of the counts that `halves` fixes. */
export interface Quota {
  readonly name: (typeof SIDES)[number];
  /** 0 for rows, 1 for columns. */
  readonly axis: number;
  readonly wanted: number;
}

export function quotasIn(value: Halves | null): Quota[] {
  return SIDES.flatMap((name, axis) => (value?.[name] === undefined ? [] : [{ name, axis, wanted: value[name] }]));
}

/** -1 in the top or left half, 1 in the other, 0 on an odd board's middle line. */
export function sideOn({ rows, cols }: Size, square: Square, axis: number): number {
  return sideOf(square[axis], axis === 0 ? rows : cols);
}

/** How many of the path's first N/2 squares lie on that side. */
export function firstHalfOn(path: readonly Square[], size: Size, axis: number, side: number): number {
  let count = 0;
  for (let step = 0; step < path.length >> 1; step++) if (sideOn(size, path[step], axis) === side) count++;
  return count;
}
