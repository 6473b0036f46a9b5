import { readFileSync } from "node:fs";
import { diagram } from "./boards.js";

/** The benchmark's capture puzzles, each with an answer that independent solvers agree on. */
export function corpus(...families) {
  const lines = readFileSync(new URL("../../../bench/data/boards.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const cases = lines.map((line) => JSON.parse(line)).filter(({ family }) => families.includes(family));
  return cases.map((entry) => ({ ...entry, board: diagram(entry.board) }));
}
