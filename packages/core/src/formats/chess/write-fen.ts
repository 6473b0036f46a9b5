import type { Board } from "../../board/board.js";
import { writeDiagram } from "../../board/diagram.js";
import type { Square } from "../../board/square.js";

/** A white knight to move against black pawns, with kings if there are squares for them. */
export function writeFen(board: Board, kings: { readonly white?: Square; readonly black?: Square } = {}): string {
  // A white pawn would do to block, but whatever did not expect a route would take it for one to capture.
  const ranks = writeDiagram(board).replace("k", "N").replaceAll("#", "B").trimEnd().split("\n");
  const place = ([row, col]: Square, letter: string): void => {
    ranks[row] = ranks[row].slice(0, col) + letter + ranks[row].slice(col + 1);
  };
  if (kings.white) place(kings.white, "K");
  if (kings.black) place(kings.black, "k");
  return `${ranks.join("/").replace(/-+/g, (gap) => String(gap.length))} w - - 0 1`;
}
