// The command line, timed as whole processes.
import assert from "node:assert/strict";
import { createReadStream, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { check, count, isKnightMove, type Puzzle, parseBoard, type Square } from "@knight/core";
import { assertAnswer, assertPath } from "./checking.js";
import { inRepository, timeKnight, timeOnCores, timeProcess, timeWithPeak } from "./cli-process.js";
import { corpus } from "./corpus.js";
import { duration, median, type Row, times } from "./report.js";

const START_UP_RUNS = 41;
const SCALING_RUNS = 3;
const CORPUS_COPIES = 100;
const PUZZLES = 100_000;

const jsonLines = <T>(text: string): T[] =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

export async function cli(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "knight-bench-"));
  try {
    return [
      startUp(),
      ...(availableParallelism() > 1 ? [batch(folder), generating()] : []),
      patterned("--symmetry half-turn --start a8 --halves top=15,left=21"),
      patterned("--indian"),
      await tourToFile(1000, folder),
      await tourToFile(10_000, folder),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function startUp(): Row {
  const runs = Array.from({ length: START_UP_RUNS }, () => ({
    node: timeProcess([process.execPath, "-e", "0"]),
    knight: timeKnight(["solve", inRepository("examples/solvable.txt")]),
  }));
  for (const { knight } of runs) assert.match(knight.stdout, /^Solvable/);
  const knightMs = median(runs.map(({ knight }) => knight.ms));
  const nodeMs = median(runs.map(({ node }) => node.ms));
  return {
    work: "`knight solve` on a small board, whole process",
    knight: duration(knightMs),
    peer: `\`node -e 0\` ${duration(nodeMs)}`,
    ratio: times(knightMs / nodeMs),
    target: "at most 1.5×",
    met: knightMs <= 1.5 * nodeMs,
  };
}

function scaling(work: string, args: readonly string[], checkOutput: (stdout: string) => void): Row {
  const runs = Array.from({ length: SCALING_RUNS }, () => [timeOnCores(1, args), timeOnCores(2, args)]);
  const { stdout } = runs[0][0];
  checkOutput(stdout);
  assert(runs.flat().every((run) => run.stdout === stdout));
  const oneMs = median(runs.map(([one]) => one.ms));
  const twoMs = median(runs.map(([, two]) => two.ms));
  return {
    work: `${work}, two cores`,
    knight: duration(twoMs),
    peer: `one core ${duration(oneMs)}`,
    ratio: times(oneMs / twoMs),
    target: "1.7×",
    met: oneMs >= 1.7 * twoMs,
  };
}

function batch(folder: string): Row {
  const boards = ["chess", "medium", "strip", "rooms"].flatMap(corpus);
  const file = join(folder, "boards.jsonl");
  const lines = boards.map(({ id, board }) => `${JSON.stringify({ id, board })}\n`);
  writeFileSync(file, lines.join("").repeat(CORPUS_COPIES));
  const total = boards.length * CORPUS_COPIES;

  return scaling(`\`solve --batch\`, ${total.toLocaleString("en")} boards`, ["solve", "--batch", file], (stdout) => {
    const answers = jsonLines<{ id: string; status: string; path?: Square[] }>(stdout);
    assert.equal(answers.length, total);
    for (const [at, { id, status, path }] of answers.entries()) {
      const entry = boards[at % boards.length];
      assert.deepEqual([id, status], [entry.id, entry.solvable ? "solved" : "unsolvable"]);
      assertAnswer(parseBoard(entry.board), path ?? null, entry.solvable);
    }
  });
}

function generating(): Row {
  const args = ["generate", "--pawns", "12", "--count", String(PUZZLES), "--seed", "1", "--json"];
  return scaling(`\`generate\`, ${PUZZLES.toLocaleString("en")} puzzles of 12 pawns`, args, (stdout) => {
    const puzzles = jsonLines<Puzzle>(stdout);
    assert.equal(new Set(puzzles.map(({ id }) => id)).size, PUZZLES);
    for (const { board } of puzzles) {
      assert.deepEqual(count(parseBoard(board), { limit: 2 }), { status: "counted", count: 1n, directed: 1n });
    }
  });
}

function patterned(rules: string): Row {
  const { ms, stdout } = timeKnight(["tour", "8x8", ...rules.split(" "), "--json"]);
  const report = check(JSON.parse(stdout).path, parseBoard("8x8"));
  assert(report.valid);
  if (rules === "--indian") assert(report.indian);
  else assert(report.symmetries.includes("half-turn") && report.halves.top === 15 && report.halves.left === 21);
  return { work: `\`knight tour 8x8 ${rules}\``, knight: duration(ms), target: "1 s", met: ms < 1000 };
}

async function tourToFile(side: number, folder: string): Promise<Row> {
  const file = join(folder, "tour.txt");
  const { ms, peakMb } = timeWithPeak(["tour", `${side}x${side}`, "--closed", "-o", file]);
  await expectClosedTour(file, side);
  return {
    work: `\`knight tour ${side}x${side} --closed -o tour.txt\``,
    knight: `${duration(ms)}, ${Math.round(peakMb)} MB`,
    ...(side > 1000 ? { target: "1,500 MB", met: peakMb < 1500 } : { target: "1 s", met: ms < 1000 }),
  };
}

/** Reads a grid of numbers digit by digit: it may be too large for one string. */
async function expectClosedTour(file: string, side: number): Promise<void> {
  const cells = new Int32Array(side * side).fill(-1);
  let cell = 0;
  let step = 0;
  for await (const bytes of createReadStream(file)) {
    for (let at = 0; at < bytes.length; at++) {
      const digit = bytes[at] - 48;
      if (digit >= 0 && digit <= 9) step = step * 10 + digit;
      else if (step > 0) [cells[step - 1], step] = [cell++, 0];
    }
  }
  assertPath(parseBoard(`${side}x${side}`), cells);
  const [first, last] = [cells[0], cells[cells.length - 1]];
  assert(isKnightMove([Math.floor(first / side), first % side], [Math.floor(last / side), last % side]));
}
