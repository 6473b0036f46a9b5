import { pieceOf } from "../../board/leaper.js";
import { gridWords, type Spoken, termWords } from "../../words/language.js";
import type { GridRules } from "../types.js";

/** What the piece's puzzle is called, and the sentence that says how the piece moves. */
export function describePiece({ leaper = "knight" }: GridRules, spoken: Spoken): { name: string; step: string } {
  const { name: piece, leaps } = pieceOf(leaper);
  const sizes = leaps.map((leap) => leap.join("×")).reduce((first, last) => termWords(spoken).or({ first, last }));
  const say = gridWords(spoken);
  return { name: say.name({ piece, leaps: sizes }), step: say.step({ piece, leaps: sizes }) };
}
