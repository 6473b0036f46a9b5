import { asAnyBoard, type Board, boardFromMask } from "../../board/board.js";
import { GUARD_PIECES, type Guard } from "../../board/route-parts.js";
import { type Size, type Square, squareName } from "../../board/square.js";
import { hasRouteLine } from "../heading/route-line.js";
import { givenMeaning, type Meaning, meaningOf, pieceName } from "../marks.js";
import { type Context, emptyMask, strangePiece, twoKnights } from "../reading.js";
import { quoted } from "../source.js";
import { cellOffset, type Row } from "./row.js";

/** Marks that some people draw a shape with, and others its holes. */
const TWO_FACED = /^[xo#*@+█■▓●]$/i;

/** Reads rows of one mark a square as a puzzle or, without a knight, as a shape. */
export function readDiagram(rows: readonly Row[], size: Size, context: Context): Board {
  const offsetOf = ([row, col]: Square): number => cellOffset(rows[row], col);
  const firstSeen = new Map<string, Square>();
  rows.forEach(({ cells }, row) => {
    for (let col = 0; col < size.cols; col++) if (!firstSeen.has(cells[col])) firstSeen.set(cells[col], [row, col]);
  });
  const meanings = meaningsOf([...firstSeen.keys()], rows, context);
  for (const [mark, square] of firstSeen) {
    if (!meanings.has(mark)) throw unknownMark(mark, offsetOf(square), squareName(square, size), context);
  }

  const mask = emptyMask(size);
  const [blocked, guards]: [Square[], Guard[]] = [[], []];
  let knight: Square | null = null;
  for (let row = 0, cell = 0; row < size.rows; row++) {
    for (let col = 0; col < size.cols; col++, cell++) {
      const mark = rows[row].cells[col];
      const meaning = meanings.get(mark);
      if (meaning === "pawn") mask[cell] = 1;
      else if (meaning === "obstacle") {
        const piece = GUARD_PIECES.find((name) => name === pieceName(mark));
        if (piece) guards.push({ piece, square: [row, col] });
        else blocked.push([row, col]);
      } else if (meaning === "knight" && knight) {
        const mayBeKing = mark !== rows[knight[0]].cells[knight[1]] && (firstSeen.has("k") || firstSeen.has("K"));
        throw twoKnights(context.source, offsetOf(knight), offsetOf([row, col]), mayBeKing);
      } else if (meaning === "knight") knight = [row, col];
    }
  }
  const board = boardFromMask(size, mask, knight);
  return blocked.length + guards.length > 0 ? asAnyBoard({ ...board, blocked, guards }) : board;
}

/** The meaning of each mark, as far as it is beyond doubt. */
function meaningsOf(used: readonly string[], rows: readonly Row[], context: Context): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const mark of used) {
    const isKing = mark === "♔" || mark === "♚";
    if (isKing) context.note((say) => say.kingsIgnored());
    const meaning = meaningOf(mark, context.marks) ?? (mark === "1" ? "pawn" : isKing || mark === "0" ? "empty" : null);
    if (meaning) meanings.set(mark, meaning);
  }
  const black = ["n", "♞"].filter((mark) => context.isRoute && meanings.has(mark) && !context.marks.has(mark));
  if (black.length > 0 && isLoneKnight(black, used, rows, context))
    context.note((say) => say.readAsKnight({ found: quoted(black[0]) }));
  else for (const mark of black) meanings.set(mark, "obstacle");
  const known = new Set(meanings.values());
  const open = used.filter((mark) => !meanings.has(mark));
  const lacksEmpty = known.has("pawn") && !known.has("empty");
  if (lacksEmpty && open.length === 1 && /^[x#]$/i.test(open[0])) return meanings.set(open[0], "empty");

  if (known.has("knight") && known.has("pawn") && open.length <= 2 && isChequered(open, meanings, rows)) {
    for (const mark of open) meanings.set(mark, "empty");
    return meanings;
  }

  const isShape = used.every((mark) => TWO_FACED.test(mark) || meanings.get(mark) === "empty");
  const given = used.filter((mark) => givenMeaning(mark, context.marks));
  if (given.length === 1 && used.length === 2 && [...known].every((meaning) => meaning === "empty")) {
    // One mark was declared the holes, so the other draws the shape.
    return new Map(used.map((mark) => [mark, mark === given[0] ? "empty" : "pawn"]));
  }
  if (!isShape || given.length > 0 || used.length > 2 || (used.length === 2 && open.length === 0)) return meanings;
  const shape = used.find((mark) => mark !== "-" && mark !== "" && mark !== "0" && drawsShape(mark, rows));
  if (shape === undefined) return meanings;
  context.note((say) => say.readAsSquare({ found: quoted(shape), mark: shape }));
  return new Map(used.map((mark) => [mark, mark === shape ? "pawn" : "empty"]));
}

/** In a route puzzle a black knight is a guard, unless it is the only knight of a drawing that does not say what it is. */
function isLoneKnight(
  black: readonly string[],
  used: readonly string[],
  rows: readonly Row[],
  context: Context,
): boolean {
  if (used.some((mark) => /^(?:[kKN♘]|wN)$/.test(mark)) || hasRouteLine(context.source.text)) return false;
  return rows.flatMap(({ cells }) => cells.filter((mark) => black.includes(mark))).length === 1;
}

/** Whether the squares without a piece take turns between two marks, as a square board's light and dark ones do. */
function isChequered(open: readonly string[], meanings: ReadonlyMap<string, Meaning>, rows: readonly Row[]): boolean {
  if (open.length === 0 || rows.length < 4 || rows.length !== rows[0].cells.length) return false;
  const shades: string[] = [];
  const fits = (mark: string, shade: number): boolean => {
    if ((meanings.get(mark) ?? "empty") !== "empty") return true;
    shades[shade] ??= mark;
    return shades[shade] === mark && !/[\da-z]/i.test(mark);
  };
  const takesTurns = rows.every(({ cells }, row) => cells.every((mark, col) => fits(mark, (row + col) % 2)));
  return takesTurns && new Set(shades.filter(Boolean)).size === 2;
}

/** Whether a mark covers most of the picture, in one piece that reaches all four sides. */
function drawsShape(mark: string, rows: readonly Row[]): boolean {
  const cols = rows[0].cells.length;
  const unseen = rows.flatMap(({ cells }) => cells.map((cell) => cell === mark));
  const piece = [unseen.indexOf(true)];
  unseen[piece[0]] = false;
  for (const cell of piece) {
    for (const next of [cell - cols, cell + cols, cell - Math.sign(cell % cols), cell + Math.sign((cell + 1) % cols)]) {
      if (!unseen[next]) continue;
      unseen[next] = false;
      piece.push(next);
    }
  }
  const reachesSides =
    [0, rows.length - 1].every((row) => rows[row].cells.includes(mark)) &&
    [0, cols - 1].every((col) => rows.some(({ cells }) => cells[col] === mark));
  return !unseen.includes(true) && piece.length * 2 > unseen.length && reachesSides;
}

function unknownMark(mark: string, at: number, square: string, { source }: Context): Error {
  const piece = pieceName(mark);
  if (piece) return strangePiece(source, at, piece, square);
  if (TWO_FACED.test(mark))
    return source.fault("ambiguous", at, (say) => say.pawnOrHole({ found: quoted(mark), mark }));
  return source.fault("syntax", at, (say) => say.unknownMark({ found: quoted(mark) }));
}
