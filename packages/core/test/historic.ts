import { readFileSync } from "node:fs";

/** Published tours, each with its source, its numbered grid, its path and how it is classified. */
export const HISTORIC = readFileSync(new URL("../src/tour/fixtures/historic-tours.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map((tour) => ({ ...tour, path: pathOf(tour.grid) }));

function pathOf(grid) {
  const path = [];
  for (const [row, line] of grid.entries()) {
    for (const [col, number] of line.entries()) if (number) path[number - 1] = [row, col];
  }
  return path;
}

export const historic = (name) => HISTORIC.find((tour) => tour.name.includes(name));
