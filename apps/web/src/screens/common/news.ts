import { type Size, squareName, type Turn } from "@knight/core";
import { inTurn, squareIn } from "@knight/core/internal";
import { attemptOf, hintOf, type Model, statusOf } from "@knight/editor";
import * as say from "../../say.js";
import type { StatusProps } from "../../ui/stage.js";

function told(turn: Turn, size: Size): string {
  const [square, number] = [squareName(squareIn(turn), size), turn[2]];
  if (number === undefined) return say.play.knightTo({ square });
  return number === 0 ? say.grid.blank({ square }) : say.grid.wrote({ number, square });
}

/** The freshest first: what came of the last action, then the hint, then how things stand. */
export function newsOf(model: Model): StatusProps {
  const { headline, text, tone } = statusOf(model);
  const { note, board } = model;
  const attempt = attemptOf(model);
  const hint = hintOf(model);
  if (tone === "waiting") return { headline: `${headline}…`, text: note?.text, isBusy: true };
  if (note && attempt) return { headline, text: note.text, tone: tone === "plain" ? note.tone : tone };
  // Under a verdict, a refusal would read as its reason.
  if (note?.tone === "bad") return note;
  if (note) return { headline, text: `${note.text}\n${text}`, tone };
  if (hint) return { headline: hint.stages > 1 ? say.play.hintOf(hint) : say.play.hint(), text: hint.text };
  const last = tone === "plain" ? attempt?.played.at(-1) : undefined;
  return { headline, text: inTurn(last && told(last, board), text), tone, isBusy: tone === "plain" && !!attempt?.hint };
}
