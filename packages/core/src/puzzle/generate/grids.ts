// Fill-in puzzles as a kind of `generate`.

import type { Budget } from "../../base/budget.js";
import { GaveUpError, InputError } from "../../base/errors.js";
import { expectOneOf } from "../../base/expect.js";
import { withinSteps } from "../../base/stint.js";
import { asBoard, type Board, createBoard, squareCount } from "../../board/board.js";
import { boardWithClues, gridOfPath, writeNumbers } from "../../board/grid.js";
import { CHESSBOARD, expectSize, sizeName } from "../../board/square.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { poseProblem } from "../../rules/pose.js";
import type { Problem } from "../../rules/problem.js";
import { generatorWords, type Wording } from "../../words/language.js";
import { type Clues, chooseClues } from "../grid/compose.js";
import { mixedTours } from "../grid/mixed-tours.js";
import { expectGridSize, gridRules } from "../grid/rules.js";
import { puzzleId } from "../id.js";
import { DIFFICULTIES, type GenerateOptions } from "../types.js";
import { keyOf } from "./key.js";
import type { Batch, Candidate, Maker, Workshop } from "./maker.js";
import { FEWEST_PAWNS, type Level, type Stretch, stretchesOf } from "./schedule.js";

const FEWEST_SQUARES = 4;
/** The time grows as the square of the squares. */
const MOST_SQUARES = 900;
/** A few seconds, after which no more tours are tried for a level. */
const EFFORT = 40_000_000;
/** For seeing at once that the board has no tour. */
const GLANCE = 2_000_000;
const MOST_TOURS = 500;

export const gridMaker: Maker = (options) => {
  const { count = 1, difficulty, leaper, closed } = options;
  const problem = poseProblem(shapeOf(options), { leaper, closed });
  const choice = difficulty === undefined ? null : expectOneOf("difficulty", difficulty, [...DIFFICULTIES, "rising"]);
  const levels = choice === "rising" ? [...DIFFICULTIES.keys()] : [choice && DIFFICULTIES.indexOf(choice)];
  const batchOf = (stretch: Stretch): Batch => ({
    ...stretch,
    open: (budget) => workshopOn(problem, stretch.level, budget),
    expectEnough:
      stretch.first === 0 ? (budget) => withinSteps(budget, GLANCE, (stint) => mixedTours(problem, stint)) : undefined,
  });
  // No level of a grid has to wait for pawns.
  const plenty = Math.max(...FEWEST_PAWNS);
  return { batches: stretchesOf({ count, fewest: plenty, most: plenty, levels }).map(batchOf) };
};

function shapeOf({ size, shape }: GenerateOptions): Board {
  if (size !== undefined && shape !== undefined) {
    throw new InputError("conflict", "`shape` has its own size: leave out `size`.", { field: "shape" });
  }
  const board = shape === undefined ? createBoard(expectSize(size ?? CHESSBOARD)) : asBoard(shape);
  const count = squareCount(board);
  if (count < FEWEST_SQUARES || count > MOST_SQUARES) {
    const message: Wording = (spoken) =>
      generatorWords(spoken).gridSquares({ fewest: FEWEST_SQUARES, most: MOST_SQUARES, count });
    throw new InputError(count > MOST_SQUARES ? "too-large" : "invalid", message, { field: shape ? "shape" : "size" });
  }
  expectGridSize(board);
  const { rows, cols, mask } = board;
  return { rows, cols, mask, knight: null };
}

function workshopOn(problem: Problem, level: Level, budget: Budget): Workshop {
  const { graph, draw } = mixedTours(problem, budget);
  return {
    draft({ random }) {
      const end = budget.steps + EFFORT;
      for (let tried = 0; tried < MOST_TOURS && budget.steps < end; tried++) {
        const tour = draw(random);
        const clues = chooseClues(graph, tour, level ?? random.below(DIFFICULTIES.length), random, budget);
        if (clues && clues.level === (level ?? clues.level)) return candidateOf(graph, tour, clues);
      }
      return null;
    },
    lastResort({ size: count }) {
      const asked = { size: sizeName(problem.board), count, isGraded: level !== null };
      throw new GaveUpError("time", (spoken) => generatorWords(spoken).noGrid(asked));
    },
  };
}

function candidateOf(graph: MoveGraph, tour: Int32Array, { numberOn, level }: Clues): Candidate {
  const { board: shape, movement, closed } = graph.problem;
  const solution = Array.from(tour, (vertex) => graph.square(vertex));
  const grid = gridOfPath(shape, solution).map((line) =>
    line.map((number) => (number === null ? null : numberOn[tour[number - 1]])),
  );
  const ruled = gridRules({ leaper: movement.piece.leaps, closed });
  const board = { ...boardWithClues(grid), ...ruled };
  const [id, difficulty] = [puzzleId(board), DIFFICULTIES[level]];
  return {
    puzzle: { id, board: writeNumbers(grid, " ").trimEnd(), solution, difficulty, kind: "grid", grid, ...ruled },
    key: keyOf(board),
  };
}
