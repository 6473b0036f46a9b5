// The shortest routes that capture in one order. Each leg is any shortest way that passes through no standing pawn.
import type { Budget } from "../../../base/budget.js";
import type { Terrain } from "./terrain.js";

/** By spot, its number of ways to the leg's end. */
type Layer = ReadonlyMap<number, bigint>;

/** The spots that a leg can land on at each move, from its end back to its start. */
function* layersOf(terrain: Terrain, from: number, to: number, budget: Budget): Generator<Layer> {
  const { distance, standing, leaps } = terrain;
  terrain.floodToPawns(from, to);
  budget.spend(terrain.flooded);
  let layer = new Map([[to, 1n]]);
  for (let moves = distance[to] - 1; moves >= 0; moves--) {
    yield layer;
    const earlier = new Map<number, bigint>();
    for (const [spot, ways] of layer) {
      for (const leap of leaps) {
        const before = spot + leap;
        if (distance[before] !== moves || standing[before] !== 0) continue;
        earlier.set(before, ways + (earlier.get(before) ?? 0n));
      }
    }
    layer = earlier;
  }
  yield layer;
}

export function waysBetween(terrain: Terrain, from: number, to: number, budget: Budget): bigint {
  let ways = 0n;
  for (const layer of layersOf(terrain, from, to, budget)) ways = layer.get(from) ?? 0n;
  return ways;
}

/** By move, the spots that it can land on. */
function landingsOf(terrain: Terrain, order: readonly number[], budget: Budget): ReadonlySet<number>[] {
  const stops = [terrain.start, ...order.map((pawn) => terrain.pawns[pawn]), ...(terrain.end < 0 ? [] : [terrain.end])];
  const landings = stops.slice(1).flatMap((stop, leg) => {
    const layers = Array.from(layersOf(terrain, stops[leg], stop, budget), (layer) => new Set(layer.keys()));
    if (leg < order.length) terrain.take(order[leg]);
    return layers.reverse().slice(1);
  });
  terrain.restoreAll();
  return landings;
}

/** Each route as its spots, in an array that the next one overwrites. */
export function* listInOrder(terrain: Terrain, order: readonly number[], budget: Budget): Generator<readonly number[]> {
  const landings = landingsOf(terrain, order, budget);
  const path = [terrain.start];
  /** By move, the spots still to be tried. Each leads on to the end. */
  const untried: number[][] = [];
  do {
    for (let move = untried.length; move < landings.length; move++) {
      untried.push(Array.from(terrain.leaps, (leap) => path[move] + leap).filter((spot) => landings[move].has(spot)));
      path[move + 1] = untried[move][0];
    }
    budget.spend(path.length);
    yield path;
    while (untried.at(-1)?.length === 1) untried.pop();
    untried.at(-1)?.shift();
    if (untried.length > 0) path[untried.length] = untried[untried.length - 1][0];
  } while (untried.length > 0);
}
