import type { Square } from "../board/square.js";

/** The side of a square in the picture's units. The board's top left corner is the origin. */
export const SIDE = 40;

/** Digits and capitals stand about this share of the font size above their baseline. */
const CAP_HEIGHT = 0.72;

type Attributes = Readonly<Record<string, string | number | undefined>>;

export type Point = readonly [x: number, y: number];

export function centreOf([row, col]: Square): Point {
  return [(col + 0.5) * SIDE, (row + 0.5) * SIDE];
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Attributes and content are written as they are: a user's text goes through `escaped` first. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${typeof value === "number" ? rounded(value) : value}"`;
  }
  return content === undefined ? `<${tag}/>` : `<${tag}>${content}</${name}>`;
}

/** A group that hands its attributes down to its children, or nothing if it has none. */
export function group(attributes: Attributes, children: readonly string[]): string {
  const content = children.filter((child) => child !== "").join("\n");
  return content && element("g", attributes, `\n${content}\n`);
}

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Text whose middle is at the point's height. Renderers disagree on `dominant-baseline`, so it is placed by hand. */
export function label([x, y]: Point, text: string, fontSize: number): string {
  return element("text", { x, y: y + (fontSize * CAP_HEIGHT) / 2 }, escaped(text));
}

export function circle([cx, cy]: Point, r: number, attributes: Attributes = {}): string {
  return element("circle", { cx, cy, r, ...attributes });
}

/** Path data that joins the points by straight lines. */
export function through(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
}

/** Path data that covers the squares. */
export function covering(squares: readonly Square[]): string {
  return squares.map(([row, col]) => `M${col * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h-${SIDE}z`).join("");
}
