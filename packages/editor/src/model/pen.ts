// The number that a tap writes in a grid, and which way it counts from there.
import { type Square, sameSquare } from "@knight/core";
import { Page, standing } from "@knight/core/internal";
import { agendaOf } from "./agenda.js";
import { HINT_STAGES } from "./hints.js";
import type { Model, Pen } from "./model.js";

export const pageOf = ({ board, play: { played } }: Model): Page => new Page(board, { played });

/** The next missing number in the direction, or failing that in the other. Null if there is none. */
export function penBeyond(page: Page, { number: from, step }: Pen): Pen | null {
  for (const way of [step, opposite(step)]) {
    let number = page.beside(from, way);
    while (number > 0 && number !== from && !page.isMissing(number)) number = page.beside(number, way);
    if (page.isMissing(number)) return { number, step: way };
  }
  return page.isMissing(from) ? { number: from, step } : null;
}

export const opposite = (step: Pen["step"]): Pen["step"] => (step === 1 ? -1 : 1);

/** It counts away from the known number that it is next to. */
export function penFor(page: Page, number: number, step: Pen["step"] = 1): Pen {
  const [behind, ahead] = [page.beside(number, -step), page.beside(number, step)];
  return { number, step: !page.places.has(behind) && page.places.has(ahead) ? opposite(step) : step };
}

/** Onwards from a number on the grid. Backwards if there is no other way, or the pen goes onwards from it already. */
export function penFrom(page: Page, known: number, held: Pen | null): Pen | null {
  const [next, previous] = [page.beside(known, 1), page.beside(known, -1)];
  const isTurning = !page.isMissing(next) || (held?.number === next && held.step === 1);
  return penBeyond(page, { number: known, step: isTurning && page.isMissing(previous) ? -1 : 1 });
}

/** The one that was taken; else the number that a hint has named; else the one after the last that was written. Null if the grid is full. */
export function penOf(model: Model, page = pageOf(model)): Pen | null {
  const { pen, hint: stage, played } = model.play;
  if (pen) return pen;
  const hint = stage > 0 ? agendaOf(model).known.hint : undefined;
  if (hint?.status === "move" && "number" in hint) {
    // A hint begins with the number, and asks where it goes; or with the square, and asks for its number.
    const asksForNumber = hint.stages[0].squares.some((square) => sameSquare(square, hint.square));
    if (!asksForNumber || stage === HINT_STAGES) return penFor(page, hint.number);
  }
  return penFrom(page, standing(played).at(-1)?.[2] ?? Math.min(...page.places.keys()), null);
}

/** The square that the pen goes on from. */
export function anchorOf(page: Page, { number, step }: Pen): Square | undefined {
  return page.places.get(page.beside(number, -step));
}
