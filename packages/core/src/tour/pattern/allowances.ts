import { type Fold, halfwayImage } from "./folding.js";
import type { Quota } from "./numbering.js";

/** A first half meets the quotas exactly when, for every kind, the costs of its squares come to no more than is allowed. */
export interface Allowances {
  /** By kind. */
  readonly allowed: readonly number[];
  /** By vertex and then by kind, never negative: so a walk that has overspent can stop. */
  readonly costs: Int32Array;
}

/**
 * Each quota is a bound from above and from below. Where the first half takes one square of every pair, so are the
 * quotas' sum and difference, and a square costs only what it adds over its partner: that stops a walk far sooner.
 */
export function allowancesOf(kind: Fold, quotas: readonly Quota[]): Allowances {
  const order = kind.group[0].length;
  const partner = halfwayImage(kind);
  const signs =
    quotas.length === 1
      ? [[1]]
      : [
          [1, 0],
          [0, 1],
          ...(partner
            ? [
                [1, 1],
                [1, -1],
              ]
            : []),
        ];
  const mixes = signs.flatMap((mix) => [mix, mix.map((sign) => -sign)]);
  const costs = new Int32Array(order * mixes.length);
  const allowed = mixes.map((mix, index) => {
    const weightOf = (vertex: number): number =>
      quotas.reduce((sum, { inside }, at) => sum + mix[at] * inside[vertex], 0);
    const lightest = Math.min(0, ...mix);
    let unavoidable = partner ? 0 : lightest * (order >> 1);
    for (let vertex = 0; vertex < order; vertex++) {
      const least = partner ? Math.min(weightOf(vertex), weightOf(partner[vertex])) : lightest;
      costs[vertex * mixes.length + index] = weightOf(vertex) - least;
      if (partner) unavoidable += least / 2;
    }
    return quotas.reduce((sum, { wanted }, at) => sum + mix[at] * wanted, -unavoidable);
  });
  return { allowed, costs };
}
