import { InputError, shown } from "../../base/errors.js";
import type { Move } from "../../board/movement.js";
import type { Size } from "../../board/square.js";
import { inputWords } from "../../words/language.js";
import { parseSquare } from "./square-text.js";

const SQUARE = String.raw`[a-z]{1,6}\d{1,9}|[([]? ?\d{1,9} ?, ?\d{1,9} ?[)\]]?`;
const MOVE = `[ ,;]*(${SQUARE}) ?[-–] ?(${SQUARE})(?=[ ,;]|$)[ ,;]*`;

/** Reads moves such as "a1-b3,d4-f5" or "0,0-1,2,(3,3)-(4,5)". */
export function parseMoves(text: string, size: Size): Move[] {
  const words = text.replace(/\s+/g, " ").trim();
  const moves: Move[] = [];
  let read = 0;
  for (const [whole, from, to] of words.matchAll(new RegExp(MOVE, "giy"))) {
    moves.push([parseSquare(from, size), parseSquare(to, size)]);
    read += whole.length;
  }
  if (read === words.length) return moves;
  throw new InputError("syntax", (spoken) => inputWords(spoken).notMove({ value: shown(words.slice(read)) }));
}
