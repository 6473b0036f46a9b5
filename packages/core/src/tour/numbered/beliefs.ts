// A hunch about a large grid, where guessing one square at a time goes wrong early and finds out late. Each run spreads
// itself over all its walks. A square grows dearer while the runs crowd it and cheaper while they leave it, and each run
// leans to what it already favours. They seldom come to rest, but keep returning to the few places that could be right.
// Nothing here is a proof.
import type { Budget } from "../../base/budget.js";
import type { Random } from "../../base/random.js";
import type { Run } from "./ring.js";
import type { Trellis } from "./trellis.js";
import { Walks } from "./walks.js";

// These were tuned together, on knight's grids from 18x18 to 30x30.
/** How fast a square's appeal follows the want of it, and how far it may go. */
const PRICING = 1.2;
const MOST_APPEAL = 1e20;
/** How strongly a node shuns a square that others want, and how much more so as they near certainty. */
const SHYNESS = 6;
const PANIC = 0.4;
/** The part of a share that is kept from one round to the next. */
const INERTIA = 0.6;
/** What each round adds to a node's leaning to its own share, and the most that this comes to. */
const RESOLVE = 0.05;
const MOST_RESOLVE = 5;
/** Nodes with less than this part of their layer's best share are set aside for so many rounds. */
const NEGLIGIBLE = 0.00003;
const ROUNDS_ASIDE = 16;
const STEPS_A_LAYER = 15;
/** The shares are noted once in so many rounds. The notes cover about the last quarter of the rounds, or 200 of them. */
const ROUNDS_A_NOTE = 4;
const NOTED_PART = 1 / 4;
const MOST_NOTED = 200;

export interface Hunch {
  /** By place, the vertex that is likeliest to have it. */
  readonly likeliest: Int32Array;
  /** By node, how likely it has been of late, where the likeliest of its layer has 1. */
  readonly odds: Float64Array;
}

export class Beliefs {
  round = 0;
  /** By place, the vertex that is likeliest to have it. */
  private readonly likeliest: Int32Array;
  private readonly trellis: Trellis;
  private readonly walks: Walks;
  /** By node, how likely it is; a layer's shares add up to 1. */
  private readonly share: Float64Array;
  private readonly usualShare: Float64Array;
  /** By vertex, the sum of its shares, and what draws the runs to it. */
  private readonly demand: Float64Array;
  private readonly appeal: Float64Array;

  constructor(trellis: Trellis, random: Random) {
    const { firstNode, vertexOf, firstLink } = trellis;
    const places = firstLink.length;
    this.trellis = trellis;
    this.walks = new Walks(trellis);
    this.share = new Float64Array(vertexOf.length);
    this.usualShare = new Float64Array(vertexOf.length);
    this.likeliest = firstNode.subarray(0, places).map((node) => vertexOf[node]);
    this.demand = new Float64Array(places);
    this.appeal = new Float64Array(places);
    for (let place = 0; place < places; place++) {
      this.appeal[place] = 1 + random.below(1000) / 10_000;
      for (let node = firstNode[place]; node < firstNode[place + 1]; node++) {
        this.share[node] = 1 / (firstNode[place + 1] - firstNode[place]);
        this.demand[vertexOf[node]] += this.share[node];
      }
    }
  }

  get hunch(): Hunch {
    const { firstNode } = this.trellis;
    const odds = this.usualShare.slice();
    for (let place = 0; place < this.likeliest.length; place++) {
      let most = 0;
      for (let node = firstNode[place]; node < firstNode[place + 1]; node++) most = Math.max(most, odds[node]);
      for (let node = firstNode[place]; node < firstNode[place + 1]; node++) odds[node] /= most;
    }
    return { likeliest: this.likeliest.slice(), odds };
  }

  /** One more round. */
  ponder(budget: Budget): void {
    this.reprice();
    for (const run of this.trellis.runs) budget.spend(this.revise(run));
    if (this.round++ % ROUNDS_A_NOTE !== 0) return;
    const { usualShare, share } = this;
    const weight = ROUNDS_A_NOTE / Math.min(MOST_NOTED, ROUNDS_A_NOTE + NOTED_PART * (this.round - 1));
    for (let node = 0; node < share.length; node++) usualShare[node] += weight * (share[node] - usualShare[node]);
  }

  private reprice(): void {
    const { appeal, demand } = this;
    for (let vertex = 0; vertex < appeal.length; vertex++) {
      const next = appeal[vertex] * Math.exp(PRICING * Math.max(-1, 1 - demand[vertex]));
      appeal[vertex] = Math.min(MOST_APPEAL, Math.max(1 / MOST_APPEAL, next));
    }
  }

  /** Spreads the run over its walks again. Returns the steps that it took. */
  private revise(run: Run): number {
    const { firstNode, vertexOf } = this.trellis;
    const { walks, share, demand, appeal } = this;
    const { items, stop } = walks.nodes;
    const resolve = Math.min(MOST_RESOLVE, RESOLVE * this.round);
    const isFull = this.round % ROUNDS_ASIDE === 0;
    if (isFull) walks.use(run);
    for (let place = run.first; place <= run.last; place++) {
      for (let at = firstNode[place]; at < stop[place]; at++) {
        const node = items[at];
        const own = share[node];
        const others = Math.max(0, demand[vertexOf[node]] - own);
        const leaning = 1 + resolve * own;
        walks.weight[node] = (appeal[vertexOf[node]] * leaning) / (1 + SHYNESS * others * (1 + PANIC * others));
      }
    }
    const steps = walks.add(run);
    for (let place = run.first; place <= run.last; place++) this.reshare(place, isFull ? NEGLIGIBLE : 0);
    if (isFull) walks.use(run, share);
    return steps + STEPS_A_LAYER * (run.last - run.first + 1);
  }

  /** Moves a layer's shares towards those of the walks, and clears those below `least` times the best. */
  private reshare(place: number, least: number): void {
    const { firstNode, vertexOf } = this.trellis;
    const { share, demand } = this;
    const { through, nodes } = this.walks;
    let total = 0;
    let best = nodes.items[firstNode[place]];
    for (let at = firstNode[place]; at < nodes.stop[place]; at++) {
      const node = nodes.items[at];
      total += through[node];
      if (through[node] > through[best]) best = node;
    }
    // What was set aside may leave no walk, until the next full round.
    if (!(total > 0 && total < Infinity)) return;
    const scale = (1 - INERTIA) / total;
    const floor = least * (INERTIA * share[best] + scale * through[best]);
    for (let at = firstNode[place]; at < nodes.stop[place]; at++) {
      const node = nodes.items[at];
      let next = INERTIA * share[node] + scale * through[node];
      if (next < floor) next = 0;
      demand[vertexOf[node]] += next - share[node];
      share[node] = next;
    }
    this.likeliest[place] = vertexOf[best];
  }
}
