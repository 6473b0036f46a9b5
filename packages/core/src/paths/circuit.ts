// Turns a question about paths on a board into one about cycles in a graph.
import { graphFromEdges } from "../graph/graph.js";
import type { MoveGraph } from "../graph/move-graph.js";
import type { Permutation } from "../graph/permutations.js";
import type { CycleProblem } from "../search/cycle-problem.js";
import { graphImbalance, surplusOf } from "./balance.js";

/**
 * A graph whose cycles are a problem's paths, each drawing once. It begins with the vertices and edges of the move graph.
 * An open path is closed through an apex after them, joined to wherever it may end. If its ends must differ in colour
 * there is an apex for each, so that two colours are still enough.
 */
export interface Circuit extends CycleProblem {
  readonly moves: MoveGraph;
  readonly required: readonly number[];
  readonly firstApex: number;
}

/** Null if the colours or the closing move already rule out a path. There are at least two squares. */
export function circuitOf(moves: MoveGraph): Circuit | null {
  return graphImbalance(moves) ? null : circuitBy(moves, moves.colours);
}

/** The circuit that takes nothing about colours for granted: an open path has one apex, and may end anywhere. */
export function colourlessCircuitOf(moves: MoveGraph): Circuit | null {
  return circuitBy(moves, null);
}

function circuitBy(moves: MoveGraph, colours: Int32Array | null): Circuit | null {
  const { problem, order } = moves;
  // Two squares a move apart are a closed tour, but not a cycle of the graph.
  if (!problem.closed || order === 2) return throughApexes(moves, colours);
  const closing = problem.start && problem.end ? [moves.edge([problem.start, problem.end])] : [];
  if (closing.includes(-1)) return null;
  return { graph: moves.graph, required: [...moves.required, ...closing], firstApex: order, moves };
}

function throughApexes(moves: MoveGraph, colours: Int32Array | null): Circuit {
  const { order, start, end, required, withRoom: ends } = moves;
  let edges = moves.moves.length >> 1;
  const join = (a: number, b: number): number => {
    ends[2 * edges] = a;
    ends[2 * edges + 1] = b;
    return edges++;
  };
  const offerEnds = (apex: number, colour: number, places: number): void => {
    const given = [start, end].filter((vertex) => vertex >= 0 && (!colours || colours[vertex] === colour));
    for (const vertex of given) required.push(join(vertex, apex));
    if (given.length === places) return;
    for (let vertex = 0; vertex < order; vertex++) {
      if ((!colours || colours[vertex] === colour) && vertex !== given[0]) join(vertex, apex);
    }
  };

  const apexes = colours && order % 2 === 0 ? 2 : 1;
  if (apexes === 1) offerEnds(order, colours && surplusOf(colours) > 0 ? 1 : 0, 2);
  else {
    required.push(join(order, order + 1));
    // The colour of the top left square comes first.
    const first = moves.problem.board.rows & 1;
    offerEnds(order, first, 1);
    offerEnds(order + 1, 1 - first, 1);
  }
  return { graph: graphFromEdges(order + apexes, ends.subarray(0, 2 * edges)), required, firstApex: order, moves };
}

/** The cells of the path that a cycle's vertices stand for, numbered so as to obey `start` and `end`. It has so many `squares`. */
export function pathOf({ moves, firstApex }: Circuit, cycle: Int32Array, squares = moves.order): Uint32Array {
  const { cells, start, end } = moves;
  const { length } = cycle;
  let first = 0;
  let step = 1;
  if (length > squares) {
    while (cycle[first] >= firstApex || cycle[(first + length - 1) % length] < firstApex) first++;
    const last = (first + squares - 1) % length;
    if (cycle[first] === end || cycle[last] === start) [first, step] = [last, length - 1];
  } else if (start >= 0) {
    first = cycle.indexOf(start);
    if (cycle[(first + 1) % length] === end) step = length - 1;
  } else if (end >= 0) first = (cycle.indexOf(end) + 1) % length;

  const path = new Uint32Array(squares);
  for (let at = 0, index = first; at < squares; at++, index += step) {
    if (index >= length) index -= length;
    path[at] = cells[cycle[index]];
  }
  return path;
}

/** A symmetry of the squares, as one of the circuit. One apex stays where it is. Two change places when the colours do. */
export function withApexes(element: Permutation, { graph, moves: { order, colours } }: Circuit): Permutation {
  if (graph.order === order) return element;
  const swap = Number(graph.order === order + 2 && colours?.[0] !== colours?.[element[0]]);
  return new Int32Array(graph.order).map((_, vertex) =>
    vertex < order ? element[vertex] : order + ((vertex - order) ^ swap),
  );
}
