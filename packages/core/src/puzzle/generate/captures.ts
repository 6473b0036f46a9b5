// Capture puzzles as a kind of `generate`.

import { InputError } from "../../base/errors.js";
import { generatorWords, type Wording } from "../../words/language.js";
import { listOf } from "../../words/phrases.js";
import type { GenerateOptions } from "../types.js";
import { type Census, census, mayRunShort } from "./census.js";
import { fingerprintOf } from "./fingerprint.js";
import { keyOf, type Layout, puzzleOf } from "./layout.js";
import type { Attempt, Batch, Candidate, Maker, Plan, Workshop } from "./maker.js";
import { checkRequest, described, notFound, type Request } from "./request.js";
import { Site } from "./site.js";
import { growUnique } from "./unique.js";
import { notesOn } from "./variety.js";

/** The steps for which a census may go on without finding a new puzzle. */
const CENSUS_EFFORT = 20_000_000;

type FindLayout = (site: Site, attempt: Attempt) => Layout | null;

/** For a request with a `difficulty`, whose puzzles have one solution. A bundle of it does without the builders of tours. */
export const gradedMaker: Maker = (options) => planCaptures(options, growUnique);

export function planCaptures(options: GenerateOptions, findLayout: FindLayout): Plan {
  const requests = checkRequest(options);
  const batchOf = (request: Request): Batch => ({
    ...request,
    open: (budget) => workshopOn(new Site(request, budget), findLayout),
    expectEnough: mayRunShort(request) ? (budget) => expectEnough(new Site(request, budget)) : undefined,
  });
  return { batches: requests.map(batchOf), notes: (repeats) => notesOn(options, requests, repeats) };
}

function workshopOn(site: Site, findLayout: FindLayout): Workshop {
  const { request, budget } = site;
  let layouts: Census | undefined;
  return {
    draft(attempt) {
      const layout = findLayout(site, attempt);
      budget.spend(100 + request.size.rows * request.size.cols);
      return layout && candidateOf(layout, site);
    },
    lastResort(seen) {
      layouts ??= census(site);
      const next = nextUnseen(site, layouts, seen, site.allow(CENSUS_EFFORT));
      if (next === "no-more") throw tooFew(request, seen.size);
      if (next !== "spent") return candidateOf(next.layout, site);
      throw notFound(request, seen.size, (spoken) =>
        generatorWords(spoken).tryFewer({ isGraded: request.level !== null }),
      );
    },
  };
}

function candidateOf(layout: Layout, { request, position }: Site): Candidate {
  const graph = fingerprintOf(layout.squares, position);
  return { puzzle: puzzleOf(layout, request), key: keyOf(layout, request.size), graph };
}

function nextUnseen(
  site: Site,
  layouts: Census,
  seen: ReadonlySet<string>,
  isSpent: () => boolean,
): { layout: Layout; key: string } | "no-more" | "spent" {
  while (!isSpent()) {
    const next = layouts.next();
    if (next.done) return next.value ? "no-more" : "spent";
    const layout = next.value;
    if (layout === null) continue;
    site.budget.spend(10 * layout.squares.length);
    const key = keyOf(layout, site.request.size);
    if (!seen.has(key)) return { layout, key };
  }
  return "spent";
}

/** Refuses at once, not after many puzzles have been handed out, if a census of bounded length comes up short. */
function expectEnough(site: Site): void {
  const quota = site.request.count;
  const layouts = census(site);
  const isSpent = site.allow(Math.min(2_000_000 + 1_000 * quota, 4 * CENSUS_EFFORT));
  for (const seen = new Set<string>(); seen.size < quota; ) {
    const next = nextUnseen(site, layouts, seen, isSpent);
    if (next === "spent") return;
    if (next === "no-more") throw tooFew(site.request, seen.size);
    seen.add(next.key);
  }
}

function tooFew(request: Request, count: number): InputError {
  const message: Wording = (spoken) => {
    const { none, tooFew } = generatorWords(spoken);
    const puzzles = described(spoken, request, count);
    const options = listOf(spoken, [...(request.level === null ? [] : ["`difficulty`"]), "`pawns`", "`size`"], "or");
    return count === 0 ? none({ puzzles, options }) : tooFew({ count, puzzles, needed: request.count, options });
  };
  return new InputError("impossible", message, { field: count === 0 ? "pawns" : "count" });
}
