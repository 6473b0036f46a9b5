import type { Graph } from "../graph.js";
import { MAX_AHEAD, SLOTS } from "./steps.js";

/**
 * The logarithm of the factor by which a vertex on the frontier multiplies the number of states, by the least and the
 * most edges that it can have so far. Fitted to knight's graphs.
 */
const WEIGHTS = [
  [0, 0.8, 1.3],
  [0, 0.35, 0.85],
  [0, 0, 0],
];

/** A sweep without its states: the line between the swept vertices and the rest, and a forecast of what it costs. */
export class Cut {
  readonly order: Int32Array;
  length = 0;
  /** The vertices that are not swept but have a neighbour that is, oldest first. */
  readonly frontier: number[] = [];
  /** The forecast of states for all the steps so far: Infinity once one of them is too wide to take. */
  cost = 0;
  readonly swept: Uint8Array;
  private readonly graph: Graph;
  /** By vertex: its edges to swept vertices, and how many of those every cycle takes. */
  private readonly behind: Int32Array;
  private readonly forced: Int32Array;
  /** The sum of the weights on the frontier. */
  private weight = 0;
  /** Vertices whose sweeping leaves nothing to choose, so that it cannot add states. */
  private readonly free: number[] = [];

  constructor(graph: Graph) {
    this.graph = graph;
    this.order = new Int32Array(graph.order);
    this.swept = new Uint8Array(graph.order);
    this.behind = new Int32Array(graph.order);
    this.forced = new Int32Array(graph.order);
  }

  /** The forecast of states after the last step. */
  get states(): number {
    return Math.exp(this.weight);
  }

  /** Sweeps a vertex, then every vertex that becomes free. */
  sweepAndFollow(vertex: number): void {
    for (let next: number | undefined = vertex; next !== undefined && this.cost < Infinity; next = this.free.pop()) {
      if (!this.swept[next]) this.sweep(next);
    }
  }

  sweep(vertex: number): void {
    const { firstArc, neighbour } = this.graph;
    const { behind, forced, frontier, swept } = this;
    if (behind[vertex] > 0) frontier.splice(frontier.indexOf(vertex), 1);
    this.weight -= this.weightOf(vertex, 0, 0);
    swept[vertex] = 1;
    this.order[this.length++] = vertex;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      const other = neighbour[arc];
      if (swept[other]) continue;
      this.weight -= this.weightOf(other, 0, 0);
      if (behind[other]++ === 0) this.enter(other);
      if (this.degree(vertex) === 2) forced[other]++;
      this.weight += this.weightOf(other, 0, 0);
      if (this.ahead(other) <= 1) this.free.push(other);
    }
    this.cost += frontier.length < SLOTS && this.ahead(vertex) <= MAX_AHEAD ? this.states : Infinity;
  }

  /** By how much sweeping a vertex would change the logarithm of the forecast. */
  growth(vertex: number): number {
    if (this.ahead(vertex) > MAX_AHEAD) return Infinity;
    const { firstArc, neighbour } = this.graph;
    const forced = this.degree(vertex) === 2 ? 1 : 0;
    let growth = -this.weightOf(vertex, 0, 0);
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      const other = neighbour[arc];
      if (!this.swept[other]) growth += this.weightOf(other, 1, forced) - this.weightOf(other, 0, 0);
    }
    return growth;
  }

  private enter(vertex: number): void {
    const { firstArc, neighbour } = this.graph;
    this.frontier.push(vertex);
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      if (this.degree(neighbour[arc]) === 2) this.free.push(neighbour[arc]);
    }
  }

  private degree(vertex: number): number {
    return this.graph.firstArc[vertex + 1] - this.graph.firstArc[vertex];
  }

  private ahead(vertex: number): number {
    return this.degree(vertex) - this.behind[vertex];
  }

  private weightOf(vertex: number, moreBehind: number, moreForced: number): number {
    const most = Math.min(2, this.behind[vertex] + moreBehind);
    const least = Math.max(this.forced[vertex] + moreForced, 2 - this.ahead(vertex) + moreBehind);
    return WEIGHTS[Math.min(2, least)][most];
  }
}
