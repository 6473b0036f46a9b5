import { counted } from "../../base/words.js";
import { type Board, createBoard, hasSquare, pawnsOf, squareCount } from "../../board/board.js";
import { guardedCells, obstacleCells } from "../../board/guards.js";
import { isKnightMove } from "../../board/moves.js";
import { CHESSBOARD, cellOf, type Square, sameSize, sameSquare, sizeName, squareName } from "../../board/square.js";
import { movePieces } from "../../board/transform.js";
import type { Figure } from "../../figure/figure.js";
import { coversBoard, hasHoles } from "../../figure/numbers.js";
import { puzzleId } from "../../puzzle/id.js";
import { cannotWrite } from "../cannot-write.js";
import { routeRules } from "../heading/write-heading.js";
import { writeFen } from "./write-fen.js";

const LINE_LENGTH = 79;
/** PGN allows no line longer than this. */
const LONGEST_LINE = 255;
/** As many as fit on the longest line, at six characters each. */
const ARROWS_A_LINE = 40;
const E1: Square = [7, 4];
const E2: Square = [6, 4];

/** A figure on a chessboard. A smaller board stands in the corner a1, where its squares keep their names. */
interface Position {
  readonly board: Board;
  readonly knight: Square;
  readonly path: readonly Square[];
}

function onChessboard({ board, path = [] }: Figure): Position {
  const start = board.knight ?? path.at(0);
  if (!start) throw cannotWrite((say) => say.noKnight());
  const wrong = path.findIndex((square, step) =>
    step > 0 ? !isKnightMove(path[step - 1], square) : !sameSquare(square, start),
  );
  if (wrong >= 0)
    throw cannotWrite((say) => say.illegalStep({ step: wrong + 1, square: squareName(path[wrong], board) }));

  const shift = ([row, col]: Square): Square => [row + CHESSBOARD.rows - board.rows, col];
  const knight = shift(start);
  // A tour captures nothing, so its knight moves over an empty board.
  const position = board.knight ? movePieces(board, CHESSBOARD, shift) : createBoard({ knight, pawns: [] });
  return { board: position, knight, path: path.map(shift) };
}

function tagsOf(figure: Figure, fen: string): string {
  const { board, title, setTitle, path = [] } = figure;
  const pawns = counted(squareCount(board) - 1, "pawn");
  const subject = board.knight
    ? `Knight on ${squareName(board.knight, board)}, ${pawns}`
    : `Tour from ${squareName(path[0], board)}`;
  const tags = [
    ["Event", title ?? "?"],
    ["Site", "?"],
    ["Date", "????.??.??"],
    ["Round", "?"],
    ["White", "Knight"],
    ["Black", "Pawns"],
    ["Result", "*"],
    ...(sameSize(board, CHESSBOARD) ? [] : [["BoardSize", sizeName(board)]]),
    ...(board.kind === "route" ? [["Route", routeRules(board)]] : []),
    // Without it, a lichess study calls every chapter "Knight - Pawns".
    ["ChapterName", title ?? subject],
    ...(setTitle ? [["StudyName", setTitle]] : []),
    // A tour's knight moves over an empty board, which does not show the squares that it misses.
    ...(board.knight || board.kind || (path.length > 1 && !hasHoles(figure) && coversBoard(figure))
      ? []
      : [["BoardId", puzzleId(board)]]),
    ["SetUp", "1"],
    ["FEN", fen],
  ];
  return tags.map(([name, value]) => tagLine(name, value)).join("");
}

function tagLine(name: string, value: string): string {
  const line = `[${name} "${value.replace(/[\\"]/g, "\\$&")}"]\n`;
  if (line.length <= LONGEST_LINE) return line;
  throw cannotWrite((say) => say.longTitle({ most: LONGEST_LINE }));
}

