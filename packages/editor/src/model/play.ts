// Making moves by hand, in a puzzle or a tour.

import { type Square, sameSquare, squareName, type Turn } from "@knight/core";
import { gameAfter, type KindName, kindOf, rulebookOf, squareIn, tourMoveFault } from "@knight/core/internal";
import * as say from "../say.js";
import { agendaOf } from "./agenda.js";
import { tapGrid } from "./fill.js";
import { boardToTour, gameOf } from "./game.js";
import { chargeClaim, chargeHint, hintAfterTakingBack, stagesOf } from "./hints.js";
import { type Attempt, type Model, NEW_ATTEMPT, noting, type Result } from "./model.js";
import { recording, resultOf } from "./results.js";
import { attempting, following, refusing, takeTurn } from "./turns.js";

/** The attempt that moves go to. Null where there is none. */
export function attemptOf({ mode, play, tour }: Model): Attempt | null {
  if (mode === "tours") return tour.byHand;
  return mode === "play" ? play : null;
}

const byHand = (model: Model, attempt: Attempt<Square>): Model =>
  following({ ...model, tour: { ...model.tour, byHand: attempt } });

function tapTour(model: Model, { played }: Attempt<Square>): Model {
  const { board, cursor, tour } = model;
  const { start } = tour.rules;
  const isAstray = played.length === 0 && start && !sameSquare(start, cursor);
  const fault = isAstray
    ? `The tour must start on ${squareName(start, board)}.`
    : tourMoveFault(boardToTour(model), tour.rules, played, cursor);
  return fault ? refusing(model, fault) : byHand(model, { ...NEW_ATTEMPT, played: [...played, cursor] });
}

const leap = (model: Model): Model => takeTurn(model, model.cursor);
const TAPS: Readonly<Record<KindName, (model: Model) => Model>> = { capture: leap, route: leap, grid: tapGrid };

/** Plays at the cursor, or says why that cannot be. */
export function move(model: Model): Model {
  const { mode, board, cursor, tour } = model;
  if (!attemptOf(model)) return model;
  const game = gameOf(model);
  if (game?.status === "solved") return refusing(model, say.note.nothingLeft());
  if (game?.knight && sameSquare(game.knight, cursor)) return refusing(model, say.note.chooseSquare());
  if (mode === "tours" && tour.byHand) return tapTour(model, tour.byHand);
  return game ? TAPS[kindOf(board)](model) : refusing(model, say.status.puzzleNeeds());
}

function shortened<Played extends Turn>(model: Model, before: Attempt<Played>, moves: number): Attempt<Played> {
  const played = before.played.slice(0, -moves);
  const cleared = moves === Infinity ? before.played : undefined;
  return { ...NEW_ATTEMPT, played, cleared, ...hintAfterTakingBack(model, before, played.length) };
}

/** Takes back so many moves, or else a restart. A number that is taken back alone goes to the pen. */
export function takeBack(model: Model, moves: number): Model {
  const { mode, play, tour } = model;
  const { played = [], cleared } = attemptOf(model) ?? {};
  if (cleared && moves === 1) return replay(model, cleared);
  if (played.length === 0) return noting(model, say.note.noTakeBack());
  if (mode === "tours" && tour.byHand) return byHand(model, shortened(model, tour.byHand, moves));
  const number = moves === 1 && play.played.at(-1)?.[2];
  const pen = number ? { number, step: play.pen?.step ?? 1 } : undefined;
  return attempting(model, { ...shortened(model, play, moves), pen }, ({ takeBacks }) => ({
    takeBacks: takeBacks + 1,
  }));
}

/** Goes on with a game that was stored. Throws InputError if a move is illegal. */
export function replay(model: Model, played: readonly Turn[]): Model {
  if (model.mode === "tours") {
    let now: Model = { ...model, tour: { ...model.tour, byHand: NEW_ATTEMPT } };
    for (const turn of played) if (!now.note) now = move({ ...now, cursor: squareIn(turn) });
    return now;
  }
  if (played.length === 0) return { ...model, play: NEW_ATTEMPT };
  const { knight, path } = gameAfter(model.board, played);
  // A knight's moves may have been stored from its own square.
  return {
    ...model,
    play: { ...NEW_ATTEMPT, played: knight ? path.slice(1) : played },
    cursor: knight ?? model.cursor,
  };
}

/** Asks for the next stage of the hint. A tour's hint has one. A grid's pen is put down for the hint's number. */
export function askHint(model: Model): Model {
  const { mode, play, tour, cursor } = model;
  const attempt = attemptOf(model);
  if (!attempt || (gameOf(model)?.status ?? "solved") === "solved" || attempt.hint === stagesOf(model)) return model;
  const hint = attempt.hint + 1;
  if (mode === "tours" && tour.byHand) return { ...byHand(model, { ...tour.byHand, hint }), cursor };
  return {
    ...attempting(model, { ...play, hint, pen: hint === 1 || hint === stagesOf(model) ? undefined : play.pen }),
    cursor,
  };
}

export function claimImpossible(model: Model): Model {
  const isOpen = model.mode === "play" && (gameOf(model)?.status ?? "solved") !== "solved";
  return isOpen ? { ...model, play: { ...model.play, hint: 0, claimsImpossible: true } } : model;
}

/** Enters in the results whatever the moves and the answers now show. */
export function judge(model: Model): Model {
  return model.mode === "play" ? judgeEnding(chargeHint(model)) : model;
}

function judgeEnding(model: Model): Model {
  const game = gameOf(model);
  if (!game || (game.status !== "solved" && !model.play.claimsImpossible)) return model;
  const { verdict, rest } = agendaOf(model).known;
  const entered = (status: Result["status"]): Model =>
    resultOf(model, model.board)?.status === status ? model : recording(model, () => ({ status }));
  if (game.status === "solved") {
    if (!rulebookOf(model.board).wantsFewest) return entered("solved");
    if (!verdict) return model;
    return entered(verdict.status === "solved" && verdict.cells.length < game.path.length ? "solved-long" : "solved");
  }
  if (!verdict) return model;
  if (verdict.status === "unsolvable") return entered("solved");
  const fromHere = verdict.status === "solved" && model.play.played.length > 0 ? rest : verdict.status;
  if (!fromHere) return model;
  const withdrawn = { ...model, play: { ...model.play, claimsImpossible: false } };
  if (fromHere === "unknown") return noting(withdrawn, say.note.notKnown());
  if (fromHere === "unsolvable") return noting(withdrawn, say.note.notFromHere());
  return noting(chargeClaim(withdrawn), say.note.keepLooking(), "bad");
}
