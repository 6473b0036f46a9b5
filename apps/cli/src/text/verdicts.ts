import {
  type Board,
  type Figure,
  type Grade,
  type GridGrade,
  type Limit,
  type Reason,
  type Rules,
  type Size,
  type Square,
  type Suggested,
  squareCount,
  squareName,
} from "@knight/core";
import { isMove, PLAIN_KNIGHT, reportWords, termWords, tourWords } from "@knight/core/internal";
import { drawGrid, drawPuzzle, drawTour, type Look } from "./board-art.js";
import { drawRoute } from "./route-art.js";
import { paragraphs, wrapped } from "./words.js";

/** Longer chains of forced moves are shown only on request. */
const STEPS_SHOWN_UNASKED = 12;

export const namesOf = (squares: readonly Square[], size: Size, { notation }: Look): string[] =>
  squares.map((square) => squareName(square, size, notation));

function numbered(messages: readonly { readonly message: string }[]): string {
  const width = String(messages.length).length + 1;
  return messages.map(({ message }, at) => wrapped(`${at + 1}.`.padStart(width), message.split(" "))).join("\n");
}

/** A puzzle with its moves, a shape with its tour, or a grid with its numbers. */
export function drawFigure({ board, path = [], marked = [], grid = board.clues }: Figure, look: Look): string {
  if (grid && path.length === 0) return drawGrid(grid, marked, look);
  if (board.kind === "route") return drawRoute({ board, path, marked }, look);
  return board.knight ? drawPuzzle(board, path, marked, look) : drawTour(board, path, { marked }, look);
}

export function solvedHeadline(board: Board, squares: number, look: Look): string {
  const { paint, movement = PLAIN_KNIGHT } = look;
  const say = reportWords(look);
  const thePiece = termWords(look).thePiece({ piece: movement.piece.name });
  const claim = board.knight ? say.capturesAll({ thePiece, count: squares - 1 }) : say.visitsAll({ count: squares });
  return `${paint("good", say.solvable())} ${claim}`;
}

export function solutionText(board: Board, path: readonly Square[], look: Look): string {
  const moves = wrapped(reportWords(look).moves(), namesOf(path, board, look));
  return paragraphs(solvedHeadline(board, path.length, look), drawFigure({ board, path }, look), moves);
}

export function gradeText(grade: Grade | GridGrade, explain: boolean, look: Look): string {
  const say = reportWords(look);
  if (grade.status === "graded") {
    const level = look.paint("bold", termWords(look).level({ level: grade.difficulty }));
    return paragraphs(say.unique({ level }), explain ? numbered(grade.steps) : "");
  }
  return `${grade.status === "not-unique" ? say.notUnique({ explains: explain }) : say.notGraded()}\n`;
}

/** Only a title and the grid, so that `knight check` reads it back. */
export function tourText(
  board: Board,
  path: readonly Square[],
  halves: boolean,
  look: Look,
  rules: Rules = {},
  remark = "",
): string {
  const ends = [path[0], path[path.length - 1]] as const;
  const [first, last] = namesOf(ends, board, look);
  const { movement = PLAIN_KNIGHT } = look;
  const { piece, wrapsRows, wrapsColumns } = movement;
  // A best path is measured with its closing move only if the rules ask for one.
  const isMeasuredOpen =
    (remark !== "" || rules.uncrossed || rules.longest) && !rules.closed && (!rules.symmetry || rules.open);
  const headline = tourWords(look).headline({
    isClosed: isMove(movement, board, ...ends) && !isMeasuredOpen,
    isWhole: path.length >= squareCount(board),
    piece: piece.name,
    count: path.length,
    joins: Number(wrapsRows) + Number(wrapsColumns),
    first,
    last,
  });
  return paragraphs(look.paint("bold", `${headline} ${remark}`.trimEnd()), drawTour(board, path, { halves }, look));
}

export function unsolvableText(board: Board, reason: Reason, explain: boolean, look: Look): string {
  const { message, squares, steps = [] } = reason;
  const drawing = board.knight || squares.length > 0 ? drawFigure({ board, marked: squares }, look) : "";
  const chain =
    explain || steps.length <= STEPS_SHOWN_UNASKED
      ? numbered(steps)
      : reportWords(look).moreSteps({ count: steps.length });
  return paragraphs(`${look.paint("bad", reportWords(look).unsolvable())} ${message}`, drawing, chain);
}

export function suggestionsText(board: Board, { best, fixes, fixesComplete, route }: Suggested, look: Look): string {
  const found = fixes.map(({ message }) => `  ${message}`);
  const say = reportWords(look);
  const heading = found.length > 0 ? say.fixes() : say.noFix();
  return paragraphs(
    best.message,
    drawPuzzle(board, best.path, [], look),
    wrapped(reportWords(look).moves(), namesOf(best.path, board, look)),
    found.length > 0 || fixesComplete ? [heading, ...found].join("\n") : "",
    fixesComplete ? "" : say.fixesCutShort(),
    route ? quietMovesText(board, route, look) : "",
  );
}

function quietMovesText(board: Board, route: NonNullable<Suggested["route"]>, look: Look): string {
  const say = reportWords(look);
  if (route.status === "unsolvable") return `${say.noQuietRoute()} ${route.reason.message}`;
  const fewest = { isProved: route.optimal, atLeast: route.optimal ? route.moves : route.atLeast, count: route.moves };
  return `${say.quietRoute(fewest)}\n${wrapped(say.route(), namesOf(route.path, board, look))}`;
}

/** `why` stands in for the usual advice, where that would mislead. */
export function gaveUpText(limit: Limit, look: Look, why?: string): string {
  const say = reportWords(look);
  return `${look.paint("doubtful", say.gaveUp())}${why === undefined ? ` ${say.atLimit({ limit })}` : `. ${why}`}\n`;
}
