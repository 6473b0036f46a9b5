import type { Limit } from "../base/errors.js";
import { counted, grouped } from "../base/words.js";
import type { Board, BoardSpec } from "../board/board.js";
import { isRouteSpec } from "../board/route-parts.js";
import { type Notation, sizeName } from "../board/square.js";
import { isClued, poseKeepingClues } from "../rules/clues.js";
import type { Rules } from "../rules/names.js";
import type { Problem } from "../rules/problem.js";
import type { Words } from "../rules/rule.js";
import { askRules, hasNumberedRule } from "../rules/table.js";
import { describeValue } from "../tour/best/describe-score.js";
import type { Count } from "./count.js";

const STOPPED: Record<Limit, string> = {
  time: "stopped at the time limit",
  memory: "stopped at the memory limit",
  cancelled: "was cancelled",
};

/** A count in words that say what was counted: "9,862 closed tours of the 6x6 board (19,724 counting each direction)." */
export function describeCount(
  board: Board | BoardSpec,
  rules: Rules & { readonly notation?: Notation },
  count: Count,
): string {
  const problem = isRouteSpec(board) ? null : poseKeepingClues(board, rules);
  const what = (isPlural: boolean): string =>
    problem ? subject(problem, isPlural) : `shortest route${isPlural ? "s" : ""}`;
  if (count.status === "unknown") return `The number of ${what(true)} is unknown: the count ${STOPPED[count.limit]}.`;
  const figure = count.count === 0n ? "No" : grouped(count.count);
  const words = `${count.status === "at-least" ? "At least " : ""}${figure} ${what(count.count !== 1n)}`;
  if (!problem) return count.value === undefined ? "No routes." : `${words}, of ${counted(count.value, "move")}.`;
  const isEither = count.directed !== count.count && !problem.distinct;
  const directed = isEither ? ` (${grouped(count.directed)} counting each direction)` : "";
  const has = count.count === 1n ? "It has" : "Each has";
  return `${words}${directed}.${count.value === undefined ? "" : ` ${has} ${describeValue({ ...problem, lang: "en" }, count.value)}.`}`;
}

/** What is counted: "closed tours of the 6x6 board". */
export function describeSolutions(board: Board | BoardSpec, rules: Rules): string {
  return subject(poseKeepingClues(board, rules), true);
}

function subject(problem: Problem, isPlural: boolean): string {
  const words = askRules(problem, (rule, value) => rule.words(value, problem));
  const said = (part: keyof Words): string[] => words.flatMap((each) => each[part] ?? []);
  const features = said("feature").join(" and ");
  const parts = [
    problem.distinct && "distinct",
    kindOfSolution(problem, said("kind"), isPlural ? "s" : ""),
    ...said("surface"),
    ...said("piece"),
    ...said("ends"),
    features && `with ${features}`,
  ];
  return parts.filter(Boolean).join(" ");
}

function kindOfSolution(problem: Problem, kinds: readonly string[], plural: string): string {
  const { board, squares } = problem;
  if (isClued(problem)) return [...kinds, `completion${plural} of the ${sizeName(board)} grid`].join(" ");
  if (board.knight && board.mask && !problem.longest && squares > 1 && kinds.length === 0) {
    return `way${plural} to capture ${squares === 2 ? "the pawn" : `all ${grouped(squares - 1)} pawns`}`;
  }
  const shape = board.mask ? `${grouped(squares)}-square shape` : `${sizeName(board)} board`;
  if (problem.longest) return ["longest", ...kinds, `path${plural} of the ${shape}`].join(" ");
  return [...(hasNumberedRule(problem) ? ["numbered"] : []), ...kinds, `tour${plural} of the ${shape}`].join(" ");
}
