// A long path, quickly, on a board of any size. The piece goes where it has the fewest ways on (Warnsdorff's rule). When it
// is stuck it reverses the end of its path (Pósa's rotation), or gives squares back.
import type { Budget } from "../../base/budget.js";
import { Random } from "../../base/random.js";
import { degree, type Graph, neighboursOf } from "../../graph/graph.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { blockBound, pieceBound } from "./block-bound.js";
import type { Scoreboard } from "./scoreboard.js";

const MOST_STEPS = 40_000_000;

/** For an open path that may cross itself, with no required move and at most one end given. It bounds the length too. */
export function walkLong(moves: MoveGraph, score: Scoreboard, budget: Budget): void {
  const { graph, start, end, order } = moves;
  const fixed = Math.max(start, end);
  score.raiseFloor(-(fixed >= 0 ? blockBound(graph, moves.colours, fixed) : pieceBound(graph, moves.colours)));
  const random = new Random(0);
  const walk = new Walk(graph);
  const { path } = walk;
  walk.push(fixed >= 0 ? fixed : busiest(graph));
  for (const until = budget.steps + Math.min(MOST_STEPS, 20 * order ** 2); budget.steps < until; ) {
    for (let next = walk.next(random); next >= 0; next = walk.next(random)) walk.push(next);
    if (path.length === 1) return;
    if (1 - path.length < score.cost) {
      const best = Int32Array.from(path);
      score.offer(1 - best.length, () => moves.cellsAt(end >= 0 ? best.toReversed() : best));
    }
    if (score.isProved) return;
    // Mostly nothing is given back; now and then much is, to get out of a pocket.
    let surplus = random.below(64) === 0 ? random.below(2 << random.below(6)) : 0;
    if (fixed < 0 && surplus > 0) walk.reverseFrom(0);
    while (path.length > 1 && (surplus-- > 0 || walk.pivots().length === 0)) {
      walk.pop();
      budget.spend(20);
    }
    const pivots = walk.pivots();
    const first = pivots.length > 0 ? pivots[random.below(pivots.length)] + 1 : path.length;
    walk.reverseFrom(first);
    budget.spend(40 + ((path.length - first) >> 4));
  }
}

export function busiest(graph: Graph): number {
  let best = 0;
  for (let vertex = 1; vertex < graph.order; vertex++) if (degree(graph, vertex) > degree(graph, best)) best = vertex;
  return best;
}

class Walk {
  readonly path: number[] = [];
  private readonly graph: Graph;
  /** By vertex: its place on the path or -1, and how many of its neighbours are off the path. */
  private readonly placeOf: Int32Array;
  private readonly waysOn: Int32Array;

  constructor(graph: Graph) {
    this.graph = graph;
    this.placeOf = new Int32Array(graph.order).fill(-1);
    this.waysOn = this.placeOf.map((_, vertex) => degree(graph, vertex));
  }

  push(vertex: number): void {
    this.placeOf[vertex] = this.path.push(vertex) - 1;
    for (const other of this.around()) this.waysOn[other]--;
  }

  pop(): void {
    for (const other of this.around()) this.waysOn[other]++;
    this.placeOf[this.path.pop() ?? 0] = -1;
  }

  /** The move with the fewest ways on, but one with none only as a last resort; or -1. */
  next(random: Random): number {
    let [chosen, least] = [-1, Infinity];
    for (const other of this.around()) {
      const cost = this.placeOf[other] < 0 ? 8 * (this.waysOn[other] || this.graph.order) + random.below(10) : Infinity;
      if (cost < least) [chosen, least] = [other, cost];
    }
    return chosen;
  }

  /** The places that are a move from the end, but for the one just before it. */
  pivots(): number[] {
    const places: number[] = [];
    for (const other of this.around()) {
      if (this.placeOf[other] >= 0 && this.placeOf[other] < this.path.length - 2) places.push(this.placeOf[other]);
    }
    return places;
  }

  reverseFrom(first: number): void {
    const { path, placeOf } = this;
    for (let low = first, high = path.length - 1; low < high; low++, high--) {
      const vertex = path[low];
      path[low] = path[high];
      path[high] = vertex;
      placeOf[path[low]] = low;
      placeOf[vertex] = high;
    }
  }

  private around(): Int32Array {
    return neighboursOf(this.graph, this.path[this.path.length - 1]);
  }
}
