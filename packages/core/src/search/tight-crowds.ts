// A free edge can change places with others in the matching only on an alternating cycle. Direct the unmatched edges
// away from one side and the matched ones back: an edge between two strong components is on no such cycle, and so is
// the same in every matching (Dulmage and Mendelsohn).
import { ints } from "../base/ints.js";
import type { Matching } from "./matching.js";
import { type Crowd, reliefOf } from "./premises.js";
import { dropping, FREE, type Literal, taking } from "./propagation.js";

export class TightCrowds {
  /** The strong components that have free edges. Arcs lead only to earlier ones. */
  readonly components: number[][] = [];
  private readonly matching: Matching;
  private readonly sideOf: Int32Array;
  private readonly needySide: number;
  private readonly componentOf: Int32Array;

  /** The matching must be complete. */
  constructor(matching: Matching, sideOf: Int32Array, needySide: number) {
    this.matching = matching;
    this.sideOf = sideOf;
    this.needySide = needySide;
    this.componentOf = ints(matching.graph.order).fill(-1);
    this.findComponents();
  }

  /** What holds of the free edges that enter a component. Null if one leaves it, since then it is not yet tight. */
  entries(component: number): Literal[] | null {
    const { graph, edges } = this.matching;
    const { firstArc, neighbour, edgeOf } = graph;
    const entries: Literal[] = [];
    for (const vertex of this.components[component]) {
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        const edge = edgeOf[arc];
        if (edges.state[edge] !== FREE || this.componentOf[neighbour[arc]] === component) continue;
        if (this.leaves(vertex, edge)) return null;
        entries.push(this.matching.has(edge) ? taking(edge) : dropping(edge));
      }
    }
    return entries;
  }

  crowd(component: number): Crowd {
    const members = this.components[component];
    return {
      needy: members.filter((vertex) => this.sideOf[vertex] === this.needySide),
      suppliers: members.filter((vertex) => this.sideOf[vertex] !== this.needySide),
    };
  }

  /** Settles the edges that enter a tight component. In order, that makes each next component tight. */
  settle(component: number): void {
    const entries = this.entries(component);
    if (!entries?.length) return;
    const { edges } = this.matching;
    const relief = reliefOf(edges, this.crowd(component), (vertex) => this.componentOf[vertex] === component);
    for (const literal of entries) edges.imply(literal, relief);
  }

  private leaves(vertex: number, edge: number): boolean {
    const { slots } = this.matching;
    return (slots[2 * vertex] === edge || slots[2 * vertex + 1] === edge) !== (this.sideOf[vertex] === this.needySide);
  }

  /** Tarjan's algorithm, with its stack in `parent`. */
  private findComponents(): void {
    const { order, firstArc, neighbour, edgeOf } = this.matching.graph;
    const { state, taken } = this.matching.edges;
    const { componentOf, components } = this;
    const rank = ints(order);
    const low = ints(order);
    const parent = ints(order);
    const nextArc = ints(order);
    const open: number[] = [];
    let ranked = 0;
    for (let root = 0; root < order; root++) {
      if (rank[root] !== 0 || taken[root] === 2) continue;
      parent[root] = -1;
      for (let vertex = root; vertex >= 0; ) {
        if (rank[vertex] === 0) {
          rank[vertex] = low[vertex] = ++ranked;
          nextArc[vertex] = firstArc[vertex];
          open.push(vertex);
        }
        if (nextArc[vertex] < firstArc[vertex + 1]) {
          const arc = nextArc[vertex]++;
          const other = neighbour[arc];
          if (state[edgeOf[arc]] !== FREE || componentOf[other] >= 0 || !this.leaves(vertex, edgeOf[arc])) continue;
          if (rank[other] === 0) {
            parent[other] = vertex;
            vertex = other;
          } else if (rank[other] < low[vertex]) low[vertex] = rank[other];
          continue;
        }
        if (low[vertex] === rank[vertex]) {
          const members = open.splice(open.lastIndexOf(vertex));
          for (const member of members) componentOf[member] = components.length;
          components.push(members);
        } else if (low[vertex] < low[parent[vertex]]) low[parent[vertex]] = low[vertex];
        vertex = parent[vertex];
      }
    }
  }
}
