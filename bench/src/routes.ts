import { generate, type RouteResult, route, type Size, type Square } from "@knight/core";
import { readData } from "./corpus.js";
import { besideCpsat, findOrtools } from "./cpsat.js";
import { duration, type Row, sum, timed } from "./report.js";

interface RouteCase {
  readonly id: string;
  readonly family: string;
  /** Null if a pawn is out of reach. */
  readonly moves: number | null;
  readonly board: Size & { knight: Square; pawns: Square[]; blocked: Square[] };
}

const FAMILIES = ["lesson", "crowded", "wide"];
const TARGET = 20;
const CHESSBOARD_MS = 50;

export async function routes(): Promise<Row[]> {
  const cases = readData<RouteCase>("routes.jsonl");
  const slowest = slowestChessboard(cases);
  const python = findOrtools();
  const families = FAMILIES.map((name) =>
    familyRow(
      cases.filter(({ family }) => family === name),
      python,
    ),
  );
  return [...families, slowest, generatingRow()];
}

function isRight({ board, moves }: RouteCase, answer: RouteResult): boolean {
  if (answer.status !== "solved") return answer.status === "unsolvable" && moves === null;
  const { path } = answer;
  const landed = new Set(path.map(String));
  const isOnBoard = ([row, col]: Square): boolean => row >= 0 && row < board.rows && col >= 0 && col < board.cols;
  return (
    answer.optimal &&
    path.length - 1 === moves &&
    String(path[0]) === String(board.knight) &&
    path.every(isOnBoard) &&
    path.slice(1).every(([row, col], at) => Math.abs((row - path[at][0]) * (col - path[at][1])) === 2) &&
    board.pawns.every((pawn) => landed.has(String(pawn))) &&
    !board.blocked.some((square) => landed.has(String(square)))
  );
}

/** The time for each board, its distances and its proof included. */
function routeEach(cases: readonly RouteCase[]): number[] {
  return cases.map((entry) => {
    const { result, ms } = timed(() => route(entry.board));
    if (!isRight(entry, result)) throw new Error(`The answer for ${entry.id} is wrong.`);
    return ms;
  });
}

function familyRow(cases: readonly RouteCase[], python: string | undefined): Row {
  return besideCpsat(python, {
    work: `route ${cases.length} ${cases[0].family} boards`,
    cases,
    pass: () => sum(routeEach(cases)),
    script: "cpsat-route.py",
    agrees: ({ moves }, answer: { moves: number | null; proved: boolean; ms: number }) =>
      answer.proved ? answer.moves === moves : undefined,
    target: TARGET,
  });
}

/** One pass, with no warming up. */
function slowestChessboard(all: readonly RouteCase[]): Row {
  const cases = all.filter(({ board }) => board.rows === 8 && board.cols === 8);
  const each = routeEach(cases);
  const ms = Math.max(...each);
  const work = `the slowest of ${cases.length} routes on 8×8, first pass (${cases[each.indexOf(ms)].id})`;
  return { work, knight: duration(ms), target: duration(CHESSBOARD_MS), met: ms <= CHESSBOARD_MS };
}

function generatingRow(): Row {
  const count = 100;
  const { ms } = timed(() => generate({ kind: "route", pawns: 6, blocked: 6, guards: 1, count }));
  return { work: "generate a route of 6 pawns, 6 blockers and a guard", knight: duration(ms / count) };
}
