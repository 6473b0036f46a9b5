import {
  type Board,
  boardFromId,
  check,
  count,
  type Difficulty,
  type Figure,
  GaveUpError,
  generate,
  grade,
  hint,
  InputError,
  isKnightMove,
  type Limits,
  type SolveOptions,
  solvePacked,
  startSquares,
  suggest,
  traceRecursion,
} from "@knight/core";
import { describeReport } from "@knight/core/internal";
import { exportFigure } from "../../io/export.js";
import { cellAt, squareAt, squaresAt } from "../state/drawing.js";
import {
  BACKTRACK,
  type Decided,
  type ExportQuestion,
  type Findings,
  type PuzzleQuestion,
  type Question,
  type TourQuestion,
  type Trace,
} from "./questions.js";

const COUNT_CAP = 1000;
const MEMORY_MB = 1024;
/** The time for each extra. Solving and the full count have no limit: the next edit ends them. */
const EXTRA_MS = 15_000;
const MOST_TRACED_MOVES = 100_000;
const TRIES_FOR_OPEN_TOUR = 8;
const PAWNS: Record<Difficulty, number> = { easy: 7, medium: 10, hard: 13, expert: 17 };
/** The share of a small board that a new puzzle's pawns may cover. */
const MOST_CROWDED = 2 / 3;

/** Puts a question to core. It may take long, so it belongs on a worker thread. */
export async function answer(question: Question, given: Limits): Promise<Findings> {
  const limits = { ...given, memoryMb: MEMORY_MB };
  const briefly = { ...limits, timeoutMs: EXTRA_MS };
  switch (question.topic) {
    case "verdict":
      return { verdict: decide(question.board, limits) };
    case "count":
      return { count: count(question.board, { ...briefly, limit: COUNT_CAP }) };
    case "full-count":
      return { fullCount: count(question.board, limits) };
    case "grade": {
      const graded = grade(question.board, briefly);
      return { difficulty: graded.status === "graded" ? graded.difficulty : null };
    }
    case "starts":
      return { starts: startSquares(question.board, briefly) };
    case "fixes":
      return findFixes(question.board, briefly);
    case "hint":
      return { hint: hint(question.board, { ...briefly, played: question.played }) };
    case "trace":
      return { trace: trace(question.board) };
    case "tour":
      return classified(question.board, findTour(question, limits));
    case "puzzle":
      return makePuzzle(question, briefly);
    case "export": {
      const figure = figureOf(question, briefly);
      if ("failure" in figure) return figure;
      await exportFigure({ ...figure, title: question.title }, question.path);
      return {};
    }
  }
}

function decide(board: Board, options: SolveOptions): Decided {
  const verdict = solvePacked(board, options);
  if (verdict.status !== "solved") return verdict;
  const places = new Uint32Array(board.rows * board.cols);
  for (const [at, cell] of verdict.cells.entries()) places[cell] = at + 1;
  return { ...verdict, places };
}

function findFixes(board: Board, limits: Limits): Findings {
  const found = suggest(board, limits);
  if (found.status !== "unsolvable") return { failure: "Gave up looking for fixes." };
  return { fixes: { list: found.fixes, complete: found.fixesComplete, bestRun: found.best.message } };
}

function makePuzzle({ size, difficulty, seed }: PuzzleQuestion, limits: Limits): Findings {
  const pawns = Math.min(PAWNS[difficulty], Math.floor(size.rows * size.cols * MOST_CROWDED));
  try {
    const [{ id }] = generate({ ...limits, size, pawns, difficulty, seed });
    return { puzzle: boardFromId(id) };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof GaveUpError)) throw error;
    return {
      failure: `Found no ${difficulty} puzzle on a ${size.rows}x${size.cols} board. In Edit, z changes the size.`,
    };
  }
}

function trace(board: Board): Trace {
  const moves: number[] = [];
  for (const { kind, path } of traceRecursion(board)) {
    if (kind === "solved" || kind === "failed") return { moves: Int32Array.from(moves), end: kind };
    if (moves.length === MOST_TRACED_MOVES) break;
    moves.push(kind === "capture" ? cellAt(path[path.length - 1], board) : BACKTRACK);
  }
  return { moves: Int32Array.from(moves), end: "cut-short" };
}

/** With no rules any tour would do, but whoever chose "open" expects one that does not happen to close. */
function findTour({ board, rules, start, seed }: TourQuestion, limits: Limits): Decided {
  const tries = Object.keys(rules).length === 0 ? TRIES_FOR_OPEN_TOUR : 1;
  for (let tried = 1; ; tried++) {
    const tour = decide(board, { ...limits, ...rules, start: start ?? undefined, seed: `${seed}.${tried}` });
    if (tour.status !== "solved" || tried === tries) return tour;
    const { cells } = tour;
    if (!isKnightMove(squareAt(cells[0], board), squareAt(cells[cells.length - 1], board))) return tour;
  }
}

function classified(board: Board, tour: Decided): Findings {
  if (tour.status !== "solved") return { tour };
  return { tour, classification: describeReport(check(squaresAt(tour.cells, board), board)) };
}

function figureOf({ subject }: ExportQuestion, limits: Limits): Figure | { readonly failure: string } {
  if (!("topic" in subject)) return { board: subject };
  const { board } = subject;
  const decided = subject.topic === "tour" ? findTour(subject, limits) : decide(board, limits);
  if (decided.status === "solved") return { board, path: squaresAt(decided.cells, board) };
  if (decided.status === "unknown") return { failure: "Nothing was written: no answer was found in time." };
  if (subject.topic === "tour") return { failure: "Nothing was written: there is no such tour." };
  return { board, marked: decided.reason.squares };
}
