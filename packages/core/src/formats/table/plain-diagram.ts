import { type Board, boardFromMask } from "../../board/board.js";
import { squareOf } from "../../board/square.js";
import { emptyMask } from "../reading.js";

/** Reads rows of `-`, `p` and one `k` in one pass. Null for anything else, which the general readers then explain. */
export function readPlainDiagram(text: string): Board | null {
  const cols = text.includes("\n") ? text.indexOf("\n") : text.length;
  const size = { rows: (text.length + Number(!text.endsWith("\n"))) / (cols + 1), cols };
  const knight = text.indexOf("k");
  if (cols === 0 || !Number.isInteger(size.rows) || /[^-pk\n]/.test(text) || knight !== text.lastIndexOf("k"))
    return null;
  // These may be a chessboard with borders, or without its line breaks.
  if ((size.rows === 1 && cols === 64) || (size.rows === 10 && cols === 8)) return null;
  const mask = emptyMask(size);
  for (let at = 0, cell = 0, col = 0; at < text.length; at++, col = col === cols ? 0 : col + 1) {
    if ((text[at] === "\n") !== (col === cols)) return null;
    if (col < cols) mask[cell++] = Number(text[at] === "p");
  }
  return boardFromMask(size, mask, knight < 0 ? null : squareOf(knight, { ...size, cols: cols + 1 }));
}
