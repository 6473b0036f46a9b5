// The lines above a written board.

import type { Board } from "../../board/board.js";
import { type Size, squareName } from "../../board/square.js";
import type { Figure } from "../../figure/figure.js";
import { puzzleId } from "../../puzzle/id.js";
import { DIFFICULTIES } from "../../puzzle/types.js";
import { rulesText, VERSION } from "./rule-text.js";

/** "fewest moves, end h8, safe". */
export function routeRules(board: Board): string {
  return `fewest moves${board.end ? `, end ${squareName(board.end, board)}` : ""}${board.safe ? ", safe" : ""}`;
}

/** Nothing for a board of another kind. */
export function routeLine(board: Board): string {
  return board.kind === "route" ? `Route: ${routeRules(board)}\n` : "";
}

/** Nothing if there are none. They are as `rulesToSave` gives them. */
export function rulesLine(rules: Figure["rules"], size: Size): string {
  return rules ? `Rules (v${VERSION}): ${rulesText(rules, size)}\n` : "";
}

/**
 * A label keeps a title from being read as data, or by a spreadsheet as a formula. An empty title is written too.
 * `namesBoard` is for a path that does not show its board.
 */
export function headingOf({ board, title, setTitle, rules }: Figure, namesBoard = false): string {
  return [
    setTitle === undefined ? "" : `${`Set (v${VERSION}): ${setTitle}`.trimEnd()}\n`,
    title === undefined ? "" : `${`Title: ${title}`.trimEnd()}\n`,
    rulesLine(rules, board),
    namesBoard ? `Board id: ${puzzleId(board)}\n` : "",
    routeLine(board),
  ].join("");
}

/** Each line as one cell of a CSV. */
export const asCells = (lines: string): string => lines.replace(/.+/g, (line) => `"${line.replaceAll('"', '""')}"`);

/** As `knight generate` ends the titles that it writes. */
const LEVEL = new RegExp(String.raw` ?\((?:${DIFFICULTIES.join("|")}|\d+ moves?)\)$`);

/** Only a puzzle that can be solved has a level, so in a mixed set a title that ends in one gives the answer away. */
export const withoutLevel = (title: string): string => title.replace(LEVEL, "");
