// What a hint costs, and how long it stays.
import type { Turn } from "@knight/core";
import { agendaOf } from "./agenda.js";
import type { Attempt, Model } from "./model.js";
import { recording, resultOf } from "./results.js";

export const HINT_STAGES = 3;

export const stagesOf = ({ mode }: Model): number => (mode === "tours" ? 1 : HINT_STAGES);

/** It is stored with each result, so it is short, and must never change. */
function nameOf(played: readonly Turn[]): string {
  const code = ([row, col, number = 0]: Turn): number => number * 1_018_081 + row * 1009 + col + 1;
  return played.reduce((hash, turn) => (hash * 1_000_003 + code(turn)) % 2 ** 31, 0).toString(36);
}

function seeing(model: Model, name: string, stages: number, price = 1): Model {
  const fresh = stages - (resultOf(model, model.board)?.hintsSeen?.[name] ?? 0);
  if (fresh <= 0) return model;
  return recording(model, ({ hints, hintsSeen }) => ({
    hints: hints + price * fresh,
    hintsSeen: { ...hintsSeen, [name]: stages },
  }));
}

/** Charges for the stages that are on show. A mistake's hint is the same one, however far the player has gone on. */
export function chargeHint(model: Model): Model {
  const { played, hint: stages, backTo } = model.play;
  const hint = stages > 0 ? agendaOf(model).known.hint : undefined;
  if (hint?.status === "unsolvable") return seeing(model, "unsolvable", 1);
  if (hint?.status === "mistake") return seeing(model, nameOf(played.slice(0, hint.step)), stages);
  // The hint that sent the player back here has named the move already.
  if (hint?.status === "move") return seeing(model, nameOf(played), stages, backTo === undefined ? 1 : 0);
  return model;
}

/** To be told that it can still be done is a hint too. */
export const chargeClaim = (model: Model): Model => seeing(model, `claim ${nameOf(model.play.played)}`, 1);

/** What is left of the hint when only so many moves are. One about a mistake stays until that has been put right. */
export function hintAfterTakingBack(model: Model, attempt: Attempt, left: number): Pick<Attempt, "hint" | "backTo"> {
  const { hint, outlook } = agendaOf(model).known;
  const mistake = hint?.status === "mistake" ? hint : outlook?.status === "lost" ? outlook : undefined;
  const backTo = mistake ? mistake.step - 1 : (attempt.backTo ?? Infinity);
  const stays = attempt.hint === stagesOf(model) ? left >= backTo : attempt.hint > 0 && left > backTo;
  return stays ? { hint: attempt.hint, backTo } : { hint: 0 };
}
