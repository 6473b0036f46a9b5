import { ints } from "../base/ints.js";

/**
 * An undirected graph on the vertices 0 to order - 1. Parallel edges are allowed, loops are not.
 * Edge e joins ends[2e] and ends[2e + 1]. Each edge is an arc at both of its ends: those of vertex v are the
 * indices from firstArc[v] up to firstArc[v + 1] of `neighbour` and `edgeOf`.
 */
export interface Graph {
  readonly order: number;
  readonly edges: number;
  readonly ends: Int32Array;
  readonly firstArc: Int32Array;
  readonly neighbour: Int32Array;
  readonly edgeOf: Int32Array;
}

/** `list` has the edges, two vertices each. An Int32Array is kept, not copied. */
export function graphFromEdges(order: number, list: ArrayLike<number>): Graph {
  const ends = list instanceof Int32Array ? list : Int32Array.from(list);
  const edges = ends.length >> 1;
  const firstArc = ints(order + 1);
  for (let edge = 0; edge < edges; edge++) {
    firstArc[ends[2 * edge]]++;
    firstArc[ends[2 * edge + 1]]++;
  }
  for (let vertex = 0; vertex < order; vertex++) firstArc[vertex + 1] += firstArc[vertex];
  const neighbour = ints(ends.length);
  const edgeOf = ints(ends.length);
  for (let edge = edges - 1; edge >= 0; edge--) {
    const a = ends[2 * edge];
    const b = ends[2 * edge + 1];
    const fromA = --firstArc[a];
    const fromB = --firstArc[b];
    neighbour[fromA] = b;
    neighbour[fromB] = a;
    edgeOf[fromA] = edgeOf[fromB] = edge;
  }
  return { order, edges, ends, firstArc, neighbour, edgeOf };
}

export function degree({ firstArc }: Graph, vertex: number): number {
  return firstArc[vertex + 1] - firstArc[vertex];
}

export function otherEnd({ ends }: Graph, edge: number, vertex: number): number {
  return ends[2 * edge] ^ ends[2 * edge + 1] ^ vertex;
}

/** An edge that joins the two vertices, or -1. It looks from the lower degree, since an apex has a huge one. */
export function edgeBetween(graph: Graph, a: number, b: number): number {
  const { firstArc, neighbour, edgeOf } = graph;
  const from = degree(graph, a) <= degree(graph, b) ? a : b;
  const to = a ^ b ^ from;
  for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) if (neighbour[arc] === to) return edgeOf[arc];
  return -1;
}

export function endsOf({ ends }: Graph, edge: number): number[] {
  return [ends[2 * edge], ends[2 * edge + 1]];
}

export function neighboursOf({ firstArc, neighbour }: Graph, vertex: number): Int32Array {
  return neighbour.subarray(firstArc[vertex], firstArc[vertex + 1]);
}

export function verticesWhere({ order }: Graph, isWanted: (vertex: number) => boolean): number[] {
  const vertices: number[] = [];
  for (let vertex = 0; vertex < order; vertex++) if (isWanted(vertex)) vertices.push(vertex);
  return vertices;
}
