// How a graph holds together: its pieces, its two sides, and the vertices that it hangs by.
import { ints, lesser } from "../base/ints.js";
import type { Graph } from "./graph.js";

export interface Pieces {
  /** By vertex, the number of its piece, or -1 if it was removed. */
  readonly pieceOf: Int32Array;
  /** By vertex, 0 or 1. In a bipartite graph, neighbours differ. */
  readonly sideOf: Int32Array;
  readonly sizes: readonly number[];
}

/** The connected pieces that are left without the `removed` vertices. */
export function piecesOf({ order, firstArc, neighbour }: Graph, removed: readonly number[] = []): Pieces {
  const UNSEEN = -2;
  const pieceOf = ints(order).fill(UNSEEN);
  const sideOf = ints(order);
  const queue = ints(order);
  const sizes: number[] = [];
  for (const vertex of removed) pieceOf[vertex] = -1;
  for (let first = 0; first < order; first++) {
    if (pieceOf[first] !== UNSEEN) continue;
    let size = 0;
    queue[size++] = first;
    pieceOf[first] = sizes.length;
    for (let at = 0; at < size; at++) {
      const vertex = queue[at];
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        const other = neighbour[arc];
        if (pieceOf[other] !== UNSEEN) continue;
        pieceOf[other] = sizes.length;
        sideOf[other] = 1 - sideOf[vertex];
        queue[size++] = other;
      }
    }
    sizes.push(size);
  }
  return { pieceOf, sideOf, sizes };
}

export interface Sides {
  /** By vertex, 0 or 1: whether it is an odd number of edges from the first vertex of its piece. */
  readonly sideOf: Int32Array;
  /** Every edge joins the two sides: there is no odd cycle. */
  readonly isBipartite: boolean;
}

export function sidesOf(graph: Graph): Sides {
  const { sideOf } = piecesOf(graph);
  const { ends } = graph;
  let at = 0;
  while (at < ends.length && sideOf[ends[at]] !== sideOf[ends[at + 1]]) at += 2;
  return { sideOf, isBipartite: at === ends.length };
}

/**
 * By vertex, the number of pieces that are left without it and the `removed` vertices; 0 for those.
 * Hopcroft and Tarjan's depth-first search, with its stack in `parent`.
 */
export function piecesWithoutEach({ order, firstArc, neighbour }: Graph, removed: readonly number[] = []): Int32Array {
  const REMOVED = 2 ** 30;
  const rank = ints(order);
  const low = ints(order);
  const parent = ints(order);
  const nextArc = ints(order);
  const pieces = ints(order);
  for (const vertex of removed) rank[vertex] = REMOVED;
  let ranked = 0;
  let trees = 0;
  for (let root = 0; root < order; root++) {
    if (rank[root] !== 0) continue;
    trees++;
    parent[root] = -1;
    pieces[root] = -1;
    rank[root] = low[root] = ++ranked;
    nextArc[root] = firstArc[root];
    for (let vertex = root; vertex >= 0; ) {
      const stop = firstArc[vertex + 1];
      let arc = nextArc[vertex];
      let lowest = low[vertex];
      for (; arc < stop && rank[neighbour[arc]] !== 0; arc++) lowest = lesser(lowest, rank[neighbour[arc]]);
      low[vertex] = lowest;
      if (arc < stop) {
        const child = neighbour[arc];
        nextArc[vertex] = arc + 1;
        parent[child] = vertex;
        rank[child] = low[child] = ++ranked;
        nextArc[child] = firstArc[child];
        vertex = child;
        continue;
      }
      const above = parent[vertex];
      if (above >= 0 && lowest >= rank[above]) pieces[above]++;
      else if (above >= 0) low[above] = lesser(low[above], lowest);
      vertex = above;
    }
  }
  for (let vertex = 0; vertex < order; vertex++) if (rank[vertex] !== REMOVED) pieces[vertex] += trees;
  return pieces;
}
