import type { Forecast } from "./forecast.js";
import { SORTING_VERTICES } from "./shares.js";
import { digitsOf, type Sieve } from "./sieve.js";

/** A sweep's first steps take up to this many times their forecast, even where the whole does not. */
const SLOW_START = 12;
/** Fewer of the budget's steps than this say nothing about the forecast. */
const TELLING_STEPS = 200_000;
// These three were fitted to the times of whole sweeps, of 4 seconds to 7 minutes.
/** A sweep that lags behind its forecast mostly widens later, so only this power of the lag is taken to last. */
const LASTING_LAG = 0.3;
/** The steps so far speak for the rest by this power of their share of the whole. */
const TRUST = 5;
/** Past this much work the tables outgrow the caches, and the last steps are dearer by a power of the excess. */
const CACHED = { work: 1e8, power: 0.4 };

/** Tells how far a sweep is, by a forecast that it corrects with what the steps so far really took. */
export class Pace {
  private readonly work: Float64Array;
  private readonly total: number;
  private foreseen = 0;
  private spent = 0;
  private cut = 0;

  constructor(forecast: Forecast, sieves: readonly Sieve[]) {
    this.work = dearerLater(workUnder(sieves, forecast));
    this.total = this.work.reduce((sum, work) => sum + work, 0);
  }

  /** From 0 to 1, after one more step, which took so many of the budget's. */
  after(steps: number): number {
    this.spent += steps;
    this.foreseen += this.work[this.cut++];
    const seen = this.spent < TELLING_STEPS ? 1 : this.spent / this.foreseen;
    const atFirst = seen < 1 ? seen ** LASTING_LAG : Math.max(1, seen / SLOW_START);
    const trust = (this.foreseen / this.total) ** TRUST;
    const left = (this.total - this.foreseen) * atFirst ** (1 - trust) * seen ** trust;
    return this.spent / (this.spent + Math.max(left, 1));
  }
}

function dearerLater(work: Float64Array): Float64Array {
  const total = work.reduce((sum, own) => sum + own, 0);
  const atLast = Math.max(1, total / CACHED.work) ** CACHED.power;
  let before = 0;
  return work.map((own) => {
    before += own;
    return own * atLast ** ((before - own / 2) / total);
  });
}

function workUnder(sieves: readonly Sieve[], forecast: Forecast): Float64Array {
  return sieves.reduce((work, { cut, vertices, weights }) => {
    const odds = vertices.map((vertex) => forecast.oddsAt(vertex, cut));
    const chanceOf = (mark: number): number =>
      digitsOf(mark, vertices.length).reduce((chance, edges, at) => chance * odds[at][edges], 1);
    const size = weights.reduce(
      (sum, weight, mark) => (weight > 0 ? sum + Math.sqrt(weight) * chanceOf(mark) : sum),
      0,
    );
    const parting = forecast.partingAt(vertices.slice(0, SORTING_VERTICES), cut);
    return work.map((own, step) => own * Math.min(1, size) ** (parting[step - 1] ?? 0));
  }, forecast.work);
}
