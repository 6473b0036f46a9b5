import { type Unsolvable, unsolvable } from "../board/verdict.js";
import { reasonWords, type Spoken, theoremWords } from "../words/language.js";

/** Why there is no patterned or best tour. The theory of those is in English, so any other language gives only its ground. */
export function refuted(spoken: Spoken, kind: "theorem" | "colours" | "search", argument: string): Unsolvable {
  if ((spoken.lang ?? "en") === "en") return unsolvable(kind, argument);
  return unsolvable(kind, kind === "search" ? reasonWords(spoken).search() : theoremWords(spoken).noPattern());
}
