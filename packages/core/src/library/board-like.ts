// Whatever one function gives for a board, the next takes. The readers of pasted text are many times larger than this,
// so they stay behind `parseBoard`, for the programs that want them.

import { unexpected } from "../base/expect.js";
import type { Board, BoardSpec } from "../board/board.js";
import { boardWithClues } from "../board/grid.js";
import { GUARD_PIECES, type RouteParts } from "../board/route-parts.js";
import type { Square } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import { sizeFrom } from "../formats/list/square-text.js";
import { boardFromId, isPuzzleId } from "../puzzle/id.js";
import type { Rules } from "../rules/names.js";
import { refuseHeldRules, withRulesOf } from "./held-rules.js";
import type { Options } from "./options.js";
import { asGuards, asIs, asSquare, asSquares, type Named, type Readers, readFields, readOptions } from "./options.js";
import { DIAGRAM, isGrid, isHolder, sizeOf } from "./size-like.js";

/**
 * A `Board`, even one that has been through JSON; its plain description; a size such as `"6x6"`; a puzzle's id or
 * diagram; a grid of numbers; or anything that holds one of these as its `board`, such as a `Puzzle`.
 */
export type BoardLike = Board | Named<BoardSpec> | string | Grid | Holder;

interface Holder extends Pick<RouteParts, "end" | "safe"> {
  readonly board: BoardLike;
  readonly kind?: string;
  readonly grid?: Grid;
  readonly rules?: Named<Rules>;
}

const SPEC: Readers<BoardSpec> = {
  rows: asIs,
  cols: asIs,
  knight: asSquare,
  pawns: asSquares,
  kind: asIs,
  blocked: asSquares,
  guards: asGuards,
  end: asSquare,
  safe: asIs,
};

/** Whatever is none of these passes as it is, for the function behind to refuse. */
export function readBoard(given: BoardLike): Board | BoardSpec {
  if (typeof given === "string") return readText(given);
  if (typeof given !== "object" || given === null) return given;
  if (isGrid(given)) return boardWithClues(given);
  if ("mask" in given) return given.mask === null || ArrayBuffer.isView(given.mask) ? given : revived(given);
  if (!isHolder(given)) return readSpec(given);
  if (given.kind === "grid" && given.grid) return boardWithClues(given.grid);
  const isRoutePuzzle = given.kind === "route" && typeof given.board === "string";
  return (isRoutePuzzle && readDiagram(given.board, given)) || readBoard(given.board);
}

export function readSpec(spec: Named<BoardSpec>): BoardSpec {
  return readFields(spec, SPEC, sizeOf(spec));
}

/** The two arguments of most functions. `board` is for a caller that has read it already. */
export function pose<T>(
  given: BoardLike,
  options: NoInfer<Named<T>>,
  readers: Readers<T> & Options<T>,
  board = readBoard(given),
): [Board | BoardSpec, T] {
  const read = readOptions<T>(withRulesOf(given, options), readers, sizeOf(board));
  refuseHeldRules(given, options);
  return [board, read];
}

/** JSON turns a typed array into an object with numbered keys. */
function revived(board: Board): Board {
  const bytes: unknown[] = Object.values(board.mask ?? {});
  if (bytes.length === board.rows * board.cols && bytes.every((byte) => byte === 0 || byte === 1)) {
    return { ...board, mask: Uint8Array.from(bytes) };
  }
  throw unexpected("board", "made by createBoard or parseBoard, with a mask as large as its size", board);
}

function readText(text: string): Board | BoardSpec {
  const board = isPuzzleId(text) ? boardFromId(text) : (sizeFrom(text) ?? readDiagram(text));
  if (board) return board;
  throw unexpected("board", "a size such as 6x6, or a puzzle's id or diagram (parseBoard reads any other text)", text);
}

/** Reads a diagram only as `write` and `generate` give it. A generated route puzzle has its rules `beside` it. */
function readDiagram(text: string, beside?: Holder): BoardSpec | null {
  const [, route, end = beside?.end, safe, picture] = DIAGRAM.exec(text.trim()) ?? [];
  if (!picture) return null;
  const lines = picture.split("\n");
  const size = { rows: lines.length, cols: lines[0].length };
  const marked = (mark: string): Square[] =>
    lines.flatMap((line, row) => Array.from(line.matchAll(new RegExp(mark, "g")), ({ index }): Square => [row, index]));
  const knights = marked("k");
  if (knights.length > 1 || lines.some((line) => line.length !== size.cols)) return null;
  const pieces = { ...size, knight: knights[0], pawns: marked("p") };
  if (!route && !beside) return /[#qrbn]/.test(picture) ? null : pieces;

  const guards = GUARD_PIECES.flatMap((piece) =>
    marked(piece === "knight" ? "n" : piece[0]).map((square) => ({ piece, square })),
  );
  return readSpec({
    ...pieces,
    kind: "route",
    blocked: marked("#"),
    guards,
    end,
    safe: safe !== undefined || beside?.safe,
  });
}
