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
/** A larger board has no verdict so soon, and its frame does not wait. */
const MOST_QUICK_SQUARES = 1024;
/** Keys wait this long for a new puzzle. */
const HOLD_MS = 2000;

const isInput = ({ type }: Action): boolean => type === "key" || type === "mouse" || type === "paste";

/** Holds the state, and does what it asks for: its effect, its next question, its next tick and its picture. */
export class Session {
  state: State;
  private readonly host: Host;
  private asking: { readonly question: Question; readonly stopper: AbortController } | null = null;
  private frameTimer: NodeJS.Timeout | undefined;
  private tickTimer: NodeJS.Timeout | undefined;
  private readonly typedAhead: Action[] = [];
  private awaited: Question | undefined;
  private holdTimer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(state: State, host: Host) {
    this.state = state;
    this.host = host;
  }

  /** However many actions there are, only the state after the last is analysed and drawn. */
  dispatch(actions: readonly Action[]): void {
    if (this.isOver) return;
    for (const action of actions) {
      if (isInput(action)) this.typedAhead.push(action);
      else this.apply(action);
    }
    this.takeTypedAhead();
    if (this.isLeaving()) {
      this.host.quit();
      return;
    }
    const isNewlyAsking = this.ask(agendaOf(this.state).next);
    this.keepTime();
    const { rows, cols } = this.state.board;
    if (isNewlyAsking && rows * cols <= MOST_QUICK_SQUARES)
      this.frameTimer ??= setTimeout(() => this.draw(), PATIENCE_MS);
    else this.draw();
  }

  end(): void {
    this.isOver = true;
    this.ask(null);
    clearTimeout(this.frameTimer);
    clearTimeout(this.tickTimer);
    clearTimeout(this.holdTimer);
  }

  private apply(action: Action): void {
    this.state = reduce(this.state, action);
    const { effect } = this.state;
    if (effect) this.state = reduce(this.state, this.host.perform(effect, this.state));
  }

  private isLeaving(): boolean {
    return this.state.quitting && this.state.errands.length === 0;
  }

  private takeTypedAhead(): void {
    let taken = 0;
    while (!this.isHolding() && taken < this.typedAhead.length && !this.isLeaving())
      this.apply(this.typedAhead[taken++]);
    this.typedAhead.splice(0, taken);
  }

  /** Whether a new puzzle is on its way and not yet overdue. Keys are meant for it, not for the board that it replaces. */
  private isHolding(): boolean {
    const order = this.state.errands.find(({ topic }) => topic === "puzzle");
    if (order !== this.awaited) {
      clearTimeout(this.holdTimer);
      this.awaited = order;
      this.holdTimer = order && setTimeout(() => this.stopHolding(), HOLD_MS);
    }
    return this.holdTimer !== undefined;
  }

  private stopHolding(): void {
    this.holdTimer = undefined;
    this.dispatch([]);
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
