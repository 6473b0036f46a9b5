// Counts and lists the shortest routes. Two are different if they land on different squares, or in another order.
import { Budget, withinLimits } from "../../base/budget.js";
import type { Board, BoardSpec } from "../../board/board.js";
import type { Square } from "../../board/square.js";
import type { Count, Counted } from "../../queries/count.js";
import { type CountOptions, limitOf } from "../../queries/limit.js";
import { poseRoute } from "./pose.js";
import { shortestRoute } from "./route.js";
import { countShortest, shortestOrders } from "./shortest/order-search.js";
import { Terrain } from "./shortest/terrain.js";
import { listInOrder } from "./shortest/ways.js";
import type { RouteOptions } from "./types.js";

export type EveryRouteOptions = RouteOptions & Pick<CountOptions, "limit">;

export function countRoutes(board: Board | BoardSpec, options: EveryRouteOptions): Count {
  const problem = poseRoute(board, options);
  const limit = limitOf(options);
  return withinLimits(options, (budget): Counted => {
    const best = shortestRoute(problem, budget);
    if (best.status !== "solved") return { status: "counted", count: 0n, directed: 0n };
    const found = countShortest(new Terrain(problem.board, problem.start), best.moves, limit, budget);
    const count = limit && found > limit ? limit : found;
    return { status: count === limit ? "at-least" : "counted", count, directed: count, value: best.moves };
  });
}

export function listRoutes(board: Board | BoardSpec, options: EveryRouteOptions): IterableIterator<Square[]> {
  const problem = poseRoute(board, options);
  const limit = limitOf(options);
  const budget = new Budget(options);
  return (function* (): Generator<Square[]> {
    budget.check();
    const best = shortestRoute(problem, budget);
    if (best.status !== "solved") return;
    // The search keeps its place among the pawns while the legs are walked.
    const [searched, walked] = [new Terrain(problem.board, problem.start), new Terrain(problem.board, problem.start)];
    let listed = 0n;
    for (const order of shortestOrders(searched, best.moves, budget)) {
      for (const path of listInOrder(walked, order, budget)) {
        yield path.map((spot) => walked.squareAt(spot));
        if (++listed === limit) return;
      }
    }
  })();
}
