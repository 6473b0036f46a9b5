import * as say from "../say.js";

/** About 300 dots an inch, as far as a tablet's canvas allows. */
const PRINT_SCALE = 3;
const MOST_PIXELS = 16_000_000;

/** An SVG as a PNG. Only a page can do it: a worker cannot decode SVG. */
export async function rasterise(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  try {
    await image.decode();
    const scale = Math.min(PRINT_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
    const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
    const context = canvas.getContext("2d");
    if (!context) throw new Error(say.make.noPicture());
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
