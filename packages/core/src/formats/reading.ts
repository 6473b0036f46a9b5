import type { Budget } from "../base/budget.js";
import { InputError } from "../base/errors.js";
import { type Board, expectWithinLimit, squareCount } from "../board/board.js";
import type { Movement } from "../board/movement.js";
import { type Size, type Square, sameSize, sizeName } from "../board/square.js";
import type { Grid } from "../board/tour.js";
import type { Rules } from "../rules/names.js";
import { fileWords, type Wording } from "../words/language.js";
import type { Meaning } from "./marks.js";
import type { Saying, Source, Span } from "./source.js";

/** The forms that the readers tell apart, and that `from` can name. */
export const READ_FORMS = [
  "diagram",
  "grid",
  "csv",
  "python",
  "pieces",
  "moves",
  "json",
  "fen",
  "pgn",
  "size",
  "id",
] as const;
export type ReadForm = (typeof READ_FORMS)[number];

/** What every reader is given. */
export interface Context {
  readonly source: Source;
  readonly from: ReadForm | undefined;
  readonly size: Size | undefined;
  readonly marks: ReadonlyMap<string, Meaning>;
  /** The `leaper` and `wrap` that the caller gave. They replace the text's own. */
  readonly piece: Pick<Rules, "leaper" | "wrap">;
  readonly movement: Movement;
  /** The board of a `Board id` line, below which the text is read just as it stands. */
  readonly vouched?: Board;
  /** Whether a line with a version shows that Knight wrote the text, and so wrote no labels. */
  readonly isSaved?: boolean;
  readonly isRoute: boolean;
  /** The board that a path is for. */
  readonly puzzle: Board | undefined;
  readonly budget: Budget;
  /** The caller's question. A `tour` may leave its board, which is for `check` to report. A `grid` has blanks to fill. */
  readonly wanted: "any" | "board" | "tour" | "grid";
  /** Counts a board's squares against the limit for one input, in which a short line can name millions. */
  readonly claim: (size: Size) => void;
  readonly note: (note: Saying) => void;
  /** Where one board is wanted, a reader stops after this many. */
  readonly most: number;
  /** The parts of the text that were read, beyond the readings' own. */
  readonly read: Span[];
}

/** What a reader found: a board, a path or both. A grid comes with its path. */
export interface Content {
  readonly size: Size;
  readonly board?: Board;
  readonly path?: Square[];
  readonly grid?: Grid;
  /** As a tour's: the other reading, under which the path misses squares, and the option that settles it. */
  readonly doubt?: Wording;
}

/** One board or tour, and the part of the source that gave it. */
export interface Reading extends Content, Span {
  readonly form: ReadForm;
  readonly title?: string;
  readonly setTitle?: string;
  readonly id?: string;
  readonly rules?: Rules;
}

/** Checks the size that an input shows against the `size` option. */
export function expectAgreedSize(size: Size, at: number, { source, size: given }: Context): void {
  if (given === undefined || sameSize(size, given)) return;
  throw source.fault("conflict", at, (say) => say.otherSize({ size: sizeName(size), given: sizeName(given) }));
}

/** The reading of a board that shows its own size. */
export function boardReading(form: ReadForm, board: Board, span: Span, context: Context): Reading {
  expectAgreedSize(board, span.at, context);
  return { form, size: { rows: board.rows, cols: board.cols }, board, ...span };
}

/** Whether `from` leaves one of the forms open. */
export function allows({ from }: Context, ...forms: ReadForm[]): boolean {
  return from === undefined || forms.includes(from);
}

/** Says which size was taken where the input allows another, unless `size` has settled it. */
export function noteDoubtfulSize(cause: "rows" | "line" | "empty", size: Size, context: Context): void {
  if (!context.size) context.note((say) => say.doubtfulSize({ cause, size: sizeName(size) }));
}

export function emptyMask(size: Size): Uint8Array {
  expectWithinLimit(size, "shaped");
  return new Uint8Array(size.rows * size.cols);
}

export function twoKnights(source: Source, first: number, second: number, mayBeKing = false): InputError {
  const message: Wording = (spoken) =>
    fileWords(spoken).twoKnights({
      first: source.where(first, spoken),
      second: source.where(second, spoken),
      mayBeKing,
    });
  return new InputError("conflict", message, source.place(second));
}

export function strangePiece(source: Source, at: number, piece: string, square: string): InputError {
  return source.fault("invalid", at, (say) => say.strangePiece({ piece, square }));
}

/** Whether the caller wants something to solve, and not an answer. */
export const wantsPuzzle = ({ wanted }: Context): boolean => wanted === "board" || wanted === "grid";

/** A knight with nothing to do, which suggests that its targets are written somewhere else. */
export function isLoneKnight({ board, path }: Content): boolean {
  return board !== undefined && board.knight !== null && !path && !board.end && squareCount(board) === 1;
}
