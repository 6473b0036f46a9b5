// Which squares are a move apart. Nothing else in the engine knows a leap or a joined edge.
import { InputError, shown } from "../base/errors.js";
import { expectOneOf, unexpected } from "../base/expect.js";
import { type Board, hasSquare } from "./board.js";
import { KNIGHT, type Leaper, type Piece, pieceOf } from "./leaper.js";
import { expectSquare, isOnBoard, type Notation, type Size, type Square, sameSquare, squareName } from "./square.js";

export const WRAPS = ["columns", "rows", "both"] as const;
export type Wrap = (typeof WRAPS)[number];

/** Two squares, in either order. */
export type Move = readonly [Square, Square];

/** How the piece moves. */
export interface MoveRules {
  /** Default: "knight". */
  readonly leaper?: Leaper;
  /** `columns` joins the left and right edges, `rows` the top and bottom, and `both` makes a torus. */
  readonly wrap?: Wrap;
  /** Moves that the path must make, in either direction. The move that closes a `closed` tour counts. */
  readonly require?: readonly Move[];
  /** Moves that it must not make. */
  readonly forbid?: readonly Move[];
}

/** `MoveRules`, checked against a board. */
export interface Movement {
  readonly piece: Piece;
  readonly wrapsRows: boolean;
  readonly wrapsColumns: boolean;
  /** Each move once, by its `moveKey`. */
  readonly required: ReadonlyMap<string, Move>;
  readonly forbidden: ReadonlyMap<string, Move>;
}

const NO_MOVES: ReadonlyMap<string, Move> = new Map();

export const PLAIN_KNIGHT: Movement = {
  piece: KNIGHT,
  wrapsRows: false,
  wrapsColumns: false,
  required: NO_MOVES,
  forbidden: NO_MOVES,
};

export function poseMovement(board: Board, rules: MoveRules, notation: Notation = "algebraic"): Movement {
  const { leaper, wrap } = rules;
  if (leaper === undefined && wrap === undefined && rules.require === undefined && rules.forbid === undefined) {
    return PLAIN_KNIGHT;
  }
  const joined = wrap === undefined ? null : expectOneOf("wrap", wrap, WRAPS);
  const free: Movement = {
    ...PLAIN_KNIGHT,
    piece: leaper === undefined ? KNIGHT : pieceOf(leaper),
    wrapsRows: joined === "rows" || joined === "both",
    wrapsColumns: joined === "columns" || joined === "both",
  };
  const required = expectMoves("require", rules.require, free, board, notation);
  const forbidden = expectMoves("forbid", rules.forbid, free, board, notation);
  for (const [key, move] of forbidden) {
    if (!required.has(key)) continue;
    const message = `${moveName(move, board, notation)} is in both \`require\` and \`forbid\`.`;
    throw new InputError("conflict", message, { field: "forbid" });
  }
  return { ...free, required, forbidden };
}

function expectMoves(
  field: string,
  moves: unknown,
  free: Movement,
  board: Board,
  notation: Notation,
): ReadonlyMap<string, Move> {
  if (moves === undefined) return NO_MOVES;
  const checked = new Map<string, Move>();
  if (!Array.isArray(moves)) throw unexpected(field, "a list of moves, each a pair of squares", moves);
  for (const pair of moves) {
    if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Array.isArray)) {
      const message = `A move in \`${field}\` must be two squares, [[row, col], [row, col]], but got ${shown(pair)}.`;
      throw new InputError("invalid", message, { field });
    }
    const move: Move = [expectSquare(field, pair[0], board), expectSquare(field, pair[1], board)];
    const conflict = (fault: string): InputError =>
      new InputError("conflict", `${moveName(move, board, notation)} in \`${field}\` ${fault}.`, { field });
    if (!isLeap(free, board, ...move)) throw conflict(`is not ${aMoveOf(free)}`);
    const hole = move.find((square) => !hasSquare(board, square));
    if (hole) throw conflict(`lands on ${squareName(hole, board, notation)}, which is not one of the squares to visit`);
    checked.set(moveKey(...move), move);
  }
  return checked;
}

