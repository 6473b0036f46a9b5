import type { Movement } from "../../board/movement.js";
import { leapBetween } from "../../board/moves.js";
import type { Size, Square } from "../../board/square.js";
import { Crossings } from "./crossings.js";

/** A tour as a line through the centres of its squares. A closed tour's line has the move that closes it. */
export interface Drawing {
  /** The pairs of moves that cross at a point inside both. */
  readonly crossings: number;
  /** How many squares have each angle between their two moves, the sharpest first. In whole degrees: 180 is straight on. */
  readonly turns: { readonly angle: number; readonly count: number }[];
}

export function measureDrawing(path: readonly Square[], size: Size, movement: Movement, closed: boolean): Drawing {
  return { crossings: crossingsAlong(path, size, movement, closed), turns: turnsAlong(path, size, movement, closed) };
}

export function crossingsAlong(path: readonly Square[], size: Size, movement: Movement, closed: boolean): number {
  const crossings = new Crossings(size, movement);
  for (let step = 0; step < movesIn(path, closed); step++)
    crossings.add(path[step], leapAt(step, path, size, movement));
  return crossings.count();
}

export function turnsAlong(path: readonly Square[], size: Size, movement: Movement, closed: boolean): Drawing["turns"] {
  const moves = movesIn(path, closed);
  const byAngle = new Array<number>(181).fill(0);
  let before = moves > 0 && moves === path.length ? leapAt(moves - 1, path, size, movement) : null;
  for (let step = 0; step < moves; step++) {
    const leap = leapAt(step, path, size, movement);
    if (before) byAngle[angleBetween(before, leap)]++;
    before = leap;
  }
  return byAngle.map((count, angle) => ({ angle, count })).filter(({ count }) => count > 0);
}

const movesIn = ({ length }: readonly Square[], closed: boolean): number =>
  closed && length > 2 ? length : length - 1;

const leapAt = (step: number, path: readonly Square[], size: Size, movement: Movement): Square =>
  leapBetween(movement, size, path[step], path[(step + 1) % path.length]);

/** At the square where one leap ends and the next begins. */
export function angleBetween(arriving: Square, leaving: Square): number {
  const cross = arriving[0] * leaving[1] - arriving[1] * leaving[0];
  const dot = arriving[0] * leaving[0] + arriving[1] * leaving[1];
  return Math.round((Math.atan2(Math.abs(cross), -dot) * 180) / Math.PI);
}
