import { readFile } from "node:fs/promises";
import { type FigureLike, InputError, type Named, type PictureOptions, type Plate } from "@knight/core";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { assetPath, readFonts } from "./assets.js";
import { drawPicture } from "./picture.js";
import type { FontOption, FontPair, Supplies } from "./supplies.js";
import { titlesOf, withOutlinedTitles } from "./titles.js";
import { typefaceFor } from "./typeface.js";

/** At four bytes a pixel, this keeps a picture within 256 MB. */
const MOST_PIXELS = 64_000_000;
/** Small pictures have up to three times their size on screen, which is about 300 dots an inch. */
const PRINT_SCALE = 3;
const USUAL_PIXELS = 6_000_000;

/** The renderer refuses to start twice. */
let started: Promise<void> | undefined;
let supplies: Promise<Supplies> | undefined;

/** The picture of `drawSvg` as a PNG. Without `width`, it has enough pixels to print. */
export async function renderPng(
  figure: FigureLike | Plate,
  options: Named<PictureOptions> & FontOption = {},
): Promise<Uint8Array> {
  const { svg, width, height } = drawPicture(figure, options);
  const pixels = width * height;
  if (options.width !== undefined && pixels > MOST_PIXELS) {
    const message = `A PNG may have up to ${MOST_PIXELS / 1e6} million pixels, but \`width\` asks for ${width}x${height}.`;
    throw new InputError("too-large", message, { field: "width" });
  }
  const sharpest = Math.min(PRINT_SCALE, Math.max(1, Math.sqrt(USUAL_PIXELS / pixels)));
  const scale = options.width === undefined ? Math.min(sharpest, Math.sqrt(MOST_PIXELS / pixels)) : 1;
  supplies ??= readFonts();
  const fonts = await supplies;
  const { bold } = await typefaceFor([titlesOf(svg)], fonts, options.font);
  return rasterise(withOutlinedTitles(svg, bold), scale, fonts);
}

async function rasterise(svg: string, scale: number, { regular, bold }: FontPair): Promise<Uint8Array> {
  started ??= readFile(assetPath("resvg.wasm")).then(initWasm);
  await started;
  const font = { fontBuffers: [regular, bold], defaultFontFamily: "DejaVu Sans" };
  const renderer = new Resvg(svg, { font, background: "white", fitTo: { mode: "zoom", value: scale } });
  try {
    const image = renderer.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    renderer.free();
  }
}
