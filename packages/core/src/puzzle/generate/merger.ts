import { Budget } from "../../base/budget.js";
import { InputError } from "../../base/errors.js";
import { counted } from "../../base/words.js";
import { generatorWords, type Wording } from "../../words/language.js";
import type { GenerateOptions, Puzzle } from "../types.js";
import { attemptAt, type Maker, type Plan, type PuzzleDraft, type Workshop } from "./maker.js";
import { Variety } from "./variety.js";

/** The most puzzles in one run, each of which is remembered so that none is repeated. */
const MOST_PUZZLES = 10_000_000;
/** After this many repeats in a row, chance is not trusted to find what is left. */
const MOST_ATTEMPTS = 24;

/** The batch that is being filled. */
interface OpenBatch {
  readonly count: number;
  readonly workshop: Workshop;
  readonly variety: Variety;
  /** The keys of its puzzles so far. */
  readonly seen: Set<string>;
  hasDraftsLeft: boolean;
}

/** Turns the drafts of a run, taken in order, into its puzzles: exactly those that `generate` gives. */
export class PuzzleMerger {
  private readonly options: GenerateOptions;
  private readonly plan: Plan;
  private readonly budget: Budget;
  private batch: OpenBatch | null = null;
  private made = 0;
  private repeats = 0;

  /** Throws for a request that is malformed, or that is soon seen to be impossible. */
  constructor(options: GenerateOptions, maker: Maker) {
    this.options = options;
    this.plan = maker(options);
    this.budget = new Budget(options);
    this.budget.check();
    for (const batch of this.plan.batches) batch.expectEnough?.(this.budget);
    const { count = 1 } = options;
    if (count > MOST_PUZZLES) {
      const message: Wording = (spoken) => generatorWords(spoken).longRun({ most: MOST_PUZZLES, count });
      throw new InputError("too-large", message, { field: "count" });
    }
  }

  /** The next puzzle: that of `draft`, unless it repeats an earlier one. Without a draft, it makes its own. */
  add(draft?: PuzzleDraft): Puzzle {
    const { count = 1, onNote } = this.options;
    const batch = this.currentBatch();
    this.budget.fraction = this.made / count;
    const fresh = batch.hasDraftsLeft ? this.freshestDraft(batch, draft) : null;
    batch.hasDraftsLeft = fresh !== null;
    const chosen = fresh ?? batch.workshop.lastResort(batch.seen);
    if (batch.variety.usesOf(chosen) > 0) this.repeats++;
    batch.variety.add(chosen);
    batch.seen.add(chosen.key);
    if (++this.made === count) for (const note of this.plan.notes?.(this.repeats) ?? []) onNote?.(note);
    return chosen.puzzle;
  }

  private currentBatch(): OpenBatch {
    const { made, batch } = this;
    if (batch && batch.seen.size < batch.count) return batch;
    const next = this.plan.batches.find(({ first }) => first === made);
    if (!next) {
      throw new InputError("invalid", `The run has its ${counted(made, "puzzle")} already.`, { field: "count" });
    }
    const workshop = next.open(this.budget);
    this.batch = { count: next.count, workshop, variety: new Variety(), seen: new Set(), hasDraftsLeft: true };
    return this.batch;
  }

  /** A draft that repeats no puzzle, and if possible no graph; failing that, the graph that has been used least. */
  private freshestDraft({ workshop, seen, variety }: OpenBatch, given: PuzzleDraft | undefined): PuzzleDraft {
    const { options, budget, made } = this;
    let best: PuzzleDraft = null;
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      if (best && !variety.wantsBetterThan(best)) break;
      const { steps } = budget;
      const draft = attempt === 0 && given !== undefined ? given : workshop.draft(attemptAt(options, made, attempt));
      if (best) variety.charge(budget.steps - steps);
      if (draft === null) break;
      if (!seen.has(draft.key) && (!best || variety.usesOf(draft) < variety.usesOf(best))) best = draft;
    }
    return best;
  }
}
