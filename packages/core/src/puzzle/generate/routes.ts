// Route puzzles as a kind of `generate`: what may be asked of them, and a candidate for a run.

import { InputError } from "../../base/errors.js";
import { expectBoolean, expectInteger } from "../../base/expect.js";
import { writeDiagram } from "../../board/diagram.js";
import { type Size, sizeName } from "../../board/square.js";
import { generatorWords, type Wording } from "../../words/language.js";
import { puzzleId } from "../id.js";
import { type Composed, composeRoute, type RouteFeatures } from "../route/compose.js";
import type { GenerateOptions, Puzzle } from "../types.js";
import { keyOf } from "./key.js";
import type { Batch, Maker } from "./maker.js";
import { checkRequest, notFound, type Request } from "./request.js";

export const routeMaker: Maker = (options) => {
  const requests = checkRequest(options);
  const { size, pawns } = requests[requests.length - 1];
  const features = checkFeatures(options, size, Array.isArray(options.pawns) ? options.pawns[1] : pawns);
  const batchOf = (request: Request): Batch => ({
    ...request,
    open: (budget) => ({
      draft({ random, choosy }) {
        const composed = composeRoute({ ...request, ...features }, random, choosy, budget);
        return composed && { puzzle: puzzleOf(composed), key: keyOf(composed.board) };
      },
      lastResort(seen) {
        throw notFound(request, seen.size, (spoken) => generatorWords(spoken).tryObstacles(), features.moves ?? 0);
      },
    }),
  });
  return { batches: requests.map(batchOf) };
};

function checkFeatures(options: GenerateOptions, size: Size, mostPawns: number): RouteFeatures {
  const { blocked = 0, guards = 0, safe = false, moves } = options;
  expectBoolean("safe", safe);
  if (safe && mostPawns === 0) {
    throw new InputError("conflict", (spoken) => generatorWords(spoken).safeMaze(), { field: "safe" });
  }
  // The knight takes a square, and so does a maze's end.
  const pieces = 1 + Math.max(1, mostPawns) + expectInteger("blocked", blocked, 0) + expectInteger("guards", guards, 0);
  if (pieces > size.rows * size.cols) {
    const message: Wording = (spoken) =>
      generatorWords(spoken).crowded({ size: sizeName(size), squares: size.rows * size.cols, pieces });
    throw new InputError("impossible", message, { field: "pawns" });
  }
  if (moves !== undefined && expectInteger("moves", moves, 1) < mostPawns) {
    const message: Wording = (spoken) => generatorWords(spoken).fewMoves({ pawns: mostPawns, moves });
    throw new InputError("impossible", message, { field: "moves" });
  }
  return { blocked, guards, safe, moves: moves ?? null };
}

function puzzleOf({ board, path }: Composed): Puzzle {
  const { end, safe } = board;
  return {
    id: puzzleId(board),
    board: writeDiagram(board).trimEnd(),
    solution: path,
    difficulty: null,
    kind: "route",
    moves: path.length - 1,
    ...(end && { end }),
    ...(safe && { safe }),
  };
}
