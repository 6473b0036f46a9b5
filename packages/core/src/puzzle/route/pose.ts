import { InputError } from "../../base/errors.js";
import { expectOneOf } from "../../base/expect.js";
import { expectLanguage } from "../../base/languages.js";
import { asRouteBoard, type Board, type BoardSpec } from "../../board/board.js";
import type { Notation, Square } from "../../board/square.js";
import type { Spoken } from "../../words/language.js";
import type { RouteRules } from "./types.js";

/** A route puzzle with a knight. The board holds every rule. */
export interface RouteProblem extends Spoken {
  readonly board: Board;
  readonly start: Square;
  readonly notation: Notation;
}

export function poseRoute(source: Board | BoardSpec, rules: RouteRules = {}): RouteProblem {
  const board = asRouteBoard(source, rules);
  const notation = expectOneOf("notation", rules.notation ?? "algebraic", ["algebraic", "tuple"]);
  if (board.knight) return { board, start: board.knight, notation, lang: expectLanguage(rules.lang) };
  const message = "The board has no knight, so a route has nowhere to start. Mark its square with k, or give `start`.";
  throw new InputError("invalid", message, { field: "board" });
}
