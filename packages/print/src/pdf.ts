import type { FigureLike, Named, Plate } from "@knight/core";
import { readFonts } from "./assets.js";
import { drawPages, drawPdf, type PdfOptions } from "./figure.js";
import type { WorksheetPuzzle } from "./worksheet/exercise.js";
import type { WorksheetOptions } from "./worksheet/options.js";
import { drawWorksheet } from "./worksheet/worksheet.js";

/** The picture of `drawSvg`, filling one page. */
export async function renderPdf(figure: FigureLike | Plate, options: Named<PdfOptions> = {}): Promise<Uint8Array> {
  return drawPdf(figure, options, await readFonts());
}

/** `renderPdf`, with a page for each figure. */
export async function renderPages(
  figures: readonly (FigureLike | Plate)[],
  options: Named<PdfOptions>,
): Promise<Uint8Array> {
  return drawPages(figures, options, await readFonts());
}

/** A PDF of puzzles with room for the answers, and then their key. Throws GaveUpError at a limit. */
export async function renderWorksheet(
  puzzles: readonly WorksheetPuzzle[],
  options: WorksheetOptions = {},
): Promise<Uint8Array> {
  return drawWorksheet(puzzles, options, await readFonts());
}
