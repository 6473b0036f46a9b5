import type { Folding } from "../symmetric/folding.js";

/** By place, its vertex, or -1 while it is blank. */
export type Filled = Int32Array;

/** By number, the vertex that bears it. */
export type Clues = ReadonlyMap<number, number>;

/** The blank places from `first` to `last`, with a filled one on either side. */
export interface Run {
  readonly first: number;
  readonly last: number;
}

/**
 * A numbered tour as a cycle, so that its ends are no special case. The anchor has both place 0 and place
 * `length + 1`, and every other vertex one of the places between. An open tour's anchor is its apex, or both its apexes,
 * and its places are its numbers. A closed tour's anchor is its lowest clue: with that a 5, place 1 is number 6.
 */
export class Ring {
  readonly folding: Folding;
  readonly anchor: number;
  readonly length: number;
  readonly clues: Filled;
  /** The number at place 0. */
  private readonly turn: number;

  /** There is a clue. */
  static of(folding: Folding, clues: Clues): Ring {
    const { order, problem } = folding.moves;
    const turn = problem.closed ? [...clues.keys()].reduce((a, b) => Math.min(a, b)) : 0;
    const filled = new Int32Array(problem.closed ? order + 1 : order + 2).fill(-1);
    for (const [number, vertex] of clues) filled[number - turn] = vertex;
    filled[0] = filled[filled.length - 1] = clues.get(turn) ?? order;
    return new Ring(folding, filled, turn);
  }

  private constructor(folding: Folding, clues: Filled, turn: number) {
    this.folding = folding;
    this.clues = clues;
    this.turn = turn;
    this.anchor = clues[0];
    this.length = clues.length - 2;
  }

  isApex(vertex: number): boolean {
    return vertex >= this.folding.moves.order;
  }

  placeOf(number: number): number {
    return (number - this.turn + this.length + 1) % (this.length + 1);
  }

  /** An apex has no number. */
  numberAt(place: number): number {
    return ((place + this.turn + this.length) % (this.length + 1)) + 1;
  }

  /** Its vertices in the order of their numbers. */
  tourOf(filled: Filled): Int32Array {
    const tour = new Int32Array(this.folding.moves.order);
    for (let step = 0; step < tour.length; step++) tour[step] = filled[this.placeOf(step + 1)];
    return tour;
  }
}

export function runsOf(filled: Filled): Run[] {
  const runs: Run[] = [];
  for (let place = 1; place < filled.length; place++) {
    const first = place;
    while (filled[place] < 0) place++;
    if (place > first) runs.push({ first, last: place - 1 });
  }
  return runs;
}
