import type { Run } from "./ring.js";
import type { Trellis } from "./trellis.js";

/** Keeps a sum, less one of its terms, from rounding to below zero. */
const SLACK = 1 + 1e-12;

/** By layer, the items that are in use: those of `items` from the layer's first up to `stop[layer]`. */
interface InUse {
  readonly items: Int32Array;
  readonly stop: Int32Array;
}

/**
 * Adds up the walks through a run that never take a move straight back, each weighing the product of its nodes'
 * weights: the forward-backward algorithm. Nodes that hardly matter can be set aside for a while.
 */
export class Walks {
  /** By node, to be set before `add`. */
  readonly weight: Float64Array;
  /** By node, after `add`, the weight of the walks through it, on a scale of its layer's own. */
  readonly through: Float64Array;
  readonly nodes: InUse;
  private readonly links: InUse;
  private readonly trellis: Trellis;
  /** By link, the walks that end with it, and those that start with it; by node, their sums. 0 for a link set aside. */
  private readonly before: Float64Array;
  private readonly after: Float64Array;
  private readonly into: Float64Array;
  private readonly outOf: Float64Array;

  constructor(trellis: Trellis) {
    const [nodes, links, layers] = [trellis.vertexOf.length, trellis.from.length, trellis.firstLink.length];
    this.trellis = trellis;
    this.nodes = { items: new Int32Array(nodes), stop: new Int32Array(layers) };
    this.links = { items: new Int32Array(links), stop: new Int32Array(layers) };
    this.weight = new Float64Array(nodes);
    this.through = new Float64Array(nodes);
    this.into = new Float64Array(nodes);
    this.outOf = new Float64Array(nodes);
    this.before = new Float64Array(links + 1);
    this.after = new Float64Array(links + 1);
  }

  /** Uses the run's nodes whose `share` is above zero, or with no shares all of them. */
  use({ first, last }: Run, share?: Float64Array): void {
    const { firstNode, firstLink, from, to } = this.trellis;
    const { nodes, links, before, after } = this;
    for (let place = first - 1; place <= last; place++) {
      let stop = firstNode[place];
      for (let node = stop; node < firstNode[place + 1]; node++)
        if (!share || share[node] > 0) nodes.items[stop++] = node;
      nodes.stop[place] = stop;
      stop = firstLink[place];
      for (let link = stop; link < firstLink[place + 1]; link++) {
        if (!share || (share[from[link]] > 0 && share[to[link]] > 0)) links.items[stop++] = link;
        else before[link] = after[link] = 0;
      }
      links.stop[place] = stop;
    }
  }

  /** Returns how many links it went over. */
  add({ first, last }: Run): number {
    const { firstNode, firstLink, from, to, undoneBefore, undoneAfter } = this.trellis;
    const { weight, through, before, after, into, outOf } = this;
    const { items, stop } = this.links;
    for (const sums of [through, into, outOf]) sums.fill(0, firstNode[first], firstNode[last + 1]);
    let work = 0;

    for (let at = firstLink[first - 1]; at < stop[first - 1]; at++) into[to[items[at]]] = before[items[at]] = 1;
    for (let place = first, scale = 1; place < last; place++) {
      let total = 0;
      for (let at = firstLink[place]; at < stop[place]; at++) {
        const link = items[at];
        const node = from[link];
        const walks = scale * weight[node] * (into[node] * SLACK - before[undoneBefore[link]]);
        before[link] = walks;
        into[to[link]] += walks;
        total += walks;
      }
      scale = 1 / total;
    }

    for (let at = firstLink[last]; at < stop[last]; at++) outOf[from[items[at]]] = after[items[at]] = 1;
    for (let place = last - 1, scale = 1; place >= first - 1; place--) {
      let total = 0;
      for (let at = firstLink[place]; at < stop[place]; at++) {
        const link = items[at];
        const node = to[link];
        const walks = scale * weight[node] * (outOf[node] * SLACK - after[undoneAfter[link]]);
        after[link] = walks;
        outOf[from[link]] += walks;
        through[node] += before[link] * walks;
        total += walks;
      }
      scale = 1 / total;
      work += stop[place] - firstLink[place];
    }
    return work;
  }
}
