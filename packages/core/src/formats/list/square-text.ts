import { InputError, shown } from "../../base/errors.js";
import { unexpected } from "../../base/expect.js";
import { CHESSBOARD, expectSize, type Size, type Square } from "../../board/square.js";
import { inputWords } from "../../words/language.js";
import { tidy } from "../source.js";
import { type Address, fileIndex, locate } from "./listing.js";

function tidied(text: string): string {
  return typeof text === "string" && text.length < 100 ? tidy(text).replace(/["']/g, "").trim() : "";
}

/** `8x8`, `8 by 8`, or null. */
export function sizeFrom(text: string): Size | null {
  const match = /^(\d+) *(?:x|\*|by) *(\d+)$/i.exec(tidied(text));
  if (!match) return null;
  const size = { rows: Number(match[1]), cols: Number(match[2]) };
  if (size.rows === 0 || size.cols === 0)
    throw new InputError("invalid", (spoken) => inputWords(spoken).noSize({ value: shown(text) }), { field: "size" });
  return expectSize(size);
}

/** `d5`, `3,3`, `(3, 3)`, or null. */
export function addressFrom(text: string, at: number): Address | null {
  const plain = tidied(text);
  const name = /^([a-z]{1,6})(\d+)$/i.exec(plain);
  if (name) return { at, rank: Number(name[2]), col: fileIndex(name[1]) };
  const pair = /^[([]? *(-?\d+(?:\.\d+)?) *[,; ] *(-?\d+(?:\.\d+)?) *[)\]]?$/.exec(plain);
  return pair && { at, row: Number(pair[1]), col: Number(pair[2]) };
}

/** Reads `ROWSxCOLS`, or one number for a square board. */
export function parseSize(text: string): Size {
  const size = sizeFrom(/^\d+$/.test(tidied(text)) ? `${text}x${text}` : text);
  if (size) return size;
  throw unexpected("size", (spoken) => inputWords(spoken).size(), text);
}

/** A knight's move as a player writes it, such as `Nxf5`, `Nd4-f5` or `xf5`, and the square where it lands. */
const KNIGHTS_MOVE = /^(?:[NSC♘♞](?:[a-z]\d+)?[x:-]?|[a-z]\d+x|x)([a-z]\d+)[+#!?]*$/i;

/**
 * Reads `d5`, with a1 at the bottom left; `3,3`, the row and the column, from 0 at the top left; or a move such as `Nxd5`,
 * unless the board is so wide that this names a square.
 */
export function parseSquare(text: string, size: Size = CHESSBOARD): Square {
  const named = addressFrom(text, 0);
  const landing = KNIGHTS_MOVE.exec(tidied(text))?.[1];
  const address = landing && !(named && named.col < expectSize(size).cols) ? addressFrom(landing, 0) : named;
  if (!address)
    throw new InputError("syntax", (spoken) => inputWords(spoken).notSquare({ value: shown(text) }), {
      field: "square",
    });
  const square = locate(address, expectSize(size));
  if (typeof square !== "function") return square;
  throw new InputError(text.includes(".") ? "invalid" : "off-board", square, { field: "square" });
}
