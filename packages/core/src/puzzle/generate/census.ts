// Lists every capture puzzle that meets a request. It finds the last few that chance keeps missing, and it is the only
// ground for saying that no more exist.

import { cellOf, type Square, sameSquare, squaresOf } from "../../board/square.js";
import { type Transform, transformSquare, transformsOf } from "../../board/transform.js";
import { listPaths } from "../../paths/list-paths.js";
import { searchPath } from "../../paths/search-path.js";
import { colourReason } from "../../reasons/colours.js";
import { isToughSolution, levelOfSolution } from "../grade.js";
import { posePuzzle } from "../pose.js";
import { EASY, EXPERT } from "../reasoning.js";
import { fixesOf } from "../suggest/fixes.js";
import { EndingTree, emptyEnding, type Judge, meetsRequest, squaresOfEnding, uniqueJudge } from "./endings.js";
import { boardOf, type Layout } from "./layout.js";
import { pawnSquares, type Request } from "./request.js";
import { Site } from "./site.js";

/** Up to this many placements of the pieces, trying each is faster than growing paths. */
const FEW_PLACEMENTS = 200_000;
const TRIAL_EFFORT = 100_000;

/**
 * The puzzles, up to turning and mirroring and with repeats, and nulls between them at which the reader may stop.
 * At its end it returns whether it has surely listed them all.
 */
export type Census = Generator<Layout | null, boolean>;

/** It works on a site of its own, since it pauses with pawns on the board. */
export function census({ request, budget }: Site): Census {
  const site = new Site(request, budget);
  const byPlacement = request.kind === "unsolvable" || placements(request) <= FEW_PLACEMENTS;
  return byPlacement ? everyPlacement(site) : everyEnding(site);
}

/** A rough guess at whether the run asks for a good share of all the puzzles that there are. */
export function mayRunShort(request: Request): boolean {
  const { size, bareRows, pawns, count } = request;
  const pairs = (down: number, right: number): number =>
    Math.max(0, size.rows - 2 * bareRows - down) * Math.max(0, size.cols - right);
  const squares = pawnSquares(request);
  const onwardMoves = (4 * (pairs(1, 2) + pairs(2, 1))) / squares - 1;
  const walks = (squares / 8) * Math.max(0, onwardMoves) ** pawns;
  return squares <= 30 || Math.min(walks, placements(request) / 8) < 40 * count;
}

function placements(request: Request): number {
  const { size, pawns, bareRows } = request;
  const squares = pawnSquares(request);
  return squares * choose(squares - 1, pawns) + 2 * bareRows * size.cols * choose(squares, pawns);
}

function choose(from: number, taken: number): number {
  let ways = taken > from ? 0 : 1;
  for (let at = 0; at < Math.min(taken, from - taken) && ways < Infinity; at++) ways *= (from - at) / (at + 1);
  return ways;
}

/** One square from each set that the board's symmetries swap. */
function* unlikeSquares({ size, bareRows }: Request): Generator<Square> {
  // A quarter turn would move pawns onto the bare ranks.
  const keepsRanks = (transform: Transform): boolean =>
    transformSquare([0, 0], size, transform)[0] === transformSquare([0, 1], size, transform)[0];
  const transforms = transformsOf(size).filter((transform) => bareRows === 0 || keepsRanks(transform));
  // From the middle outwards, where there is room to find puzzles soon.
  for (let row = (size.rows - 1) >> 1; row >= 0; row--) {
    for (let col = (size.cols - 1) >> 1; col >= 0; col--) {
      const cells = transforms.map((transform) => cellOf(transformSquare([row, col], size, transform), size));
      if (Math.min(...cells) === cellOf([row, col], size)) yield [row, col];
    }
  }
}

function* everyEnding(site: Site): Census {
  const { request, position } = site;
  const { level } = request;
  const isUnique = request.kind === "unique";
  let doubts = 0;
  const judge: Judge = isUnique ? uniqueJudge(site, level ?? EXPERT, TRIAL_EFFORT, () => doubts++) : () => EASY;
  const tree = new EndingTree(site, judge);
  for (const last of unlikeSquares(request)) {
    const stack = site.takesPawn[position.spotOf(last)] ? [emptyEnding(position.spotOf(last))] : [];
    for (let ending = stack.pop(); ending; ending = stack.pop()) {
      if (ending.pawns < request.pawns) {
        stack.push(...tree.longer(ending));
        yield null;
      } else if (meetsRequest(ending, request)) {
        yield { squares: squaresOfEnding(site, ending), level: isUnique ? ending.level : null };
      }
    }
  }
  return doubts === 0;
}

function* everyPlacement(site: Site): Census {
  const { size, bareRows, pawns, level } = site.request;
  const cells = Array.from({ length: pawnSquares(site.request) }, (_, at) => bareRows * size.cols + at);
  for (const knight of unlikeSquares(site.request)) {
    const others = squaresOf(cells, size).filter((square) => !sameSquare(square, knight));
    for (const chosen of combinations(others, pawns)) {
      site.budget.spend(100 + (size.rows * size.cols) / 8);
      const layout = examine(site, [knight, ...chosen]);
      yield level === null || layout?.level === level ? layout : null;
    }
  }
  return true;
}

/** The layout, if the placement is of the kind asked for. */
function examine({ request: { kind, size, tough }, budget }: Site, squares: Square[]): Layout | null {
  const problem = posePuzzle(boardOf(squares, size));
  if (colourReason(problem)) return null;
  const cells = searchPath(problem, budget);
  if (kind === "unsolvable") {
    return cells === null && !fixesOf(problem, [], budget).next().done ? { squares, level: null } : null;
  }
  if (cells === null) return null;
  const path = squaresOf(cells, size);
  if (kind === "solvable") return { squares: path, level: null };
  const [, second] = listPaths(problem, budget);
  if (second || (tough && !isToughSolution(problem.board, path, budget))) return null;
  return { squares: path, level: levelOfSolution(problem.board, path, budget) };
}

function* combinations<T>(items: readonly T[], taken: number): Generator<T[]> {
  const places = Array.from({ length: taken }, (_, at) => at);
  for (let moved = taken > items.length ? -1 : 0; moved >= 0; ) {
    yield places.map((place) => items[place]);
    moved = places.findLastIndex((place, at) => place < items.length - taken + at);
    for (let at = moved, next = places[moved] + 1; moved >= 0 && at < taken; at++) places[at] = next++;
  }
}
