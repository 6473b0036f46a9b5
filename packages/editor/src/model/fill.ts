// Filling in a grid.
import { InputError, squareName } from "@knight/core";
import * as say from "../say.js";
import { gameOf } from "./game.js";
import { type Model, noting, type Pen } from "./model.js";
import { opposite, pageOf, penBeyond, penFor, penFrom, penOf } from "./pen.js";
import { takeTurn } from "./turns.js";

const holding = (model: Model, pen: Pen | null): Model => ({
  ...model,
  play: { ...model.play, pen: pen ?? undefined },
});

/** On a blank it writes the pen's number, and on a number it goes on from there. */
export function tapGrid(model: Model): Model {
  const [row, col] = model.cursor;
  const page = pageOf(model);
  const pen = penOf(model, page);
  const known = page.numbers[row][col];
  if (known || !pen) return known ? holding(model, penFrom(page, known, pen)) : model;
  const next = takeTurn(model, [row, col, pen.number]);
  return next.note ? next : holding(next, penBeyond(pageOf(next), pen));
}

/** At the cursor. The pen takes the number. */
export function rubOut(model: Model): Model {
  const [row, col] = model.cursor;
  const number = pageOf(model).numbers[row][col];
  if (gameOf(model)?.status === "solved") return noting(model, say.note.nothingLeft());
  const next = takeTurn(model, [row, col, 0]);
  return next.note || !number ? next : holding(next, penFor(pageOf(next), number, model.play.pen?.step));
}

export function takePen(model: Model, number: number): Model {
  const page = pageOf(model);
  if (page.isMissing(number)) return holding(model, penFor(page, number, penOf(model, page)?.step));
  const place = page.places.get(number);
  if (place) return noting(model, say.grid.taken({ number, square: squareName(place, model.board) }));
  throw new InputError("invalid", say.grid.task({ last: page.last }));
}

/** To the next missing number above or below. */
export function turnPen(model: Model, by: Pen["step"]): Model {
  const page = pageOf(model);
  const pen = penOf(model, page);
  const next = pen && penBeyond(page, { number: pen.number, step: by });
  return pen && next?.step === by ? holding(model, { ...pen, number: next.number }) : model;
}

/** It stays with the number that it goes on from, if that has a missing one on its other side too. */
export function reversePen(model: Model): Model {
  const page = pageOf(model);
  const pen = penOf(model, page);
  if (!pen) return model;
  const step = opposite(pen.step);
  const from = page.beside(pen.number, step);
  const across = page.places.has(from) ? page.beside(from, step) : 0;
  return holding(model, { number: page.isMissing(across) ? across : pen.number, step });
}
