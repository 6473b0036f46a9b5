import { type Move, type Square, squareName } from "@knight/core";
import { agendaOf } from "../model/agenda.js";
import { gameOf } from "../model/game.js";
import { HINT_STAGES } from "../model/hints.js";
import type { Model } from "../model/model.js";
import { attemptOf } from "../model/play.js";
import type { Findings } from "../questions/questions.js";
import * as say from "../say.js";

/** The stage of the hint that has been asked for. */
interface ShownHint {
  /** From 1. */
  readonly stage: number;
  readonly stages: number;
  readonly kind: "look" | "why" | "move";
  readonly text: string;
  readonly squares: readonly Square[];
  /** Only those of the kind `move` have a direction. */
  readonly moves: readonly Move[];
}

const only = (
  kind: ShownHint["kind"],
  text: string,
  squares: readonly Square[] = [],
  moves: Move[] = [],
): ShownHint => ({
  stage: 1,
  stages: 1,
  kind,
  text,
  squares,
  moves,
});

const gaveUp = (): ShownHint => only("why", say.status.noHint());

/** Null unless a hint has been asked for and has come. */
export function hintOf(model: Model, known: Findings = agendaOf(model).known): ShownHint | null {
  const stage = attemptOf(model)?.hint ?? 0;
  if (stage === 0) return null;
  if (model.mode === "tours") return tourHint(model, known);
  const { hint, failure } = known;
  if (!hint) return failure ? only("why", failure) : null;
  if (hint.status === "unknown") return gaveUp();
  if (hint.status === "finished") return null;
  if (hint.status === "unsolvable")
    return only("why", `${say.status.noSolution()} ${hint.reason.message}`, hint.reason.squares);
  const { stage: kind, message, squares, moves } = hint.stages[stage - 1];
  return { stage, stages: HINT_STAGES, kind, text: message, squares, moves };
}

function tourHint(model: Model, { outlook }: Findings): ShownHint | null {
  const path = gameOf(model)?.path ?? [];
  const name = (square: Square): string => squareName(square, model.board);
  if (outlook?.status === "unknown") return gaveUp();
  if (outlook?.status === "unsolvable") return only("why", outlook.reason.message, outlook.reason.squares);
  if (outlook?.status === "open")
    return only("move", `Go to ${name(outlook.next)}.`, [outlook.next], [[path[path.length - 1], outlook.next]]);
  if (outlook?.status !== "lost") return null;
  const { step, better } = outlook;
  const from = path[step - 2];
  return only("move", `Go back to ${name(from)}, and from there to ${name(better)}.`, [better], [[from, better]]);
}

/** The move that lost the game, where the player is to be told unasked: in a puzzle that is over, and in any tour. */
export function losingMove(model: Model, { hint, outlook }: Findings): { step: number; square: Square } | null {
  const game = gameOf(model);
  if (!game) return null;
  if (outlook?.status === "lost") return { step: outlook.step, square: game.path[outlook.step - 1] };
  if (hint?.status !== "mistake") return null;
  // A mistake that only cost moves is not why a route is stuck.
  const hasLost = game.status === "solved" || (game.status === "stuck" && !("extra" in hint && hint.extra !== null));
  return hasLost ? hint : null;
}
