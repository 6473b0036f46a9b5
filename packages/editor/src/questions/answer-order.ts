import { boardFromId, type Difficulty, GaveUpError, type GenerateOptions, InputError, type Limits } from "@knight/core";
import { type KindName, type Maker, PuzzleMerger, sizeName } from "@knight/core/internal";
import * as say from "../say.js";
import type { Findings, PuzzleQuestion } from "./questions.js";
import { briefly } from "./solution.js";

const PAWNS: Record<Difficulty, number> = { easy: 7, medium: 10, hard: 13, expert: 17 };
/** The share of a small board that a new puzzle's pawns may cover. */
const MOST_CROWDED = 2 / 3;

/** Routes are not graded, so each level brings in one more rule. The numbers are for a chessboard or larger. */
const ROUTES: Record<Difficulty, { pawns: number; blocked: number; guards: number; safe: boolean }> = {
  easy: { pawns: 2, blocked: 0, guards: 0, safe: false },
  medium: { pawns: 3, blocked: 8, guards: 0, safe: false },
  hard: { pawns: 4, blocked: 6, guards: 1, safe: false },
  expert: { pawns: 6, blocked: 4, guards: 2, safe: true },
};

const RECIPES: Readonly<Record<KindName, (question: PuzzleQuestion, squares: number) => GenerateOptions>> = {
  capture: ({ difficulty }, squares) => ({
    difficulty,
    pawns: Math.min(PAWNS[difficulty], Math.floor(squares * MOST_CROWDED)),
  }),
  route({ difficulty }, squares) {
    const { pawns, blocked, guards, safe } = ROUTES[difficulty];
    const fitted = (pieces: number): number => Math.ceil(pieces * Math.min(1, squares / 64));
    return { kind: "route", pawns: fitted(pawns), blocked: fitted(blocked), guards: fitted(guards), safe };
  },
  grid: ({ difficulty, leaper }) => ({ kind: "grid", difficulty, leaper }),
};

/** It is handed the kind's maker, so that a page loads no other. */
export function answerOrder(question: PuzzleQuestion, limits: Limits, maker: Maker): Findings {
  const { kind, size, difficulty, seed } = question;
  try {
    const options = { ...briefly(limits), ...RECIPES[kind](question, size.rows * size.cols), size, seed };
    return { puzzle: boardFromId(new PuzzleMerger(options, maker).add().id) };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof GaveUpError)) throw error;
    const level = say.term.level({ level: difficulty });
    return { failure: say.note.noneFound({ level, isRoute: kind === "route", size: sizeName(size) }) };
  }
}
