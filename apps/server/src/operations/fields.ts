// The fields that operations share, each with the function that turns it into core's terms.

import {
  type Board,
  createBoard,
  GUARD_PIECES,
  InputError,
  LANGUAGES,
  loadLanguage,
  PICTURE_STYLES,
  parseBoard,
  parseSize,
  READ_FORMS,
  type ReadOptions,
  type Size,
  type Square,
} from "@knight/core";
import { pieceIn } from "@knight/core/internal";
import { z } from "zod";
import type { Context } from "../work/context.js";
import { renamingField, within } from "../work/validate.js";
import { listOf, pair, readSquare, square } from "./values.js";

export { listOf, pair, readSquare, square };

const MAX_TITLE = 200;
const MAX_WIDTH = 4096;

export const side = z.int().min(1);

export const size = z
  .union([z.string().max(40), z.strictObject({ rows: side, cols: side })], 'expected "ROWSxCOLS" or {rows, cols}')
  .meta({ id: "Size", description: '"ROWSxCOLS" or {rows, cols}.' });

export function readSize(value: z.output<typeof size> | undefined): Size | undefined {
  if (typeof value !== "string") return value;
  return renamingField(
    () => "size",
    () => parseSize(value),
  );
}

export const text = z.string("expected text");

/** Rows, each a text or a list of marks or numbers; or squares. Core tells which, as it does in a JSON file. */
export const list = listOf(z.union([z.string(), listOf(z.union([z.int(), z.string(), z.null()]))], "expected a row"));

/** The JSON of a file that holds rules or a grid. Core reads it, as it does the file. */
export const savedFile = z
  .looseObject({ version: z.int() })
  .meta({ id: "SavedFile", description: "What the format json wrote." });

/** What core's readers are given. */
export const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export const readFields = {
  from: z.enum(READ_FORMS).optional().describe("The form of the text, if it should not be guessed."),
  size: size.optional(),
  kind: z
    .literal("route")
    .optional()
    .describe("The board is a route puzzle: `#` is blocked, and other pieces guard or block."),
  marks: z
    .union([z.string().max(200), z.record(z.string(), z.enum(["knight", "pawn", "square", "empty", "hole"]))])
    .optional()
    .describe('The meaning of unusual marks in a diagram: "x=pawn,o=empty" or {"x": "pawn"}.'),
};

/** A reading is judged by the moves of the piece, where the operation has one. */
export type ReadFields = z.output<z.ZodObject<typeof readFields>> & {
  readonly leaper?: unknown;
  readonly wrap?: unknown;
};

/** Reads the text in `field`. An error names that field, unless it is about an option that was given. */
export function readText<T>(field: string, input: ReadFields, context: Context, read: (options: ReadOptions) => T): T {
  const options = {
    from: input.from,
    kind: input.kind,
    size: readSize(input.size),
    marks: input.marks,
    ...pieceIn(input),
  };
  const { timeoutMs, signal } = context.limits;
  if (options.size) context.admitBoard(options.size, "size");
  return renamingField(
    (blamed) => (blamed !== undefined && Reflect.get(options, blamed) !== undefined ? blamed : field),
    () => read({ ...options, timeoutMs, signal, onNote: (note) => context.notes.push(note) }),
  );
}

/** Reads with a parser that makes something of every square. A few letters can name a vast board, which is refused first. */
export function readAdmitted<T>(
  field: string,
  value: unknown,
  input: ReadFields,
  context: Context,
  parse: (source: string, options: ReadOptions) => T,
): T {
  const source = asText(value);
  return readText(field, input, context, (options) => {
    const extent = extentOf(source, { ...options, onNote: undefined });
    if (extent) context.admitBoard(extent, field);
    return parse(source, options);
  });
}

