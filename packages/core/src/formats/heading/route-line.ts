// "Route: fewest moves, end h8, safe" says that the board below it is a route puzzle. In PGN it is a tag.
import { asRouteBoard, type Board } from "../../board/board.js";
import { type Square, sameSquare } from "../../board/square.js";
import { squareAt } from "../list/listing.js";
import { addressFrom } from "../list/square-text.js";
import type { Context, Reading } from "../reading.js";
import { blanks, quoted } from "../source.js";

const ROUTE_LINE = /^([ \t"[]{0,8}route(?: ?: ?| ")fewest moves)([^"\n]*).*$/gim;

export function hasRouteLine(text: string): boolean {
  return text.search(ROUTE_LINE) >= 0;
}

export function hideRouteLines(text: string): string {
  return text.replace(ROUTE_LINE, blanks);
}

/** Gives each board the line above it or within it, and the last board any line below. With no line, all are routes. */
export function withRouteLines(readings: readonly Reading[], context: Context): readonly Reading[] {
  const lines = context.isRoute ? [...context.source.text.matchAll(ROUTE_LINE)] : [];
  let next = 0;
  return readings.map((reading, index) => {
    const first = next;
    while (next < lines.length && (lines[next].index < reading.end || index === readings.length - 1)) next++;
    const [line, second] = lines.slice(first, next);
    if (second) throw context.source.fault("conflict", second.index, (say) => say.ruledAlready({ isRoute: true }));
    const isRoute = line || reading.board?.kind || (context.isRoute && lines.length === 0);
    if (!reading.board || !isRoute) return reading;
    const board = asRouteBoard(reading.board, line ? rulesOf(line, reading.board, context) : {});
    const { path } = reading;
    // A route may come back to the knight's square, so only its first step can tell whether that was left out.
    const lacksStart = path && board.knight && !sameSquare(path[0], board.knight);
    return { ...reading, board, path: lacksStart ? [board.knight, ...path] : path };
  });
}

function rulesOf(line: RegExpExecArray, board: Board, context: Context): { end?: Square; safe?: boolean } {
  const rules: { end?: Square; safe?: boolean } = {};
  for (const { 0: words, index } of line[2].matchAll(/end (?:on )?(?:\(\d+, ?\d+\)|\w+)|[^\s,;.]+/gi)) {
    const at = line.index + line[1].length + index;
    const end = /^end /i.test(words) && addressFrom(words.replace(/^end (?:on )?/i, ""), at);
    if (end) rules.end = squareAt(end, board, context);
    else if (/^safe$/i.test(words)) rules.safe = true;
    else throw context.source.expected(at, (say) => say.aRouteRule(), quoted(words));
  }
  return rules;
}
