export { drawSvg } from "./draw-svg.js";
export { printableText } from "./lettering.js";
export { MAX_PICTURE_SQUARES, PICTURE_STYLES, type PictureOptions, type PictureStyle } from "./plan.js";
