import { type Square, sameSquare } from "@knight/core";
import { type Face, gameOf, type Model } from "@knight/editor";
import type { View } from "../../board/view.js";
import { leapsOf } from "../play/leaps.js";
import type { Exercise } from "./course.js";

/** The view, with what the exercise shows unasked. */
export function withHelp(view: View, model: Model, { solution, help }: Exercise): View {
  const game = gameOf(model);
  if (help === undefined || !game || game.status === "solved") return view;
  if (help === "leaps") return { ...view, leaps: leapsOf(model) };
  if (help === "next") {
    const isOnCourse = game.path.every((square, at) => sameSquare(square, solution[at]));
    return isOnCourse ? { ...view, leaps: [[solution[game.path.length - 1], solution[game.path.length]]] } : view;
  }
  const last = solution.length - 1;
  const faceOf = (square: Square): Face => {
    const face = view.scene.faceOf(square);
    const place = face.piece === "pawn" ? solution.findIndex((other) => sameSquare(other, square)) : -1;
    if (help === "last") return place === last ? { ...face, number: place, mark: face.mark ?? "look" } : face;
    return place > last - help ? { ...face, number: place } : face;
  };
  return { ...view, scene: { ...view.scene, faceOf, highestNumber: last } };
}
