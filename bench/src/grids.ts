// Completing a partly numbered grid, and settling whether another numbering fits. Every answer is checked.
import { complete, parseGrid } from "@knight/core";
import { assertTour } from "./checking-rules.js";
import { readData } from "./corpus.js";
import { besideCpsat, findOrtools } from "./cpsat.js";
import { eachWithin, type Row, sum, timed } from "./report.js";

const TARGET = 100;
const SMALL_TARGET_MS = 250;
const LARGE_TARGET_MS = 1000;
const LIMIT_MS = 3000;
const LEAPS = {
  knight: [[1, 2]],
  king: [
    [0, 1],
    [1, 1],
  ],
  wazir: [[0, 1]],
} as const;

interface GridCase {
  readonly id: string;
  readonly family: string;
  readonly grid: string;
  /** By default a knight's, with several completions. */
  readonly leaper?: keyof typeof LEAPS;
  readonly unique?: boolean;
}

interface PeerAnswer {
  readonly status: string;
  readonly found: number;
  readonly ms: number;
}

export function grids(): Row[] {
  const python = findOrtools();
  const all = ["grids.jsonl", "grids-more.jsonl", "slow.jsonl"].flatMap((name) => readData<GridCase>(name));
  const of = (...families: string[]): GridCase[] => all.filter(({ family }) => families.includes(family));
  const races = Object.keys(LEAPS).map((piece) => {
    const cases = of(piece);
    return besideCpsat(python, {
      work: `complete ${cases.length} grids for a ${piece}, and look for a second way`,
      cases,
      pass: () => sum(cases.map(completionMs)),
      script: "cpsat-grid.py",
      agrees: ({ unique }, { status, found }: PeerAnswer) =>
        status === "unknown" ? undefined : found === (unique ? 1 : 2),
      target: TARGET,
    });
  });
  return [
    ...races,
    completionsRow("those grids", of(...Object.keys(LEAPS)), SMALL_TARGET_MS),
    completionsRow("other grids, with no clue to spare", of("minimal"), SMALL_TARGET_MS),
    completionsRow("large grids", of("clues"), LARGE_TARGET_MS),
    completionsRow("other large grids", of("large"), LARGE_TARGET_MS),
  ];
}

function completionsRow(name: string, cases: readonly GridCase[], mostMs: number): Row {
  return eachWithin(`${name}, ${cases.length} cases`, cases.map(completionMs), mostMs, LIMIT_MS);
}

/** Infinity if it gave up. */
function completionMs({ id, grid: text, leaper = "knight", unique = false }: GridCase): number {
  const grid = parseGrid(text);
  const { result, ms } = timed(() => complete(grid, { leaper, timeoutMs: LIMIT_MS }));
  if (result.status === "unknown") return Infinity;
  if (result.status !== "solved" || result.unique !== unique) throw new Error(`The answer for ${id} is wrong.`);
  const [rows, cols, clues] = [grid.length, grid[0].length, grid.flat()];
  const cells = Uint32Array.from(result.path, ([row, col]) => row * cols + col);
  const mask = Uint8Array.from(clues, (clue) => Number(clue !== null));
  assertTour({ rows, cols, mask, knight: null }, cells, { leaper: LEAPS[leaper] });
  if (clues.some((clue, cell) => clue && cells[clue - 1] !== cell)) throw new Error(`${id} has lost a clue.`);
  return ms;
}
