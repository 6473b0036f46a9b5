// What a turn does to the model, in any kind of puzzle or in a tour.
import type { Turn } from "@knight/core";
import { rulebookOf } from "@knight/core/internal";
import * as say from "../say.js";
import { gameOf } from "./game.js";
import { type Attempt, type Model, NEW_ATTEMPT, type Result } from "./model.js";
import { recording } from "./results.js";

/** The cursor follows the piece. */
export function following(model: Model): Model {
  return { ...model, cursor: gameOf(model)?.knight ?? model.cursor };
}

export function attempting(
  model: Model,
  play: Attempt,
  changes: (result: Result) => Partial<Result> = () => ({}),
): Model {
  return following(recording({ ...model, play }, changes));
}

export const refusing = (model: Model, text: string): Model => ({
  ...model,
  note: { text, tone: "bad", refused: model.cursor },
});

/** In Play. One that is refused leaves a note. */
export function takeTurn(model: Model, turn: Turn): Model {
  const { board, play } = model;
  const fault = rulebookOf(board).faultOf(board, turn, { played: play.played, lang: say.lang });
  return fault ? refusing(model, fault.message) : attempting(model, { ...NEW_ATTEMPT, played: [...play.played, turn] });
}
