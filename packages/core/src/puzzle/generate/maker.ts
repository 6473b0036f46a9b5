// What a kind of puzzle supplies to a run. A maker is handed in, so that a bundle takes only the kinds that it makes.
import type { Budget } from "../../base/budget.js";
import { InputError } from "../../base/errors.js";
import { expectInteger, expectOneOf, unexpected } from "../../base/expect.js";
import { expectLanguage } from "../../base/languages.js";
import { Random } from "../../base/random.js";
import { asksFor } from "../../rules/refuse.js";
import { generatorWords } from "../../words/language.js";
import type { KindName } from "../kind.js";
import { type GenerateOptions, PUZZLE_KINDS, type Puzzle } from "../types.js";

export interface Candidate {
  readonly puzzle: Puzzle;
  /** Shared by the puzzles that are turns or reflections of each other. */
  readonly key: string;
  /** Shared by the puzzles that have the same move graph. Without it, the puzzle counts as unlike any other. */
  readonly graph?: number;
}

/** A candidate for one place in a run, or null if none was found. Plain data, to be handed to a `PuzzleMerger`. */
export type PuzzleDraft = Candidate | null;

/** What one try at a puzzle may draw on. A try that is not `choosy` takes a dull puzzle, to reach more of them. */
export interface Attempt {
  readonly random: Random;
  readonly choosy: boolean;
}

export interface Workshop {
  draft(attempt: Attempt): PuzzleDraft;
  /** Once drafts fail: a puzzle whose key has not been seen. Throws if there is none, or none is found. */
  lastResort(seen: ReadonlySet<string>): Candidate;
}

/** The places of a run whose puzzles are all asked for alike. No puzzle can be in two of them. */
export interface Batch {
  readonly first: number;
  readonly count: number;
  open(budget: Budget): Workshop;
  /** Throws if it is soon seen that there are too few such puzzles. */
  expectEnough?(budget: Budget): void;
}

export interface Plan {
  readonly batches: readonly Batch[];
  /** What the finished run should own up to, if so many of its puzzles repeated a move graph. */
  notes?(repeats: number): string[];
}

/** Throws for a request that is malformed. */
export type Maker = (options: GenerateOptions) => Plan;

type Particulars = readonly [
  readonly (keyof GenerateOptions)[],
  readonly KindName[],
  "forRoutes" | "forGrids" | "notForGrids",
];

/** The options that not every kind takes, the kinds that do, and what the others say. */
const PARTICULARS: readonly Particulars[] = [
  [["blocked", "guards", "safe", "moves"], ["route"], "forRoutes"],
  [["leaper", "closed", "shape"], ["grid"], "forGrids"],
  [["pawns", "tough", "avoidBackRanks"], ["capture", "route"], "notForGrids"],
];

/** Checks what all kinds share. */
export function kindAskedFor(options: GenerateOptions): KindName {
  if (typeof options !== "object" || options === null) throw unexpected("options", "an object with `pawns`", options);
  const { kind = "unique", count = 1, seed = 0, onNote } = options;
  const asked = expectOneOf("kind", kind, PUZZLE_KINDS);
  const name = asked === "route" || asked === "grid" ? asked : "capture";
  const isGiven = (field: keyof GenerateOptions): boolean =>
    field === "leaper" ? asksFor(options, field) : options[field] !== undefined && options[field] !== false;
  for (const [fields, kinds, complaint] of PARTICULARS) {
    const field = kinds.includes(name) ? undefined : fields.find(isGiven);
    if (!field) continue;
    throw new InputError("conflict", (spoken) => generatorWords(spoken)[complaint]({ option: field }), { field });
  }
  if (onNote !== undefined && typeof onNote !== "function") throw unexpected("onNote", "a function", onNote);
  expectLanguage(options.lang);
  expectInteger("count", count, 1);
  new Random(seed); // Refuses a bad seed now, not at the first puzzle.
  return name;
}

const CHOOSY_ATTEMPTS = 3;

/** Each place and each try has a random stream of its own. */
export function attemptAt({ seed = 0 }: GenerateOptions, index: number, attempt: number): Attempt {
  return { random: new Random(attempt === 0 ? seed : `${seed}/${attempt}`, index), choosy: attempt < CHOOSY_ATTEMPTS };
}
