// Puts a refutation into words, each step with what it rests on. An edge to an apex means that the path ends there.

import { changesColour } from "../board/movement.js";
import { isDark, type Square } from "../board/square.js";
import type { ForcedStep, Unsolvable } from "../board/verdict.js";
import { endsOf, otherEnd } from "../graph/graph.js";
import type { Circuit } from "../paths/circuit.js";
import { nameOf } from "../rules/problem.js";
import { CHOSEN, FULL, LOOP, NEEDED } from "../search/propagation.js";
import type { Contradiction, Refutation, Step } from "../search/refutation.js";
import { forcedWords, termWords } from "../words/language.js";
import { capitalised } from "../words/phrases.js";
import { barredByColour, colourRule } from "./ends.js";
import { namesAt } from "./naming.js";

export function forced(circuit: Circuit, { steps: deductions, contradiction }: Refutation): Unsolvable {
  const teller = new Teller(circuit);
  const told = deductions.filter((step) => !teller.isGivenEnd(step));
  const objection = contradiction.kind === "clash" && told.length > 1 ? told.at(-1) : undefined;
  const steps = told.map((step) => teller.step(step, step === objection));
  const guilty = contradiction.kind === "clash" ? teller.endsOf(contradiction.step) : contradiction.vertices;
  const premise = contradiction.kind === "clash" ? "" : teller.barred(guilty);
  const verdict = { count: steps.length, contradiction: teller.contradiction(contradiction, guilty) };
  const message = forcedWords(circuit.moves.problem).verdict(verdict) + premise;
  return { status: "unsolvable", reason: { kind: "forced", message, squares: circuit.moves.squaresAt(guilty), steps } };
}

function causeOf({ cause }: Step): ForcedStep["cause"] {
  if (cause === CHOSEN) return "rules";
  if (cause === NEEDED) return "needed";
  if (cause === FULL) return "full";
  return cause === LOOP ? "loop" : "crowd";
}

/** What a step rests on, in words and as squares. */
interface Grounds {
  readonly clause: string;
  readonly squares: readonly Square[];
}

/** Words the steps in order. It gives the rule about colours in full only once, and no reason twice running. */
class Teller {
  private readonly circuit: Circuit;
  private readonly say: ReturnType<typeof forcedWords>;
  private hasToldColours = false;
  private previous: Step | null = null;
  /** Long runs of steps rest on one crowd, which is worded once. */
  private lastCrowd: (Grounds & { readonly crowd: readonly number[]; readonly hadToldColours: boolean }) | null = null;

  constructor(circuit: Circuit) {
    this.circuit = circuit;
    this.say = forcedWords(circuit.moves.problem);
  }

  endsOf({ literal }: Step): number[] {
    return endsOf(this.circuit.graph, literal >> 1);
  }

  isGivenEnd(step: Step): boolean {
    return step.cause === CHOSEN && !this.isMove(step.literal >> 1);
  }

  barred(vertices: readonly number[]): string {
    const sentence = barredByColour(this.circuit, vertices, this.hasToldColours);
    this.hasToldColours ||= sentence !== "";
    return sentence;
  }

  /** An objection is the step that contradicts an earlier one. */
  step(step: Step, isObjection: boolean): ForcedStep {
    const { say, isStart } = this;
    const { moves } = this.circuit;
    const squares = moves.squaresAt(this.endsOf(step));
    const isTaken = (step.literal & 1) === 0;
    const [from, to] = squares;
    const subject = nameOf(moves.problem, from) + (to ? `–${nameOf(moves.problem, to)}` : "");
    const outcome =
      squares.length === 1 ? say.endsOn({ isTaken, isStart, square: subject }) : say.move({ move: subject, isTaken });
    const cause = causeOf(step);
    const isOfSquare = cause === "needed" || cause === "full";
    const isAlike = isOfSquare && this.previous?.cause === step.cause && this.previous.detail === step.detail;
    this.previous = step;
    const grounds = step.crowd && this.crowdGrounds(step.crowd);
    const told = isAlike
      ? say.likewise({ outcome })
      : termWords(moves.problem).because({ claim: outcome, cause: grounds?.clause ?? this.because(step) });
    return {
      squares,
      move: isTaken ? "taken" : "ruled-out",
      cause,
      because: grounds?.squares ?? moves.squaresAt(isOfSquare ? [step.detail] : []),
      message: isObjection ? say.but({ step: told }) : capitalised(told),
    };
  }

