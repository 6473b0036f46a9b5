// Magic tours. Every count is checked against the data, and every tour by `check`.
import { check, count, type Rules, solve } from "@knight/core";
import { readData } from "./corpus.js";
import { eachWithin, type Row, timed } from "./report.js";

const COUNT_MS = 20_000;
const FIND_MS = 10_000;
const SEEDS = 10;

interface MagicCase {
  readonly size: string;
  readonly rules: Rules;
  readonly count: string;
}

function countMs({ size, rules, count: expected }: MagicCase): number {
  const { result, ms } = timed(() => count(size, rules));
  if (result.status === "counted" && `${result.count}` === expected) return ms;
  throw new Error(`The count of ${size} under ${JSON.stringify(rules)} is wrong.`);
}

function findMs(seed: number): number {
  const rules: Rules = { magic: "semi", closed: true };
  const { result, ms } = timed(() => solve("8x8", { ...rules, seed }));
  if (result.status === "solved" && check(result, "8x8", rules).valid) return ms;
  throw new Error(`Seed ${seed} gave no semi-magic tour.`);
}

export function magic(): Row[] {
  const cases = readData<MagicCase>("magic.jsonl");
  const seeds = Array.from({ length: SEEDS }, (_, seed) => seed);
  return [
    eachWithin(`${cases.length} counts of magic tours`, cases.map(countMs), COUNT_MS),
    eachWithin(`a closed semi-magic tour of 8×8, ${SEEDS} seeds`, seeds.map(findMs), FIND_MS),
  ];
}
