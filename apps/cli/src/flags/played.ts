import { type Board, sameSquare, type Turn } from "@knight/core";
import { parseTurn, squareIn } from "@knight/core/internal";

/** A row and a column, or any other word: brackets and separators are left out. */
const SQUARE_NAME = /(?:(?<!\w)-)?[\d.]+ *, *-?[\d.]+(?:\)?=\d+)?|[^\s,;()[\]>→–—-]+/g;

/** What a key, a PGN or `knight solve` writes among the moves, and the square that a move such as Nd4-f5 leaves. */
const NOT_A_LANDING = /^(?:moves|route):|(?<!\S)\d+\.(?!\d)|(?<!\S|, *)\d+\)|\*|\bN[a-z]\d+[-–]/gi;

/** The squares landed on, or a grid's numbers, as in `c3=12`. They may be quoted together, as they are printed. */
export function readPlayed(words: readonly string[], board: Board): Turn[] {
  const names = words.join(" ").replace(NOT_A_LANDING, " ").match(SQUARE_NAME) ?? [];
  const turns = names.map((name) => parseTurn(name.replace(")=", "="), board));
  const [first] = turns;
  return board.knight && first?.length === 2 && sameSquare(squareIn(first), board.knight) ? turns.slice(1) : turns;
}
