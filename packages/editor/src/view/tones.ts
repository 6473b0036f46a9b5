import type { Tone } from "../model/model.js";
import type { Findings } from "../questions/questions.js";
import * as say from "../say.js";

export interface Status {
  /** A word or a few, with no full stop. */
  readonly headline: string;
  /** Whole sentences, or nothing. */
  readonly text: string;
  /** `waiting`: an answer is on its way. */
  readonly tone: Tone | "waiting";
}

export const status = (headline: string, text = "", tone: Status["tone"] = "plain"): Status => ({
  headline,
  text,
  tone,
});

export const waiting = (what: string, { failure }: Findings): Status =>
  failure ? status(say.status.noAnswer(), failure, "bad") : status(what, "", "waiting");