/** The same for a move and its reverse. */
export function moveKey(a: Square, b: Square): string {
  return (a[0] - b[0] || a[1] - b[1]) > 0 ? moveKey(b, a) : `${a[0]},${a[1]} ${b[0]},${b[1]}`;
}

export function moveName([from, to]: Move, size: Size, notation: Notation): string {
  return `${squareName(from, size, notation)}–${squareName(to, size, notation)}`;
}

/** "a knight", "an antelope". */
export function aPiece({ piece }: Movement): string {
  return `${/^[aeiou]/.test(piece.name) ? "an" : "a"} ${piece.name}`;
}

/** "a knight's move". */
export function aMoveOf(movement: Movement): string {
  return `${aPiece(movement)}'s move`;
}

/** What the theorems about rectangles assume. */
export function isFlatKnight({ piece, wrapsRows, wrapsColumns }: Movement): boolean {
  return piece.name === KNIGHT.name && !wrapsRows && !wrapsColumns;
}

/** The most rows, or columns, that one leap crosses. Infinity where they wrap round. */
export function reachOf({ piece, wrapsRows, wrapsColumns }: Movement, axis: number): number {
  return (axis === 0 ? wrapsRows : wrapsColumns) ? Infinity : Math.max(...piece.leaps.flat());
}

/** Whether every leap joins a light square to a dark one, wherever it is made. */
export function changesColour({ piece, wrapsRows, wrapsColumns }: Movement, { rows, cols }: Size): boolean {
  if ((wrapsRows && rows % 2 === 1) || (wrapsColumns && cols % 2 === 1)) return false;
  return piece.leaps.every(([short, long]) => (short + long) % 2 === 1);
}

/** The row or column that `line` comes to when the board's `length` lines wrap round. */
export function wrapped(line: number, length: number): number {
  return ((line % length) + length) % length;
}

/** Where the offset leads from a square: perhaps off the board, or back to the same square. */
export function landing(movement: Movement, size: Size, [row, col]: Square, [down, right]: Square): Square {
  return [
    movement.wrapsRows ? wrapped(row + down, size.rows) : row + down,
    movement.wrapsColumns ? wrapped(col + right, size.cols) : col + right,
  ];
}

/** Whether the piece could leap between the squares, were nothing forbidden. */
export function isLeap(movement: Movement, size: Size, from: Square, to: Square): boolean {
  const down = to[0] - from[0];
  const right = to[1] - from[1];
  if (down === 0 && right === 0) return false;
  for (const offset of movement.piece.offsets) {
    if (movement.wrapsRows ? (down - offset[0]) % size.rows !== 0 : down !== offset[0]) continue;
    if (movement.wrapsColumns ? (right - offset[1]) % size.cols === 0 : right === offset[1]) return true;
  }
  return false;
}

export function isForbidden({ forbidden }: Movement, from: Square, to: Square): boolean {
  return forbidden.size > 0 && forbidden.has(moveKey(from, to));
}

export function isMove(movement: Movement, size: Size, from: Square, to: Square): boolean {
  return isLeap(movement, size, from, to) && !isForbidden(movement, from, to);
}

/** The squares of the rectangle that are a move from this one, each once, in reading order. */
export function movesFrom(movement: Movement, size: Size, from: Square): Square[] {
  const targets: Square[] = [];
  for (const offset of movement.piece.offsets) {
    const to = landing(movement, size, from, offset);
    if (isOnBoard(to, size) && !isForbidden(movement, from, to)) targets.push(to);
  }
  if (!movement.wrapsRows && !movement.wrapsColumns) return targets;
  targets.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return targets.filter((to, at) => !sameSquare(to, from) && (at === 0 || !sameSquare(to, targets[at - 1])));
}
