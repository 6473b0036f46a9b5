// How many moves can a path make at most? It never returns through a square that the rest hangs by, so it follows one chain
// of blocks (the parts that no single square splits), and within each block it alternates colours.
import { piecesOf } from "../../graph/connectivity.js";
import type { Graph } from "../../graph/graph.js";

/** By Hopcroft and Tarjan's search for blocks. `colours` is null if moves need not change them. */
export function blockBound({ order, firstArc, neighbour }: Graph, colours: Int32Array | null, start: number): number {
  const [rank, low, parent] = [new Int32Array(order), new Int32Array(order), new Int32Array(order)];
  const nextArc = firstArc.slice();
  // By vertex, the bound for a path that leaves it into the blocks below it.
  const onward = new Int32Array(order);
  // The vertices whose block is not yet complete.
  const open: number[] = [];

  const boundThrough = (entry: number, block: readonly number[]): number => {
    const after = (exits: readonly number[]): number => exits.reduce((most, exit) => Math.max(most, onward[exit]), 0);
    if (!colours) return block.length + after(block);
    const alike = block.filter((vertex) => colours[vertex] === colours[entry]);
    const unlike = block.filter((vertex) => colours[vertex] !== colours[entry]);
    return Math.max(
      2 * Math.min(unlike.length, alike.length) + after(alike),
      2 * Math.min(unlike.length, alike.length + 1) - 1 + after(unlike),
    );
  };

  parent[start] = -1;
  for (let vertex = start, ranked = 0; vertex >= 0; ) {
    if (rank[vertex] === 0) {
      rank[vertex] = low[vertex] = ++ranked;
      open.push(vertex);
    }
    if (nextArc[vertex] < firstArc[vertex + 1]) {
      const other = neighbour[nextArc[vertex]++];
      if (rank[other] > 0) low[vertex] = Math.min(low[vertex], rank[other]);
      else [parent[other], vertex] = [vertex, other];
      continue;
    }
    const above = parent[vertex];
    if (above >= 0 && low[vertex] >= rank[above]) {
      onward[above] = Math.max(onward[above], boundThrough(above, open.splice(open.lastIndexOf(vertex))));
    } else if (above >= 0) low[above] = Math.min(low[above], low[vertex]);
    vertex = above;
  }
  return onward[start];
}

/** From anywhere. A path keeps to one piece of the graph. */
export function pieceBound(graph: Graph, colours: Int32Array | null): number {
  const { pieceOf, sizes } = piecesOf(graph);
  const dark = new Int32Array(sizes.length);
  for (let vertex = 0; colours && vertex < graph.order; vertex++) dark[pieceOf[vertex]] += colours[vertex];
  const boundOf = (size: number, piece: number): number =>
    colours ? Math.min(size - 1, 2 * dark[piece], 2 * (size - dark[piece])) : size - 1;
  return sizes.reduce((most, size, piece) => Math.max(most, boundOf(size, piece)), 0);
}
