// Capture puzzles with one solution, with any number, or with none.
import { planCaptures } from "./captures.js";
import type { Layout } from "./layout.js";
import type { Attempt, Maker } from "./maker.js";
import type { Site } from "./site.js";
import { randomPath } from "./solvable.js";
import { growUnique } from "./unique.js";
import { nearMiss } from "./unsolvable.js";

export const captureMaker: Maker = (options) => planCaptures(options, findLayout);

function findLayout(site: Site, attempt: Attempt): Layout | null {
  const { kind, pawns } = site.request;
  if (kind === "unique") return growUnique(site, attempt);
  const squares = kind === "solvable" ? randomPath(site, pawns, attempt.random) : nearMiss(site, attempt);
  return squares && { squares, level: null };
}
