import { type Move, sameSquare, validMoves } from "@knight/core";
import { gameOf, type Model } from "@knight/editor";
import type { View } from "../../board/view.js";
import * as say from "../../say.js";
import type { StatusProps } from "../../ui/stage.js";

/** Every leap that stays on the board, whether the puzzle allows it or not. */
export function leapsOf(model: Model): Move[] {
  const knight = gameOf(model)?.knight;
  return knight ? validMoves(knight, model.board).map((to) => [knight, to]) : [];
}

/** A tap on the knight, or on a square that it cannot reach, is answered by showing how it moves. */
export function withMoveShown(model: Model, view: View, news: StatusProps): readonly [View, StatusProps] {
  const { refused } = view;
  const game = gameOf(model);
  const leaps = refused && game?.status !== "solved" ? leapsOf(model) : [];
  if (!refused || leaps.length === 0 || leaps.some(([, to]) => sameSquare(to, refused))) return [view, news];
  if (!sameSquare(leaps[0][0], refused)) return [{ ...view, leaps }, news];
  const text = say.play.leap();
  return [
    { ...view, leaps, refused: undefined },
    { headline: news.headline, text },
  ];
}
