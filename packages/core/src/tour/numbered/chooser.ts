import type { Budget } from "../../base/budget.js";
import { floats, ints } from "../../base/ints.js";
import type { Random } from "../../base/random.js";
import { edgeBetween } from "../../graph/graph.js";
import type { Candidates } from "./candidates.js";
import type { Filled } from "./ring.js";
import { MADE, SHUNNED, UNDECIDED } from "./sheet.js";

/** Each failure weighs this much more than the one before. */
const RECENCY = 1.05;
const TOO_HEAVY = 1e50;

/** Makes the search's choices: the moves that failures were traced to, and failing those, the next square of a run. */
export class Chooser {
  private readonly candidates: Candidates;
  private readonly budget: Budget;
  private readonly random: Random;
  private readonly guide: Filled | undefined;
  /** By edge, what last became of it, if anything, and how much it has had to do with recent failures. */
  private readonly habit: Int32Array;
  private readonly trouble: Float64Array;
  private readonly troubled: number[] = [];
  private weight = 1;

  /** A `guide` has no symmetry, and may be only nearly a tour. */
  constructor(candidates: Candidates, budget: Budget, random: Random, guide?: Filled) {
    this.candidates = candidates;
    this.budget = budget;
    this.random = random;
    this.guide = guide;
    this.habit = ints(candidates.folded.edges);
    this.trouble = floats(candidates.folded.edges);
    this.forget();
  }

  /** Some place is blank. */
  choose(): void {
    const { marks, firstMove } = this.candidates;
    const edge = this.mostTroubled();
    if (edge < 0) this.extendRun();
    else marks.choose(firstMove + edge, this.habit[edge] === SHUNNED ? MADE : SHUNNED);
  }

  /** Notes what has become of the moves since the first choice, to choose the same again. */
  remember(): void {
    const { marks, firstMove } = this.candidates;
    for (let at = marks.choices[0] ?? marks.length; at < marks.length; at++) {
      if (marks.changed[at] >= firstMove) this.habit[marks.changed[at] - firstMove] = UNDECIDED ^ marks.struck[at];
    }
  }

  /** Lets the next choices go another way, or the guide's. */
  forget(): void {
    const { habit, guide } = this;
    for (const edge of this.troubled.splice(0)) this.trouble[edge] = 0;
    habit.fill(guide ? SHUNNED : UNDECIDED);
    for (let place = 1; guide && place < guide.length; place++) {
      const edge = edgeBetween(this.candidates.folded, guide[place - 1], guide[place]);
      if (edge >= 0) habit[edge] = MADE;
    }
  }

  /** An apex's edges are never chosen: the main engine, which takes over the last run, could not be told of it. */
  blame(words: readonly number[]): void {
    const { trouble, candidates } = this;
    const { graph, firstApex = graph.order } = candidates.ring.folding.quotient;
    for (const word of words) {
      const edge = word - candidates.firstMove;
      if (edge < 0 || Math.max(graph.ends[2 * edge], graph.ends[2 * edge + 1]) >= firstApex) continue;
      if (trouble[edge] === 0) this.troubled.push(edge);
      trouble[edge] += this.weight;
    }
    this.weight *= RECENCY;
    if (this.weight < TOO_HEAVY) return;
    for (const edge of this.troubled) trouble[edge] = trouble[edge] / this.weight + 1 / TOO_HEAVY;
    this.weight = 1;
  }

  /** A move with few rivals counts for more, since much follows from it either way. -1 if none is undecided. */
  private mostTroubled(): number {
    const { bits, firstMove } = this.candidates;
    let best = -1;
    let most = 0;
    for (const edge of this.troubled) {
      if (this.trouble[edge] <= most || bits[firstMove + edge] !== UNDECIDED) continue;
      const rivals = Math.min(this.undecidedAt(2 * edge), this.undecidedAt(2 * edge + 1));
      const score = this.trouble[edge] / (rivals * Math.sqrt(rivals));
      if (score <= most) continue;
      best = edge;
      most = score;
    }
    this.budget.spend(this.troubled.length >> 3);
    return best;
  }

  private undecidedAt(end: number): number {
    const { folded, alive, made } = this.candidates;
    return alive[folded.ends[end]] - made[folded.ends[end]];
  }

  /** A short run with few ways on, by habit or else by Warnsdorff's rule: to the square that has the fewest. */
  private extendRun(): void {
    const { candidates } = this;
    const { marks, bits, moveOf, firstMove, ring } = candidates;
    const { neighbour } = ring.folding.cover;
    const { place, ways } = candidates.placing.bestEnd((blanks, ways) => ways * Math.sqrt(blanks));
    const costOf = (arc: number): number => {
      const edge = moveOf[arc] - firstMove;
      if (this.guide?.[place] === neighbour[arc]) return -1;
      if (bits[moveOf[arc]] === MADE || this.habit[edge] === MADE) return 0;
      return this.undecidedAt(2 * edge) + this.undecidedAt(2 * edge + 1);
    };
    this.budget.spend(ring.length >> 1);
    this.random.shuffle(ways);
    const arc = ways.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    if (bits[moveOf[arc]] === UNDECIDED) marks.choose(moveOf[arc], SHUNNED);
    else {
      // The move is made, so the square has just this place and the one on the other side.
      const wordOf = (at: number): number => candidates.wordOf(neighbour[arc], at);
      const other = ring.clues.findIndex((_, at) => at !== place && (bits[wordOf(at)] & (1 << at)) !== 0);
      marks.choose(wordOf(other), 1 << other);
    }
  }
}
