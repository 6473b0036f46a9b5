import { type Figure, type PictureOptions, type Rules, TEXT_FORMATS } from "@knight/core";
import { answerRules, rulesIn } from "@knight/core/internal";
import type { PdfOptions } from "@knight/print";
import { FILE_TYPES, type FigureFormat, PICTURE_FORMATS, renderFigures } from "@knight/print/internal";
import type { Context } from "../work/context.js";

export type Format = FigureFormat | "text" | "jsonl";

/** What a board or a path can be shown as. Where formats share a media type, Accept picks the first. */
export const FIGURE_FORMATS: readonly Format[] = [
  ...new Set<Format>(["json", "text", ...PICTURE_FORMATS, ...TEXT_FORMATS]),
];

export function mediaType(format: Format): string {
  if (format === "jsonl") return "application/x-ndjson";
  return FILE_TYPES.find((type) => type.format === format)?.mediaType ?? "text/plain";
}

export type Body = string | Uint8Array;

export async function showFigure(
  figure: Figure,
  format: Format,
  input: Omit<PictureOptions, keyof Rules> & Pick<PdfOptions, "paper" | "crop">,
  context: Context,
  isAnswer = true,
): Promise<Body> {
  const { paper, crop, style, monochrome, coordinates, notation, twoColours, width } = input;
  const { board, path } = figure;
  const asked = rulesIn(input, board);
  const rules = figure.rules ?? (path && answerRules(board, path.length, asked));
  const { leaper, wrap, require, forbid } = asked;
  const picture = {
    leaper,
    wrap,
    require,
    forbid,
    style,
    monochrome,
    coordinates,
    notation,
    twoColours,
    width,
    paper,
    crop,
  };
  const squares = figure.board.rows * figure.board.cols;
  if (format === "png" || format === "pdf") {
    context.admitPrinting(format === "png" && width !== undefined ? Infinity : squares);
  }
  const usual = path ? "moves" : "text";
  return renderFigures([{ ...figure, rules }], format === "text" || format === "jsonl" ? usual : format, {
    ...picture,
    onLeftOut: (note) => context.notes.push(note),
    isBare: isAnswer,
  });
}
