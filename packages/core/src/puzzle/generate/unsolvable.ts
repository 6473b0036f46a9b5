// A near miss is a solvable board after one change: the reverse of one of the fixes that `suggest` offers.

import type { Random } from "../../base/random.js";
import { type Square, sameSquare } from "../../board/square.js";
import { searchPath } from "../../paths/search-path.js";
import { colourReason } from "../../reasons/colours.js";
import { quickReason } from "../../reasons/quick-reason.js";
import { bareProblem } from "../../rules/problem.js";
import { boardOf } from "./layout.js";
import type { Attempt } from "./maker.js";
import { pawnSquares } from "./request.js";
import type { Site } from "./site.js";
import { randomPath } from "./solvable.js";

/** The tries for which a choosy attempt refuses boards with a pawn out of reach, or two dead ends. */
const CHOOSY_TRIES = 60;

/** The knight and pawns of a board that has no solution though its colours allow one, or null if none is found. */
export function nearMiss(site: Site, { random, choosy }: Attempt): Square[] | null {
  const { request, budget } = site;
  const isSpent = site.allow(30_000_000 + 1_000 * request.pawns);
  let obvious: Square[] | null = null;
  for (let tries = 0; !isSpent() && (obvious === null || (choosy && tries < CHOOSY_TRIES)); tries++) {
    budget.spend(200 + (request.size.rows * request.size.cols) / 8);
    const squares = changedPath(site, random);
    if (squares === null) continue;
    const problem = bareProblem(boardOf(squares, request.size));
    if (colourReason(problem)) continue;
    if (quickReason(problem)) obvious ??= squares;
    else if (searchPath(problem, budget) === null) return squares;
  }
  return obvious;
}

/** A solvable board with a pawn added, a pawn removed or the knight moved. Null if the change drawn cannot be made. */
function changedPath(site: Site, random: Random): Square[] | null {
  const { request, position } = site;
  const surplus = random.below(3) - 1;
  const pawns = request.pawns + surplus;
  const path = pawns > 0 && pawns < pawnSquares(request) ? randomPath(site, pawns, random) : null;
  if (path === null) return null;
  // The colours allow only a pawn of the last one's colour to go, and only one of the other colour to come.
  const ofLastColour = (from: number): number => pawns - 2 * random.below(Math.floor((pawns - from) / 2) + 1);
  if (surplus > 0) return path.toSpliced(ofLastColour(1), 1);

  const beside = path[surplus < 0 ? ofLastColour(0) : 1 + random.below(pawns)];
  const near = position.spotOf(beside) + position.leaps[random.below(8)];
  const spot = random.below(8) > 0 ? near : site.randomPawnSpot(random);
  const square = position.squareAt(spot);
  if (site.takesPawn[spot] === 0 || path.some((other) => sameSquare(other, square))) return null;
  return surplus < 0 ? [...path, square] : path.with(0, square);
}
