import { readFileSync } from "node:fs";

export interface Case {
  readonly id: string;
  readonly family: string;
  readonly solvable: boolean;
  /** A plain diagram. */
  readonly board: string;
}

/** The capture puzzles of data/boards.jsonl. Each "no" among them was reached by two independent exact solvers. */
export function corpus(family?: string): Case[] {
  const lines = readFileSync(new URL("../data/boards.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line): Case => JSON.parse(line)).filter((entry) => family === undefined || entry.family === family);
}
