import { fileName, type Notation, type Size } from "../board/square.js";
import { textWidth } from "./lettering.js";
import type { Palette } from "./palette.js";
import { group, label, SIDE } from "./svg.js";

const FONT_SIZE = 14;
const STRIDES = [1, 2, 5, 10, 20];

export interface Coordinates {
  readonly svg: string;
  /** The room that they take to the left of the board, and below it. */
  readonly margin: number;
}

/** Ranks down the left side and files along the bottom: every one, or every few where they would touch. */
export function drawCoordinates(size: Size, notation: Notation, palette: Palette, zoom: number): Coordinates {
  const fontSize = FONT_SIZE * zoom;
  const gap = fontSize / 2;
  const isTuple = notation === "tuple";
  const ranks = Array.from({ length: size.rows }, (_, row) => (isTuple ? row : size.rows - row));
  const files = Array.from({ length: size.cols }, (_, col) => (isTuple ? String(col) : fileName(col)));
  const strideFor = (room: number): number => STRIDES.find((stride) => stride * SIDE >= room) ?? 50;
  const rankStride = strideFor(1.3 * fontSize);
  const fileStride = strideFor(Math.max(...files.map((file) => textWidth(file) + 0.1)) * fontSize);
  const filesY = size.rows * SIDE + gap + 0.4 * fontSize;

  const rankLabels = ranks.map((rank, row) =>
    rank % rankStride === 0 ? label([-gap, (row + 0.5) * SIDE], String(rank), fontSize) : "",
  );
  const fileLabels = files.map((file, col) =>
    col % fileStride === 0 ? label([(col + 0.5) * SIDE, filesY], file, fontSize) : "",
  );
  return {
    svg: group({ class: "coordinates", fill: palette.coordinates, "font-size": fontSize }, [
      group({ "text-anchor": "end" }, rankLabels),
      group({}, fileLabels),
    ]),
    margin: gap + Math.max(1, textWidth(String(Math.max(...ranks)))) * fontSize,
  };
}
