import type { Budget } from "../../base/budget.js";
import { neighboursOf } from "../../graph/graph.js";
import type { MoveGraph } from "../../graph/move-graph.js";

/** Missing numbers in a row, seen from the known number at one end. */
export interface Run {
  readonly from: number;
  /** 1 or -1. */
  readonly step: number;
  readonly length: number;
  /** The known number at the other end, or 0 where the tour ends first. */
  readonly to: number;
}

/** A grid as a person fills it in. No number is on it twice. */
export class Filling {
  readonly order: number;
  readonly isClosed: boolean;
  /** By vertex, those a move away. */
  readonly around: readonly (readonly number[])[];
  /** By vertex, its number, or 0 for a blank. */
  readonly numberOn: Int32Array;
  /** By number, its vertex, or -1. */
  readonly placeOf: Int32Array;
  blanks: number;

  constructor(
    { order, graph, problem }: MoveGraph,
    readonly budget: Budget,
  ) {
    this.order = this.blanks = order;
    this.isClosed = problem.closed;
    this.around = Array.from({ length: order }, (_, vertex) => [...neighboursOf(graph, vertex)]);
    this.numberOn = new Int32Array(order);
    this.placeOf = new Int32Array(order + 1).fill(-1);
  }

  write(number: number, vertex: number): void {
    this.numberOn[vertex] = number;
    this.placeOf[number] = vertex;
    this.blanks--;
  }

  /** Whether the number is missing, the square is blank, and the known numbers on either side are a move from it. */
  fits(number: number, vertex: number): boolean {
    const joins = (step: number): boolean => {
      const place = this.placeOf[this.beyond(number, step)];
      return place < 0 || this.around[vertex].includes(place);
    };
    return this.isMissing(number) && this.numberOn[vertex] === 0 && joins(1) && joins(-1);
  }

  erase(number: number): void {
    this.numberOn[this.placeOf[number]] = 0;
    this.placeOf[number] = -1;
    this.blanks++;
  }

  /** The number so many steps on, or 0 beyond the ends of an open tour. */
  beyond(number: number, steps: number): number {
    const { order } = this;
    const next = number + steps;
    if (next >= 1 && next <= order) return next;
    return this.isClosed ? ((next - 1 + order) % order) + 1 : 0;
  }

  isMissing(number: number): boolean {
    return number > 0 && this.placeOf[number] < 0;
  }

  /** Whether the path has a move to or from the square still to be found. */
  isOpen(vertex: number): boolean {
    const number = this.numberOn[vertex];
    return number === 0 || this.isMissing(this.beyond(number, 1)) || this.isMissing(this.beyond(number, -1));
  }

  runs(): Run[] {
    const runs: Run[] = [];
    for (let from = 1, isLowest = true; from <= this.order; from++) {
      if (this.placeOf[from] < 0) continue;
      if (isLowest && from > 1 && !this.isClosed) runs.push({ from, step: -1, length: from - 1, to: 0 });
      isLowest = false;
      let length = 0;
      while (this.isMissing(this.beyond(from, length + 1))) length++;
      if (length > 0) runs.push({ from, step: 1, length, to: this.beyond(from, length + 1) });
    }
    this.budget.spend(this.order >> 2);
    return runs;
  }
}
