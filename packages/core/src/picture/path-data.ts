// SVG's path data as moves, lines and curves.
import type { Point } from "./svg.js";

const ARGUMENTS: Readonly<Record<string, number>> = { m: 2, l: 2, h: 1, v: 1, c: 6, q: 4, a: 7 };
/** An arc is drawn as this many curves, each of a quarter turn at most. */
const CURVES_AN_ARC = 4;

/** A curve has two control points and its end, and `close` has none. */
export interface Stroke {
  readonly kind: "move" | "line" | "curve" | "close";
  readonly points: readonly Point[];
}

export const numbersIn = (text = ""): number[] => (text.match(/-?[\d.]+/g) ?? []).map(Number);

/** Arcs must be circular. */
export function strokesOf(data: string, placed: (point: Point) => Point): Stroke[] {
  const strokes: Stroke[] = [];
  let here: Point = [0, 0];
  let start = here;
  const add = (kind: Stroke["kind"], ...points: Point[]): void =>
    void strokes.push({ kind, points: points.map(placed) });
  for (const [, letter, text] of data.matchAll(/([a-z])([^a-z]*)/gi)) {
    const command = letter.toLowerCase();
    if (command === "z") {
      add("close");
      here = start;
    }
    const numbers = numbersIn(text);
    for (let first = 0; first < numbers.length; first += ARGUMENTS[command]) {
      const values = numbers.slice(first, first + ARGUMENTS[command]);
      const [dx, dy] = letter === command ? here : [0, 0];
      const point = (index: number): Point => [dx + values[index], dy + values[index + 1]];
      const end: Point =
        command === "h"
          ? [dx + values[0], here[1]]
          : command === "v"
            ? [here[0], dy + values[0]]
            : point(values.length - 2);
      if (command === "c") add("curve", point(0), point(2), end);
      else if (command === "q") add("curve", towards(here, point(0), 2 / 3), towards(end, point(0), 2 / 3), end);
      else if (command === "a") for (const part of arcCurves(here, end, values)) add("curve", ...part);
      else if (command !== "m" || first > 0) add("line", end);
      else {
        add("move", end);
        start = end;
      }
      here = end;
    }
  }
  return strokes;
}

const towards = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

function arcCurves(from: Point, to: Point, [radius, , , isLarge, isClockwise]: readonly number[]): Point[][] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const chord = Math.hypot(dx, dy);
  const small = 2 * Math.asin(Math.min(1, chord / (2 * radius)));
  const sweep = (isLarge ? 2 * Math.PI - small : small) * (isClockwise ? 1 : -1);
  const aside = 1 / (2 * Math.tan(sweep / 2));
  const centre = [from[0] + dx / 2 - dy * aside, from[1] + dy / 2 + dx * aside];
  const [first, step] = [Math.atan2(from[1] - centre[1], from[0] - centre[0]), sweep / CURVES_AN_ARC];
  const reach = (4 / 3) * Math.tan(step / 4);
  const off = (angle: number, along: number): Point => [
    centre[0] + radius * (Math.cos(angle) - along * Math.sin(angle)),
    centre[1] + radius * (Math.sin(angle) + along * Math.cos(angle)),
  ];
  return Array.from({ length: CURVES_AN_ARC }, (_, at) => {
    const angle = first + at * step;
    return [off(angle, reach), off(angle + step, -reach), off(angle + step, 0)];
  });
}
