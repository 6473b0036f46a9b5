// Puts a crowd's shortage of moves into words: as a story where there is one, and otherwise as a sum with every term.
import { degree, neighboursOf } from "../graph/graph.js";
import type { MoveGraph } from "../graph/move-graph.js";
import type { Circuit } from "../paths/circuit.js";
import { reasonWords, termWords } from "../words/language.js";
import { capitalised } from "../words/phrases.js";
import { barredByColour, freeEnd } from "./ends.js";
import { namesAt, thePieceOf } from "./naming.js";

export interface Shortage {
  readonly crowd: readonly number[];
  /** For each neighbour of the crowd, how many moves join it to the crowd. */
  readonly links: ReadonlyMap<number, number>;
  /** How many of the path's ends that the rules leave free could lie in the crowd. */
  readonly freeEnds: number;
  readonly need: number;
  readonly supply: number;
}

export function wordShortage(circuit: Circuit, shortage: Shortage): string {
  const { crowd } = shortage;
  return crowd.length === 1 ? trap(circuit, crowd[0]) : (sharedNeighbour(circuit, shortage) ?? sum(circuit, shortage));
}

/** Which end of the path the rules make the vertex, if either. */
function endAt({ problem, start, end }: MoveGraph, vertex: number): "start" | "end" | null {
  if (problem.closed) return null;
  return vertex === start ? "start" : vertex === end ? "end" : null;
}

const hasGivenEnd = ({ start, end }: MoveGraph): boolean => start >= 0 || end >= 0;

function trap(circuit: Circuit, vertex: number): string {
  const { moves } = circuit;
  const { problem } = moves;
  const say = reasonWords(problem);
  const trap = capitalised(
    say.trap({
      square: namesAt(moves, [vertex]),
      neighbour: namesAt(moves, [...neighboursOf(moves.graph, vertex)]),
      thePiece: thePieceOf(problem),
    }),
  );
  const premise = barredByColour(circuit, [vertex]).trimStart();
  if (premise) return say.trapAtEnd({ trap, freeEnd: freeEnd(problem), premise });
  return problem.closed ? termWords(problem).sentence({ clause: trap }) : say.trapWithin({ trap });
}

/** Squares that have no move to spare, and all depend on one neighbour. Null for any other crowd. */
function sharedNeighbour(circuit: Circuit, { crowd, links, freeEnds }: Shortage): string | null {
  const { moves } = circuit;
  const { graph, problem } = moves;
  const hub = [...links.keys()].find((vertex) => links.get(vertex) === crowd.length);
  const [dead, tight] = [1, 2].map((moves) => crowd.filter((vertex) => degree(graph, vertex) === moves));
  if (hub === undefined || dead.length !== freeEnds || dead.length > (hasGivenEnd(moves) ? 1 : 0)) return null;
  if (dead.length + tight.length < crowd.length || crowd.some((vertex) => endAt(moves, vertex))) return null;
  const hubsEnd = endAt(moves, hub);
  if (crowd.length <= (hubsEnd ? 1 : 2)) return null;

  const say = reasonWords(problem);
  const both = say.needBoth({ squares: namesAt(moves, tight), isOne: tight.length === 1 });
  const premises =
    dead.length > 0
      ? `${say.takesTheEnd({ square: namesAt(moves, dead), freeEnd: freeEnd(problem) })} ${both}`
      : both + barredByColour(circuit, crowd);
  const role = hubsEnd ?? "within";
  return `${premises} ${say.sharedNeighbour({ count: crowd.length, hub: namesAt(moves, [hub]), role })}`;
}

function sum(circuit: Circuit, { crowd, links, freeEnds, need, supply }: Shortage): string {
  const { moves } = circuit;
  const say = reasonWords(moves.problem);
  const endsAmong = (vertices: readonly number[]): { square: string; isStart: boolean }[] =>
    vertices
      .filter((vertex) => endAt(moves, vertex))
      .map((vertex) => ({ square: namesAt(moves, [vertex]), isStart: vertex === moves.start }));
  const savings = endsAmong(crowd).map(say.lessAtEnd);
  if (freeEnds > 1) savings.push(say.lessBothEnds());
  else if (freeEnds > 0 && hasGivenEnd(moves)) savings.push(say.lessFreeEnd({ freeEnd: freeEnd(moves.problem) }));
  else if (freeEnds > 0) savings.push(say.lessOneEnd());

  const neighbours = [...links.keys()];
  const inner = neighbours.filter((vertex) => !endAt(moves, vertex));
  const term = (words: typeof say.oneFrom, vertices: readonly number[]): string[] =>
    vertices.length === 0 ? [] : [words({ squares: namesAt(moves, vertices), isOne: vertices.length === 1 })];
  const singles = inner.filter((vertex) => links.get(vertex) === 1);
  const doubles = inner.filter((vertex) => links.get(vertex) !== 1);
  const terms = [
    ...term(say.oneFrom, singles),
    ...term(say.twoFrom, doubles),
    ...endsAmong(neighbours).map(say.oneFromEnd),
  ];
  const needed = say.need({ squares: namesAt(moves, crowd), count: need, savings: ["", ...savings].join(", ") });
  return `${needed}${barredByColour(circuit, crowd)} ${say.supply({ count: supply, terms: terms.join("; ") })}`;
}
