import { cellOf, kindOf, type RecursionCall, recursionCalls, squareOf } from "@knight/core/internal";
import { BACKTRACK, type Solution, type Trace } from "../questions/questions.js";
import { agendaOf } from "./agenda.js";
import { clamp, type Model, noting } from "./model.js";

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 12, 30, 200];
const MOST_FRAMES_A_SECOND = 30;

/** One frame of the film. */
export interface Moment {
  /** The knight's cells so far. In the recursion, this is the call stack. */
  readonly path: ArrayLike<number>;
  /** A cell's place in `path` from 1, or 0. */
  readonly placeOf: (cell: number) => number;
  /** The cell whose pawn this step put back, if it is a backtrack. */
  readonly undone: number | null;
  readonly step: number;
  readonly lastStep: number;
}

/** Null while there is nothing to watch. */
export function momentOf(model: Model): Moment | null {
  const { trace, verdict } = agendaOf(model).known;
  const { board, watch } = model;
  if (trace && board.knight) return inRecursion(trace, cellOf(board.knight, board), watch.step);
  return verdict?.status === "solved" ? inSolution(verdict, watch.step) : null;
}

/** The recursion's call stack at that moment, from a depth on. */
export function callsOf({ board }: Model, { path, undone }: Moment, from = 0): RecursionCall[] {
  return recursionCalls(board, Array.from(path), undone, from);
}

function inSolution({ cells, places }: Solution, wanted: number): Moment {
  const step = Math.min(wanted, cells.length - 1);
  const placeOf = (cell: number): number => (places[cell] <= step + 1 ? places[cell] : 0);
  return { path: cells.subarray(0, step + 1), placeOf, undone: null, step, lastStep: cells.length - 1 };
}

/** Makes the first moves on a stack, and gives its depth. What was popped stays above that. It runs for every frame. */
function replay(moves: Int32Array, steps: number, stack: number[]): number {
  let depth = stack.length;
  for (let at = 0; at < steps; at++) {
    if (moves[at] === BACKTRACK) depth--;
    else stack[depth++] = moves[at];
  }
  return depth;
}

function inRecursion({ moves }: Trace, start: number, wanted: number): Moment {
  const step = Math.min(wanted, moves.length);
  const path = [start];
  const depth = replay(moves, step, path);
  const undone = moves[step - 1] === BACKTRACK ? path[depth] : null;
  path.length = depth;
  const places = new Map(path.map((cell, at) => [cell, at + 1]));
  return { path, placeOf: (cell) => places.get(cell) ?? 0, undone, step, lastStep: moves.length };
}

const watching = (model: Model, changes: Partial<Model["watch"]>): Model => ({
  ...model,
  watch: { ...model.watch, ...changes },
});

/** Puts the cursor on the film's knight, so that the view follows it. */
export function followKnight(model: Model): Model {
  const path = model.mode === "watch" ? momentOf(model)?.path : undefined;
  return path ? { ...model, cursor: squareOf(path[path.length - 1], model.board) } : model;
}

function advance(model: Model, steps: number, running: boolean): Model {
  // Keys that come before the film is ready still count.
  const { step: from, lastStep } = momentOf(model) ?? { step: model.watch.step, lastStep: Number.MAX_SAFE_INTEGER };
  const step = clamp(from + steps, 0, lastStep);
  return followKnight(watching(model, { step, running: running && step < lastStep }));
}

export const stepBy = (model: Model, steps: number): Model => advance(model, steps, false);

const stepsATick = ({ watch }: Model): number => Math.ceil(SPEEDS[watch.speed] / MOST_FRAMES_A_SECOND);

export const tick = (model: Model): Model => (model.watch.running ? advance(model, stepsATick(model), true) : model);

/** How long until the next tick. Null unless the film is running and in view. */
export function tickMs(model: Model): number | null {
  const isShowing = model.mode === "watch" && model.watch.running && momentOf(model) !== null;
  return isShowing ? (1000 * stepsATick(model)) / SPEEDS[model.watch.speed] : null;
}

export function toggleRunning(model: Model): Model {
  const { running, step } = model.watch;
  const isOver = step >= (momentOf(model)?.lastStep ?? Infinity);
  return followKnight(watching(model, { running: !running, step: isOver ? 0 : step }));
}

export const changeSpeed = (model: Model, by: number): Model =>
  watching(model, { speed: clamp(model.watch.speed + by, 0, SPEEDS.length - 1) });

export const seek = (model: Model, step: number): Model => stepBy(watching(model, { step: 0 }), step);

export function toggleRecursion(model: Model): Model {
  const kind = kindOf(model.board);
  if (kind !== "capture") return noting(model, `The recursion solves capture puzzles, and this is a ${kind}.`);
  return followKnight(watching(model, { recursion: !model.watch.recursion, step: 0, running: false }));
}
