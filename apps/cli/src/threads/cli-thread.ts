import { type Limits, loadLanguage } from "@knight/core";
import { countPart, type Spoken } from "@knight/core/internal";
import { expose } from "@knight/threads/worker";
import { answerLines } from "./answer-lines.js";
import { draftSlice } from "./draft-slice.js";

/** A thread has its own copy of the catalogue. */
function inLanguage<Request extends { readonly options: Spoken }, Answer>(
  work: (request: Request, limits: Limits) => Answer,
): (request: Request, limits: Limits) => Promise<Answer> {
  return async (request, limits) => {
    await loadLanguage(request.options.lang ?? "en");
    return work(request, limits);
  };
}

const operations = { answerLines: inLanguage(answerLines), countPart, draftSlice: inLanguage(draftSlice) };

export type CliOperations = typeof operations;
export default expose(operations);
