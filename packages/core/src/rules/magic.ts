import { expectOneOf } from "../base/expect.js";
import { pawnsOf } from "../board/board.js";
import { cellOf, fileName, type Square } from "../board/square.js";
import { transformSize } from "../board/transform.js";
import { unmetWords } from "../words/language.js";
import { MAGIC_KINDS, type MagicKind } from "./names.js";
import type { Problem } from "./problem.js";
import { faultOf, type Rule } from "./rule.js";

const WORDS: Readonly<Record<MagicKind, string>> = {
  rows: "magic rows",
  columns: "magic columns",
  semi: "magic rows and columns",
  full: "magic rows, columns and diagonals",
};

export const magic: Rule<MagicKind> = {
  form: { kind: "choice", choices: MAGIC_KINDS },
  help: "the numbers add up alike in every row, in every column, in both (semi), or in the diagonals too (full)",
  pose: (value) => ({ magic: expectOneOf("magic", value, MAGIC_KINDS) }),
  of: (problem) => problem.magic,
  words: (kind) => ({ feature: WORDS[kind] }),
  isNumbered: true,
  isKeptBy: (kind, { transform }) =>
    kind === "semi" || kind === "full" || transformSize({ rows: 1, cols: 2 }, transform).rows === 1,
  faults(kind, tour, problem) {
    const { board } = problem;
    const say = unmetWords(problem);
    if (kind === "full" && board.rows !== board.cols) return [faultOf(tour, say.noDiagonals())];
    const numbers = new Map(tour.map((square, step) => [cellOf(square, board), step + 1]));
    return magicLinesOf(problem).flatMap(({ name, squares, wanted }) => {
      const sum = squares.reduce((total, square) => total + (numbers.get(cellOf(square, board)) ?? 0), 0);
      return sum === wanted ? [] : [faultOf(tour, say.wrongSum({ line: name, sum, wanted }), squares)];
    });
  },
};

/** Squares whose numbers must have a given sum. If that is not whole, there is no such tour. */
export interface Line {
  readonly name: string;
  readonly squares: Square[];
  readonly wanted: number;
}

/** Every line of the board's frame that the rule speaks of, the rows first. None without the rule. */
export function magicLinesOf({ magic, board, squares, notation, lang }: Problem): Line[] {
  if (!magic) return [];
  const { rows, cols } = board;
  const { line } = unmetWords({ lang });
  const all = pawnsOf({ ...board, knight: null });
  const total = (squares * (squares + 1)) / 2;
  const parallel = (axis: number, length: number, nameOf: (at: number) => string): Line[] => {
    const lines = Array.from({ length }, (_, at): Line => ({ name: nameOf(at), squares: [], wanted: total / length }));
    for (const square of all) lines[square[axis]].squares.push(square);
    return lines;
  };
  const diagonal = (way: string, colAt: (row: number) => number): Line => ({
    name: line({ kind: way, name: "" }),
    squares: all.filter(([row, col]) => col === colAt(row)),
    wanted: total / rows,
  });
  const isTuple = notation === "tuple";
  return [
    ...(magic === "columns" ? [] : parallel(0, rows, (row) => line({ kind: "row", name: isTuple ? row : rows - row }))),
    ...(magic === "rows"
      ? []
      : parallel(1, cols, (col) => line({ kind: "column", name: isTuple ? col : fileName(col) }))),
    ...(magic === "full" ? [diagonal("falling", (row) => row), diagonal("rising", (row) => cols - 1 - row)] : []),
  ];
}
