import type { Rules } from "@knight/core";
import { describeScore, type Standing } from "@knight/core/internal";
import { withPlaces } from "../questions/solution.js";
import type { DriverAction } from "./actions.js";
import { agendaOf } from "./agenda.js";
import type { Model } from "./model.js";

/** The better path of the two, with the closer bound. */
function betterOf(a: Standing, b: Standing, { fewest }: Rules): Standing {
  const sign = fewest === undefined ? -1 : 1;
  const best = sign * a.value < sign * b.value ? a : b;
  return { ...best, bound: sign * a.bound > sign * b.bound ? a.bound : b.bound };
}

/**
 * While a best tour is sought, the answer that the search would give if it stopped now, or an `earlier` search's if that
 * is better. To dispatch it is to stop.
 */
export function bestSoFar(model: Model, earlier?: Standing): DriverAction | null {
  const { next: question, progress } = agendaOf(model);
  if (question?.topic !== "tour") return null;
  const { cells, value, bound } = progress ?? {};
  const now = cells && value !== undefined && bound !== undefined ? { cells, value, bound } : undefined;
  const best = now && earlier ? betterOf(earlier, now, question.rules) : (now ?? earlier);
  if (!best) return null;
  const score = { value: best.value, bound: best.bound, optimal: best.value === best.bound };
  const tour = withPlaces({ status: "solved", cells: best.cells, ...score }, question.board);
  return { type: "answer", question, findings: { tour, classification: describeScore(score, question.rules) } };
}
