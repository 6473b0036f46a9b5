import { pathFault } from "../../../packages/core/test/oracle.js";

/** One solution: a1 c2 d4 b3 a5. */
export const FOUR_PAWNS = "8/8/8/P7/3P4/1P6/2P5/N7";
export const FOUR_PAWNS_PATH = [
  [7, 0],
  [6, 2],
  [4, 3],
  [5, 1],
  [3, 0],
];

/** The knight takes c2, and cannot reach h8. */
export const CUT_OFF = "7P/8/8/8/8/8/2P5/N7";

/** A count that would take days. */
export const ENDLESS = ["count", "10x10", "--symmetry", "half-turn", "--halves", "top=25"];

export const isTourOf = (rows, cols, path, rules = {}) => pathFault({ rows, cols }, path, rules) === null;

/** The path of a grid of numbers. */
export function pathOfGrid(text) {
  const path = [];
  for (const [row, line] of text.trim().split("\n").entries()) {
    for (const [col, step] of line.match(/\d+/g).entries()) path[step - 1] = [row, col];
  }
  return path;
}
