import type { Budget } from "../../base/budget.js";
import type { Candidates } from "./candidates.js";
import { type Run, runsOf } from "./ring.js";

/** Past this, one pass over the links takes too long to be of use. */
const MOST_LINKS = 2_000_000;
const BYTES_A_LINK = 100;

/**
 * The pencil marks in layers, one a place. A node is a vertex that may have the place, and a link is a move from a node
 * to one of the next layer. So a way to fill a run is a walk through its layers.
 */
export interface Trellis {
  readonly runs: readonly Run[];
  /** By node. Those of place p are from `firstNode[p]` up to `firstNode[p + 1]`. */
  readonly vertexOf: Int32Array;
  readonly firstNode: Int32Array;
  /** By link, its nodes. Those that leave place p are from `firstLink[p]` up to `firstLink[p + 1]`. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly firstLink: Int32Array;
  /** By link, the same move made backwards just before it, and just after it; or else the number of links. */
  readonly undoneBefore: Int32Array;
  readonly undoneAfter: Int32Array;
}

/** Null if it would be too large. The candidates are settled. */
export function trellisOf(candidates: Candidates, budget: Budget): Trellis | null {
  const { filled } = candidates.placing;
  const graph = candidates.ring.folding.cover;
  const mostLinks = Math.min(MOST_LINKS, budget.memoryBytes / BYTES_A_LINK);
  const [vertexOf, firstNode, firstLink] = [[filled[0]], [0, 1], [0]];
  const from: number[] = [];
  const to: number[] = [];
  /** By vertex, its latest node. */
  const nodeOf = new Int32Array(graph.order).fill(-1);
  for (let place = 1; place < filled.length; place++) {
    for (let node = firstNode[place - 1]; node < firstNode[place]; node++) {
      for (const arc of candidates.waysOn(vertexOf[node], place)) {
        const vertex = graph.neighbour[arc];
        if (nodeOf[vertex] < firstNode[place]) nodeOf[vertex] = vertexOf.push(vertex) - 1;
        from.push(node);
        to.push(nodeOf[vertex]);
      }
    }
    firstNode.push(vertexOf.length);
    firstLink.push(from.length);
    budget.spend(from.length - firstLink[place - 1]);
    if (from.length > mostLinks) return null;
  }

  const undoneBefore = new Int32Array(from.length).fill(from.length);
  const undoneAfter = undoneBefore.slice();
  const firstOut = new Int32Array(vertexOf.length);
  for (let link = from.length - 1; link >= 0; link--) firstOut[from[link]] = link;
  for (let link = 0; link < from.length; link++) {
    for (let next = firstOut[to[link]]; from[next] === to[link]; next++) {
      if (vertexOf[to[next]] !== vertexOf[from[link]]) continue;
      undoneBefore[next] = link;
      undoneAfter[link] = next;
    }
  }
  return {
    runs: runsOf(filled),
    vertexOf: new Int32Array(vertexOf),
    firstNode: new Int32Array(firstNode),
    from: new Int32Array(from),
    to: new Int32Array(to),
    firstLink: new Int32Array(firstLink),
    undoneBefore,
    undoneAfter,
  };
}
