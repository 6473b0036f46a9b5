import { GaveUpError, type GenerateOptions, type Limits } from "@knight/core";
import { draftPuzzles, type PuzzleDraft } from "@knight/core/internal";
import { workOnSlice } from "./slice.js";

export interface DraftRequest {
  readonly options: GenerateOptions;
  /** When the whole run must end, on the clock of Date.now. */
  readonly deadline: number;
  readonly indexes: readonly number[];
}

export function draftSlice({ options, deadline, indexes }: DraftRequest, limits: Limits): PuzzleDraft[] {
  return workOnSlice(indexes, (index) => {
    const timeoutMs = deadline - Date.now();
    if (timeoutMs < 0) throw new GaveUpError("time");
    return draftPuzzles({ ...options, ...limits, timeoutMs }, index, index + 1)[0];
  });
}
