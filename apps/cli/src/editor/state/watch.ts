import { BACKTRACK, type Route, type Trace } from "../analysis/questions.js";
import { agendaOf } from "./agenda.js";
import { cellAt, squareAt } from "./drawing.js";
import { clamp, type State } from "./state.js";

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
export function momentOf(state: State): Moment | null {
  const { trace, verdict } = agendaOf(state).known;
  const { board, watch } = state;
  if (watch.recursion)
    return trace && board.knight ? inRecursion(trace, cellAt(board.knight, board), watch.step) : null;
  return verdict?.status === "solved" ? inSolution(verdict, watch.step) : null;
}

function inSolution({ cells, places }: Route, wanted: number): Moment {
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

const watching = (state: State, changes: Partial<State["watch"]>): State => ({
  ...state,
  watch: { ...state.watch, ...changes },
});

/** Puts the cursor on the film's knight, so that the view follows it. */
export function followKnight(state: State): State {
  const path = state.mode === "watch" ? momentOf(state)?.path : undefined;
  return path ? { ...state, cursor: squareAt(path[path.length - 1], state.board) } : state;
}

function advance(state: State, steps: number, running: boolean): State {
  // Keys that come before the film is ready still count.
  const { step: from, lastStep } = momentOf(state) ?? { step: state.watch.step, lastStep: Number.MAX_SAFE_INTEGER };
  const step = clamp(from + steps, 0, lastStep);
  return followKnight(watching(state, { step, running: running && step < lastStep }));
}

export const stepBy = (state: State, steps: number): State => advance(state, steps, false);

const stepsATick = ({ watch }: State): number => Math.ceil(SPEEDS[watch.speed] / MOST_FRAMES_A_SECOND);

export const tick = (state: State): State => (state.watch.running ? advance(state, stepsATick(state), true) : state);

/** How long until the next tick. Null unless the film is running and in view. */
export function tickMs(state: State): number | null {
  const isShowing = state.mode === "watch" && state.watch.running && !state.dialog && momentOf(state) !== null;
  return isShowing ? (1000 * stepsATick(state)) / SPEEDS[state.watch.speed] : null;
}

export function toggleRunning(state: State): State {
  const { running, step } = state.watch;
  const isOver = step >= (momentOf(state)?.lastStep ?? Infinity);
  return followKnight(watching(state, { running: !running, step: isOver ? 0 : step }));
}

export const changeSpeed = (state: State, by: number): State =>
  watching(state, { speed: clamp(state.watch.speed + by, 0, SPEEDS.length - 1) });

export const toggleRecursion = (state: State): State =>
  followKnight(watching(state, { recursion: !state.watch.recursion, step: 0, running: false }));
