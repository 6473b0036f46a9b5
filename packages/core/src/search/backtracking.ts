// Depth-first choice over the propagation alone. With no matching to keep up it is the quickest way through cycles by the
// million, but it can wander where there are none: it is for small graphs, or for going on from a known cycle.
import type { Budget } from "../base/budget.js";
import type { CycleProblem } from "./cycle-problem.js";
import { dropping, FREE, type Literal, Propagation, TAKEN, taking } from "./propagation.js";

/** A choice looks no further than this many vertices on from the last, or a large board would take quadratic time. */
const MOST_COMPARED = 256;

export class Backtracking {
  readonly edges: Propagation;
  private readonly budget: Budget;
  private readonly marked: readonly number[] | undefined;
  private cursor = 0;

  /** Null if the problem fails before any choice is made. */
  static begin(problem: CycleProblem, budget: Budget): Backtracking | null {
    const edges = Propagation.begin(problem);
    return edges && new Backtracking(edges, budget, problem.odd);
  }

  /** Goes on from the edges as they are settled. */
  constructor(edges: Propagation, budget: Budget, odd?: Uint8Array) {
    this.edges = edges;
    this.budget = budget;
    this.marked = odd && [...odd.keys()].filter((edge) => odd[edge]);
  }

  /** Settles an edge and all that follows from it. After false, the caller must `undo`. */
  choose(literal: Literal): boolean {
    if (this.edges.state[literal >> 1] !== FREE) return this.edges.isTrue(literal);
    this.edges.choose(literal);
    return this.edges.propagate();
  }

  /** Goes back to a length of the trail. */
  undo(length: number): void {
    this.budget.spend(1 + ((this.edges.length - length) >> 1));
    this.edges.undo(length);
  }

  /** Yields the edges' `state` at each cycle that extends the present choices, `preferred` first if it is one. */
  *cycles(preferred?: Int32Array): Generator<Int32Array> {
    const { edges } = this;
    const base = edges.length;
    // The trail holds each chosen edge at its mark.
    const marks: number[] = [];
    for (let isAlive = true; ; ) {
      if (isAlive && edges.takenEdges < edges.graph.order) {
        marks.push(edges.length);
        isAlive = this.choose(taking(this.nextEdge(preferred)));
        continue;
      }
      if (isAlive && this.hasParity()) yield edges.state;
      const mark = marks.pop();
      if (mark === undefined) return this.undo(base);
      const edge = edges.trail[mark] >> 1;
      this.undo(mark);
      isAlive = this.choose(dropping(edge));
    }
  }

  /** How many cycles extend the present choices. */
  count(): number {
    let count = 0;
    for (const _ of this.cycles()) count++;
    return count;
  }

  private hasParity(): boolean {
    if (!this.marked) return true;
    let parity = 0;
    for (const edge of this.marked) parity ^= this.edges.state[edge] & TAKEN;
    return parity === 1;
  }

  /** A free edge at the end of a fragment that has the fewest ways on. */
  private nextEdge(preferred?: Int32Array): number {
    const { taken, alive, state, graph } = this.edges;
    const { order, firstArc, edgeOf } = graph;
    let best = -1;
    let least = 2 ** 30;
    let seen = 0;
    for (let vertex = this.cursor; seen < order && least > 2; seen++, vertex = vertex + 1 < order ? vertex + 1 : 0) {
      if (best >= 0 && seen > MOST_COMPARED) break;
      if (taken[vertex] === 2) continue;
      const ways = taken[vertex] === 1 ? alive[vertex] - 1 : alive[vertex] + 2;
      if (ways < least) {
        least = ways;
        best = vertex;
      }
    }
    this.budget.spend(1 + (seen >> 3));
    this.cursor = best;
    let choice = -1;
    for (let arc = firstArc[best]; arc < firstArc[best + 1]; arc++) {
      if (state[edgeOf[arc]] !== FREE) continue;
      choice = edgeOf[arc];
      if (!preferred || preferred[choice] === TAKEN) break;
    }
    return choice;
  }
}
