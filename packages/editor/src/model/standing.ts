import type { Progress } from "@knight/core";
import { describeScore } from "@knight/core/internal";
import { withPlaces } from "../questions/solution.js";
import type { DriverAction } from "./actions.js";
import { agendaOf } from "./agenda.js";
import type { Model } from "./model.js";

/** A best tour so far, and how far it is from proved. */
type Standing = Pick<Progress, "cells" | "value" | "bound">;

/**
 * While a best tour is sought, the answer that the search would give if it stopped now, or where it stopped `before`.
 * To dispatch it is to stop.
 */
export function bestSoFar(model: Model, before?: Standing): DriverAction | null {
  const { next: question, progress } = agendaOf(model);
  const { cells, value, bound } = before ?? progress ?? {};
  if (question?.topic !== "tour" || !cells || value === undefined || bound === undefined) return null;
  const score = { value, bound, optimal: value === bound };
  const tour = withPlaces({ status: "solved", cells, ...score }, question.board);
  return { type: "answer", question, findings: { tour, classification: describeScore(score, question.rules) } };
}
