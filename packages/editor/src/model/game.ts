// The games that a model's moves make. Every frame asks for them, so each is worked out once.

import { type Board, InputError, type Square, squareCount, type Turn } from "@knight/core";
import { type Game, gameAfter, messageIn, tourMoves } from "@knight/core/internal";
import * as say from "../say.js";
import { hasPieces, isPuzzle } from "./drawing.js";
import type { Attempt, Model } from "./model.js";
import { hidesAnswer } from "./secrecy.js";

/** Runs `work`, and hands the message of an InputError to `refused`. */
export function unlessRefused<T, R>(work: () => T, refused: (message: string) => R): T | R {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return refused(messageIn({ lang: say.lang }, error));
    throw error;
  }
}

const games = new WeakMap<readonly Turn[], { readonly board: Board; readonly game: Game | null }>();

function puzzleGame({ board, play: { played } }: Model): Game | null {
  const last = games.get(played);
  if (last?.board === board) return last.game;
  const game = isPuzzle(board) ? gameAfter(board, played) : null;
  games.set(played, { board, game });
  return game;
}

function tourGame(model: Model, { played: path }: Attempt<Square>): Game | null {
  const knight = path.at(-1);
  if (!knight) return null;
  const board = boardToTour(model);
  // Rules that do not fit the board are reported by the tour's question.
  const moves = unlessRefused(
    () => tourMoves(board, model.tour.rules, path),
    () => [],
  );
  const left = squareCount(board) - path.length;
  return { path, knight, moves, barred: [], left, status: left === 0 ? "solved" : moves.length ? "playing" : "stuck" };
}

/** The puzzle being played or, in Tours, the tour being tried. Null if there is none, or it has no first square yet. */
export function gameOf(model: Model): Game | null {
  if (model.mode !== "tours") return puzzleGame(model);
  return model.tour.byHand && tourGame(model, model.tour.byHand);
}

/** Questions are compared by identity, so a drawing must always give the same two boards. */
const boardsToTour = new WeakMap<Board, { readonly whole: Board; readonly shape: Board }>();

/** The whole board, or the shape that the pieces cover. A tour of a secret puzzle's shape would give it away. */
export function boardToTour(model: Model): Board {
  const { board, tour } = model;
  const { rows, cols, mask } = board;
  const boards = boardsToTour.get(board) ?? {
    whole: { rows, cols, mask: null, knight: null },
    shape: { rows, cols, mask, knight: null },
  };
  boardsToTour.set(board, boards);
  return tour.onShape && hasPieces(board) && !hidesAnswer(model) ? boards.shape : boards.whole;
}
