// Draws a picture's shapes on a page, as vectors and real text.

import { frameOf, type Label, type Outline, type Stroke, shapesOf } from "@knight/core/internal";
import type { Box, Document } from "./document.js";
import { type Picture, scaleToFit } from "./picture.js";
import { placeLine } from "./text.js";
import { titlesOf } from "./titles.js";
import { expectLeftToRight, expectLetters } from "./typeface.js";

const OPERATORS: Readonly<Record<Stroke["kind"], string>> = { move: "m", line: "l", curve: "c", close: "h" };
/** How far, in radii, the control points of a quarter circle lie from its ends. */
const CIRCLE_REACH = 0.5523;

/** Draws the picture as large as fits in the middle of the box. */
export function placePicture(document: Document, { svg }: Picture, box: Box): void {
  const titles = titlesOf(svg);
  expectLeftToRight(titles);
  expectLetters(document.typeface.bold, titles);
  const [left, top, width, height] = frameOf(svg);
  const scale = scaleToFit({ width, height }, box);
  document.save().translate(box.x + box.width / 2, box.y + box.height / 2);
  document
    .scale(scale)
    .translate(-left - width / 2, -top - height / 2)
    .lineJoin("round");
  let lastPaint = "";
  for (const shape of shapesOf(svg)) {
    // Thousands of shapes in a row are painted alike.
    const paint = shape.kind === "text" ? shape.colour : JSON.stringify(shape.paint);
    if (paint !== lastPaint) takePaint(document, shape.kind === "text" ? { fill: shape.colour } : shape.paint);
    lastPaint = paint;
    if (shape.kind === "text") write(document, shape);
    else draw(document, shape);
  }
  document.restore();
}

function takePaint(document: Document, { fill, opacity = 1, pen }: Outline["paint"]): void {
  if (fill) document.fillColor(fill, opacity);
  if (!pen) return;
  const [on, space = on] = pen.dashes;
  document.strokeColor(pen.colour).lineWidth(pen.width).lineCap(pen.cap);
  if (on) document.dash(on, { space });
  else document.undash();
}

function write(document: Document, { text, at: [x, y], isAtEnd, size, isBold }: Label): void {
  placeLine(
    document,
    text,
    { x, y, width: 0 },
    { size, font: isBold ? "bold" : "regular", align: isAtEnd ? "right" : "center" },
  );
}

/** As operators, since pdfkit's own calls take many times as long. */
function draw(document: Document, shape: Outline): void {
  const { fill, pen } = shape.paint;
  const painting = pen ? (fill ? "B" : "S") : fill ? "f" : "n";
  if (shape.kind === "rect") {
    const [[x, y], [right, bottom]] = shape.corners;
    document.roundedRect(x, y, right - x, bottom - y, shape.rounding).addContent(painting);
  } else if (shape.kind === "circle") {
    const placing = `q 1 0 0 1 ${operands([shape.centre])} cm`;
    document.addContent(`${placing} ${circleOf(shape.radius)} ${painting} Q`);
  } else document.addContent(`${shape.strokes.map(operatorOf).join("\n")} ${painting}`);
}

const operands = (points: Stroke["points"]): string =>
  points.map(([x, y]) => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`).join(" ");

const operatorOf = ({ kind, points }: Stroke): string => `${operands(points)} ${OPERATORS[kind]}`;

/** Four curves round the origin. */
function circleOf(radius: number): string {
  const [r, k] = [radius.toFixed(2), (radius * CIRCLE_REACH).toFixed(2)];
  const upper = `${r} ${k} ${k} ${r} 0 ${r} c -${k} ${r} -${r} ${k} -${r} 0 c`;
  return `${r} 0 m ${upper} -${r} -${k} -${k} -${r} 0 -${r} c ${k} -${r} ${r} -${k} ${r} 0 c h`;
}
