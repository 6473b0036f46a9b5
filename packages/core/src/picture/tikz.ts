import { InputError } from "../base/errors.js";
import { grouped } from "../base/words.js";
import type { Stroke } from "./path-data.js";
import { frameOf, type Label, type Outline, shapesOf } from "./shapes.js";
import { type Point, rounded, SIDE } from "./svg.js";

/** The width of a page's text in LaTeX's `article`. */
const USUAL_POINTS = 345;
const POINTS_A_UNIT = 0.5;
/** Past about this many points and labels, TeX runs out of memory. */
const MOST_PARTS = 20_000;

const ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "|": "\\textbar{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
};

/** A `tikzpicture` whose unit is a square. It is `points` wide; by default, no wider than a page's text. */
export function tikzOf(svg: string, points?: number): string {
  const [left, top, width, height] = frameOf(svg);
  const unit = (points ?? Math.min(USUAL_POINTS, POINTS_A_UNIT * width)) / width;
  const colours = new Set<string>();
  const colourOf = (hex: string): string => {
    const digits = hex.slice(1).toUpperCase();
    colours.add(digits);
    return `knight${digits}`;
  };
  const body = Array.from(shapesOf(svg), (shape) =>
    shape.kind === "text" ? node(shape, unit, colourOf) : path(shape, unit, colourOf),
  ).join("\n");
  if (body.split("(").length > MOST_PARTS) {
    const message = `TikZ holds up to ${grouped(MOST_PARTS)} points, and this picture has more. Set \`format\` to pdf.`;
    throw new InputError("too-large", message, { field: "format" });
  }
  const side = rounded(unit * SIDE);
  return [
    `\\begin{tikzpicture}[x=${side}pt, y=-${side}pt, line cap=round, line join=round, inner sep=0pt]`,
    ...Array.from(colours, (digits) => `\\definecolor{knight${digits}}{HTML}{${digits}}`),
    `\\useasboundingbox ${place([left, top])} rectangle ${place([left + width, top + height])};`,
    body,
    "\\end{tikzpicture}%\n",
  ].join("\n");
}

const inSquares = (length: number): number => Math.round((1000 * length) / SIDE) / 1000 + 0;

const place = ([x, y]: Point): string => `(${inSquares(x)},${inSquares(y)})`;

function node(
  { text, at, isAtEnd, size, isBold, colour }: Label,
  unit: number,
  colourOf: (hex: string) => string,
): string {
  const points = rounded(size * unit);
  const font = `\\fontsize{${points}}{${points}}\\sffamily${isBold ? "\\bfseries" : "\\mdseries"}`;
  const options = `anchor=base${isAtEnd ? " east" : ""}, text=${colourOf(colour)}, font=${font}`;
  const escaped = text.replace(/[&<>\\~^|{}$#_%]/g, (special) => ESCAPES[special] ?? `\\${special}`);
  return `\\node[${options}] at ${place(at)} {${escaped}};`;
}

function path(shape: Outline, unit: number, colourOf: (hex: string) => string): string {
  const { fill, opacity, pen } = shape.paint;
  const inPoints = (length: number): string => `${rounded(length * unit)}pt`;
  const [on, off = on] = pen?.dashes.map(inPoints) ?? [];
  const options = [
    fill && `fill=${colourOf(fill)}`,
    opacity && `fill opacity=${opacity}`,
    pen && `draw=${colourOf(pen.colour)}, line width=${inPoints(pen.width)}`,
    pen && pen.cap !== "round" && `line cap=${pen.cap === "square" ? "rect" : pen.cap}`,
    on && `dash pattern=on ${on} off ${off}`,
    shape.kind === "rect" && shape.rounding && `rounded corners=${inPoints(shape.rounding)}`,
  ];
  const outline =
    shape.kind === "circle"
      ? `${place(shape.centre)} circle[radius=${inPoints(shape.radius)}]`
      : shape.kind === "rect"
        ? shape.corners.map(place).join(" rectangle ")
        : shape.strokes.map(strokeText).join(" ").trimEnd();
  return `\\path[${options.filter(Boolean).join(", ")}] ${outline};`;
}

/** Lines are broken often, since TeX cannot read a very long one. */
function strokeText({ kind, points }: Stroke, index: number): string {
  const [a, b, c] = points.map(place);
  if (kind === "close") return "-- cycle\n ";
  if (kind === "curve") return `.. controls ${a} and ${b} .. ${c}`;
  return kind === "move" ? a : `-- ${a}${index % 8 === 7 ? "\n " : ""}`;
}
