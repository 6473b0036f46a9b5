import { fileName, type Notation, type Size } from "../../board/square.js";
import { symmetryName } from "../../rules/symmetry.js";
import { checkWords, type Spoken, tourWords } from "../../words/language.js";
import { inTurn, listOf } from "../../words/phrases.js";
import type { Report } from "./check.js";
import type { Classification } from "./classify.js";
import type { Drawing } from "./drawing.js";
import { magicSum } from "./magic.js";

const MOST_LINES_NAMED = 12;
const NAMED_SYMMETRIES = ["quarter-turn", "eulerian", "bergholtian", "half-turn", "mirror"] as const;

/** A report in words, on one line. The faults of an invalid path are only counted: each has a message of its own. */
export function describeReport(report: Report, spoken: Spoken = {}): string {
  if (!report.valid) return checkWords(spoken).invalid({ count: report.problems.length });
  const { moves = 0, missed } = report;
  const say = tourWords(spoken);
  if (missed) return say.validPath({ isClosed: report.closed, moves, missed });
  return inTurn(kindOf(report, spoken), say.halves(report.halves), magicOf(report, spoken));
}

/** What more there is to say of a tour or a path that was measured, a sentence a line: its crossings, its turns and any magic lines. */
export function describeMeasures(
  tour: Partial<Classification & Drawing>,
  size: Size,
  options: Spoken & { readonly notation?: Notation } = {},
): string {
  const { crossings = 0, turns, magic, magicLines } = tour;
  if (!turns) return "";
  const say = tourWords(options);
  const angles = turns.map(say.angles).join(", ");
  const lines = [say.crossings({ count: crossings }), ...(angles ? [say.turns({ angles })] : [])];
  const addMagic = (isRows: boolean, all: readonly (string | number)[]): void => {
    const names = all.slice(0, MOST_LINES_NAMED).join(", ");
    const [sum, more] = [magicSum(isRows ? size.cols : size.rows, size), Math.max(all.length - MOST_LINES_NAMED, 0)];
    if (names) lines.push(say.magicLines({ isRows, sum, names, more }));
  };
  if (magic === "none" && magicLines) {
    const { rows, columns } = magicLines;
    const isTuple = options.notation === "tuple";
    addMagic(true, isTuple ? rows : rows.map((row) => size.rows - row).reverse());
    addMagic(false, isTuple ? columns : columns.map(fileName));
  }
  return lines.join("\n");
}

function kindOf({ closed: isClosed, symmetries, indian, halfBoard }: Classification, spoken: Spoken): string {
  // A closed tour's half turn is named by its kind.
  const names = NAMED_SYMMETRIES.filter((kind) => symmetries.includes(kind) && !(isClosed && kind === "half-turn")).map(
    (kind) => symmetryName(spoken, kind),
  );
  return tourWords(spoken).valid({
    isClosed,
    kind: indian ? "indian" : halfBoard ? "halfBoard" : "plain",
    isSymmetric: names.length > 0,
    symmetries: listOf(spoken, names),
  });
}

function magicOf({ magic, sums }: Classification, spoken: Spoken): string {
  if (!sums) return "";
  const say = tourWords(spoken);
  if (magic === "full") return say.magic({ sum: sums.row });
  if (!sums.diagonals) return say.semiMagic(sums);
  const [falling, rising] = sums.diagonals;
  return say.semiMagicSquare({ sum: sums.row, falling, rising });
}
