import { Budget } from "../../base/budget.js";
import { expectInteger, unexpected } from "../../base/expect.js";
import { Random } from "../../base/random.js";
import type { GenerateOptions, Puzzle } from "../types.js";
import { keyOf, type Layout, puzzleOf } from "./layout.js";
import { checkRequest, type Level, levelAt } from "./request.js";
import { Site } from "./site.js";
import { randomPath } from "./solvable.js";
import { growUnique } from "./unique.js";
import { nearMiss } from "./unsolvable.js";

/** A candidate for one place in a run, or null if none was found. Plain data, to be handed to a `PuzzleMerger`. */
export type PuzzleDraft = { readonly puzzle: Puzzle; readonly key: string } | null;

const CHOOSY_ATTEMPTS = 3;

/**
 * The candidates for the places of a run from `from` up to `to`. Each depends only on the options and its place, so
 * threads or machines may share a run in any ranges.
 */
export function draftPuzzles(options: GenerateOptions, from: number, to: number): PuzzleDraft[] {
  const request = checkRequest(options);
  expectInteger("to", to, expectInteger("from", from, 0));
  if (to > request.count) throw unexpected("to", `at most \`count\`, which is ${request.count}`, to);
  const site = new Site(request, new Budget(options));
  const drafts: PuzzleDraft[] = [];
  for (let index = from; index < to; index++) {
    site.budget.fraction = (index - from) / (to - from);
    // After a failure the merger reads no more drafts of that level, and each failure takes seconds.
    const isMoot = drafts.at(-1) === null && levelAt(request, index) === levelAt(request, index - 1);
    drafts.push(isMoot ? null : draftAt(site, index, 0));
  }
  return drafts;
}

export function draftAt(site: Site, index: number, attempt: number): PuzzleDraft {
  const { request, budget } = site;
  const random = new Random(attempt === 0 ? request.seed : `${request.seed}/${attempt}`, index);
  const layout = findLayout(site, levelAt(request, index), random, attempt < CHOOSY_ATTEMPTS);
  budget.spend(100 + request.size.rows * request.size.cols);
  return layout && { puzzle: puzzleOf(layout, request), key: keyOf(layout, request.size) };
}

function findLayout(site: Site, level: Level, random: Random, choosy: boolean): Layout | null {
  const { kind, pawns } = site.request;
  if (kind === "unique") return growUnique(site, { level, random, choosy });
  const squares = kind === "solvable" ? randomPath(site, pawns, random) : nearMiss(site, { level, random, choosy });
  return squares && { squares, level: null };
}
