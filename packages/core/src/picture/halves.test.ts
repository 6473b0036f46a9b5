import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createBoard } from "../board/board.js";
import { splitPath } from "./halves.js";
import { planPicture } from "./plan.js";

const historic = readFileSync(new URL("../tour/fixtures/historic-tours.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function pathOf(grid) {
  const path = [];
  for (const [row, steps] of grid.entries()) {
    for (const [col, step] of steps.entries()) if (step) path[step - 1] = [row, col];
  }
  return path;
}

const tour = (name) => pathOf(historic.find((entry) => entry.name.includes(name)).grid);
const split = (path, options = {}) => splitPath(planPicture({ board: createBoard({ pawns: path }), path }, options));
const everyStart = (path) => path.map((_, start) => [...path.slice(start), ...path.slice(0, start)]);
const asSet = (squares) => new Set(squares.map(String));
const movesIn = ({ stretches, links }) => [...stretches, ...links].reduce((sum, run) => sum + run.length - 1, 0);

describe("the halves of a tour", () => {
  it.each([
    ["Eulerian", tour("Euler 1759"), ([row, col]) => [7 - row, 7 - col]],
    ["Bergholtian", tour("Bergholtian"), ([row, col]) => [5 - row, 6 - col]],
    [
      "mirrored through two squares",
      pathOf([
        [0, 0, 1, 0, 0],
        [6, 0, 0, 0, 2],
        [0, 0, 0, 0, 0],
        [0, 5, 0, 3, 0],
        [0, 0, 0, 0, 0],
        [0, 0, 4, 0, 0],
      ]),
      ([row, col]) => [row, 4 - col],
    ],
  ])("are each other's image, wherever it starts: %s", (_, cycle, image) => {
    for (const path of everyStart(cycle)) {
      const halves = split(path);
      const [first, second] = halves.stretches;
      expect(asSet(first.map(image))).toEqual(asSet(second));
      expect(first).toContainEqual(path[0]);
      expect(movesIn(halves)).toBe(path.length);
    }
  });

  it("are the two halves of the board in an Indian tour, with one link", () => {
    const { stretches, links } = split(tour("Rudrata"));
    expect(stretches[0].map(([row, col]) => [row + 4, col])).toEqual(stretches[1]);
    expect(links).toHaveLength(1);
  });

  it("are not shown in a tour with no pattern, unless they are asked for", () => {
    expect(split(tour("Moivre")).stretches).toHaveLength(1);
    expect(split(tour("Moivre"), { twoColours: true }).stretches.map((half) => half.length)).toEqual([32, 32]);
  });

  it("can be turned off", () => {
    expect(split(tour("Euler 1759"), { twoColours: false }).stretches).toHaveLength(1);
  });

  it("include the closing move only of a closed tour", () => {
    expect(movesIn(split(tour("al-Adli")))).toBe(64);
    expect(movesIn(split(tour("al-Adli"), { closed: false }))).toBe(63);
    expect(movesIn(split(tour("Moivre"), { closed: true }))).toBe(63);
  });
});
