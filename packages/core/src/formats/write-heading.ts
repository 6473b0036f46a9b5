// The lines above a written board.
import type { Board } from "../board/board.js";
import { squareName } from "../board/square.js";
import { DIFFICULTIES } from "../puzzle/types.js";

/** "fewest moves, end h8, safe". */
export function routeRules(board: Board): string {
  return `fewest moves${board.end ? `, end ${squareName(board.end, board)}` : ""}${board.safe ? ", safe" : ""}`;
}

/** Nothing for a board of another kind. */
export function routeLine(board: Board, quote = ""): string {
  return board.kind === "route" ? `${quote}Route: ${routeRules(board)}${quote}\n` : "";
}

/** As `knight generate` ends the titles that it writes. */
const LEVEL = new RegExp(String.raw` ?\((?:${DIFFICULTIES.join("|")}|\d+ moves?)\)$`);

/** Only a puzzle that can be solved has a level, so in a mixed set a title that ends in one gives the answer away. */
export const withoutLevel = (title: string): string => title.replace(LEVEL, "");
