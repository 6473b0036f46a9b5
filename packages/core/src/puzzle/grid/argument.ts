// A deduction in words, and as facts.
import type { Square } from "../../board/square.js";
import type { MoveGraph } from "../../graph/move-graph.js";
import { nameOf } from "../../rules/problem.js";
import { gridHintWords, type Spoken, termWords } from "../../words/language.js";
import { inTurn } from "../../words/phrases.js";
import type { HintStage } from "../types.js";
import type { Deduction } from "./deductions.js";
import type { Filling } from "./filling.js";
import type { GridFact } from "./types.js";

export interface Argument {
  readonly why: HintStage;
  readonly facts: readonly GridFact[];
}

/** Speaks of a filling as it stands before the deduction. */
export class Teller {
  readonly say: ReturnType<typeof gridHintWords>;

  constructor(
    private readonly graph: MoveGraph,
    private readonly filling: Filling,
    private readonly spoken: Spoken,
  ) {
    this.say = gridHintWords(spoken);
  }

  name(vertex: number): string {
    return nameOf(this.graph.problem, this.graph.square(vertex));
  }

  stage(stage: HintStage["stage"], message: string, vertices: readonly number[]): HintStage {
    return { stage, message, squares: this.squares([...new Set(vertices)]), moves: [] };
  }

  /** It names the number or the square, whichever is the easier to start from, and so leaves the other to be found. */
  look({ kind, number, vertex, grounds, run }: Deduction): HintStage {
    const { say } = this;
    if (!run) return this.stage("look", say.lookForNumber({ number }), []);
    if (kind === "two-ways" || kind === "only-number") {
      return this.stage("look", say.lookAtSquare({ square: this.name(vertex) }), [vertex]);
    }
    return this.stage("look", say.lookAtNumber({ from: run.from, square: this.name(grounds[0]), number }), grounds);
  }

  argue(deduction: Deduction): Argument {
    const { kind, number, vertex, grounds, line } = deduction;
    const fact = this.factOf(deduction);
    if (!line) {
      const shown = kind === "two-ways" || kind === "only-number" ? [vertex, ...grounds] : grounds;
      return { why: this.stage("why", this.sentence(deduction), shown), facts: [fact] };
    }
    const both = [vertex, grounds[0]].sort((a, b) => a - b);
    const squares = termWords(this.spoken).or({ first: this.name(both[0]), last: this.name(both[1]) });
    const { why, facts } = this.refute(number, grounds[0], line);
    return {
      why: { ...why, message: inTurn(this.say.choice({ number, squares }), why.message) },
      facts: [{ kind: "choice", number, squares: this.squares(both) }, ...facts, fact],
    };
  }

  /** `line` is how the number fails on that square. */
  refute(number: number, vertex: number, line: readonly Deduction[]): Argument {
    const { say } = this;
    const end = line[line.length - 1];
    const forced = line.slice(0, -1);
    const placed = forced.map((step) => say.placed({ number: step.number, square: this.name(step.vertex) }));
    const message = inTurn(
      say.suppose({ number, square: this.name(vertex) }),
      placed.length > 0 && say.forces({ placed: placed.reduce((first, second) => say.thenNext({ first, second })) }),
      this.sentence(end),
    );
    const shown = [vertex, ...forced.map((step) => step.vertex), ...(end.vertex < 0 ? end.grounds : [end.vertex])];
    return {
      why: this.stage("why", message, shown),
      facts: [{ kind: "suppose", number, squares: this.squares([vertex]) }, ...line.map((step) => this.factOf(step))],
    };
  }

  private sentence({ kind, number, vertex, grounds, run }: Deduction): string {
    const { say } = this;
    const terms = termWords(this.spoken);
    if (!run) return kind === "dead-end" ? say.deadEnd({ square: this.name(vertex) }) : say.search({ number });
    const { from, step, length } = run;
    const count = run.to > 0 ? length + 1 : length;
    const to = this.filling.beyond(from, count * step);
    switch (kind) {
      case "only-move":
        return say.onlyMove({ from, number });
      case "between":
        return say.between({ from, to, number });
      case "two-ways": {
        const squares = terms.and({ first: this.name(grounds[0]), last: this.name(grounds[1]) });
        return say.twoWays({ square: this.name(vertex), squares, from });
      }
      case "only-way":
        return say.onlyWay({ from, to, number, moves: terms.moves({ count }) });
      case "only-number":
        return say.onlyNumber({ square: this.name(vertex), from, to });
      default:
        return say.noWay({ from, to });
    }
  }

  private factOf({ kind, number, vertex, grounds }: Deduction): GridFact {
    return { kind, ...(number > 0 && { number }), squares: this.squares(vertex < 0 ? grounds : [vertex, ...grounds]) };
  }

  private squares(vertices: readonly number[]): Square[] {
    return vertices.map((vertex) => this.graph.square(vertex));
  }
}
