// Hints and levels for a grid, generated or not. Only a search says whether it can be completed; deductions say why.
import { type Budget, withinLimits } from "../../base/budget.js";
import { InputError } from "../../base/errors.js";
import { lastSound } from "../../base/halving.js";
import { asAnyBoard, type Board, type BoardSpec } from "../../board/board.js";
import { boardWithClues } from "../../board/grid.js";
import { squareOf } from "../../board/square.js";
import { MoveGraph } from "../../graph/move-graph.js";
import { type CluedProblem, poseClued } from "../../rules/clues.js";
import type { Ruled } from "../../rules/held.js";
import { findCompletion, listCompletions } from "../../tour/complete/completions.js";
import { gridHintWords } from "../../words/language.js";
import { inTurn } from "../../words/phrases.js";
import type { ExplainOptions } from "../grade.js";
import { kindOf, type MoveOptions, type Played } from "../kind.js";
import { EXPERT } from "../reasoning.js";
import { squareIn, standing, type Turn } from "../turn.js";
import { DIFFICULTIES } from "../types.js";
import { Teller } from "./argument.js";
import { type Deduction, nextDeduction, refutation } from "./deductions.js";
import { Filling } from "./filling.js";
import { gridRulebook, Page } from "./play.js";
import type { GridGrade, GridHint, GridHintMistake, GridHintMove, GridStep } from "./types.js";

function expectGrid(source: Board | BoardSpec): Ruled<Board> {
  const board = asAnyBoard(source);
  if (kindOf(board) === "grid") return board;
  throw new InputError("invalid", "The board has no number above 1, so it is no grid to fill in.", { field: "board" });
}

/** What has been played is among the clues. */
function pose(board: Ruled<Board>, options: MoveOptions): CluedProblem {
  const { numbers } = new Page(board, options);
  const { notation, lang } = options;
  return poseClued({ ...boardWithClues(numbers), clues: numbers }, { ...board.rules, notation, lang });
}

/** A grid that has a completion, ready to be reasoned about. */
class Desk {
  readonly graph: MoveGraph;
  readonly filling: Filling;
  readonly teller: Teller;

  constructor(problem: CluedProblem, options: ExplainOptions, budget: Budget) {
    this.graph = new MoveGraph(problem);
    this.filling = new Filling(this.graph, budget);
    this.teller = new Teller(this.graph, this.filling, options);
    for (const [number, [square]] of problem.clues) this.filling.write(number, this.graph.vertex(square));
  }

  /** Where reasoning stops, the completion `cells` goes on from the end of the shortest run. */
  next(cells: Uint32Array): Deduction & { readonly level: number } {
    const { filling, graph } = this;
    const found = nextDeduction(filling, EXPERT);
    if (found) return found;
    const [{ from, step }] = filling.runs().sort((a, b) => a.length - b.length);
    const number = filling.beyond(from, step);
    const vertex = graph.vertex(squareOf(cells[number - 1], graph.problem.board));
    return { kind: "search", number, vertex, grounds: [], level: EXPERT };
  }

  advise(deduction: Deduction): GridHintMove {
    const { teller } = this;
    const { number, vertex } = deduction;
    const { why, facts } = teller.argue(deduction);
    const move = teller.stage("move", teller.say.write({ number, square: teller.name(vertex) }), [vertex]);
    const [message, stages] = [inTurn(why.message, move.message), [teller.look(deduction), why, move]];
    return { status: "move", number, square: this.graph.square(vertex), message, stages, facts };
  }

  /** The turn leaves no completion, though `cells` was one before it. */
  blame(turn: Turn, step: number, cells: Uint32Array): GridHintMistake {
    const { graph, teller } = this;
    const { say } = teller;
    const [square, number = 0] = [squareIn(turn), turn[2]];
    const better = squareOf(cells[number - 1], graph.problem.board);
    const [vertex, right] = [graph.vertex(square), graph.vertex(better)];
    const line = refutation(this.filling, number, vertex);
    const { why, facts } = line
      ? teller.refute(number, vertex, line)
      : { why: teller.stage("why", say.cannotStay(), [vertex]), facts: [] };
    const stages = [
      teller.stage("look", say.lookAgain({ number, square: teller.name(vertex) }), [vertex]),
      why,
      {
        ...teller.stage("move", say.rubOut({ number, square: teller.name(right) }), [right]),
        moves: [[square, better] as const],
      },
    ];
    const message = inTurn(...stages.map((stage) => stage.message));
    return { status: "mistake", step, number, square, better, message, stages, facts };
  }
}

/** The number that the weakest reasoning finds next and why, or else the first that is wrong. */
export function gridHint(source: Board | BoardSpec, options: ExplainOptions & Played = {}): GridHint {
  const board = expectGrid(source);
  const { played = [] } = options;
  const now = pose(board, options);
  if (gridRulebook.after(board, played).status === "solved") {
    return { status: "finished", message: gridHintWords(options).finished() };
  }
  return withinLimits(options, (budget) => {
    const found = findCompletion(now, budget);
    if (found.status === "solved") {
      const desk = new Desk(now, options, budget);
      return desk.advise(desk.next(found.cells));
    }
    const turns = standing(played);
    const after = (count: number): CluedProblem => pose(board, { ...options, played: turns.slice(0, count) });
    const opening = turns.length > 0 ? findCompletion(after(0), budget) : found;
    if (opening.status === "unsolvable") return opening;
    const [sound, cells] = lastSound(turns.length, opening.cells, (count) => {
      const rest = findCompletion(after(count), budget);
      return rest.status === "solved" ? rest.cells : null;
    });
    return new Desk(after(sound), options, budget).blame(turns[sound], played.lastIndexOf(turns[sound]) + 1, cells);
  });
}

/** The level of a grid that has one completion, and the reasoning for each number. */
export function gradeGrid(source: Board | BoardSpec, options: ExplainOptions = {}): GridGrade {
  const problem = pose(expectGrid(source), { notation: options.notation, lang: options.lang });
  return withinLimits(options, (budget): GridGrade => {
    const completions = listCompletions(problem, budget);
    const first = completions.next();
    if (first.done) return first.value;
    const cells = first.value.slice();
    if (!completions.next().done) return { status: "not-unique" };
    const desk = new Desk(problem, options, budget);
    const steps: GridStep[] = [];
    let hardest = 0;
    while (desk.filling.blanks > 0) {
      const deduction = desk.next(cells);
      const { number, square, message, facts } = desk.advise(deduction);
      steps.push({ number, square, difficulty: DIFFICULTIES[deduction.level], message, facts });
      hardest = Math.max(hardest, deduction.level);
      desk.filling.write(number, deduction.vertex);
    }
    return { status: "graded", difficulty: DIFFICULTIES[hardest], steps };
  });
}

export function finishGrid(board: Board, played: readonly Turn[], budget: Budget): Turn[] | null {
  const problem = pose(board, { played });
  const found = findCompletion(problem, budget);
  if (found.status !== "solved") return null;
  const turns = Array.from(found.cells, (cell, step): Turn => [...squareOf(cell, board), step + 1]);
  return turns.filter((_, step) => !problem.clues.has(step + 1));
}
