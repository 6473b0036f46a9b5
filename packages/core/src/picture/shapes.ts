// A picture as a flat list of shapes, for TikZ and PDF. It is read off the SVG, so that everything is drawn once, and
// knows only what `svg.ts` writes.
import { numbersIn, type Stroke, strokesOf } from "./path-data.js";
import type { Point } from "./svg.js";

/** Colours are `#rrggbb`. */
export interface Paint {
  readonly fill?: string;
  readonly opacity?: number;
  readonly pen?: { readonly colour: string; readonly width: number; readonly cap: string; readonly dashes: number[] };
}

export interface Label {
  readonly kind: "text";
  readonly text: string;
  /** On the baseline: its middle, or else its end. */
  readonly at: Point;
  readonly isAtEnd: boolean;
  readonly size: number;
  readonly isBold: boolean;
  readonly colour: string;
}

export type Outline = { readonly paint: Paint } & (
  | { readonly kind: "circle"; readonly centre: Point; readonly radius: number }
  | { readonly kind: "rect"; readonly corners: readonly [Point, Point]; readonly rounding: number }
  | { readonly kind: "path"; readonly strokes: readonly Stroke[] }
);

type Style = Readonly<Record<string, string | undefined>>;

/** What an element inherits. Only shifts and uniform scales occur, a half turn being a scale of -1. */
interface Context {
  readonly style: Style;
  readonly scale: number;
  readonly origin: Point;
}

const TAG = /<(\/?)(\w+)([^>]*?)(\/?)>([^<]*)/g;
const ATTRIBUTE = /([\w:-]+)="([^"]*)"/g;

/** The left, top, width and height of the box that holds the shapes. */
export const frameOf = (svg: string): number[] => numbersIn(/viewBox="([^"]*)"/.exec(svg)?.[1]);

export const unescaped = (text: string): string =>
  text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** From the bottom layer up, without the paper. */
export function* shapesOf(svg: string): Generator<Label | Outline> {
  const stack: Context[] = [{ style: { fill: "#000" }, scale: 1, origin: [0, 0] }];
  const defined = new Map<string, Style>();
  for (const [, closes, name, attributes, isEmpty, text] of svg.matchAll(TAG)) {
    if (closes) {
      stack.pop();
      continue;
    }
    const own: Record<string, string> = {};
    for (const [, key, value] of attributes.matchAll(ATTRIBUTE)) own[key] = value;
    const context = within(stack[stack.length - 1], own, name === "use");
    if (!isEmpty) stack.push(context);
    const used = defined.get(own["xlink:href"]);
    if (own.id) defined.set(`#${own.id}`, own);
    else if (name === "text") yield labelOf(unescaped(text), context);
    else if (used) yield outlineOf("path", within(context, used));
    else if (name === "path" || name === "circle" || (name === "rect" && stack.length > 2))
      yield outlineOf(name, context);
  }
}

const placeIn = ({ scale, origin }: Context, [x, y]: Point): Point => [origin[0] + scale * x, origin[1] + scale * y];

function within(outer: Context, own: Style, isShifted = false): Context {
  let context: Context = { style: Object.assign({}, outer.style, own), scale: outer.scale, origin: outer.origin };
  const transform = isShifted ? `translate(${own.x} ${own.y})` : own.transform;
  for (const [, kind, values] of transform?.matchAll(/(\w+)\(([^)]*)\)/g) ?? []) {
    const [a, b, c] = numbersIn(values);
    const [factor, shift]: [number, Point] =
      kind === "scale" ? [a, [0, 0]] : kind === "translate" ? [1, [a, b]] : [-1, [2 * b, 2 * c]];
    context = { ...context, scale: context.scale * factor, origin: placeIn(context, shift) };
  }
  return context;
}

const inFull = (colour: string): string => (colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour);

function labelOf(text: string, context: Context): Label {
  const { x, y, fill = "", "font-size": size, "font-weight": weight, "text-anchor": anchor } = context.style;
  return {
    kind: "text",
    text,
    at: placeIn(context, [Number(x), Number(y)]),
    isAtEnd: anchor === "end",
    size: Number(size) * context.scale,
    isBold: weight === "bold",
    colour: inFull(fill),
  };
}

function outlineOf(kind: Outline["kind"], context: Context): Outline {
  const { style } = context;
  const { fill = "none", stroke = "none", "fill-opacity": opacity, "stroke-linecap": cap = "butt" } = style;
  const scaled = (length: string | number = 0): number => Math.abs(Number(length) * context.scale);
  const [width, dashes] = [scaled(style["stroke-width"] ?? 1), numbersIn(style["stroke-dasharray"]).map(scaled)];
  const paint: Paint = {
    fill: fill === "none" ? undefined : inFull(fill),
    opacity: opacity === undefined ? undefined : Number(opacity),
    pen: stroke === "none" ? undefined : { colour: inFull(stroke), width, cap, dashes },
  };
  const placed = (point: Point): Point => placeIn(context, point);
  if (kind === "path") return { kind, paint, strokes: strokesOf(style.d ?? "", placed) };
  if (kind === "circle")
    return { kind, paint, centre: placed([Number(style.cx), Number(style.cy)]), radius: scaled(style.r) };
  const [x, y] = [Number(style.x), Number(style.y)];
  const corners = [placed([x, y]), placed([x + Number(style.width), y + Number(style.height)])] as const;
  return { kind, paint, corners, rounding: scaled(style.rx) };
}
