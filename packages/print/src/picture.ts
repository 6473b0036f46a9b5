import { drawSvg, type FigureLike, type Named, type PictureOptions, type Plate } from "@knight/core";

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** An SVG, and its size in pixels. */
export interface Picture extends Extent {
  readonly svg: string;
}

export function drawPicture(figure: FigureLike | Plate, options: Named<PictureOptions>): Picture {
  const svg = drawSvg(figure, options);
  const [, width, height] = / width="(\d+)" height="(\d+)"/.exec(svg) ?? [];
  return { svg, width: Number(width), height: Number(height) };
}

/** The factor that makes `extent` as large as fits in `room`. */
export function scaleToFit(extent: Extent, room: Extent): number {
  return Math.min(room.width / extent.width, room.height / extent.height);
}
