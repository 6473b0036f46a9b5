import { type Findings, type Question, sameQuestion } from "./analysis/questions.js";
import { agendaOf } from "./state/agenda.js";
import { type Action, reduce } from "./state/reducer.js";
import type { Effect, Outcome, State } from "./state/state.js";
import { tickMs } from "./state/watch.js";

/** The world outside the reducer. */
export interface Host {
  /** Never rejects: a failure is a finding. */
  ask(question: Question, signal: AbortSignal): Promise<Findings>;
  perform(effect: Effect, state: State): Outcome;
  draw(state: State): void;
  quit(): void;
}

/** A frame waits this long for answers, so that a quick verdict comes with its edit instead of flickering after it. */
const PATIENCE_MS = 10;

/** Holds the state, and does what it asks for: its effect, its next question, its next tick and its picture. */
export class Session {
  state: State;
  private readonly host: Host;
  private asking: { readonly question: Question; readonly stopper: AbortController } | null = null;
  private frameTimer: NodeJS.Timeout | undefined;
  private tickTimer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(state: State, host: Host) {
    this.state = state;
    this.host = host;
  }

  /** However many actions there are, only the state after the last is analysed and drawn. */
  dispatch(actions: readonly Action[]): void {
    if (this.isOver) return;
    for (const action of actions) {
      this.state = reduce(this.state, action);
      const { effect } = this.state;
      if (effect) this.state = reduce(this.state, this.host.perform(effect, this.state));
      if (this.state.quitting && this.state.errands.length === 0) {
        this.host.quit();
        return;
      }
    }
    const isNewlyAsking = this.ask(agendaOf(this.state).next);
    this.keepTime();
    if (isNewlyAsking) this.frameTimer ??= setTimeout(() => this.draw(), PATIENCE_MS);
    else this.draw();
  }

  end(): void {
    this.isOver = true;
    this.ask(null);
    clearTimeout(this.frameTimer);
    clearTimeout(this.tickTimer);
  }

  /** Cancels any other question. True if this one is new. */
  private ask(question: Question | null): boolean {
    if (question && this.asking && sameQuestion(question, this.asking.question)) return false;
    this.asking?.stopper.abort();
    this.asking = null;
    if (!question) return false;
    const stopper = new AbortController();
    this.asking = { question, stopper };
    this.host.ask(question, stopper.signal).then((findings) => {
      if (stopper.signal.aborted) return;
      this.asking = null;
      this.dispatch([{ type: "answer", question, findings }]);
    });
    return true;
  }

  private keepTime(): void {
    const ms = tickMs(this.state);
    if (ms === null) {
      clearTimeout(this.tickTimer);
      this.tickTimer = undefined;
      return;
    }
    this.tickTimer ??= setTimeout(() => {
      this.tickTimer = undefined;
      this.dispatch([{ type: "tick" }]);
    }, ms);
  }

  private draw(): void {
    clearTimeout(this.frameTimer);
    this.frameTimer = undefined;
    this.host.draw(this.state);
  }
}
