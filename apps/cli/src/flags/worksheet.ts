import type { Limits } from "@knight/core";
import type { WorksheetPuzzle } from "@knight/print";
import { Option } from "commander";
import type { OutputFlags } from "./output.js";
import { wholeNumber } from "./values.js";

export interface WorksheetFlags extends OutputFlags {
  readonly perPage?: number;
  readonly key?: boolean;
}

export const worksheetOptions = (): Option[] => [
  new Option("--per-page <N>", "boards on each page of a worksheet").argParser(wholeNumber(1)),
  new Option("--no-key", "leave out the worksheet's answers"),
];

export async function worksheetOf(
  puzzles: readonly WorksheetPuzzle[],
  { title, paper, perPage, key, monochrome, notation }: WorksheetFlags,
  limits: Limits = {},
): Promise<Uint8Array> {
  const { renderWorksheet } = await import("@knight/print");
  return renderWorksheet(puzzles, { title, paper, perPage, key, monochrome, notation, ...limits });
}
