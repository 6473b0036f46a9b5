import { type Asking, Driver, type Model, type PuzzleQuestion, type Question } from "@knight/editor";
import { type Event, handle } from "./state/reducer.js";
import type { Effect, Export, Outcome, State } from "./state/state.js";

/** The world outside the state. */
export interface Host {
  ask(question: Question): Asking;
  writeExport(job: Export): Promise<string[]>;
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

const isInput = ({ type }: Event): boolean => type === "key" || type === "mouse" || type === "paste";

const paused = (model: Model): Model => ({ ...model, watch: { ...model.watch, running: false } });

function after(ms: number, work: () => void): () => void {
  const timer = setTimeout(work, ms);
  return () => clearTimeout(timer);
}

/** Holds the state, and does what it asks for: its effect, its exports, the model's work and its picture. */
export class Session {
  state: State;
  private readonly host: Host;
  private readonly driver: Driver;
  private exporting: Export | undefined;
  private frameTimer: NodeJS.Timeout | undefined;
  private readonly typedAhead: Event[] = [];
  private awaited: PuzzleQuestion | null = null;
  private holdTimer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(state: State, host: Host) {
    this.state = state;
    this.host = host;
    this.driver = new Driver({
      ask: (question) => host.ask(question),
      after,
      dispatch: (action) => this.dispatch([action]),
    });
  }

  /** However many events there are, only the state after the last is analysed and drawn. */
  dispatch(events: readonly Event[]): void {
    if (this.isOver) return;
    for (const event of events) {
      if (isInput(event)) this.typedAhead.push(event);
      else this.apply(event);
    }
    this.takeTypedAhead();
    if (this.isLeaving()) {
      this.host.quit();
      return;
    }
    const isNewlyWorking = this.work();
    const { rows, cols } = this.state.model.board;
    if (isNewlyWorking && rows * cols <= MOST_QUICK_SQUARES)
      this.frameTimer ??= setTimeout(() => this.draw(), PATIENCE_MS);
    else this.draw();
  }

  end(): void {
    this.isOver = true;
    this.driver.stop();
    clearTimeout(this.frameTimer);
    clearTimeout(this.holdTimer);
  }

  private apply(event: Event): void {
    this.state = handle(this.state, event);
    const { effect } = this.state;
    if (effect) this.state = handle(this.state, this.host.perform(effect, this.state));
  }

  private isLeaving(): boolean {
    return this.state.quitting && this.state.exports.length === 0;
  }

  private takeTypedAhead(): void {
    let taken = 0;
    while (!this.isHolding() && taken < this.typedAhead.length && !this.isLeaving())
      this.apply(this.typedAhead[taken++]);
    this.typedAhead.splice(0, taken);
  }

  /** Whether a new puzzle is on its way and not yet overdue. Keys are meant for it, not for the board that it replaces. */
  private isHolding(): boolean {
    const order = this.state.model.ordering && this.state.model.order;
    if (order !== this.awaited) {
      clearTimeout(this.holdTimer);
      this.awaited = order;
      this.holdTimer = order ? setTimeout(() => this.stopHolding(), HOLD_MS) : undefined;
    }
    return this.holdTimer !== undefined;
  }

  private stopHolding(): void {
    this.holdTimer = undefined;
    this.dispatch([]);
  }

  /** Gives the one thread to an export, or else to the model. True if it has just begun on something. */
  private work(): boolean {
    const { model, dialog, exports } = this.state;
    const job = exports.at(0);
    if (!job) return this.driver.follow(dialog ? paused(model) : model);
    if (job === this.exporting) return false;
    this.driver.stop();
    this.exporting = job;
    this.host.writeExport(job).then(
      (notes) => this.dispatch([{ type: "exported", notes }]),
      (error: unknown) =>
        this.dispatch([{ type: "exported", failure: error instanceof Error ? error.message : String(error) }]),
    );
    return true;
  }

  private draw(): void {
    clearTimeout(this.frameTimer);
    this.frameTimer = undefined;
    this.host.draw(this.state);
  }
}
