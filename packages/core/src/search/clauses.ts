// Learnt clauses, each watched through its first two literals: it is looked at only when one of those turns false.
// They all follow from the problem, so forgetting one, or missing one's consequence, costs time but never an answer.
import { type Clause, FREE, type Literal, type Propagation } from "./propagation.js";

const FIRST_CAPACITY = 2000;
const MOST_CAPACITY = 50_000;

export class Clauses {
  private readonly edges: Propagation;
  private readonly watchers: (Clause[] | undefined)[];
  /** `spread` is how many decision levels a clause spanned: the fewer, the more use it tends to be. */
  private kept: { readonly clause: Clause; readonly spread: number }[] = [];
  private capacity = FIRST_CAPACITY;
  /** How much of the trail the watches have seen. */
  private seen: number;

  constructor(edges: Propagation) {
    this.edges = edges;
    this.watchers = new Array(2 * edges.graph.edges);
    this.seen = edges.length;
  }

  /** Keeps a clause, and asserts its first literal if all the others are false. */
  add(clause: Clause, spread: number): void {
    this.bringForward(clause, 0);
    if (clause.length > 1) {
      this.bringForward(clause, 1);
      if (this.kept.length >= this.capacity) this.forgetHalf();
      this.kept.push({ clause, spread });
      this.watch(clause[0], clause);
      this.watch(clause[1], clause);
    }
    if (clause.length === 1 || this.edges.isTrue(clause[1] ^ 1)) this.edges.imply(clause[0], clause);
  }

  /** Asserts what the clauses imply, until that gives the degree rules something to do. False if there was nothing. */
  propagate(): boolean {
    const { edges } = this;
    const length = edges.length;
    while (this.seen < length && !edges.clash) this.visitWatchers(edges.trail[this.seen++] ^ 1);
    return edges.length > length || edges.clash !== null;
  }

  /** Call after the trail has been undone. */
  rewind(): void {
    this.seen = Math.min(this.seen, this.edges.length);
  }

  private visitWatchers(falsified: Literal): void {
    const watchers = this.watchers[falsified];
    if (!watchers) return;
    const { edges } = this;
    for (let at = watchers.length - 1; at >= 0 && !edges.clash; at--) {
      const clause = watchers[at];
      const other = clause[0] ^ clause[1] ^ falsified;
      if (edges.isTrue(other)) continue;
      let next = 2;
      while (next < clause.length && edges.isTrue(clause[next] ^ 1)) next++;
      if (next === clause.length) {
        edges.imply(other, clause);
        continue;
      }
      clause[0] = other;
      clause[1] = clause[next];
      clause[next] = falsified;
      this.watch(clause[1], clause);
      watchers[at] = watchers[watchers.length - 1];
      watchers.pop();
    }
  }

  private watch(literal: Literal, clause: Clause): void {
    const watchers = this.watchers[literal];
    if (watchers) watchers.push(clause);
    else this.watchers[literal] = [clause];
  }

  /** Moves to `place` a later literal that is not false, or else the one that turned false last. */
  private bringForward(clause: Clause, place: number): void {
    const { state, position } = this.edges;
    let best = place;
    for (let at = place; at < clause.length; at++) {
      const edge = clause[at] >> 1;
      if (state[edge] === FREE || this.edges.isTrue(clause[at])) {
        best = at;
        break;
      }
      if (position[edge] > position[clause[best] >> 1]) best = at;
    }
    [clause[place], clause[best]] = [clause[best], clause[place]];
  }

  private forgetHalf(): void {
    for (const { clause } of this.kept) this.watchers[clause[0]] = this.watchers[clause[1]] = undefined;
    this.kept = this.kept
      .reverse()
      .sort((a, b) => a.spread - b.spread)
      .slice(0, this.capacity >> 1);
    this.capacity = Math.min(this.capacity + 300, MOST_CAPACITY);
    for (const { clause } of this.kept) {
      this.watch(clause[0], clause);
      this.watch(clause[1], clause);
    }
  }
}
