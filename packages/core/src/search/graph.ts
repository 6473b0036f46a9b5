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

/** `ends` lists the edges, two vertices each. */
export function graphFromEdges(order: number, ends: ArrayLike<number>): Graph {
  const firstArc = new Int32Array(order + 1);
  for (let at = 0; at < ends.length; at++) firstArc[ends[at]]++;
  for (let vertex = 0; vertex < order; vertex++) firstArc[vertex + 1] += firstArc[vertex];
  const neighbour = new Int32Array(ends.length);
  const edgeOf = new Int32Array(ends.length);
  for (let at = ends.length - 1; at >= 0; at--) {
    const arc = --firstArc[ends[at]];
    neighbour[arc] = ends[at ^ 1];
    edgeOf[arc] = at >> 1;
  }
  return { order, edges: ends.length / 2, ends: Int32Array.from(ends), firstArc, neighbour, edgeOf };
}
