// Ranks edges by how often and how lately they took part in a failure (VSIDS), so that branching stays where the trouble is.
import { ints } from "../base/ints.js";

const GROWTH = 1 / 0.92;
const TOO_LARGE = 1e100;

export class Activity {
  private readonly score: Float64Array;
  /** A binary max-heap from index 1. It holds every free edge that has a score, and some that are settled. */
  private readonly heap: number[] = [-1];
  /** By edge, its index in the heap, or 0. */
  private readonly place: Int32Array;
  private reward = 1;

  constructor(edges: number) {
    this.score = new Float64Array(edges);
    this.place = ints(edges);
  }

  bump(edge: number): void {
    this.score[edge] += this.reward;
    this.raise(edge, this.place[edge] || this.heap.push(edge) - 1);
  }

  /** Makes later bumps count for more than earlier ones. */
  age(): void {
    this.reward *= GROWTH;
    if (this.reward < TOO_LARGE) return;
    this.reward /= TOO_LARGE;
    for (let edge = 0; edge < this.score.length; edge++) this.score[edge] /= TOO_LARGE;
  }

  /** Call when an edge is free again. */
  restore(edge: number): void {
    if (this.place[edge] === 0 && this.score[edge] > 0) this.raise(edge, this.heap.push(edge) - 1);
  }

  /** Removes and returns the most active edge, or -1. */
  pop(): number {
    const { heap, place, score } = this;
    if (heap.length === 1) return -1;
    const top = heap[1];
    const last = heap[heap.length - 1];
    heap.pop();
    place[top] = 0;
    if (last === top) return top;
    let at = 1;
    for (let child = 2; child < heap.length; child = 2 * at) {
      if (child + 1 < heap.length && score[heap[child + 1]] > score[heap[child]]) child++;
      if (score[heap[child]] <= score[last]) break;
      heap[at] = heap[child];
      place[heap[at]] = at;
      at = child;
    }
    heap[at] = last;
    place[last] = at;
    return top;
  }

  private raise(edge: number, from: number): void {
    const { heap, place, score } = this;
    let at = from;
    for (; at > 1 && score[heap[at >> 1]] < score[edge]; at >>= 1) {
      heap[at] = heap[at >> 1];
      place[heap[at]] = at;
    }
    heap[at] = edge;
    place[edge] = at;
  }
}
