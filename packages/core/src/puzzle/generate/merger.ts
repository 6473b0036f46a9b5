import { Budget } from "../../base/budget.js";
import { GaveUpError, InputError } from "../../base/errors.js";
import { counted } from "../../base/words.js";
import { sizeName } from "../../board/square.js";
import { generatorWords, type Spoken, termWords, type Wording } from "../../words/language.js";
import { DIFFICULTIES, type GenerateOptions, type Puzzle } from "../types.js";
import { type Census, census, mayRunShort } from "./census.js";
import { type Candidate, candidateOf, draftAt, type PuzzleDraft } from "./draft.js";
import { keyOf, type Layout } from "./layout.js";
import { checkRequest, type Request } from "./request.js";
import { Site } from "./site.js";
import { notesOn, Variety } from "./variety.js";

/** The most puzzles in one run, each of which is remembered so that none is repeated. */
const MOST_PUZZLES = 10_000_000;
/** After this many repeats in a row, chance is not trusted to find what is left. */
const MOST_ATTEMPTS = 24;
/** The steps for which a census may go on without finding a new puzzle. */
const CENSUS_EFFORT = 20_000_000;

/** The stretch of the run that is being filled. */
interface Stretch {
  readonly site: Site;
  readonly variety: Variety;
  /** The keys of its puzzles so far. Those of other stretches have other pawns, or another level. */
  readonly seen: Set<string>;
  /** The source of its puzzles once drafts have failed. */
  census: Census | null;
}

/** Turns the drafts of a run, taken in order, into its puzzles: exactly those that `generate` gives. */
export class PuzzleMerger {
  private readonly options: GenerateOptions;
  private readonly requests: readonly Request[];
  private readonly budget: Budget;
  private stretch: Stretch | null = null;
  private made = 0;
  private repeats = 0;

  /** Throws for a request that is malformed, or that is soon seen to be impossible. */
  constructor(options: GenerateOptions) {
    this.options = options;
    this.requests = checkRequest(options);
    this.budget = new Budget(options);
    this.budget.check();
    for (const request of this.requests.filter(mayRunShort)) expectEnough(new Site(request, this.budget));
    const { count = 1 } = options;
    if (count > MOST_PUZZLES) {
      const message = `A run may have up to ${MOST_PUZZLES} puzzles, but \`count\` is ${count}.`;
      throw new InputError("too-large", message, { field: "count" });
    }
  }

  /** The next puzzle: that of `draft`, unless it repeats an earlier one. Without a draft, it makes its own. */
  add(draft?: PuzzleDraft): Puzzle {
    const { count = 1, onNote } = this.options;
    const stretch = this.currentStretch();
    this.budget.fraction = this.made / count;
    const chosen = (stretch.census ? null : freshestDraft(stretch, this.made, draft)) ?? fromCensus(stretch);
    if (stretch.variety.usesOf(chosen) > 0) this.repeats++;
    stretch.variety.add(chosen);
    stretch.seen.add(chosen.key);
    if (++this.made === count) for (const note of notesOn(this.options, this.requests, this.repeats)) onNote?.(note);
    return chosen.puzzle;
  }

  private currentStretch(): Stretch {
    const { made, stretch } = this;
    if (stretch && stretch.seen.size < stretch.site.request.count) return stretch;
    const request = this.requests.find(({ first }) => first === made);
    if (!request) {
      throw new InputError("invalid", `The run has its ${counted(made, "puzzle")} already.`, { field: "count" });
    }
    this.stretch = { site: new Site(request, this.budget), variety: new Variety(), seen: new Set(), census: null };
    return this.stretch;
  }
}

/** A draft that repeats no puzzle, and if possible no graph; failing that, the graph that has been used least. */
function freshestDraft({ site, seen, variety }: Stretch, index: number, given: PuzzleDraft | undefined): PuzzleDraft {
  let best: PuzzleDraft = null;
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    if (best && !variety.wantsBetterThan(best)) break;
    const { steps } = site.budget;
    const draft = attempt === 0 && given !== undefined ? given : draftAt(site, index, attempt);
    if (best) variety.charge(site.budget.steps - steps);
    if (draft === null) break;
    if (!seen.has(draft.key) && (!best || variety.usesOf(draft) < variety.usesOf(best))) best = draft;
  }
  return best;
}

function fromCensus(stretch: Stretch): Candidate {
  const { site, seen } = stretch;
  if (site.request.route) throw notFound(site.request, seen.size);
  stretch.census ??= census(site);
  const next = nextUnseen(site, stretch.census, seen, site.allow(CENSUS_EFFORT));
  if (next === "no-more") throw tooFew(site.request, seen.size);
  if (next === "spent") throw notFound(site.request, seen.size);
  return candidateOf(next.layout, site);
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

/** "3 hard puzzles of 9 pawns on the 8x8 board", with "no" for 0. */
function described(spoken: Spoken, request: Request, count: number): string {
  const { kind, pawns, size, bareRows, level, tough, route } = request;
  const terms = termWords(spoken);
  return generatorWords(spoken).puzzles({
    count,
    kind: level === null ? kind : "graded",
    level: level === null ? "" : terms.level({ level: DIFFICULTIES[level] }),
    isTough: tough,
    moves: route?.moves ?? 0,
    pawns: terms.pawns({ count: pawns }),
    isOffBackRanks: bareRows > 0,
    size: sizeName(size),
  });
}

function tooFew(request: Request, count: number): InputError {
  const message: Wording = (spoken) => {
    const { none, tooFew } = generatorWords(spoken);
    const puzzles = described(spoken, request, count);
    const options = termWords(spoken).or({
      first: request.level === null ? "`pawns`" : "`difficulty`, `pawns`",
      last: "`size`",
    });
    return count === 0 ? none({ puzzles, options }) : tooFew({ count, puzzles, needed: request.count, options });
  };
  return new InputError("impossible", message, { field: count === 0 ? "pawns" : "count" });
}

function notFound(request: Request, count: number): GaveUpError {
  return new GaveUpError("time", (spoken) => {
    const say = generatorWords(spoken);
    const advice = request.route ? say.tryObstacles() : say.tryFewer({ isGraded: request.level !== null });
    return `${say.notFound({ count, puzzles: described(spoken, request, count) })} ${advice}`;
  });
}
