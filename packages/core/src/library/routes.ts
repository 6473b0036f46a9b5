import type { Unknown } from "../base/budget.js";
import type { Board, BoardSpec } from "../board/board.js";
import { isRouteSpec } from "../board/route-parts.js";
import * as checking from "../puzzle/route/check.js";
import type { EveryRouteOptions } from "../puzzle/route/every-route.js";
import * as hints from "../puzzle/route/hint.js";
import * as positions from "../puzzle/route/position.js";
import * as routes from "../puzzle/route/route.js";
import type {
  RouteHint,
  RouteOptions,
  RoutePlayed,
  RoutePosition,
  RouteReport,
  RouteResult,
  RouteRules,
} from "../puzzle/route/types.js";
import { ROUTE_RULES } from "../rules/names.js";
import { refuseOtherRules } from "../rules/refuse.js";
import { type BoardLike, pose } from "./board-like.js";
import { readSquares, type SquareLike } from "./names.js";
import { asIs, asSquare, asSquares, LIMITS, type Named, type Readers } from "./options.js";
import { sizeOf } from "./size-like.js";

const RULES: Readers<RouteRules> = { start: asSquare, end: asSquare, safe: asIs, notation: asIs, lang: asIs };
const ROUTE: Readers<RouteOptions> = { ...RULES, ...LIMITS };
const EVERY: Readers<EveryRouteOptions> = { ...ROUTE, limit: asIs };
const POSITION: Readers<RouteRules & RoutePlayed> = { ...RULES, played: asSquares };
const HINT: Readers<RouteOptions & RoutePlayed> = { ...ROUTE, ...POSITION };

/** The arguments for counting or listing routes, if `given`, which reads as `board`, is a route puzzle. */
export function poseEveryRoute(
  given: BoardLike,
  options: Named<EveryRouteOptions>,
  board: Board | BoardSpec,
): [Board | BoardSpec, EveryRouteOptions] | null {
  if (!board || !isRouteSpec(board)) return null;
  refuseOtherRules(options ?? {}, ROUTE_RULES, "A route puzzle, unlike a tour,");
  return pose(given, options, EVERY, board);
}

/** Captures every pawn in the fewest moves, quiet ones allowed. */
export function route(board: BoardLike, options: Named<RouteOptions> = {}): RouteResult {
  return routes.route(...pose(board, options, ROUTE));
}

/** Where a route puzzle stands after the moves in `played`, and the moves that are legal next. */
export function routePosition(board: BoardLike, options: Named<RouteRules & RoutePlayed> = {}): RoutePosition {
  return positions.routePosition(...pose(board, options, POSITION));
}

/** A move that keeps the fewest moves in reach, or else the first move that lost them. */
export function routeHint(board: BoardLike, options: Named<RouteOptions & RoutePlayed> = {}): RouteHint {
  return hints.routeHint(...pose(board, options, HINT));
}

/** Judges a route: whether it is legal and whole, and how it compares with the shortest. */
export function checkRoute(
  given: BoardLike,
  played: readonly SquareLike[],
  options: Named<RouteOptions> = {},
): RouteReport | Unknown {
  const [board, rules] = pose(given, options, ROUTE);
  return checking.checkRoute(board, readSquares("played", played, sizeOf(board)), rules);
}
