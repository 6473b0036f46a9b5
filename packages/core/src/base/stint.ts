import { Budget } from "./budget.js";

class OutOfSteps extends Error {}

/** Draws on another budget, so that its limits and progress reports still apply, but only so far. */
class Stint extends Budget {
  private readonly whole: Budget;
  private readonly mostSteps: number;

  constructor(whole: Budget, mostSteps: number) {
    super({ memoryMb: whole.memoryBytes / 2 ** 20 });
    this.whole = whole;
    this.mostSteps = mostSteps;
  }

  override spend(steps: number): void {
    this.steps += steps;
    this.whole.spend(steps);
    if (this.steps > this.mostSteps) throw new OutOfSteps();
  }

  override check(): void {
    this.whole.check();
  }
}

/** Lets methods take turns: the result of `work`, or undefined if it needs more steps than this. */
export function withinSteps<T>(budget: Budget, steps: number, work: (stint: Budget) => T): T | undefined {
  const stint = new Stint(budget, steps);
  try {
    return work(stint);
  } catch (error) {
    if (error instanceof OutOfSteps && stint.steps > steps) return undefined;
    throw error;
  }
}
