import type { Figure, FigureLike, Named, PictureOptions, Plate } from "@knight/core";
import { expectOptions, isPlate, PICTURE_OPTIONS, printableText, readFigure } from "@knight/core/internal";
import { createDocument, finish, pageOf, withinMargins } from "./document.js";
import { placePicture } from "./paint.js";
import { drawPicture } from "./picture.js";
import type { FontOption, Paper, Supplies } from "./supplies.js";
import { titlesOf } from "./titles.js";
import { typefaceFor } from "./typeface.js";

/** A picture this much wider than it is high turns the page sideways. */
const LANDSCAPE_RATIO = 1.25;

const POINTS_A_PIXEL = 0.75;

/** How a figure is printed. */
export interface PdfOptions extends PictureOptions, FontOption {
  /** Default: `a4`. */
  readonly paper?: Paper;
  /** The page is the size of the picture, to be placed in another document. Default: false. */
  readonly crop?: boolean;
}

/** `renderPdf`, on any platform. */
export function drawPdf(
  given: FigureLike | Plate,
  options: Named<PdfOptions>,
  supplies: Supplies,
): Promise<Uint8Array> {
  return drawPages([given], options, supplies);
}

/** A page for each figure. */
export async function drawPages(
  given: readonly (FigureLike | Plate)[],
  options: Named<PdfOptions>,
  supplies: Supplies,
): Promise<Uint8Array> {
  expectOptions(options, [...Object.keys(PICTURE_OPTIONS), "paper", "crop", "font"]);
  const figures = given.map((figure): (Figure | Plate) & { setTitle?: string } =>
    isPlate(figure) ? figure : readFigure(figure),
  );
  const upright = pageOf(options.paper);
  const [{ title, setTitle }] = figures;
  const name = printableText((figures.length > 1 ? setTitle : title) ?? "") || "Knight's path";
  const pictures = figures.map((figure) => drawPicture(figure, options));
  const typeface = await typefaceFor(
    pictures.map(({ svg }) => titlesOf(svg)),
    supplies,
    options.font,
  );
  const document = createDocument(upright, name, typeface);
  for (const picture of pictures) {
    const isWide = picture.width > LANDSCAPE_RATIO * picture.height;
    const cropped = { x: 0, y: 0, width: POINTS_A_PIXEL * picture.width, height: POINTS_A_PIXEL * picture.height };
    const page = options.crop ? cropped : isWide ? { width: upright.height, height: upright.width } : upright;
    document.addPage({ size: [page.width, page.height], margin: 0 });
    placePicture(document, picture, options.crop ? cropped : withinMargins(page));
  }
  return finish(document);
}
