import type { Budget } from "../../base/budget.js";
import { Layer } from "./layer.js";
import { Links, lacking, MOVE, NEXT, NO_LINK, SOURCE } from "./links.js";
import { Memory } from "./memory.js";
import { Pages } from "./pages.js";
import { FIRST_PAIRING, Pairings } from "./pairings.js";
import type { Move, Step } from "./steps.js";
import { Tally, waysOf } from "./tally.js";

export interface State {
  readonly pattern: number;
  readonly pairing: number;
}

/** About this many states are added up in the time of one of the budget's steps. */
const STATES_PER_STEP = 8;

/** Carries layers of states across steps. A sweep that keeps every layer can be retraced; one that does not is leaner. */
export class Sweeper {
  /** The states written so far, in all layers. */
  states = 0;
  private readonly budget: Budget;
  private readonly keepsLayers: boolean;
  private readonly memory: Memory;
  private readonly pages: Pages;
  private readonly pairings: Pairings;
  private readonly links: Links;
  private readonly tally: Tally;
  private spare: Layer | null = null;

  constructor(budget: Budget, keepsLayers: boolean) {
    this.budget = budget;
    this.keepsLayers = keepsLayers;
    this.memory = new Memory(budget.memoryBytes);
    this.pages = new Pages(this.memory);
    this.pairings = new Pairings(this.memory);
    this.links = new Links(this.memory);
    this.tally = new Tally(this.pairings, this.memory);
  }

  /** The layer before any step: nothing is touched, and there is one way to do that. */
  begin(): Layer {
    const layer = new Layer(this.memory);
    const page = this.pages.append(1, 1);
    page.pairings[0] = FIRST_PAIRING;
    page.ways[0] = 1;
    layer.place(layer.patterns.add(0, 0), this.pages.last, 0, 1);
    return layer;
  }

  advance(from: Layer, step: Step): Layer {
    const { budget, pages, tally } = this;
    const to = this.spare ?? new Layer(this.memory);
    this.links.connect(from, step, to, budget);
    const { first, links } = this.links;
    const { pairs } = from.patterns;
    for (let pattern = 0; pattern < to.patterns.size; pattern++) {
      let source = 0;
      for (let link = first[pattern]; link !== NO_LINK; link = links[link + NEXT]) {
        source = links[link + SOURCE];
        const ends = pairs[2 * source];
        const move = step.moves[lacking(step.bit, ends, pairs[2 * source + 1])][links[link + MOVE]];
        const start = from.start(source);
        const stop = from.stop(source);
        tally.add(pages.at(from.page(source)), start, stop, ends, move);
        budget.spend(1 + Math.floor(((stop - start) * tally.limbs) / STATES_PER_STEP));
      }
      // Only a count needs its sums to be exact, and only a count can let go of what it has read.
      if (!this.keepsLayers) {
        tally.carry();
        pages.releaseBefore(from.page(source));
      }
      const { size } = tally;
      const page = pages.append(size, tally.limbs);
      tally.drain(page, pages.filled - size);
      to.place(pattern, pages.last, pages.filled - size, pages.filled);
      this.states += size;
    }
    if (!this.keepsLayers) this.spare = from;
    return to;
  }

  /** The number of ways to reach a pattern that has no loose ends, and so at most one state. */
  ways(layer: Layer, pattern: number): bigint {
    return layer.isEmpty(pattern) ? 0n : waysOf(this.pages.at(layer.page(pattern)), layer.start(pattern));
  }

  /** A state of `from`, and the move that takes it to a given state of the next layer. */
  retrace(from: Layer, step: Step, to: Layer, reached: State): State & { readonly move: Move } {
    this.links.connect(from, step, to, this.budget);
    const { first, links } = this.links;
    const { pairs } = from.patterns;
    for (let link = first[reached.pattern]; link !== NO_LINK; link = links[link + NEXT]) {
      const pattern = links[link + SOURCE];
      const ends = pairs[2 * pattern];
      const move = step.moves[lacking(step.bit, ends, pairs[2 * pattern + 1])][links[link + MOVE]];
      const { pairings } = this.pages.at(from.page(pattern));
      for (const pairing of pairings.subarray(from.start(pattern), from.stop(pattern))) {
        if (this.pairings.after(pairing, ends, move) === reached.pairing) return { pattern, pairing, move };
      }
    }
    throw new Error("A state of the sweep has no source.");
  }
}
