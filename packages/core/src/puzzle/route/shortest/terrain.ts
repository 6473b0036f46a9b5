import { ints } from "../../../base/ints.js";
import { type Board, pawnsOf } from "../../../board/board.js";
import { guardedSquares, pawnAttacks } from "../../../board/guards.js";
import { PaddedBoard } from "../../../board/padded.js";
import type { Square } from "../../../board/square.js";

/** The distance of a spot that the last flood did not reach. */
export const UNREACHED = -1;

/** A route puzzle as the searches read it. The margin is barred, and pawns are numbered in reading order. */
export class Terrain extends PaddedBoard {
  readonly board: Board;
  readonly start: number;
  /** -1 if the route may finish anywhere. */
  readonly end: number;
  /** By pawn, its spot. */
  readonly pawns: number[] = [];
  /** By spot, how many things keep the knight from landing there now. */
  readonly bars: Int32Array;
  /** By spot, 1 more than the number of the pawn that stands there now, or 0. */
  readonly standing: Int32Array;
  /** By spot, its moves from the source of the last flood. */
  readonly distance: Int32Array;
  /** The first `flooded` are the spots that the last flood reached, nearest first. */
  readonly queue: Int32Array;
  flooded = 0;
  /** How many of those the flood has gone on from. */
  private passed = 0;
  /** By pawn, the spots that it bars while it stands. */
  private readonly attacks: readonly (readonly number[])[];

  constructor(board: Board, start: Square) {
    super(board);
    const { rows, cols, end, safe } = board;
    const { spots } = this;
    this.board = board;
    this.start = this.spotOf(start);
    this.end = end ? this.spotOf(end) : -1;
    const bars = ints(spots).fill(1);
    this.bars = bars;
    this.standing = ints(spots);
    this.distance = ints(spots).fill(UNREACHED);
    this.queue = ints(rows * cols + 1);
    for (let row = 0; row < rows; row++) for (let col = 0; col < cols; col++) bars[this.spotAt(row, col)] = 0;
    for (const square of board.blocked ?? []) bars[this.spotOf(square)] = 1;
    if (board.guards?.length) {
      for (const { square } of board.guards) bars[this.spotOf(square)] = 1;
      for (const square of guardedSquares(board)) bars[this.spotOf(square)] = 1;
    }
    const pawns = pawnsOf(board);
    for (const pawn of pawns) this.pawns.push(this.spotOf(pawn));
    this.attacks = safe ? pawns.map((pawn) => pawnAttacks(pawn, board).map((square) => this.spotOf(square))) : [];
    this.restoreAll();
  }

  /** 0 or 1: whether the moves from the start to the spot are even or odd in number, by any way. */
  parityOf(spot: number): number {
    return (spot - this.start) & 1;
  }

  /** The spots that the pawn bars while it stands. */
  attackedBy(pawn: number): readonly number[] {
    return this.attacks[pawn] ?? [];
  }

  stands(pawn: number): boolean {
    return this.standing[this.pawns[pawn]] !== 0;
  }

  take(pawn: number): void {
    this.standing[this.pawns[pawn]] = 0;
    if (this.board.safe) for (const spot of this.attacks[pawn]) this.bars[spot]--;
  }

  restore(pawn: number): void {
    this.standing[this.pawns[pawn]] = pawn + 1;
    if (this.board.safe) for (const spot of this.attacks[pawn]) this.bars[spot]++;
  }

  restoreAll(): void {
    for (let pawn = 0; pawn < this.pawns.length; pawn++) if (!this.stands(pawn)) this.restore(pawn);
  }

  /** Starts a breadth-first search, which sets `distance`, and goes only as far as it is then asked to. */
  floodFrom(source: number): void {
    const { distance, queue, flooded } = this;
    for (let at = 0; at < flooded; at++) distance[queue[at]] = UNREACHED;
    queue[0] = source;
    distance[source] = 0;
    this.flooded = 1;
    this.passed = 0;
  }

  /** Floods on as far as the spot, and returns its distance. */
  movesTo(spot: number): number {
    const { distance, queue } = this;
    while (distance[spot] === UNREACHED && this.passed < this.flooded) this.spread(queue[this.passed++]);
    return distance[spot];
  }

  /** The spot of the nearest pawn that stands, or -1. */
  nearestPawn(source: number): number {
    const { standing, queue } = this;
    this.floodFrom(source);
    for (let at = 0; ; at++) {
      while (at === this.flooded && this.passed < at) this.spread(queue[this.passed++]);
      if (at === this.flooded) return -1;
      if (standing[queue[at]] !== 0) return queue[at];
    }
  }

  /** Reaches all that it can without passing through a pawn, or stops at a `goal`. Spot 0 is in the margin. */
  floodToPawns(source: number, goal = 0): void {
    const { standing, queue, distance } = this;
    this.floodFrom(source);
    while (this.passed < this.flooded && distance[goal] === UNREACHED) {
      const spot = queue[this.passed++];
      if (standing[spot] === 0) this.spread(spot);
    }
  }

  private spread(spot: number): void {
    const { bars, distance, queue, leaps } = this;
    const rise = distance[spot] + 1 - UNREACHED;
    let length = this.flooded;
    for (let leap = 0; leap < 8; leap++) {
      const next = spot + leaps[leap];
      // 1 or 0 by arithmetic: a branch here is too hard to predict.
      const isNew = ((bars[next] | (distance[next] - UNREACHED)) - 1) >>> 31;
      distance[next] += isNew * rise;
      queue[length] = next;
      length += isNew;
    }
    this.flooded = length;
  }

  /** The spots landed on by a shortest way from the last flood's source to one that it can reach. */
  wayTo(spot: number): number[] {
    const { distance, leaps } = this;
    const way = new Array<number>(this.movesTo(spot));
    for (let here = spot, moves = way.length; moves > 0; moves--) {
      way[moves - 1] = here;
      let leap = 0;
      while (distance[here + leaps[leap]] !== moves - 1) leap++;
      here += leaps[leap];
    }
    return way;
  }

  /** The route that goes for the pawns in this order, each by a shortest way. One that is met sooner is taken then. */
  walk(order: readonly number[]): number[] {
    this.restoreAll();
    const path = [this.start];
    const goTo = (goal: number): void => {
      this.floodFrom(path[path.length - 1]);
      for (const spot of this.wayTo(goal)) {
        path.push(spot);
        if (this.standing[spot] !== 0) this.take(this.standing[spot] - 1);
      }
    };
    for (const pawn of order) if (this.stands(pawn)) goTo(this.pawns[pawn]);
    if (this.end >= 0) goTo(this.end);
    this.restoreAll();
    return path;
  }
}
