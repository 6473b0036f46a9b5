import type { Problem } from "../problem.js";
import type { Occasion } from "./context.js";

/** One try at a request, in one lane. */
export interface Attempt<Input> extends Omit<Occasion, "thread"> {
  readonly input: Input;
}

/** Work that outgrew its trial is deferred, and says when its time runs out and whether it only needs printing. */
export type Outcome<Value> =
  | { readonly value: Value }
  | { readonly problem: Problem }
  | { readonly deferredUntil: number; readonly toPrint?: boolean };
