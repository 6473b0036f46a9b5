import type { Square } from "../board/square.js";
import type { Plan } from "./plan.js";

/** A path's moves, each in exactly one stretch or link. */
export interface Stretches {
  /** The whole path, or its two halves. */
  readonly stretches: readonly (readonly Square[])[];
  /** The moves from one stretch to the next, each as two squares. */
  readonly links: readonly (readonly Square[])[];
}

export function splitPath({ path, closed, twoColours }: Plan): Stretches {
  const closing = closed ? [[path[path.length - 1], path[0]]] : [];
  if (!twoColours || path.length < 2) return { stretches: [path], links: closing };
  const half = Math.floor(path.length / 2);
  return { stretches: [path.slice(0, half), path.slice(half)], links: [path.slice(half - 1, half + 1), ...closing] };
}