function extentOf(source: string, options: ReadOptions): Size | undefined {
  try {
    return parseBoard(source, options);
  } catch (error) {
    // The parser that follows knows better what is wrong with it.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const safe = z.boolean().optional().describe("In a route: never land where a standing pawn could capture.");

export const boardObject = z.strictObject({
  rows: side.optional().describe("Default: 8."),
  cols: side.optional().describe("Default: 8."),
  knight: square.nullable().optional().describe("Without one, the board is a shape to tour."),
  pawns: listOf(square).optional().describe("Default: every square but the knight's; in a route puzzle, none."),
  kind: z.literal("route").optional().describe("This, or any of the fields below, makes it a route puzzle."),
  blocked: listOf(square).optional().describe("Squares that the knight cannot land on."),
  guards: listOf(z.strictObject({ piece: z.enum(GUARD_PIECES), square }))
    .optional()
    .describe("Enemy pieces that never move. Their squares, and those that they attack, are barred."),
  end: square.optional().describe("The square to finish on."),
  safe,
});

export const board = z
  .union([text, boardObject, list, savedFile], "expected text, rows or {rows, cols, knight, pawns}")
  .meta({
    id: "Board",
    description:
      "Text in any form (a diagram, a FEN, a size such as 8x8, a puzzle's id), an object, or a list of rows. Never a path or a URL to fetch.",
  });

const tour = z
  .union(
    [text, list, z.strictObject({ rows: side, cols: side, path: listOf(pair) }), savedFile],
    "expected text, squares, rows or {rows, cols, path}",
  )
  .meta({ id: "Tour", description: "Text in any form, a list of squares, rows of step numbers, or an object." });

export const isPath = (value: unknown): value is Square[] =>
  Array.isArray(value) &&
  value.every((item) => Array.isArray(item) && item.length === 2 && item.every(Number.isInteger));

/** A tour has no one name, so it goes by each that a caller might try. */
export const tourFields = {
  path: tour.optional(),
  tour: tour.optional().describe("Another name for `path`."),
  grid: tour.optional().describe("Another name for `path`."),
};
export const TOUR_NAMES = ["path", "tour", "grid"] as const;

export const boardOrTour = z.union([board, tour], "expected a board or a tour");

export const boardFields = { board, ...readFields };

export function readBoard(input: z.output<z.ZodObject<typeof boardFields>> & ReadFields, context: Context): Board {
  const source = input.board;
  if (typeof source !== "string" && !Array.isArray(source) && !("version" in source)) {
    const fallback = readSize(input.size);
    const { rows = fallback?.rows ?? 8, cols = fallback?.cols ?? 8 } = source;
    context.admitBoard({ rows, cols }, "board");
    return within("board", () => {
      const at = (field: string, value: z.output<typeof square>): Square => readSquare(field, value, { rows, cols });
      return createBoard({
        rows,
        cols,
        knight: source.knight == null ? null : at("knight", source.knight),
        pawns: source.pawns?.map((pawn) => at("pawns", pawn)),
        kind: source.kind ?? input.kind,
        blocked: source.blocked?.map((blocker) => at("blocked", blocker)),
        guards: source.guards?.map((guard) => ({ ...guard, square: at("guards", guard.square) })),
        end: source.end === undefined ? undefined : at("end", source.end),
        safe: source.safe,
      });
    });
  }
  const read = readText("board", input, context, (options) => parseBoard(asText(source), options));
  context.admitBoard(read, "board");
  return read;
}

export const seed = z.union([z.number(), z.string().max(200)], "expected a number or a text").optional();

export const notation = z.enum(["algebraic", "tuple"]).optional().describe("How words name squares: f6 or (2,5).");

// An operation runs without waiting, so every language is at hand.
await Promise.all(LANGUAGES.map(loadLanguage));

export const lang = z.enum(LANGUAGES).optional().describe("The language of hints, reasons and sheets. Default: en.");

export const printFields = {
  title: z.string().max(MAX_TITLE).optional(),
  monochrome: z.boolean().optional(),
  paper: z.enum(["a4", "letter"]).optional().describe("For PDF. Default: a4."),
  notation,
};

export const pictureFields = {
  ...printFields,
  style: z.enum(PICTURE_STYLES).optional().describe("How a picture shows the path."),
  coordinates: z.boolean().optional().describe("Default: true."),
  twoColours: z.boolean().optional().describe("Draws the path's halves differently."),
  crop: z.boolean().optional().describe("A PDF the size of its picture."),
  width: z.int().min(16).max(MAX_WIDTH).optional().describe("Of a picture, in pixels."),
};
