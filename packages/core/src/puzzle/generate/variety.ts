// A puzzle moved about the board, or with its moves bent another way, is solved just as before. So a run prefers
// puzzles whose move graphs differ, for as long as looking for them is cheap.
import { generatorWords, termWords } from "../../words/language.js";
import { DIFFICULTIES, type GenerateOptions } from "../types.js";
import type { Candidate } from "./maker.js";
import type { Request } from "./request.js";
import { FEWEST_PAWNS } from "./schedule.js";

/** The steps that a stretch may spend on extra drafts: about a second's worth, enough for a booklet. */
const ALLOWANCE = 20_000_000;
/** A cheap draft is charged this much, or a pack that has used every small graph would try thousands more. */
const LEAST_CHARGE = 50_000;
/** Later puzzles of a stretch are taken as they come: the merger drafts on one thread, and would hold up a large pack. */
const MOST_VARIED = 100;

/** How often each move graph has been used in one stretch. */
export class Variety {
  private readonly uses = new Map<number | undefined, number>();
  private allowance = ALLOWANCE;
  private puzzles = 0;

  usesOf({ graph }: Candidate): number {
    return this.uses.get(graph) ?? 0;
  }

  /** Whether the candidate is a repeat, and another draft can be afforded. */
  wantsBetterThan(candidate: Candidate): boolean {
    return this.usesOf(candidate) > 0 && this.allowance > 0 && this.puzzles < MOST_VARIED;
  }

  charge(steps: number): void {
    this.allowance -= Math.max(steps, LEAST_CHARGE);
  }

  add(candidate: Candidate): void {
    if (candidate.graph !== undefined) this.uses.set(candidate.graph, this.usesOf(candidate) + 1);
    this.puzzles++;
  }
}

/** What a finished run should own up to. */
export function notesOn(
  { count = 1, difficulty, lang }: GenerateOptions,
  requests: readonly Request[],
  repeats: number,
): string[] {
  const notes: string[] = [];
  const say = generatorWords({ lang });
  const [{ level }] = requests;
  if (difficulty === "rising" && level !== null && requests.every((request) => request.level === level)) {
    const needed = FEWEST_PAWNS[level + 1];
    const lacksPawns = requests.every(({ pawns }) => pawns < needed);
    const [own, next] = [level, level + 1].map((at) => termWords({ lang }).level({ level: DIFFICULTIES[at] }));
    notes.push(say.cannotRise({ level: own, lacksPawns, next, needed, count }));
  }
  // A repeat or two does no harm, and no number of pawns keeps them out of a pack.
  if (2 * repeats >= count && count <= MOST_VARIED) notes.push(say.disguised({ count, graphs: count - repeats }));
  return notes;
}
