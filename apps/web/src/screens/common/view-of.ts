import { describeSquare, kindOf, type Model, sceneOf } from "@knight/editor";
import type { View } from "../../board/view.js";

/** What the board shows of a model. */
export function viewOf(model: Model): View {
  const { board, note } = model;
  const scene = sceneOf(model);
  return {
    size: { rows: board.rows, cols: board.cols },
    scene,
    describe: (square) => describeSquare(model, square, scene),
    isGrid: model.mode !== "tours" && kindOf(board) === "grid",
    refused: note?.refused,
  };
}
