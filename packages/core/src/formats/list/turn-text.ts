import type { Size } from "../../board/square.js";
import type { Turn } from "../../puzzle/turn.js";
import { parseSquare } from "./square-text.js";

/** A square, or a square and its number, as in `c3=12`. */
export function parseTurn(text: string, size: Size | undefined): Turn {
  const [, name, number] = /^([^=]*)= *(\d{1,9}) *$/.exec(text) ?? [];
  return number === undefined ? parseSquare(text, size) : [...parseSquare(name, size), Number(number)];
}