  contradiction(contradiction: Contradiction, vertices: readonly number[]): string {
    const { say, isStart } = this;
    const squares = this.names(vertices);
    if (contradiction.kind === "crowd") return (contradiction.isOdd ? say.oddCrowd : say.crowd)({ squares });
    if (contradiction.kind === "clash") {
      const { cause, detail } = contradiction.step;
      if (this.hasApex(vertices)) return say.endClash({ isStart, square: squares });
      if (cause === LOOP) return say.loopClash({ squares, isLoop: this.isLoop(contradiction.step) });
      if (cause === FULL) return say.fullClash({ squares, square: this.names([detail]) });
      if (cause === NEEDED) return say.needClash({ squares, square: this.names([detail]) });
      return say.clash({ squares });
    }
    const { fragment } = contradiction;
    if (fragment.length === 0) return say.cutOff({ squares });
    return this.hasApex(fragment) ? say.eitherOr({ squares }) : say.oneGate({ squares, gate: this.names(fragment) });
  }

  /** Whether the end that the rules leave free is the path's start. */
  private get isStart(): boolean {
    const { start, end } = this.circuit.moves;
    return start < 0 && end >= 0;
  }

  private because(step: Step): string {
    const { cause, detail } = step;
    if (cause === CHOSEN) return this.say.asked();
    if (cause === NEEDED) return this.hasApex([detail]) ? this.noOtherEnd(step) : this.noOtherWay(step);
    if (cause === FULL) return this.alreadyFull(step);
    return this.say.tooSoon({ isLoop: this.isLoop(step) });
  }

  private crowdGrounds(crowd: readonly number[]): Grounds {
    const hadToldColours = this.hasToldColours;
    if (this.lastCrowd?.crowd !== crowd || this.lastCrowd.hadToldColours !== hadToldColours) {
      const clause =
        this.say.needEvery({ squares: this.names(crowd), withEnd: this.hasApex(crowd) }) + this.barred(crowd);
      this.lastCrowd = { crowd, hadToldColours, clause, squares: this.circuit.moves.squaresAt(crowd) };
    }
    return this.lastCrowd;
  }

  /** Otherwise the step would finish the path. */
  private isLoop({ literal, premises }: Step): boolean {
    return this.isMove(literal >> 1) && premises.every((edge) => this.isMove(edge));
  }

  private noOtherWay({ detail: vertex, premises }: Step): string {
    const { graph, moves } = this.circuit;
    const left: number[] = [];
    for (let arc = graph.firstArc[vertex]; arc < graph.firstArc[vertex + 1]; arc++) {
      if (!premises.includes(graph.edgeOf[arc])) left.push(graph.neighbour[arc]);
    }
    const [square, ways] = [this.names([vertex]), this.names(left)];
    const hadMore = premises.some((edge) => this.isMove(edge));
    if (!this.hasApex(left)) return this.say.twoWays({ square, hadMore, ways }) + this.barred([vertex]);
    if (vertex !== moves.start && vertex !== moves.end) return this.say.deadEnd({ square, hadMore, way: ways });
    return this.say.oneWay({ isStart: vertex === moves.start, square, hadMore, way: ways });
  }

  private noOtherEnd(step: Step): string {
    const { moves } = this.circuit;
    const { problem } = moves;
    if (!changesColour(problem.movement, problem.board)) return this.say.noOtherEnd();
    const isEndDark = isDark(moves.squaresAt(this.endsOf(step))[0], problem.board);
    return this.say.noOtherOfColour({ rule: colourRule(problem, isEndDark), isDark: isEndDark });
  }

  private alreadyFull({ detail: vertex, premises }: Step): string {
    const { graph, moves } = this.circuit;
    const mates = premises.map((edge) => otherEnd(graph, edge, vertex));
    if (this.hasApex([vertex])) {
      const settled = mates.filter((mate) => mate !== moves.start && mate !== moves.end);
      return this.say.endSettled({ isStart: this.isStart, squares: this.names(settled) });
    }
    const square = this.names([vertex]);
    if (!this.hasApex(mates)) return this.say.full({ square, ways: this.names(mates) });
    const isStart = vertex === moves.start || (vertex !== moves.end && this.isStart);
    return this.say.endFull({ isStart, square, way: this.names(mates) });
  }

  private isMove(edge: number): boolean {
    return 2 * edge < this.circuit.moves.moves.length;
  }

  private hasApex(vertices: readonly number[]): boolean {
    return vertices.some((vertex) => vertex >= this.circuit.firstApex);
  }

  private names(vertices: readonly number[]): string {
    return namesAt(this.circuit.moves, vertices);
  }
}
