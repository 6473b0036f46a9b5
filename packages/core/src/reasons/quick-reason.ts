// The reasons that one look at the board finds.
import { isForbidden, isMove } from "../board/movement.js";
import { type Unsolvable, unsolvable } from "../board/verdict.js";
import { piecesOf } from "../graph/connectivity.js";
import { degree, verticesWhere } from "../graph/graph.js";
import { fitsGraph, MoveGraph } from "../graph/move-graph.js";
import { nameOf, type Problem } from "../rules/problem.js";
import { reasonWords, termWords } from "../words/language.js";
import { colourBottleneck } from "./bottleneck.js";
import { colourReason } from "./colours.js";
import { namesAt, namesOf, thePieceOf, withoutForbidden } from "./naming.js";

/** `moves` is the problem's graph, if the caller has it. */
export function quickReason(problem: Problem, moves?: MoveGraph): Unsolvable | null {
  const refusal = ruleReason(problem);
  if (refusal || !fitsGraph(problem)) return refusal;
  const reason = graphReason(moves ?? new MoveGraph(problem));
  return reason && withoutForbidden(problem, reason);
}

/** What the rules and the colours exclude, wherever the squares lie. */
export function ruleReason(problem: Problem): Unsolvable | null {
  const { board, movement, closed, start, end } = problem;
  const colours = colourReason(problem);
  if (colours || !closed) return colours;
  const say = reasonWords(problem);
  if (problem.squares === 1) return unsolvable("theorem", say.oneSquare());
  if (!start || !end || isMove(movement, board, start, end)) return null;
  const squares = [end, start];
  const move = { from: nameOf(problem, end), to: nameOf(problem, start) };
  const piece = movement.piece.name;
  const fault = isForbidden(movement, start, end) ? say.forbidden() : termWords(problem).noMoveOf({ piece });
  const message = say.badClosing({ ...move, fault });
  const steps = [{ squares, move: "taken", cause: "rules", because: [], message: say.closingAsked(move) } as const];
  return { status: "unsolvable", reason: { kind: "forced", message, squares, steps } };
}

/** What one pass over the graph excludes. */
export function graphReason(moves: MoveGraph): Unsolvable | null {
  return unreachable(moves) ?? deadEnds(moves) ?? colourBottleneck(moves);
}

function unreachable(moves: MoveGraph): Unsolvable | null {
  const { problem, graph, start } = moves;
  const { pieceOf, sizes } = piecesOf(graph);
  if (sizes.length === 1) return null;
  const home = start >= 0 ? start : pieceOf.indexOf(sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b))));
  const squares = moves.squaresAt(verticesWhere(graph, (vertex) => pieceOf[vertex] !== pieceOf[home]));
  const say = reasonWords(problem);
  const [from, names] = [namesAt(moves, [home]), namesOf(problem, squares)];
  const message = problem.board.knight
    ? say.noCaptureChain({ from, squares: names, thePiece: thePieceOf(problem) })
    : say.noMoveChain({ from, squares: names });
  return unsolvable("unreachable", message, squares, [{ kind: "origin", squares: [moves.square(home)] }]);
}

function deadEnds(moves: MoveGraph): Unsolvable | null {
  const { problem, graph, start, end } = moves;
  if (graph.order <= 2) return null;
  const { closed } = problem;
  const dead = verticesWhere(graph, (vertex) => degree(graph, vertex) === 1 && (closed || vertex !== start));
  if (dead.length < (closed || start >= 0 || (end >= 0 && !dead.includes(end)) ? 2 : 3)) return null;
  const squares = moves.squaresAt(dead);
  const role = closed ? "closed" : start >= 0 ? "last" : dead.length === 2 ? "first" : "either";
  return unsolvable("dead-ends", reasonWords(problem).deadEnds({ squares: namesOf(problem, squares), role }), squares);
}
