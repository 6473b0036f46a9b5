import { InputError, shown } from "../base/errors.js";
import { unexpected } from "../base/expect.js";
import { limitWords } from "../words/language.js";
import {
  expectRouteParts,
  isRouteSpec,
  ROUTE_FIELDS,
  type RouteParts,
  type RouteRules,
  routeFeatures,
} from "./route-parts.js";
import {
  CHESSBOARD,
  cellOf,
  expectSize,
  expectSquare,
  isOnBoard,
  type Size,
  type Square,
  sameSquare,
  sizeName,
} from "./square.js";
import type { Grid } from "./tour.js";

/** The most squares, rows times columns, of a board that is not a full rectangle. */
export const MAX_SHAPED_SQUARES = 4_194_304;
/** The most squares of a full rectangle. */
const MAX_SQUARES = 134_217_728;

/** A size, the squares to visit and, in a capture puzzle, the knight. Plain data: it can be sent to a worker. */
export interface Board extends Size, RouteParts {
  /** Row by row, 1 for each square to visit, the knight's included. Null exactly when that is every square. */
  readonly mask: Uint8Array | null;
  readonly knight: Square | null;
  /** The partly numbered grid that it was read from. Solving, counting, listing and checking obey it; other questions refuse it. */
  readonly clues?: Grid;
}

/** A board as people and JSON write it. Any of the `RouteParts` makes it a route puzzle. */
export interface BoardSpec extends RouteParts {
  /** Default: 8. */
  readonly rows?: number;
  /** Default: 8. */
  readonly cols?: number;
  /** Without a knight, the board is a shape to tour. */
  readonly knight?: Square | null;
  /** Default: every square but the knight's; in a route puzzle, none. */
  readonly pawns?: Iterable<Square>;
}

/** Refuses a size past the limit. Call it before taking memory for a board. */
export function expectWithinLimit(size: Size, kind: "full" | "shaped"): void {
  const limit = kind === "full" ? MAX_SQUARES : MAX_SHAPED_SQUARES;
  if (size.rows * size.cols <= limit) return;
  const facts = { isFull: kind === "full", most: limit, size: sizeName(size) };
  throw new InputError("too-large", (spoken) => limitWords(spoken).largeBoard(facts), { field: "size" });
}

export function createBoard(spec: BoardSpec = {}): Board {
  if (typeof spec !== "object" || spec === null || Array.isArray(spec)) {
    throw unexpected("board", "{ rows, cols, knight, pawns } (parseBoard reads text)", spec);
  }
  // A field that is left out has a default, so a misspelt one would quietly make another board.
  if (spec.knight === undefined || spec.pawns === undefined) refuseStrayFields(spec);
  if (!isRouteSpec(spec)) return placePieces(spec, spec.pawns);
  return withRouteParts(placePieces(spec, spec.pawns ?? []), spec);
}

function withRouteParts(board: Board, parts: RouteParts): Board {
  const { rows, cols, mask, knight } = board;
  return Object.assign({ rows, cols, mask, knight }, expectRouteParts(parts, board));
}

function placePieces(spec: BoardSpec, pawns: BoardSpec["pawns"]): Board {
  const { rows = CHESSBOARD.rows, cols = CHESSBOARD.cols } = spec;
  const size = expectSize({ rows, cols });
  expectWithinLimit(size, pawns === undefined ? "full" : "shaped");
  const knight = spec.knight === undefined || spec.knight === null ? null : expectSquare("knight", spec.knight, size);
  if (pawns === undefined) return { rows, cols, mask: null, knight };
  if (typeof pawns !== "object" || pawns === null || !(Symbol.iterator in pawns)) {
    throw unexpected("pawns", "a list of squares", pawns);
  }

  const mask = new Uint8Array(rows * cols);
  for (const pawn of pawns) mask[cellOf(expectSquare("pawns", pawn, size), size)] = 1;
  if (knight && mask[cellOf(knight, size)]) {
    const message = `The knight and a pawn share (${knight[0]}, ${knight[1]}); a square holds one piece.`;
    throw new InputError("conflict", message, { field: "pawns" });
  }
  return boardFromMask(size, mask, knight);
}

function refuseStrayFields(spec: BoardSpec): void {
  const stray = Object.keys(spec).find((key) => !["rows", "cols", "knight", "pawns", ...ROUTE_FIELDS].includes(key));
  if (stray === undefined) return;
  const message = `A board has rows, cols, knight and pawns, and no field ${shown(stray)}. To read text, use parseBoard.`;
  throw new InputError("invalid", message, { field: "board" });
}

