import { expect, it } from "vitest";
import { Pace } from "./pace.js";

/** The first part of open 8x8, as it was measured: each step's forecast and real work in millions, and its seconds. */
// biome-ignore format: six steps a line
const MEASURED = [
  [1, 1, 0.2], [2, 2, 0.5], [8, 4, 0.8], [14, 5, 1.5], [23, 10, 2.5], [40, 16, 3.8],
  [62, 22, 4.6], [116, 29, 6.6], [146, 41, 10.0], [124, 33, 7.7], [132, 41, 8.0], [94, 39, 8.4],
  [133, 65, 13.6], [81, 35, 8.1], [90, 47, 10.5], [89, 77, 21.1], [100, 47, 15.8], [50, 60, 20.1],
  [51, 86, 32.3], [52, 57, 28.4], [57, 39, 25.1], [44, 54, 32.0], [44, 59, 48.3], [44, 78, 38.4],
  [76, 134, 66.9], [27, 27, 11.9], [14, 27, 8.7], [27, 39, 7.6], [10, 6, 1.0], [7, 4, 0.5],
  [2, 1, 0.1], [2, 0, 0.0],
];

it("keeps the time left of a long sweep within a factor of two", () => {
  const pace = new Pace({ work: Float64Array.from(MEASURED, ([forecast]) => forecast * 1e6) }, []);
  const total = MEASURED.reduce((sum, [, , seconds]) => sum + seconds, 0);
  let elapsed = 0;
  const ratios = MEASURED.flatMap(([, steps, seconds]) => {
    const fraction = pace.after(steps * 1e6);
    elapsed += seconds;
    const isTelling = elapsed > 0.03 * total && elapsed < 0.8 * total;
    return isTelling ? [(elapsed * (1 - fraction)) / fraction / (total - elapsed)] : [];
  });
  expect(Math.min(...ratios)).toBeGreaterThan(0.5);
  expect(Math.max(...ratios)).toBeLessThan(2);
});
