import { memo, type ReactElement } from "react";
import { OUTLINE_WIDTH, type PieceName, SHAPES } from "./shapes.js";

const VIEW_BOX = "0 0 100 100";

const paint = (variable: string | undefined): string => (variable ? `var(${variable})` : "none");

export const Piece = memo(function Piece({ name }: { readonly name: PieceName }): ReactElement {
  return (
    <svg className="piece" viewBox={VIEW_BOX} strokeWidth={OUTLINE_WIDTH} aria-hidden="true">
      {SHAPES[name].map(({ path, fill, stroke }) => (
        <path key={path} d={path} fill={paint(fill)} stroke={paint(stroke)} />
      ))}
    </svg>
  );
});

const originals = new Map<PieceName, Element>();

/** The same as an element. */
export function pieceElement(name: PieceName): Node {
  const original = originals.get(name) ?? drawn(name);
  originals.set(name, original);
  return original.cloneNode(true);
}

function drawn(name: PieceName): Element {
  const create = (tag: string, attributes: Record<string, string | number>): Element => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    return element;
  };
  const svg = create("svg", {
    class: "piece",
    viewBox: VIEW_BOX,
    "stroke-width": OUTLINE_WIDTH,
    "aria-hidden": "true",
  });
  for (const { path, fill, stroke } of SHAPES[name]) {
    svg.append(create("path", { d: path, fill: paint(fill), stroke: paint(stroke) }));
  }
  return svg;
}
