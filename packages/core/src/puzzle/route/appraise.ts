// How near a board is to the route puzzle that was asked for.
import type { Budget } from "../../base/budget.js";
import { type Board, squareCount } from "../../board/board.js";
import type { Square } from "../../board/square.js";
import { poseRoute } from "./pose.js";
import { shortestRoute } from "./route.js";
import { firstRoute } from "./shortest/first-route.js";
import { countShortest } from "./shortest/order-search.js";
import { shorten } from "./shortest/shorten.js";
import { Terrain } from "./shortest/terrain.js";

export type Layout = Board & { readonly knight: Square };

export interface Appraisal {
  /** 0 if it has one shortest route, of the length asked for. */
  readonly flaw: number;
  /** 0 if it is also worth solving. */
  readonly dullness: number;
  /** A shortest route, or nothing if there is none. */
  readonly path: Square[];
}

/** Counting further would not steer the search. */
const ENOUGH_ROUTES = 256n;
/** The flaw of a board with no route is at least this, which no other flaw reaches. */
const NO_ROUTE = 1e9;
/** A longer route comes with many ties, which are the easier to mend. */
const FLAW_A_MOVE = 8;
const FEWEST_MOVES = 3;
/** A guard bars about as much as this many blockers. */
const BLOCKERS_A_GUARD = 4;

/** `wanted` is null for any number of moves. Once the flaw is past `worst`, no more is found out. Only a `choosy` appraisal looks for dullness. */
export function appraise(
  board: Layout,
  wanted: number | null,
  choosy: boolean,
  worst: number,
  budget: Budget,
): Appraisal {
  budget.spend(200 + board.rows * board.cols);
  const terrain = new Terrain(board, board.knight);
  const record = firstRoute(terrain, budget);
  const isInDanger = terrain.bars[terrain.start] !== 0;
  if ("missed" in record) return { flaw: NO_ROUTE + record.missed.length + Number(isInDanger), dullness: 0, path: [] };
  if (isInDanger) return { flaw: NO_ROUTE, dullness: 0, path: [] };
  shorten(terrain, record, budget);
  const { moves, order } = record;
  let flaw = FLAW_A_MOVE * Math.abs(moves - (wanted ?? moves));
  if (flaw <= worst) flaw += Math.log2(Number(countShortest(terrain, moves, ENOUGH_ROUTES, budget)));
  if (flaw > worst) return { flaw, dullness: 0, path: [] };
  const path = terrain.walk(order).map((spot) => terrain.squareAt(spot));
  return { flaw, dullness: choosy ? dullnessOf(board, moves, wanted, budget) : 0, path };
}

/** A puzzle should not be too short, and its obstacles and `safe` should each cost the knight something. */
function dullnessOf(board: Board, moves: number, wanted: number | null, budget: Budget): number {
  const isAsShort = (easier: Board): boolean => {
    const answer = shortestRoute(poseRoute(easier), budget);
    return answer.status === "solved" && answer.moves === moves;
  };
  // Nothing can lengthen a route of captures only.
  if (wanted === squareCount(board) - 1) return 0;
  const shortfall = wanted === null ? worthwhileMoves(board) - moves : 0;
  if (shortfall > 0) return 2 + 2 * shortfall;
  const idle = [
    (board.blocked?.length || board.guards?.length) && isAsShort({ ...board, blocked: undefined, guards: undefined }),
    board.safe && isAsShort({ ...board, safe: false }),
  ];
  return idle.filter(Boolean).length;
}

/** Pawns should need a quiet move. A maze should be longer the more it has to wind round, and the more room it has. */
function worthwhileMoves(board: Board): number {
  const { rows, cols, blocked = [], guards = [] } = board;
  const winding = FEWEST_MOVES + (blocked.length + BLOCKERS_A_GUARD * guards.length) / 3;
  const least = board.end ? Math.floor(Math.min(winding, 0.45 * (rows + cols))) : squareCount(board);
  return Math.max(FEWEST_MOVES, least);
}
