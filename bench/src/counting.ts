import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type CountOptions, count, parseBoard, type Rules } from "@knight/core";
import { type Run, runProcess } from "./counting-process.js";
import { duration, megabytes, type Row, timed, times } from "./report.js";

interface Reference {
  readonly size: string;
  readonly rules: Rules;
  readonly count: string;
}

/** OEIS A175881 and A193054. The peer wants the longer side first. */
const RACES = [
  { size: "6x11", peerArgs: ["11", "6"], count: "15360134570696", mostMb: null },
  { size: "7x8", peerArgs: ["8", "7"], count: "34524432316", mostMb: 2048 },
];
const SPEED_UP = 3;
const PATTERN_SECONDS = 10;

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const isClosedChessboard = ({ size, rules }: Reference): boolean => size === "8x8" && rules.closed === true;

/** Every reference count but closed 8x8, and a race against the C++ sweep. */
export const counting = async (): Promise<Row[]> => [...referenceRows(), squaresRow(), ...raced(RACES[0])];

/** The C++ sweep takes minutes over this one. */
export const longRace = (): Row[] => raced(RACES[1]);

function raced(race: (typeof RACES)[number]): Row[] {
  const folder = mkdtempSync(join(tmpdir(), "knight-bench-"));
  try {
    return raceRows(race, compilePeer(folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Knuth, The Art of Computer Programming, pre-fascicle 8A, answer 301. */
function squaresRow(): Row {
  const grid = parseBoard(`1 4 9 16 25 36 49 64\n${". . . . . . . .\n".repeat(7)}`);
  const { result, ms } = timed(() => count(grid));
  if (result.status !== "counted" || result.count !== 41_366n) throw new Error("The grid of squares is miscounted.");
  const work = "counting the 8×8 tours with the square numbers along the top";
  return { work, knight: duration(ms), target: "under 10 s", met: ms < 10_000 };
}

function references(): Reference[] {
  const lines = readFileSync(here("../data/counts.jsonl"), "utf8").trim().split("\n");
  return lines.map((line): Reference => JSON.parse(line));
}

function assertCount(expected: Omit<Reference, "rules">, found: string, by: string): void {
  if (found !== expected.count) throw new Error(`${by} counts ${found} on ${expected.size}, not ${expected.count}.`);
}

function countApart(expected: Omit<Reference, "rules">, options: CountOptions): Run {
  const run = runProcess([process.execPath, here("./counting-child.js"), expected.size, JSON.stringify(options)]);
  assertCount(expected, run.output, "Knight");
  return run;
}

function referenceRows(): Row[] {
  const results = references()
    .filter((reference) => !isClosedChessboard(reference))
    .map((reference) => {
      const { result, ms } = timed(() => count(parseBoard(reference.size), reference.rules));
      assertCount(reference, result.status === "counted" ? String(result.count) : result.status, "Knight");
      return { ...reference, ms };
    });
  const symmetric = results.filter(({ size, rules }) => size === "8x8" && rules.symmetry);
  return [
    {
      work: `all ${results.length} reference counts but closed 8×8`,
      knight: duration(results.reduce((sum, { ms }) => sum + ms, 0)),
      target: "each one right",
      met: true,
    },
    ...symmetric.map(({ rules, count, ms }) => ({
      work: `the ${Number(count).toLocaleString("en")} symmetric tours of 8×8${rules.halves ? " with given halves" : ""}`,
      knight: duration(ms),
      target: `${PATTERN_SECONDS} s`,
      met: ms < PATTERN_SECONDS * 1000,
    })),
  ];
}

function compilePeer(folder: string): string | null {
  const program = join(folder, "sweep");
  if (spawnSync("g++", ["-O3", "-march=native", here("../peers/sweep.cpp"), "-o", program]).status === 0)
    return program;
  console.error("Skipping the C++ sweep: g++ is missing, or could not compile it.");
  return null;
}

function raceRows(race: (typeof RACES)[number], program: string | null): Row[] {
  const work = `counting closed ${race.size.replace("x", "×")}`;
  const ours = countApart(race, { closed: true });
  const peer = program === null ? null : runProcess([program, ...race.peerArgs]);
  if (peer) assertCount(race, peer.output, "The C++ sweep");
  const speed: Row = {
    work,
    knight: duration(ours.ms),
    peer: peer ? `C++ sweep ${duration(peer.ms)}` : "C++ sweep skipped",
    ratio: peer ? times(peer.ms / ours.ms) : undefined,
    target: times(SPEED_UP),
    met: peer ? peer.ms / ours.ms >= SPEED_UP : undefined,
  };
  if (ours.peakMb === null) {
    console.error(`Skipping the peak memory of ${work}: GNU time is missing.`);
    return [speed];
  }
  const mostMb = race.mostMb ?? peer?.peakMb;
  const memory: Row = {
    work: `${work}, peak memory`,
    knight: megabytes(ours.peakMb),
    peer: peer?.peakMb ? `C++ sweep ${megabytes(peer.peakMb)}` : undefined,
    target: race.mostMb === null ? "no more than the peer" : megabytes(race.mostMb),
    met: mostMb ? ours.peakMb <= mostMb : undefined,
  };
  return [speed, memory];
}