/** Takes ownership of `mask`, and adds the knight's square to it. */
export function boardFromMask({ rows, cols }: Size, mask: Uint8Array, knight: Square | null = null): Board {
  if (knight) mask[knight[0] * cols + knight[1]] = 1;
  return { rows, cols, mask: mask.includes(0) ? mask : null, knight };
}

/** Lets a public function take a board or its plain description, be it a shape, a capture puzzle or a route puzzle. */
export function asAnyBoard(board: Board | BoardSpec): Board {
  if (typeof board !== "object" || board === null || !("mask" in board)) return createBoard(board ?? null);
  if (board.mask !== null && board.mask.length !== board.rows * board.cols) {
    throw unexpected("board", "made by createBoard or parseBoard, with a mask as large as its size", board);
  }
  if (!isRouteSpec(board)) return board;
  expectWithinLimit(board, "shaped");
  return withRouteParts(board, board);
}

/** `asAnyBoard` for the functions in which every move visits a new square: they cannot honour a route puzzle. */
export function asBoard(source: Board | BoardSpec): Board {
  refuseClues(source);
  const board = asAnyBoard(source);
  if (board.kind !== "route") return board;
  const message =
    `This is a route puzzle${routeFeatures(board)}, which an operation on captures and tours cannot honour. ` +
    "Use route, which finds its fewest moves.";
  throw new InputError("conflict", message, { field: "board" });
}

/** Whether the board has a clue of `least` or more. A lone 1 says no more than the knight that stands on it. */
export function hasClueFrom(source: Board | BoardSpec, least: 1 | 2): boolean {
  const clues = typeof source === "object" && source !== null && "mask" in source ? source.clues : undefined;
  return clues?.some((row) => row.some((number) => number !== null && number >= least)) ?? false;
}

/** What to show an answer on. A grid is a shape to tour, and its clues are among the numbers of any completion. */
export function boardToShow(board: Board): Board {
  return hasClueFrom(board, 2) ? { rows: board.rows, cols: board.cols, mask: board.mask, knight: null } : board;
}

export function refuseClues(source: Board | BoardSpec, instead = "complete, which fills it in"): void {
  if (!hasClueFrom(source, 2)) return;
  const message = `This is a partly numbered grid, and its clues cannot be obeyed here. Use ${instead}.`;
  throw new InputError("conflict", message, { field: "board" });
}

/** Any board as a route puzzle. `end` and `safe`, where they are given, replace its own. */
export function asRouteBoard(source: Board | BoardSpec, rules: RouteRules = {}): Board {
  refuseClues(source);
  const isSpec = typeof source === "object" && source !== null && !Array.isArray(source);
  // A spread that adds a field gives each copy a hidden class of its own, which slows all that reads it.
  const board = asAnyBoard(
    isSpec && source.kind !== "route" ? Object.assign({}, source, { kind: "route" } as const) : source,
  );
  const { start, end = board.end, safe = board.safe } = rules;
  if (start !== undefined) return withKnightOn(expectSquare("start", start, board), { ...board, end, safe });
  return end === board.end && safe === board.safe ? board : asAnyBoard({ ...board, end, safe });
}

/** A pawn on that square is taken. */
function withKnightOn(knight: Square, board: Board): Board {
  const pawns = pawnsOf(board).filter((pawn) => !sameSquare(pawn, knight));
  if (pawns.length > 0 || board.end) return createBoard({ ...specOf(board), knight, pawns });
  throw new InputError("invalid", "The board has no pawns, so a route needs an `end` to go to.", { field: "end" });
}

/** The plain description that `createBoard` turns back into this board. */
export function specOf(board: Board): Size & RouteParts & { knight: Square | null; pawns: Square[] } {
  const { rows, cols, knight } = board;
  return { rows, cols, knight, pawns: pawnsOf(board), ...(board.kind && expectRouteParts(board, board)) };
}

/** Whether the square is one to visit: a pawn's or the knight's. */
export function hasSquare(board: Board, square: Square): boolean {
  return isOnBoard(square, board) && (board.mask === null || board.mask[cellOf(square, board)] === 1);
}

/** The number of squares to visit, the knight's included. */
export function squareCount({ rows, cols, mask }: Board): number {
  if (mask === null) return rows * cols;
  let count = 0;
  for (let cell = 0; cell < mask.length; cell++) count += mask[cell];
  return count;
}

/** Every square to visit but the knight's, in reading order. */
export function pawnsOf(board: Board): Square[] {
  const { rows, cols, mask, knight } = board;
  const knightCell = knight ? cellOf(knight, board) : -1;
  const pawns: Square[] = [];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (cell !== knightCell && (mask === null || mask[cell])) pawns.push([row, col]);
    }
  }
  return pawns;
}
