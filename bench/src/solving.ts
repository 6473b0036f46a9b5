import { fileURLToPath } from "node:url";
import { type Board, parseBoard, type Square, solve, solvePacked, squareCount, traceRecursion } from "@knight/core";
import { assertAnswer, assertPath } from "./checking.js";
import { timeProcess } from "./cli-process.js";
import { type Case, corpus } from "./corpus.js";
import { agreesOnVerdict, besideCpsat, findOrtools } from "./cpsat.js";
import { duration, median, type Row, sum, timed, times, warmMedian } from "./report.js";

/** How many times as fast as CP-SAT each family should be. */
const TARGETS = { chess: 100, medium: 100, strip: 100, rooms: 100, large: 500, knotty: 20 };
const COLD_TARGET = 150;
const SCALING_RUNS = 7;
const RECURSION_MS = 50;

export async function solving(): Promise<Row[]> {
  const slowest = slowestBoard();
  const python = findOrtools();
  const families = Object.entries(TARGETS).map(([family, target]) => familyRow(family, target, python));
  return [
    ...families,
    ...["chess", "rooms"].map((family) => coldRow(family, python)),
    recursionRow(),
    slowest,
    ...Object.entries(SHAPES).map(([name, shape]) => scalingRow(name, shape)),
  ];
}

/** The time to solve each board, reason included. */
function solveEach(cases: readonly Case[], boards: readonly Board[]): number[] {
  return boards.map((board, at) => {
    const { result, ms } = timed(() => solve(board));
    assertAnswer(board, result.status === "solved" ? result.path : null, cases[at].solvable);
    return ms;
  });
}

function passOver(cases: readonly Case[]): () => number {
  const boards = cases.map(({ board }) => parseBoard(board));
  return () => sum(solveEach(cases, boards));
}

function familyRow(family: string, target: number, python: string | undefined): Row {
  const cases = corpus(family);
  const work = `solve ${cases.length} ${family} boards`;
  return besideCpsat(python, {
    work,
    cases,
    pass: passOver(cases),
    script: "cpsat.py",
    agrees: agreesOnVerdict,
    target,
  });
}

/** With no warming up, so the compiler's work is in it. */
function coldRow(family: string, python: string | undefined): Row {
  const cases = corpus(family);
  const child = fileURLToPath(new URL("./solving-child.js", import.meta.url));
  return besideCpsat(python, {
    work: `solve ${cases.length} ${family} boards, in a process's first three passes`,
    cases,
    pass: () => Number(timeProcess([process.execPath, child, family]).stdout),
    script: "cpsat.py",
    agrees: agreesOnVerdict,
    target: COLD_TARGET,
  });
}

function recursionRow(): Row {
  const cases = corpus("chess");
  let total = 0;
  let gaveUp = 0;
  for (const entry of cases) {
    const board = parseBoard(entry.board);
    const { result, ms } = timed(() => recurse(board));
    total += ms;
    if (result === "gave up") gaveUp++;
    else assertAnswer(board, result, entry.solvable);
  }
  const ms = warmMedian(passOver(cases));
  const peer = `plain recursion ${duration(total)}, gave up on ${gaveUp} at ${duration(RECURSION_MS)}`;
  return { work: `solve ${cases.length} chess boards`, knight: duration(ms), peer, ratio: times(total / ms) };
}

function recurse(board: Board): readonly Square[] | null | "gave up" {
  const deadline = performance.now() + RECURSION_MS;
  for (const { kind, path } of traceRecursion(board)) {
    if (kind === "solved") return path;
    if (performance.now() > deadline) return "gave up";
  }
  return null;
}

/** One pass, with no warming up. */
function slowestBoard(): Row {
  const cases = corpus();
  const each = solveEach(
    cases,
    cases.map(({ board }) => parseBoard(board)),
  );
  const ms = Math.max(...each);
  const work = `the slowest of all ${cases.length} boards, first pass (${cases[each.indexOf(ms)].id})`;
  return { work, knight: duration(ms), target: "0.5 s", met: ms <= 500 };
}

/** A shape within the square from -1 to 1, and the part of that square which it covers. */
interface Shape {
  readonly covers: number;
  readonly has: (x: number, y: number) => boolean;
}

const SHAPES: Record<string, Shape> = {
  "square with a hole": { covers: 8 / 9, has: (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 1 / 3 },
  disc: { covers: Math.PI / 4, has: (x, y) => x * x + y * y <= 1 },
};

function microsecondsASquare({ covers, has }: Shape, squares: number): number {
  const side = 2 * Math.round(Math.sqrt(squares / covers) / 2);
  const along = (index: number): number => (2 * index + 1) / side - 1;
  const mask = new Uint8Array(side * side).map((_, cell) =>
    Number(has(along(cell % side), along(Math.floor(cell / side)))),
  );
  const board: Board = { rows: side, cols: side, mask, knight: null };
  const runs = Array.from({ length: SCALING_RUNS }, () => {
    const { result, ms } = timed(() => solvePacked(board));
    assertPath(board, result.status === "solved" ? result.cells : []);
    return ms;
  });
  return (1000 * median(runs)) / squareCount(board);
}

function scalingRow(name: string, shape: Shape): Row {
  const large = microsecondsASquare(shape, 1_000_000);
  const small = microsecondsASquare(shape, 100_000);
  return {
    work: `tour a ${name}, 1,000,000 squares`,
    knight: `${large.toFixed(2)} µs a square`,
    peer: `${small.toFixed(2)} µs at 100,000`,
    ratio: times(large / small),
    target: "at most 2×",
    met: large <= 2 * small,
  };
}
