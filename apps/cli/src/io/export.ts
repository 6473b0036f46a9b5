import { extname } from "node:path";
import { drawSvg, type Figure, InputError, type TextFormat, write } from "@knight/core";
import { TEXT_FORMATS } from "@knight/core/internal";
import type { PdfOptions } from "@knight/print";
import type { Chunk } from "./descriptor.js";
import { saveFile } from "./save.js";

const PICTURE_FORMATS = ["svg", "png", "pdf"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export type FigureFormat = TextFormat | PictureFormat;
export const FIGURE_FORMATS: readonly FigureFormat[] = [...TEXT_FORMATS, ...PICTURE_FORMATS];

export const isPicture = (format: string): format is PictureFormat => PICTURE_FORMATS.some((name) => name === format);

const EXTENSIONS: Readonly<Record<string, FigureFormat | "text">> = {
  ".txt": "text",
  ".json": "json",
  ".jsonl": "json",
  ".csv": "csv",
  ".py": "python",
  ".fen": "fen",
  ".pgn": "pgn",
  ".svg": "svg",
  ".png": "png",
  ".pdf": "pdf",
};

/** The format that a file's extension picks. `text` leaves the choice among the plain forms to the caller. */
export function formatOfFile(path: string): FigureFormat | "text" {
  const extension = extname(path).toLowerCase();
  const format = extension === "" ? "text" : EXTENSIONS[extension];
  if (format) return format;
  const known = Object.keys(EXTENSIONS).join(" ");
  throw new InputError("invalid", `The extension of ${path} names no format. Use one of ${known}`, { field: "output" });
}

export async function renderFigure(figure: Figure, format: FigureFormat, options: PdfOptions = {}): Promise<Chunk> {
  if (format === "svg") return drawSvg(figure, options);
  if (format === "png") return (await import("@knight/print")).renderPng(figure, options);
  if (format === "pdf") return (await import("@knight/print")).renderPdf(figure, options);
  return write(figure, format, { notation: options.notation });
}

/** The plain form that shows a figure best: a tour's numbers, or else the pieces. */
export const plainFormat = ({ board, path }: Figure): TextFormat => (path && !board.knight ? "grid" : "diagram");

/** Saves a figure atomically, in the format that the file's extension picks. */
export async function exportFigure(figure: Figure, path: string, options: PdfOptions = {}): Promise<void> {
  const format = formatOfFile(path);
  saveFile(path, await renderFigure(figure, format === "text" ? plainFormat(figure) : format, options));
}
