// Best tours and longest paths. Every value, and every count, is checked against the data.
import { type Board, count, type Limits, parseBoard, type Rules, solve } from "@knight/core";
import { readData } from "./corpus.js";
import { besideCpsat, findOrtools } from "./cpsat.js";
import { duration, eachWithin, type Row, sum, timed } from "./report.js";

const EACH_MS = 20_000;
const RECORD_MS = 60_000;
const CPSAT_SECONDS = 60;
/** Of the chessboard's closed tours. All but 53 and 143 are in the published data, and CP-SAT must agree on each. */
const MOST_ANGLES = [
  [37, 29],
  [53, 30],
  [90, 39],
  [127, 33],
  [143, 25],
  [180, 19],
  ["acute", 42],
  ["obtuse", 47],
] as const;

interface BestCase {
  readonly id: string;
  /** A size or a plain diagram. */
  readonly board: string;
  readonly rules: Rules;
  readonly value: number;
  readonly count?: string;
  /** Too slow to prove, or to count, with the rest. */
  readonly long?: boolean;
  readonly longCount?: boolean;
}

function published(): BestCase[] {
  return readData<BestCase & { readonly size: string }>("best-published.jsonl").map((entry) => ({
    ...entry,
    id: `${entry.size} ${Object.entries(entry.rules)
      .flat()
      .filter((word) => word !== true)
      .join(" ")}`,
    board: entry.size,
  }));
}

function proveMs({ id, board, rules, value }: BestCase): number {
  const parsed = parseBoard(board);
  const { result, ms } = timed(() => solve(parsed, rules));
  if (result.status !== "solved" || result.value !== value || !result.optimal) throw new Error(`${id} is wrong.`);
  return ms;
}

function countMs(entry: BestCase): number {
  if (entry.count === undefined || entry.longCount) return proveMs(entry);
  const { result, ms } = timed(() => count(parseBoard(entry.board), entry.rules));
  if (result.status === "counted" && result.value === entry.value && `${result.count}` === entry.count) return ms;
  throw new Error(`The count of ${entry.id} is wrong.`);
}

function eachInTime(name: string, cases: readonly BestCase[]): Row {
  const times = cases.map(countMs);
  const row = eachWithin(`prove and count ${cases.length} ${name}, first pass`, times, EACH_MS);
  return { ...row, knight: `${row.knight} (${cases[times.indexOf(Math.max(...times))].id})` };
}

/** How long the known value takes to find, and to prove, or else how near the search came. */
function reach({ id, board, rules, value }: BestCase, timeoutMs: number, findWithinMs?: number): Row {
  let foundMs: number | undefined;
  const onProgress: Limits["onProgress"] = (progress) => {
    if (progress.value === value) foundMs ??= progress.elapsedMs;
  };
  const parsed: Board = parseBoard(board);
  const { result, ms } = timed(() => solve(parsed, { ...rules, timeoutMs, onProgress }));
  if (result.status !== "solved" || (result.optimal && result.value !== value)) throw new Error(`${id} is wrong.`);
  if (result.value === value) foundMs ??= ms;
  const found = foundMs === undefined ? `${result.value} found` : `found in ${duration(foundMs)}`;
  const proof = result.optimal ? `proved in ${duration(ms)}` : `bound ${result.bound} after ${duration(ms)}`;
  const row = { work: `${id}: ${value}`, knight: `${found}, ${proof}` };
  if (findWithinMs === undefined) return row;
  return { ...row, target: `found in ${duration(findWithinMs)}`, met: (foundMs ?? Infinity) <= findWithinMs };
}

export function best(): Row[] {
  const known = published();
  const chessboard = Array(8).fill("p".repeat(8)).join("\n");
  const angles = MOST_ANGLES.map(([most, value]) => ({
    id: `${most}`,
    board: chessboard,
    rules: { closed: true, most },
    value,
  }));
  const crossings = known.filter(({ id }) => id.endsWith("crossings"));
  return [
    eachInTime("shapes", readData<BestCase>("best.jsonl")),
    eachInTime(
      "published values",
      known.filter(({ long }) => !long),
    ),
    besideCpsat<BestCase, { ms: number; status: string; value?: number }>(findOrtools(), {
      work: "prove the most of eight angles, closed 8×8",
      cases: angles,
      pass: () => sum(angles.map(proveMs)),
      script: "cpsat-best.py",
      seconds: CPSAT_SECONDS,
      agrees: ({ value }, answer) => (answer.status === "optimal" ? answer.value === value : undefined),
      target: 10,
    }),
    ...crossings.map((entry) => reach(entry, RECORD_MS, entry.rules.fewest ? 10_000 : 60_000)),
  ];
}

/** What took others days. A proof of the fewest turns is out of reach, and so has less time. */
export function bestRecords(): Row[] {
  const isWanted = ({ id }: BestCase): boolean => /^(9x9|10x10) longest|^1[468]x1[468] closed fewest turns/.test(id);
  return published()
    .filter(isWanted)
    .map((entry) => reach(entry, entry.rules.longest ? 3 * RECORD_MS : RECORD_MS));
}
