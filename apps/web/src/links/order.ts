import { DIFFICULTIES, type Difficulty } from "@knight/core";
import type { PuzzleKind, Question } from "@knight/editor";
import type { Query } from "../platform/place.js";
import { oneOf } from "./values.js";

export type Order = Extract<Question, { topic: "puzzle" }>;

export const KINDS: readonly PuzzleKind[] = ["capture", "route"];

/** From Sunday. The week starts gently. */
const DAILY_LEVELS: readonly Difficulty[] = ["hard", "easy", "easy", "medium", "medium", "medium", "hard"];

export const isDaily = ({ kind, level, seed }: Query): boolean => !kind && !level && !seed;

/** The puzzle that a query asks for. The day's is made from the date, so a whole class gets the same. */
export function orderOf(query: Query, today = new Date()): Order {
  return {
    topic: "puzzle",
    size: { rows: 8, cols: 8 },
    kind: oneOf("kind", query.kind, KINDS) ?? "capture",
    difficulty: oneOf("level", query.level, DIFFICULTIES) ?? DAILY_LEVELS[today.getDay()],
    seed: query.seed || `${today.getFullYear()}-${today.getMonth() + 1}-${today.getDate()}`,
  };
}