/** The knight's moves, with a null move for each of the other side's. Without the last, programs call it stalemate. */
export function writePgn(figure: Figure): string {
  const { board, path } = onChessboard(figure);
  const turns = path.slice(1).map((square, turn) => {
    const captures = hasSquare(board, square) && path.findIndex((earlier) => sameSquare(earlier, square)) > turn;
    return `${turn + 1}. N${captures ? "x" : ""}${squareName(square)} --`;
  });
  const lines: string[] = [];
  for (const turn of [...turns, "*"]) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + turn.length < LINE_LENGTH) lines[last] += ` ${turn}`;
    else lines.push(turn);
  }
  const isOffPath = (square: Square): boolean => !path.some((step) => sameSquare(step, square));
  const white = checksMissingKing(board, path) ? safeForWhite(board).findLast(isOffPath) : undefined;
  return `${tagsOf(figure, writeFen(board, { white }))}\n${lines.join("\n")}\n`;
}

/** pgn-extract imagines a missing king on e1, and rejects any move after which a pawn could go there. */
function checksMissingKing(board: Board, path: readonly Square[]): boolean {
  if (board.guards) return true;
  if (board.knight && hasSquare(board, E2) && !sameSquare(board.knight, E2)) return true;
  return isAttackedByPawn(E1, board) && path.some((square) => sameSquare(square, E1));
}

/** A position with two kings and no moves, for sites that take nothing else. The solution is drawn as arrows. */
export function writeLichessPgn(figure: Figure): string {
  const position = onChessboard(figure);
  const { board, path } = position;
  const stranded = pawnsOf(board).find(([row]) => row === 0 || row === CHESSBOARD.rows - 1);
  if (stranded) {
    throw cannotWrite((say) => say.backRank({ square: squareName(stranded) }));
  }
  const arrows = path.slice(1).map((square, step) => `G${squareName(path[step])}${squareName(square)}`);
  // One command, broken after a comma: lichess reads only the first of a comment, and chess.js only one comment.
  const list = arrows.map((arrow, at) => (at > 0 && at % ARROWS_A_LINE === 0 ? `\n${arrow}` : arrow)).join(",");
  const comment = arrows.length > 0 ? `{ [%cal ${list}] } ` : "";
  return `${tagsOf(figure, writeFen(board, parkKings(position)))}\n${comment}*\n`;
}

function isAttackedByPawn([row, col]: Square, board: Board): boolean {
  const attackers: Square[] = [
    [row - 1, col - 1],
    [row - 1, col + 1],
  ];
  return attackers.some((square) => hasSquare(board, square) && !(board.knight && sameSquare(square, board.knight)));
}

function emptySquares(board: Board): Square[] {
  return pawnsOf(createBoard()).filter((square) => !hasSquare(board, square));
}

function safeForWhite(board: Board): Square[] {
  const barred = new Set([...obstacleCells(board), ...guardedCells(board).keys()]);
  return emptySquares(board).filter((square) => !isAttackedByPawn(square, board) && !barred.has(cellOf(square, board)));
}

/** Empty squares where neither king is in check and, if possible, where no capture will give check either. */
function parkKings({ board, knight }: Position): { white: Square; black: Square } {
  const pawns = pawnsOf(board);
  const isChecked = (square: Square): number => Number(pawns.some((pawn) => isKnightMove(pawn, square)));
  const whites = safeForWhite(board);
  const blacks = emptySquares(board)
    .filter((square) => !isKnightMove(knight, square))
    .sort((a, b) => isChecked(a) - isChecked(b));
  for (const black of blacks) {
    const white = whites.findLast(([row, col]) => Math.max(Math.abs(row - black[0]), Math.abs(col - black[1])) > 1);
    if (white) return { white, black };
  }
  throw cannotWrite((say) => say.noKings());
}

/** The editor shows any position, so this one has no kings. */
export function writeLichessUrl(board: Board): string {
  return `https://lichess.org/editor/${writeFen(board).replaceAll(" ", "_")}?color=white\n`;
}
