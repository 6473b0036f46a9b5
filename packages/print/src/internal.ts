// Every format that a figure can be written in, for Knight's own front ends. It may change in any release.
// Importing it is cheap: each renderer is loaded when first used.

import { drawSvg, drawTikz, type Figure, InputError, TEXT_FORMATS, type TextFormat } from "@knight/core";
import { type SetOptions, writeSet } from "@knight/core/internal";
import type { PdfOptions } from "./figure.js";

export { checkWorksheet } from "./worksheet/options.js";

export const PICTURE_FORMATS = ["svg", "png", "pdf", "tikz"] as const;
type PictureFormat = (typeof PICTURE_FORMATS)[number];

export type FigureFormat = TextFormat | PictureFormat;
export const FIGURE_FORMATS: readonly FigureFormat[] = [...TEXT_FORMATS, ...PICTURE_FORMATS];

export const isPicture = (format: string): format is PictureFormat => PICTURE_FORMATS.some((name) => name === format);

/** The formats that have a file type of their own. The others are plain text. */
export const FILE_TYPES: readonly { format: FigureFormat; extension: string; mediaType?: string }[] = [
  { format: "json", extension: ".json", mediaType: "application/json" },
  { format: "csv", extension: ".csv", mediaType: "text/csv" },
  { format: "python", extension: ".py" },
  { format: "fen", extension: ".fen" },
  { format: "pgn", extension: ".pgn", mediaType: "application/x-chess-pgn" },
  { format: "svg", extension: ".svg", mediaType: "image/svg+xml" },
  { format: "png", extension: ".png", mediaType: "image/png" },
  { format: "pdf", extension: ".pdf", mediaType: "application/pdf" },
  { format: "tikz", extension: ".tex", mediaType: "application/x-tex" },
];

type RenderOptions = PdfOptions & Omit<SetOptions, "notation"> & { readonly sideBySide?: boolean };

/**
 * One file of them all. Unless they are `sideBySide`, a PDF has a page for each, and any other picture holds only one.
 * A text format holds a figure's own rules, and not those of the options, which are a picture's.
 */
export async function renderFigures(
  figures: readonly Figure[],
  format: FigureFormat | "text",
  { onLeftOut, isBare, lang, sideBySide, ...options }: RenderOptions = {},
): Promise<string | Uint8Array> {
  if (!isPicture(format)) return writeSet(figures, format, { notation: options.notation, onLeftOut, isBare, lang });
  const pages = sideBySide && figures.length > 1 ? [{ figures, title: figures[0].setTitle }] : figures;
  if (format === "pdf") return (await import("./pdf.js")).renderPages(pages, options);
  if (pages.length > 1) {
    const message = `A picture holds one board, and there are ${figures.length}. Set \`sideBySide\`, or \`format\` to pdf or to one of text.`;
    throw new InputError("impossible", message, { field: "format" });
  }
  if (format === "png") return (await import("./png.js")).renderPng(pages[0], options);
  return (format === "svg" ? drawSvg : drawTikz)(pages[0], options);
}
