import { createBoard } from "@knight/core";
import { describe, expect, it } from "vitest";
import { layOut } from "./layout.js";

const area = { x: 40, y: 100, width: 528, height: 650 };
const boards = (rows, cols, steps, count = 12) =>
  Array(count).fill({ board: createBoard({ rows, cols }), id: "a", steps });
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe("layOut", () => {
  it("puts fewer boards on a page as they or their answers grow", () => {
    const sets = [boards(8, 8, 12), boards(8, 8, 30), boards(8, 20, 12), boards(24, 24, 12)];
    expect(sets.map((set) => layOut(set, area).cards.length)).toEqual([6, 4, 2, 1]);
  });

  it("gives a short set the whole page", () => {
    expect(layOut(boards(8, 8, 12, 1), area).cards).toEqual([area]);
  });

  it("keeps any number of cards apart and inside the area", () => {
    for (let perPage = 1; perPage <= 12; perPage++) {
      const { cards } = layOut(boards(8, 8, 63), area, perPage);
      expect(cards).toHaveLength(perPage);
      for (const card of cards) {
        expect(cards.filter((other) => overlap(card, other))).toEqual([card]);
        expect(card.x + card.width).toBeLessThan(area.x + area.width + 0.01);
        expect(card.y + card.height).toBeLessThan(area.y + area.height + 0.01);
      }
    }
  });
});
