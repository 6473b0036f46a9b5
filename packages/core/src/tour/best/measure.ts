// What a problem's goal makes of a path. The search seeks the least cost, which is the value or minus the value.
import { withoutLaps } from "../../board/moves.js";
import type { Square } from "../../board/square.js";
import type { Measure } from "../../rules/names.js";
import type { Problem } from "../../rules/problem.js";
import { crossingsAlong, turnsAlong } from "../check/drawing.js";

export function measureOf({ fewest, most }: Problem): Measure | null {
  return fewest ?? most;
}

export function hasGoal(problem: Problem): boolean {
  return problem.longest || measureOf(problem) !== null;
}

/** What each thing that the goal counts costs. */
export function signOf({ fewest }: Problem): 1 | -1 {
  return fewest === null ? -1 : 1;
}

export function countsAngle(measure: Measure | null, angle: number): boolean {
  if (measure === "turns") return angle < 180;
  if (measure === "acute") return angle < 90;
  return measure === "obtuse" ? angle > 90 : measure === angle;
}

/** Without `closed` a path is measured as it stands, with no closing move. */
export function costOfPath(problem: Problem, path: readonly Square[]): number {
  const { board, movement, closed, longest } = problem;
  if (longest) return Number(!closed) - path.length;
  const measure = measureOf(problem);
  if (measure === null) return 0;
  if (measure === "crossings") return signOf(problem) * crossingsAlong(path, board, movement, closed);
  const turns = turnsAlong(path, board, movement, closed);
  return signOf(problem) * turns.reduce((sum, { angle, count }) => sum + (countsAngle(measure, angle) ? count : 0), 0);
}

/** A cost that no path goes below, from the number of squares alone. */
export function plainFloor(problem: Problem): number {
  const { squares, closed, longest, most, movement, board } = problem;
  const moves = squares - Number(!closed);
  if (longest) return -moves;
  if (most === null) return 0;
  if (most !== "crossings") return -Math.max(0, moves - Number(!closed));
  // No more shifts of one leap cross another than the parallelogram of the two has area. Each is listed both ways.
  const leaps = movement.piece.offsets.map((leap) => withoutLaps(leap, board));
  const areas = leaps.map((a) => leaps.reduce((sum, b) => sum + Math.abs(a[0] * b[1] - a[1] * b[0]), 0));
  return -Math.floor((moves * Math.max(...areas)) / 4);
}
