import type { Unknown } from "../base/budget.js";
import type { RouteParts } from "../board/route-parts.js";
import { CHESSBOARD, type Square } from "../board/square.js";
import type { SolvedPacked, Unsolvable, Verdict } from "../board/verdict.js";
import { countRoutes, listRoutes } from "../puzzle/route/every-route.js";
import * as starts from "../puzzle/start-squares.js";
import type { Count } from "../queries/count.js";
import * as counting from "../queries/count.js";
import type { CountOptions } from "../queries/limit.js";
import type { SampleOptions } from "../queries/sample.js";
import * as sampling from "../queries/sample.js";
import * as listing from "../queries/solutions.js";
import type { SolveOptions } from "../queries/solve.js";
import * as solving from "../queries/solve.js";
import { RULE_NAMES } from "../rules/names.js";
import { type BoardLike, pose, readBoard } from "./board-like.js";
import { refuseHeldRules, withRulesOf } from "./held-rules.js";
import { readSquare, type SquareLike } from "./names.js";
import { expectOptions } from "./option-names.js";
import { asIs, asSquares, LIMITS, type Named, type Readers, readFields } from "./options.js";
import { poseEveryRoute } from "./routes.js";
import { ruleReaders } from "./rules.js";
import { readSize, type SizeLike } from "./size-like.js";

const LIST = { ...ruleReaders(RULE_NAMES), ...LIMITS };
const SOLVE: Readers<SolveOptions> = { ...LIST, seed: asIs, scramble: asIs, notation: asIs, lang: asIs };
const COUNT: Readers<CountOptions> = { ...LIST, limit: asIs };
const SAMPLE: Readers<SampleOptions> = { ...LIST, count: asIs, seed: asIs };
const STARTS: Readers<starts.StartOptions> = { ...ruleReaders(starts.START_RULES), ...LIMITS };

/** Finds a path through every square of the board, or the reason that there is none, or gives up at a limit. */
export function solve(board: BoardLike, options: Named<SolveOptions> = {}): Verdict {
  return solving.solve(...pose(board, options, SOLVE));
}

/** `solve` for large boards: the path comes as a typed array. */
export function solvePacked(board: BoardLike, options: Named<SolveOptions> = {}): SolvedPacked | Unsolvable | Unknown {
  return solving.solvePacked(...pose(board, options, SOLVE));
}

/** Whether the knight can capture every pawn, each move a capture. It has no limits, so it never guesses. */
export function solveable(pawns: Iterable<SquareLike>, knight: SquareLike, size: SizeLike = CHESSBOARD): boolean {
  const on = readSize(size);
  refuseHeldRules(size);
  expectOptions(withRulesOf(size, {}), []);
  const pieces = readFields<{ pawns: Iterable<Square> }>({ pawns }, { pawns: asSquares }, on);
  return solving.solveable(pieces.pawns, readSquare("knight", knight, on), on);
}

type EveryOptions = Named<CountOptions> & Pick<RouteParts, "safe">;

/** The exact number of solutions under the rules, or `unknown` at a limit. Those of a route puzzle are its shortest routes. */
export function count(given: BoardLike, options: EveryOptions = {}): Count {
  const board = readBoard(given);
  const routes = poseEveryRoute(given, options, board);
  return routes ? countRoutes(...routes) : counting.count(...pose(given, options, COUNT, board));
}

/**
 * Every solution, one at a time and in constant memory, up to any `limit`: as many as `count` counts, so each drawing once.
 * At a limit the iteration throws a GaveUpError, so that stopping is never mistaken for the end of the list.
 */
export function solutions(given: BoardLike, options: EveryOptions = {}): IterableIterator<Square[]> {
  const board = readBoard(given);
  const routes = poseEveryRoute(given, options, board);
  return routes ? listRoutes(...routes) : listing.solutions(...pose(given, options, COUNT, board));
}

/**
 * Solutions drawn at random, each from all that `count` counts with exactly equal chances, so one may come twice.
 * It yields none if there are none. Where it cannot number them all within the limits, the iteration throws a GaveUpError.
 */
export function sample(board: BoardLike, options: Named<SampleOptions> = {}): IterableIterator<Square[]> {
  return sampling.sample(...pose(board, options, SAMPLE));
}

/**
 * In reading order, the squares without a pawn from which a knight could capture every pawn, its own among them.
 * On a board without a knight: the squares at which a tour can start. At a limit it throws a GaveUpError.
 */
export function startSquares(board: BoardLike, options: Named<starts.StartOptions> = {}): Square[] {
  return starts.startSquares(...pose(board, options, STARTS));
}
