import { extname } from "node:path";
import { type Figure, InputError } from "@knight/core";
import { FILE_TYPES, type FigureFormat, renderFigure } from "@knight/print/internal";
import { saveFile } from "./save.js";

export { FIGURE_FORMATS, type FigureFormat, isPicture, renderFigure, renderFigures } from "@knight/print/internal";

const EXTENSIONS: Readonly<Record<string, FigureFormat | "text">> = {
  ".txt": "text",
  ...Object.fromEntries(FILE_TYPES.map(({ extension, format }) => [extension, format])),
  ".jsonl": "json",
};

/** The format that a file's extension picks. `text` leaves the choice among the plain forms to the caller. */
export function formatOfFile(path: string): FigureFormat | "text" {
  const extension = extname(path).toLowerCase();
  const format = extension === "" ? "text" : EXTENSIONS[extension];
  if (format) return format;
  const known = Object.keys(EXTENSIONS).join(" ");
  throw new InputError("invalid", `The extension of ${path} names no format. Use one of ${known}`, { field: "output" });
}

/** Saves a copy of a figure atomically, in the format that the file's extension picks. Gives a note of what that leaves out. */
export async function exportFigure(figure: Figure, path: string): Promise<string[]> {
  const notes: string[] = [];
  const onLeftOut = (note: string): number => notes.push(note);
  saveFile(path, await renderFigure(figure, formatOfFile(path), { onLeftOut }));
  return notes;
}
