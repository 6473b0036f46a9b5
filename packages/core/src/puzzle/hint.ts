import { type Budget, withinLimits } from "../base/budget.js";
import { lastSound } from "../base/halving.js";
import type { Board, BoardSpec } from "../board/board.js";
import { type Square, squareOf } from "../board/square.js";
import type { Unsolvable } from "../board/verdict.js";
import { MoveGraph } from "../graph/move-graph.js";
import { searchPath } from "../paths/search-path.js";
import { decidePath } from "../reasons/decide-path.js";
import { explain } from "../reasons/explain.js";
import { nameOf } from "../rules/problem.js";
import { hintWords } from "../words/language.js";
import { argueAgainst } from "./argue.js";
import { nameSpots, type Scene } from "./explain.js";
import type { ExplainOptions } from "./grade.js";
import { boardAfter, checkPlayed } from "./play.js";
import { type PuzzleProblem, posePuzzle } from "./pose.js";
import { Position } from "./position.js";
import { EXPERT, levelToRuleOut } from "./reasoning.js";
import { lookStage, moveStage, whyStage } from "./stages.js";
import type { Hint, HintMistake, HintMove, HintStage } from "./types.js";

export interface HintOptions extends ExplainOptions {
  /** The captures so far. Default: none. */
  readonly played?: readonly Square[];
}

/** A capture that keeps the puzzle solvable and why, or else the first capture that lost it. */
export function hint(board: Board | BoardSpec, options: HintOptions = {}): Hint {
  const problem = posePuzzle(board, options);
  const path = checkPlayed(problem, options.played ?? []);
  if (path.length === problem.squares) return { status: "finished", message: hintWords(problem).finished() };
  return withinLimits(options, (budget) => {
    const now = after(problem, path);
    const cells = searchPath(now, budget);
    return cells ? goodMove(now, squareOf(cells[1], problem.board), budget) : firstMistake(problem, path, budget);
  });
}

function after({ board, notation, lang }: PuzzleProblem, path: readonly Square[]): PuzzleProblem {
  return posePuzzle(boardAfter(board, path), { notation, lang });
}

function sceneOf(problem: PuzzleProblem, budget: Budget): Scene {
  const position = Position.of(problem.board);
  return { problem, position, knight: position.spotOf(problem.start), budget };
}

function goodMove(problem: PuzzleProblem, square: Square, budget: Budget): HintMove {
  const scene = sceneOf(problem, budget);
  const { position } = scene;
  const others = position.around(scene.knight).filter((spot) => spot !== position.spotOf(square));
  const alsoGood = others.filter(
    (spot) =>
      levelToRuleOut(position, spot, EXPERT, budget) === EXPERT &&
      searchPath(after(problem, [problem.start, position.squareAt(spot)]), budget),
  );
  const argument = argueAgainst(
    scene,
    others.filter((spot) => !alsoGood.includes(spot)),
  );

  const say = hintWords(problem);
  const name = nameOf(problem, square);
  let advice = say.takeBest({ square: name });
  if (others.length === 0) advice = say.takeOnly({ square: name, isLast: position.pawns === 1 });
  if (alsoGood.length > 0) advice = say.takeAny({ square: name, others: nameSpots(scene, alsoGood) });
  const message = others.length === 0 ? advice : [advice, ...argument.sentences].join(" ");
  const stages = [lookStage(problem, argument), whyStage(problem, argument), moveStage(advice, problem.start, square)];
  return { status: "move", square, message, stages, facts: argument.facts };
}

/** `path` has lost. */
function firstMistake(problem: PuzzleProblem, path: readonly Square[], budget: Budget): HintMistake | Unsolvable {
  const opening = decidePath(problem, budget);
  if (opening.status === "unsolvable") return opening;
  const [sound, cells] = lastSound(path.length - 1, opening.cells, (captures) =>
    searchPath(after(problem, path.slice(0, captures + 1)), budget),
  );
  const step = sound + 1;

  const scene = sceneOf(after(problem, path.slice(0, step)), budget);
  const [from, square] = path.slice(step - 1);
  const argument = argueAgainst(scene, [scene.position.spotOf(square)]);
  const better = squareOf(cells[1], problem.board);
  const say = hintWords(problem);
  const verdict = say.lost({ step, square: nameOf(problem, square) });
  const advice = say.takeBack({ count: path.length - step, square: nameOf(problem, better) });
  const stages: HintStage[] = [
    { stage: "look", message: verdict, squares: [square], moves: [[from, square]] },
    whyStage(problem, argument),
    moveStage(advice, from, better),
  ];
  const message = stages.map((stage) => stage.message).join(" ");
  const { reason } = explain(new MoveGraph(after(problem, path.slice(0, step + 1))), budget);
  return { status: "mistake", step, square, better, reason, message, stages, facts: argument.facts };
}
