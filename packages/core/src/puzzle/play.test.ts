import { describe, expect, it } from "vitest";
import { diagram } from "../../test/boards.js";
import { legalCaptures } from "./play.js";

const ring = diagram("kpp p-p ppp");
const [a3, c2, b1, a1] = [
  [0, 0],
  [1, 2],
  [2, 1],
  [2, 0],
];

describe("legalCaptures", () => {
  it("lists the pawns a move away, and no square that has been emptied", () => {
    expect(legalCaptures(ring)).toEqual([c2, b1]);
    expect(legalCaptures(ring, [c2])).toEqual([a1]);
  });

  it("takes a path that starts with the knight's square", () => {
    expect(legalCaptures(ring, [a3, c2])).toEqual([a1]);
  });

  it("refuses a game that could not have been played", () => {
    expect(() => legalCaptures(ring, [c2, b1])).toThrow(/Capture 2 is b1, which is not a knight's move/);
    expect(() => legalCaptures(ring, [c2, a3])).toThrow(/a3, which holds no pawn/);
    expect(() => legalCaptures(ring, [[5, 5]])).toThrow(/off the 3x3 board/);
    expect(() => legalCaptures(ring, "c2")).toThrow(/`played` must be a list/);
  });
});
