// What each format has no room for.

import { InputError } from "../base/errors.js";
import { listed } from "../base/words.js";
import { hasSquare } from "../board/board.js";
import { gridOfPath } from "../board/grid.js";
import { routeFeatures } from "../board/route-parts.js";
import { squareName } from "../board/square.js";
import type { Figure } from "../figure/figure.js";
import { RULE_NAMES } from "../rules/names.js";
import { refuseRules } from "../rules/refuse.js";
import { CHESS_FORMATS, expectFormatAllows } from "./chess/write-fen.js";

const NUMBERED = ["grid", "csv"];
const POSITIONS = ["fen", "lichess-url"];

export function expectRoom(figure: Figure, format: string): void {
  const { board, path, grid, rules = {} } = figure;
  const refuse = (what: string, others: string): never => {
    const message = `The format ${format} cannot hold ${what}. Set \`format\` to ${others}.`;
    throw new InputError("impossible", message, { field: "format" });
  };
  expectFormatAllows(format, rules);
  if (CHESS_FORMATS.includes(format)) refuseRules(rules, RULE_NAMES, `The format ${format} holds no rules`);
  if (grid && !path && format !== "json" && !NUMBERED.includes(format)) {
    refuse("numbers that skip or repeat, as clues and misprints do", "grid, csv or json");
  }
  const lost = board.kind === "route" && lostOfRoute(figure, format);
  if (lost) refuse(lost, "diagram, json or pgn");
  const beyond = beyondPosition(figure, format);
  if (beyond)
    refuse(beyond, "diagram, json or pgn. For the position alone, give only the board, or use standard output");
  if (!path && !grid && (format === "grid" || format === "moves")) {
    const what = format === "grid" ? "A numbered grid" : "A list of moves";
    const message = `${what} shows a path, and this board has none. Solve it first, or choose another \`format\`.`;
    throw new InputError("impossible", message, { field: "format" });
  }
  if (!path || !NUMBERED.includes(format)) return;
  const steps = gridOfPath(board, path);
  const twice = path.find(([row, col], index) => steps[row][col] !== index + 1);
  if (twice) refuse(`a path that visits ${squareName(twice, board)} twice`, "moves");
  const stray = path.find((square) => !hasSquare(board, square));
  if (stray) refuse(`a step on ${squareName(stray, board)}, which is not one of the squares to visit`, "moves");
}

function lostOfRoute({ board, path }: Figure, format: string): string | false {
  const { end, safe } = board;
  if (["grid", "moves", "python"].includes(format)) return `a route puzzle${routeFeatures(board)}`;
  if (format === "csv") return path !== undefined && "a route, which may land on a square twice";
  if (format === "lichess") return "a route puzzle, since its kings would stand in the knight's way";
  return (
    POSITIONS.includes(format) && Boolean(end || safe) && `the rules of a route puzzle${routeFeatures({ end, safe })}`
  );
}

/** What a format that holds only a position would leave out, if anything. */
function beyondPosition({ board, path, title, setTitle }: Figure, format: string): string {
  const parts = [
    board.kind && "its being a route puzzle",
    path && "the path",
    title && "the title",
    setTitle && "the set's title",
  ].flatMap((part) => part || []);
  return POSITIONS.includes(format) && parts.length > 0 ? listed(parts) : "";
}

/** The figure, or for a format that holds no more, its position: a tour's is its shape, with the knight where it starts. */
export function withinPosition(figure: Figure, format: string, onNote: (note: string) => void): Figure {
  const { board, path, grid, rules } = figure;
  const beyond = beyondPosition(figure, format);
  if (!beyond) return figure;
  // What would change the question is still refused.
  if (board.end || board.safe || (grid && !path)) return figure;
  onNote(`The format ${format} holds only a position, and leaves out ${beyond}.`);
  return { board: { ...board, kind: undefined, knight: board.knight ?? path?.[0] ?? null }, rules };
}
