// Squares that need more moves than their neighbours can supply: Hall's condition, before any deduction.
import { ints } from "../base/ints.js";
import { type Unsolvable, unsolvable } from "../board/verdict.js";
import { degree, edgeBetween, neighboursOf } from "../graph/graph.js";
import type { Circuit } from "../paths/circuit.js";
import type { Matching } from "../search/matching.js";
import { wordShortage } from "./shortage.js";

/** A path's two free ends can each make up for one missing move, so this many shortages are always too many. */
const MOST_SHORTAGES = 3;

/** The crowds that one look finds: dead ends, and squares with two moves that share a neighbour with two more such. */
export function plainlyCrowded(circuit: Circuit): Unsolvable | null {
  const { moves } = circuit;
  const { graph, order, colours, start, end, problem } = moves;
  for (let vertex = 0; vertex < order; vertex++)
    if (degree(circuit.graph, vertex) < 2) return describe(circuit, [vertex]);

  const { firstArc, neighbour } = graph;
  const isGiven = (vertex: number): boolean => !problem.closed && (vertex === start || vertex === end);
  const isTight = (vertex: number): boolean => degree(graph, vertex) <= 2 && !isGiven(vertex);
  const tightAround = ints(order);
  for (let vertex = 0; vertex < order; vertex++) {
    if (isTight(vertex))
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) tightAround[neighbour[arc]]++;
  }
  const shortages: number[][][] = [[], []];
  for (let vertex = 0; vertex < order; vertex++) {
    const isDeadEnd = degree(graph, vertex) === 1 && !isGiven(vertex);
    if (tightAround[vertex] < 3 && !isDeadEnd) continue;
    const crowd = isDeadEnd ? [vertex] : [...neighboursOf(graph, vertex).filter(isTight)].slice(0, 3);
    const alike = shortages[colours?.[crowd[0]] ?? 0];
    if (alike.length < MOST_SHORTAGES && !alike.some((others) => others.some((other) => crowd.includes(other))))
      alike.push(crowd);
  }
  for (let count = 1; count <= MOST_SHORTAGES; count++) {
    for (const alike of shortages) {
      const reason = alike.length >= count && describe(circuit, alike.slice(0, count).flat());
      if (reason) return reason;
    }
  }
  return null;
}

/** The smallest crowd that a matching of the circuit finds. */
export function crowded(circuit: Circuit, matching: Matching): Unsolvable | null {
  if (matching.complete() < 0) return null;
  const squares = matching.smallestCrowd().vertices.filter((vertex) => vertex < circuit.firstApex);
  return describe(circuit, squares);
}

/** Does the sum that the reader will do, and is null unless that shows a shortage. */
function describe(circuit: Circuit, crowd: readonly number[]): Unsolvable | null {
  const { moves } = circuit;
  const { problem, start, end } = moves;
  const { firstArc, neighbour } = moves.graph;
  const given = problem.closed ? [] : [start, end];
  const needOf = (vertex: number): number => (given.includes(vertex) ? 1 : 2);
  const links = new Map<number, number>();
  let supply = 0;
  for (const vertex of crowd) {
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      const count = (links.get(neighbour[arc]) ?? 0) + 1;
      links.set(neighbour[arc], count);
      if (count <= needOf(neighbour[arc])) supply++;
    }
  }
  const freeEnds = freeEndsAmong(circuit, crowd);
  const need = crowd.reduce((sum, vertex) => sum + needOf(vertex), 0) - freeEnds;
  if (need <= supply) return null;

  const message = wordShortage(circuit, { crowd, links, freeEnds, need, supply });
  return unsolvable("crowded", message, moves.squaresAt(crowd), [
    { kind: "need", squares: [], count: need },
    { kind: "supply", squares: moves.squaresAt([...links.keys()]), count: supply },
  ]);
}

/** How many of the path's ends, other than those that the rules fix, could lie in the crowd. */
function freeEndsAmong({ graph, firstApex, moves: { start, end } }: Circuit, crowd: readonly number[]): number {
  const places = graph.order === firstApex + 1 && start < 0 && end < 0 ? 2 : 1;
  const free = crowd.filter((vertex) => vertex !== start && vertex !== end);
  let ends = 0;
  for (let apex = firstApex; apex < graph.order; apex++) {
    ends += Math.min(places, free.filter((vertex) => edgeBetween(graph, vertex, apex) >= 0).length);
  }
  return ends;
}
