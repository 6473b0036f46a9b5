import type { Board } from "../../board/board.js";
import { type Transform, transformBoard, transformsOf } from "../../board/transform.js";
import { puzzleId } from "../id.js";

/** A text that two puzzles share exactly when one is the other in disguise. Pawns that attack allow only a mirror. */
export function keyOf(board: Board): string {
  const disguises: readonly Transform[] = board.safe ? ["identity", "mirror"] : transformsOf(board);
  return disguises.map((transform) => puzzleId(transformBoard(board, transform))).sort()[0];
}
