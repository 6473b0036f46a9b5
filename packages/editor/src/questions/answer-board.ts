import { type Board, count, type Limits, solvePacked, startSquares, suggest, traceRecursion } from "@knight/core";
import { cellOf, solverOf } from "@knight/core/internal";
import { levelOf } from "./answer-level.js";
import { shortestRoute } from "./answer-route.js";
import { BACKTRACK, type BoardQuestion, type Decided, type Findings, type Trace } from "./questions.js";
import { briefly, withPlaces } from "./solution.js";

const COUNT_CAP = 1000;
const MOST_TRACED_MOVES = 100_000;

export function answerBoard({ topic, board }: BoardQuestion, limits: Limits): Findings {
  switch (topic) {
    case "verdict":
      return { verdict: decide(board, limits) };
    case "count":
      return { count: count(board, { ...briefly(limits), limit: COUNT_CAP }) };
    case "full-count":
      return { fullCount: count(board, limits) };
    case "grade":
      return { difficulty: levelOf(board, limits, solverOf(board).grade) };
    case "starts":
      return { starts: startSquares(board, briefly(limits)) };
    case "fixes":
      return findFixes(board, briefly(limits));
    case "trace":
      return { trace: trace(board) };
  }
}

export function decide(board: Board, limits: Limits): Decided {
  return board.kind === "route" ? shortestRoute(board, limits) : withPlaces(solvePacked(board, limits), board);
}

function findFixes(board: Board, limits: Limits): Findings {
  const found = suggest(board, limits);
  if (found.status !== "unsolvable") return { failure: "Gave up looking for fixes." };
  return { fixes: { list: found.fixes, complete: found.fixesComplete, bestRun: found.best.message } };
}

function trace(board: Board): Trace {
  const moves: number[] = [];
  for (const { kind, path } of traceRecursion(board)) {
    if (kind === "solved" || kind === "failed") return { moves: Int32Array.from(moves), end: kind };
    if (moves.length === MOST_TRACED_MOVES) break;
    moves.push(kind === "capture" ? cellOf(path[path.length - 1], board) : BACKTRACK);
  }
  return { moves: Int32Array.from(moves), end: "cut-short" };
}
