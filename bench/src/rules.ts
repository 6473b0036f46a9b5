// Other leapers, joined edges and prescribed moves, and the boards on which search has been slow.
import { type Board, count, createBoard, parseBoard, type Rules, solvePacked } from "@knight/core";
import { assertTour, type PlainRules } from "./checking-rules.js";
import { type Case, readData } from "./corpus.js";
import { agreesOnVerdict, besideCpsat, findOrtools } from "./cpsat.js";
import { duration, eachWithin, median, type Row, timed, times } from "./report.js";

/** How many times as fast as CP-SAT each family should be. */
const TARGETS = { rectangles: 100, prescribed: 100, compound: 20, wrapped: 10 };
const LARGE_RUNS = 3;
const SLOW_TARGET_MS = 1000;
const SLOW_LIMIT_MS = 3000;

type RuledCase = Case & { readonly rules: PlainRules };

interface Reference {
  readonly size: string;
  readonly rules: Rules & { readonly distinct?: boolean };
  readonly count: string;
  readonly long?: boolean;
}

export async function rules(): Promise<Row[]> {
  const python = findOrtools();
  const all = readData<RuledCase>("leapers.jsonl");
  const families = Object.entries(TARGETS).map(([family, target]) => {
    const cases = all.filter((entry) => entry.family === family);
    const work = `tours under rules: ${cases.length} boards, ${family}`;
    return besideCpsat(python, {
      work,
      cases,
      pass: passOver(cases),
      script: "cpsat-rules.py",
      agrees: agreesOnVerdict,
      target,
    });
  });
  return [
    ...families,
    scalingRow("zebra tour", { leaper: [[2, 3]] }, 1000, 316),
    scalingRow("tour of a torus", { wrap: "both" }, 1001, 317),
    mirrorRow(),
    countsRow(),
  ];
}

/** Times one answer, and checks it. */
function solveMs(board: Board, rules: PlainRules, solvable = true): number {
  const { result, ms } = timed(() => solvePacked(board, rules));
  if (result.status !== (solvable ? "solved" : "unsolvable")) {
    throw new Error(`${board.rows}x${board.cols} under ${JSON.stringify(rules)} is wrongly ${result.status}.`);
  }
  if (result.status === "solved") assertTour(board, result.cells, rules);
  return ms;
}

function passOver(cases: readonly RuledCase[]): () => number {
  const boards = cases.map(({ board }) => parseBoard(board));
  return () => cases.reduce((ms, { rules, solvable }, at) => ms + solveMs(boards[at], rules, solvable), 0);
}

function scalingRow(name: string, rules: PlainRules, largeSide: number, smallSide: number): Row {
  const [large, small] = [largeSide, smallSide].map((side) => {
    const board = createBoard({ rows: side, cols: side });
    const runs = Array.from({ length: LARGE_RUNS }, () => solveMs(board, { ...rules, closed: true }));
    return (1000 * median(runs)) / side ** 2;
  });
  return {
    work: `closed ${name}, ${largeSide}×${largeSide}`,
    knight: `${large.toFixed(2)} µs a square`,
    peer: `${small.toFixed(2)} µs at ${smallSide}×${smallSide}`,
    ratio: times(large / small),
    target: "at most 2×",
    met: large <= 2 * small,
  };
}

function mirrorRow(): Row {
  const all = readData<Omit<Case, "solvable">>("slow.jsonl")
    .filter((entry) => entry.family === "mirror")
    .map((entry) => mirrorMs(entry.board) ?? Infinity);
  return eachWithin(`a mirror tour of a shape, ${all.length} cases`, all, SLOW_TARGET_MS, SLOW_LIMIT_MS);
}

/** Null if it gave up. */
function mirrorMs(diagram: string): number | null {
  const board = parseBoard(diagram);
  const { result, ms } = timed(() => solvePacked(board, { symmetry: "mirror", timeoutMs: SLOW_LIMIT_MS }));
  if (result.status === "unknown") return null;
  assertTour(board, result.status === "solved" ? result.cells : new Uint32Array(), { symmetry: "mirror" });
  return ms;
}

function countsRow(): Row {
  const references = readData<Reference>("counts-rules.jsonl").filter(({ long }) => !long);
  const each = references.map(({ size, rules, count: expected }) => {
    const { result, ms } = timed(() => count(parseBoard(size), rules));
    const found = result.status === "counted" ? String(result.count) : result.status;
    if (found !== expected) throw new Error(`${size} under ${JSON.stringify(rules)} counts ${found}, not ${expected}.`);
    return ms;
  });
  const knight = duration(each.reduce((a, b) => a + b));
  return { work: `${references.length} reference counts under rules`, knight, target: "each one right", met: true };
}
