import { DIFFICULTIES, type Difficulty } from "@knight/core";
import { KIND_NAMES } from "@knight/core/internal";
import type { Question } from "@knight/editor";
import type { Query } from "../platform/place.js";
import { oneOf } from "./values.js";

export type Order = Extract<Question, { topic: "puzzle" }>;

/** The pieces whose grids newspapers print. */
export const GRID_PIECES = ["knight", "king", "wazir"] as const;
export type GridPiece = (typeof GRID_PIECES)[number];

/** From Sunday. The week starts gently. */
const DAILY_LEVELS: readonly Difficulty[] = ["hard", "easy", "easy", "medium", "medium", "medium", "hard"];

export const isDaily = ({ kind, level, seed }: Query): boolean => !kind && !level && !seed;

/** The puzzle that a query asks for. The day's is made from the date, so a whole class gets the same. */
export function orderOf(query: Query, today = new Date()): Order {
  const kind = oneOf("kind", query.kind, KIND_NAMES) ?? "capture";
  const difficulty = oneOf("level", query.level, DIFFICULTIES) ?? DAILY_LEVELS[today.getDay()];
  // A beginner should not face forty blanks.
  const side = kind === "grid" && (difficulty === "easy" || difficulty === "medium") ? 6 : 8;
  return {
    topic: "puzzle",
    size: { rows: side, cols: side },
    kind,
    leaper: kind === "grid" ? oneOf("piece", query.piece, GRID_PIECES) : undefined,
    difficulty,
    seed: query.seed || `${today.getFullYear()}-${today.getMonth() + 1}-${today.getDate()}`,
  };
}
