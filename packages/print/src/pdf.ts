import type { Figure, PictureOptions } from "@knight/core";
import { printableText } from "@knight/core/internal";
import { createDocument, finish, type Paper, pageOf, placePicture, withinMargins } from "./document.js";
import { drawPicture } from "./picture.js";

/** A picture this much wider than it is high turns the page sideways. */
const LANDSCAPE_RATIO = 1.25;

/** How a figure is printed. */
export interface PdfOptions extends PictureOptions {
  /** Default: `a4`. */
  readonly paper?: Paper;
}

/** The picture of `drawSvg`, filling one page. */
export async function renderPdf(figure: Figure, options: PdfOptions = {}): Promise<Uint8Array> {
  const upright = pageOf(options.paper);
  const picture = drawPicture(figure, options);
  const isWide = picture.width > LANDSCAPE_RATIO * picture.height;
  const page = isWide ? { width: upright.height, height: upright.width } : upright;
  const document = createDocument(page, printableText(figure.title ?? "") || "Knight's path").addPage();
  await placePicture(document, picture, withinMargins(page));
  return finish(document);
}
