// A hunch about a large grid, where guessing one square at a time goes wrong early and finds out late. Each run spreads
// itself over all its walks. A square grows dearer while the runs crowd it and cheaper while they leave it, and each run
// leans more and more to what it already favours, until they nearly fit together. Nothing here is a proof.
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
/** A node's leaning to its own share from the start, and what each round adds to it. */
const HABIT = 0.25;
const RESOLVE = 0.015;
/** The rounds after which it starts afresh. */
const LIFETIME = 500;
/** Nodes with less than this part of their layer's best share are set aside for so many rounds. */
const NEGLIGIBLE = 0.0003;
const ROUNDS_ASIDE = 16;
/** A hunch has at most so many squares wanted twice, and comes at most once in so many rounds. */
const MOST_CLASHES = 8;
const ROUNDS_A_HUNCH = 20;

/** By place, the vertex that is likeliest to have it; and the blank places, the most doubtful first. */
export interface Hunch {
  readonly likeliest: Int32Array;
  readonly doubtful: readonly number[];
}

export class Beliefs {
  /** By place, the vertex that is likeliest to have it. */
  readonly likeliest: Int32Array;
  private readonly trellis: Trellis;
  private readonly walks: Walks;
  private readonly random: Random;
  /** By node, how likely it is; a layer's shares add up to 1. */
  private readonly share: Float64Array;
  /** By place, the share of its likeliest vertex. */
  private readonly sureness: Float64Array;
  /** By vertex, the sum of its shares, and what draws the runs to it. */
  private readonly demand: Float64Array;
  private readonly appeal: Float64Array;
  private round = 0;
  private nextHunch = 0;

  constructor(trellis: Trellis, random: Random) {
    const places = trellis.firstLink.length;
    this.trellis = trellis;
    this.random = random;
    this.walks = new Walks(trellis);
    this.share = new Float64Array(trellis.vertexOf.length);
    this.likeliest = trellis.firstNode.subarray(0, places).map((node) => trellis.vertexOf[node]);
    this.sureness = new Float64Array(places).fill(1);
    this.demand = new Float64Array(places);
    this.appeal = new Float64Array(places);
  }

  /** One more round, which now and then gives a hunch. */
  ponder(budget: Budget): Hunch | null {
    if (this.round % LIFETIME === 0) this.startAfresh();
    this.reprice();
    for (const run of this.trellis.runs) budget.spend(this.revise(run));
    const hunch = ++this.round >= this.nextHunch ? this.hunch() : null;
    if (hunch) this.nextHunch = this.round + ROUNDS_A_HUNCH;
    return hunch;
  }

  private startAfresh(): void {
    const { firstNode, vertexOf } = this.trellis;
    this.demand.fill(0);
    for (let place = 0; place < this.appeal.length; place++) {
      this.appeal[place] = 1 + this.random.below(1000) / 10_000;
      for (let node = firstNode[place]; node < firstNode[place + 1]; node++) {
        this.share[node] = 1 / (firstNode[place + 1] - firstNode[place]);
        this.demand[vertexOf[node]] += this.share[node];
      }
    }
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
    const age = this.round % LIFETIME;
    const isFull = age % ROUNDS_ASIDE === 0;
    if (isFull) walks.use(run);
    for (let place = run.first; place <= run.last; place++) {
      for (let at = firstNode[place]; at < stop[place]; at++) {
        const node = items[at];
        const own = share[node];
        const others = Math.max(0, demand[vertexOf[node]] - own);
        const leaning = (1 + RESOLVE * age * own) / (1 - HABIT * own);
        walks.weight[node] = (appeal[vertexOf[node]] * leaning) / (1 + SHYNESS * others * (1 + PANIC * others));
      }
    }
    const steps = walks.add(run);
    for (let place = run.first; place <= run.last; place++) this.reshare(place, isFull ? NEGLIGIBLE : 0);
    if (isFull) walks.use(run, share);
    return steps;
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
    this.sureness[place] = share[best];
  }

  private hunch(): Hunch | null {
    const { likeliest, sureness } = this;
    const wanted = new Int32Array(likeliest.length);
    let clashes = 0;
    for (const { first, last } of this.trellis.runs) {
      for (let place = first; place <= last; place++) if (wanted[likeliest[place]]++ > 0) clashes++;
    }
    if (clashes > MOST_CLASHES) return null;
    const trust = (place: number): number => (wanted[likeliest[place]] > 1 ? 0 : sureness[place]);
    const blanks = this.trellis.runs.flatMap(({ first, last }) =>
      Array.from({ length: last - first + 1 }, (_, at) => first + at),
    );
    return { likeliest, doubtful: blanks.sort((a, b) => trust(a) - trust(b)) };
  }
}
