import { parseSquare, type Rules, type Size } from "@knight/core";
import { SYMMETRIES } from "@knight/core/internal";
import { Option } from "commander";
import { blaming } from "../io/blame.js";
import { halves } from "./values.js";

export interface RuleFlags extends Pick<Rules, "closed" | "symmetry" | "halves"> {
  readonly start?: string;
  readonly end?: string;
  readonly indian?: boolean;
  readonly indianColumns?: boolean;
}

export const closedOption = (): Option => new Option("--closed", "the last square is a knight's move from the first");

export const ruleOptions = (): Option[] => [
  new Option("--start <square>", "the first square: d5, or row and column as 3,3"),
  new Option("--end <square>", "the last square"),
  closedOption(),
  new Option("--symmetry <kind>", "a closed tour with this symmetry").choices(SYMMETRIES),
  new Option("--indian", "fill the top or bottom half, then repeat it on the other").conflicts("indianColumns"),
  new Option("--indian-columns", "the same, with the left and right halves"),
  new Option("--halves <top=N,left=N>", "how many of the first half's squares lie there").argParser(halves),
];

/** A square's name depends on the board, so rules are read for each. */
export function rulesOf(flags: RuleFlags, size: Size): Rules {
  const { start, end, closed, symmetry, halves } = flags;
  return {
    start: start === undefined ? undefined : blaming("--start", () => parseSquare(start, size)),
    end: end === undefined ? undefined : blaming("--end", () => parseSquare(end, size)),
    closed,
    symmetry,
    indian: flags.indian ? "rows" : flags.indianColumns ? "columns" : undefined,
    halves,
  };
}

/** Whether any rule narrows the solutions of a puzzle. Its start is the knight's square in any case. */
export function hasRules({ end, closed, symmetry, indian, indianColumns, halves }: RuleFlags): boolean {
  return [end, closed, symmetry, indian, indianColumns, halves].some((rule) => rule !== undefined);
}
