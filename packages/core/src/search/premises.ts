// Works out afterwards what a deduction rested on, so that propagation need not record it.
import {
  type Clause,
  type Deduction,
  DROPPED,
  FULL,
  IMPLIED,
  LOOP,
  NEEDED,
  type Propagation,
  TAKEN,
} from "./propagation.js";

/** The settled edges that a deduction follows from. It was made when the trail had the length `before`. */
export function premisesOf(edges: Propagation, { literal, cause, detail }: Deduction, before: number): number[] {
  const { firstArc, edgeOf } = edges.graph;
  const deduced = literal >> 1;
  const premises: number[] = [];
  if (cause === LOOP) return fragmentClosedBy(edges, deduced, detail);
  if (cause === IMPLIED) {
    for (const other of edges.clauses[detail]) if (other !== literal) premises.push(other >> 1);
  } else if (cause === NEEDED || cause === FULL) {
    const wanted = cause === FULL ? TAKEN : DROPPED;
    for (let arc = firstArc[detail]; arc < firstArc[detail + 1]; arc++) {
      const edge = edgeOf[arc];
      if (edge !== deduced && edges.state[edge] === wanted && edges.position[edge] < before) premises.push(edge);
    }
  }
  return premises;
}

/** The settled edges that cannot all stand, given a clash. */
export function clashingEdges(edges: Propagation, clash: Deduction): number[] {
  const clashing = premisesOf(edges, clash, edges.length);
  clashing.push(clash.literal >> 1);
  return clashing;
}

function fragmentClosedBy({ graph, state, position }: Propagation, closing: number, before: number): number[] {
  const { firstArc, edgeOf, neighbour, ends } = graph;
  const fragment: number[] = [];
  let cameBy = closing;
  for (let vertex = ends[2 * closing]; vertex !== ends[2 * closing + 1]; ) {
    let arc = firstArc[vertex];
    while (edgeOf[arc] === cameBy || state[edgeOf[arc]] !== TAKEN || position[edgeOf[arc]] >= before) arc++;
    cameBy = edgeOf[arc];
    fragment.push(cameBy);
    vertex = neighbour[arc];
  }
  return fragment;
}

/** Vertices on one side, and the vertices across from them that have nothing to spare for anyone else. */
export interface Crowd {
  readonly needy: readonly number[];
  readonly suppliers: readonly number[];
}

/**
 * What would have to change for a crowd to get more edges: a dropped edge from the needy to an outsider taken, or a
 * taken edge from a supplier to an outsider dropped. Every literal is false.
 */
export function reliefOf(
  { graph, state }: Propagation,
  { needy, suppliers }: Crowd,
  isInside: (vertex: number) => boolean,
): Clause {
  const { firstArc, edgeOf, neighbour } = graph;
  const relief: Clause = [];
  const collect = (vertices: readonly number[], blocking: number): void => {
    for (const vertex of vertices) {
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        const edge = edgeOf[arc];
        if (state[edge] === blocking && !isInside(neighbour[arc])) relief.push(2 * edge + (blocking === TAKEN ? 1 : 0));
      }
    }
  };
  collect(needy, DROPPED);
  collect(suppliers, TAKEN);
  return relief;
}
