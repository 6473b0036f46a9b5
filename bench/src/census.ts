// Long counts as the command runs them, on every core; ranges; and fair samples.

import { ok, strictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { check, sample } from "@knight/core";
import { KNIGHT, timeKnight, timeWithPeak } from "./cli-process.js";
import { longRace } from "./counting.js";
import { duration, megabytes, type Row, timed, times } from "./report.js";

interface LongCount {
  readonly work: string;
  readonly args: string;
  readonly count: string;
  readonly target?: { readonly seconds: number; readonly mb?: number };
}

/** McKay, 1997; the target is the time of one sweep on one thread. */
const CHESSBOARD: LongCount = {
  work: "closed 8×8",
  args: "8x8 --closed",
  count: "13267364410532",
  target: { seconds: 114, mb: 2048 },
};

/** bench/data/counts-rules.jsonl gives their sources. */
const RECORDS: readonly LongCount[] = [
  { work: "the giraffe's closed 10×10", args: "10x10 --closed --leaper giraffe", count: "1018865516976" },
  { work: "closed 8×9", args: "8x9 --closed --memory 15000", count: "7112881119092574", target: { seconds: 900 } },
  { work: "open 8×8", args: "8x8 --memory 15000", count: "9795914085489952", target: { seconds: 2700, mb: 16_384 } },
];

const countArgs = (args: string): string[] => ["count", ...args.split(" "), "--json"];

export const census = async (): Promise<Row[]> => [sampleRow(), rangeRow(), ...longRows(CHESSBOARD)];

export const records = async (): Promise<Row[]> => [...longRace(), await resumedRow(), ...RECORDS.flatMap(longRows)];

function longRows({ work, args, count, target }: LongCount): Row[] {
  const estimateMs = 1000 * JSON.parse(timeKnight([...countArgs(args), "--estimate"]).stdout).seconds;
  const { ms, stdout, peakMb } = timeWithPeak(countArgs(args));
  strictEqual(JSON.parse(stdout).count, count);
  const limits = [target && duration(1000 * target.seconds), target?.mb && megabytes(target.mb)].filter(Boolean);
  const rows = [
    {
      work: `counting ${work}`,
      knight: `${duration(ms)}, ${megabytes(peakMb)}`,
      target: limits.join(", "),
      met: target && ms <= 1000 * target.seconds && peakMb <= (target.mb ?? Infinity),
    },
    {
      work: `\`--estimate\` for ${work}`,
      knight: duration(estimateMs),
      ratio: `${times(estimateMs / ms)} the time`,
      target: "within 3×",
      met: estimateMs <= 3 * ms && ms <= 3 * estimateMs,
    },
  ];
  // These take so long that a run may well be stopped before its table.
  console.error(rows.map(({ work, knight }) => `${work}: ${knight}`).join("\n"));
  return rows;
}

async function resumedRow(): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), "knight-bench-"));
  const file = join(folder, "checkpoint.json");
  const args = [...countArgs("8x8 --closed --distinct"), "--checkpoint", file];
  const counts = (): (string | null)[] =>
    existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).tallies[0].counts : [null];
  const done = (): number => counts().filter((count) => count !== null).length;
  const child = spawn(process.execPath, [KNIGHT, ...args], { stdio: "ignore" });
  const ended = once(child, "exit");
  try {
    const startedAt = performance.now();
    while (2 * done() < counts().length && child.exitCode === null) await sleep(100);
    child.kill("SIGKILL");
    await ended;
    const before = `${duration(performance.now() - startedAt)} for ${done()} of ${counts().length} parts`;
    const { ms, stdout } = timeKnight(args);
    strictEqual(JSON.parse(stdout).count, "1658420855433");
    const work = "counting distinct closed 8×8, killed half way and run again";
    return { work, knight: `${before}, then ${duration(ms)}`, target: "the right count", met: true };
  } finally {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  }
}

function sampleRow(): Row {
  const { result, ms } = timed(() => [...sample("6x8", { closed: true, count: 10_000, seed: 1 })]);
  ok(result.length === 10_000 && result.every((path) => check(path, "6x8", { closed: true }).valid));
  return { work: "drawing 10,000 closed 6×8 tours fairly", knight: duration(ms), target: "5 s", met: ms <= 5000 };
}

function rangeRow(): Row {
  const range = timeKnight(countArgs("5x6..200 --closed"));
  const last = timeKnight(countArgs("5x200 --closed"));
  strictEqual(JSON.parse(range.stdout.trim().split("\n")[194]).count, JSON.parse(last.stdout).count);
  return {
    work: "counting closed 5×6 to 5×200",
    knight: duration(range.ms),
    peer: `5×200 alone ${duration(last.ms)}`,
    ratio: times(range.ms / last.ms),
  };
}
