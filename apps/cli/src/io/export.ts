import { extname } from "node:path";
import { type Figure, InputError } from "@knight/core";
import { FILE_TYPES, type FigureFormat, renderFigures as render } from "@knight/print/internal";
import { saveFile } from "./save.js";

export { FIGURE_FORMATS, type FigureFormat, isPicture } from "@knight/print/internal";

const EXTENSIONS: Readonly<Record<string, FigureFormat | "text">> = {
  ".txt": "text",
  ...Object.fromEntries(FILE_TYPES.map(({ extension, format }) => [extension, format])),
  ".jsonl": "json",
};

export const renderFigures: typeof render = (figures, format, options) => {
  // The renderer is WebAssembly. V8 would optimise most of it, which takes longer than drawing, and holds up the exit.
  if (format === "png") process.getBuiltinModule("node:v8").setFlagsFromString("--wasm-tiering-budget=200000000");
  return render(figures, format, options);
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
  saveFile(path, await renderFigures([figure], formatOfFile(path), { onLeftOut }));
  return notes;
}
