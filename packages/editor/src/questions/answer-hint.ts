import type { Limits } from "@knight/core";
import { rulebookOf, solverOf, withinLimits } from "@knight/core/internal";
import type { Findings, HintQuestion } from "./questions.js";
import { briefly } from "./solution.js";

export function answerHint({ board, played }: HintQuestion, limits: Limits): Findings {
  const { hint } = solverOf(board);
  const now = hint(board, { ...briefly(limits), played });
  // A finished route that is too long had its mistake a move earlier already.
  const mayBeLong = now.status === "finished" && rulebookOf(board).wantsFewest;
  const before = mayBeLong && hint(board, { ...briefly(limits), played: played.slice(0, -1) });
  return { hint: before && before.status === "mistake" ? before : now };
}

export function answerRest({ board, played }: HintQuestion, limits: Limits): Findings {
  const rest = withinLimits(briefly(limits), (budget) => solverOf(board).finish(board, played, budget));
  return { rest: rest === null ? "unsolvable" : "status" in rest ? "unknown" : "solved" };
}
