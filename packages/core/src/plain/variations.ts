// A lower bound on a count, from one solution: keep its moves outside a window of the board, and count the ways to
// redraw it inside. The cost hardly depends on the board's size, and a small window has thousands of ways.
import type { Budget } from "../base/budget.js";
import { boardFromMask } from "../board/board.js";
import { moveGraph } from "../board/move-graph.js";
import type { Size } from "../board/square.js";
import type { CycleProblem } from "../search/cycle-problem.js";
import { graphFromEdges } from "../search/graph.js";
import { sweepCount } from "../search/sweep/sweep.js";

/** A window is a band of this breadth along the board's longer side, which doubles in length. */
const BREADTH = 6;
const SHORTEST = 6;
const LONGEST = 384;
const MAX_STATES = 500_000;

interface Window extends Size {
  readonly top: number;
  readonly left: number;
}

/** A number of paths, at least 1, that share the ends of `path`. It stops looking once it has `enough`. */
export function countVariations(size: Size, path: Uint32Array, enough: bigint, budget: Budget): bigint {
  const firstCell = path.reduce((a, b) => Math.min(a, b));
  let most = 1n;
  for (let length = SHORTEST; most < enough && length <= LONGEST; length *= 2) {
    budget.spend(path.length >> 3);
    const ways = sweepCount(redrawings(size, path, windowAt(firstCell, size, length)), budget, MAX_STATES);
    if (ways === "too-wide") break;
    if (ways > most) most = ways;
    if (length >= Math.max(size.rows, size.cols)) break;
  }
  return most;
}

/** A window that holds a cell. At the rim of the shape, few moves cross it, so that most are free. */
function windowAt(cell: number, size: Size, length: number): Window {
  const isTall = size.rows >= size.cols;
  const rows = Math.min(size.rows, isTall ? length : BREADTH);
  const cols = Math.min(size.cols, isTall ? BREADTH : length);
  const top = Math.min(Math.floor(cell / size.cols), size.rows - rows);
  return { rows, cols, top, left: Math.min(cell % size.cols, size.cols - cols) };
}

/** The window's squares and moves, with a required edge for each stretch of the path outside, and for its two ends. */
function redrawings(size: Size, path: Uint32Array, window: Window): CycleProblem {
  const mask = new Uint8Array(window.rows * window.cols);
  const visits: { step: number; cell: number }[] = [];
  for (let step = 0; step < path.length; step++) {
    const row = Math.floor(path[step] / size.cols) - window.top;
    const col = (path[step] % size.cols) - window.left;
    if (row < 0 || row >= window.rows || col < 0 || col >= window.cols) continue;
    mask[row * window.cols + col] = 1;
    visits.push({ step, cell: row * window.cols + col });
  }
  const { vertexAt, moves } = moveGraph(boardFromMask(window, mask));
  const ends = Array.from(moves);
  const required: number[] = [];
  visits.forEach(({ step, cell }, at) => {
    const next = visits[(at + 1) % visits.length];
    if (next.step === step + 1 || next.cell === cell) return;
    required.push(ends.length / 2);
    ends.push(vertexAt[cell], vertexAt[next.cell]);
  });
  return { graph: graphFromEdges(visits.length, ends), required };
}
