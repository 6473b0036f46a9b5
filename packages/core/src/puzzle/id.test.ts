import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diagram, smallBoards } from "../../test/boards.js";
import { createBoard } from "../board/board.js";
import { boardFromId, isPuzzleId, puzzleId } from "./id.js";

// These ids are out in the world. If one fails, mend the code, not the id.
const KNOWN = [
  ["pz1_9nj8ew", diagram("k-- --p")],
  ["pz1_20g152w9j94j4s4cgsx", diagram("-------- --p----- ----p--- -p----p- ---k---- -----p-- --p----- -------p")],
  ["pz1_20hg402p", createBoard({ rows: 8, cols: 8 })],
  ["pz1_002e4000kh000000qty20c00001fnw40006", createBoard({ rows: 10000, cols: 10000, knight: [9999, 9999] })],
  ["pz1_02b01j000emwg00x9rg1j2003kjwk0", createBoard({ rows: 300, cols: 200, knight: [150, 7], pawns: [[152, 8]] })],
  ["pz1_dt6rhs", diagram("-pp ppp p-p")],
  ["pz1_20h084aj", createBoard({ pawns: [] })],
];

describe("puzzle ids", () => {
  it.each(KNOWN)("%s never changes its meaning", (id, board) => {
    const { mask, ...rest } = boardFromId(id);
    expect({ ...rest, mask: mask?.join("") }).toEqual({ ...board, mask: board.mask?.join("") });
    expect(puzzleId(board)).toBe(id);
  });

  it("hold any board", () => {
    const roundTrip = fc.property(smallBoards(30), (board) => {
      expect(boardFromId(puzzleId(board))).toEqual(board);
    });
    fc.assert(roundTrip, { seed: 1 });
  });

  it("survive being copied from paper", () => {
    const [id, board] = KNOWN[1];
    expect(boardFromId(` PZ1_${id.slice(4).replaceAll("0", "o").replaceAll("1", "l").toUpperCase()}\n`)).toEqual(board);
  });

  it("never open as another board after one slip", () => {
    const [id] = KNOWN[1];
    for (let at = 4; at < id.length; at++) {
      const slips = [..."0123456789abcdefghjkmnpqrstuvwxyz", ""].map((c) => id.slice(0, at) + c + id.slice(at + 1));
      slips.push(id.slice(0, at) + (id[at + 1] ?? "") + id[at] + id.slice(at + 2));
      for (const slip of slips.filter((text) => text !== id)) expect(() => boardFromId(slip)).toThrow(/damaged/);
    }
  });

  it("are told apart from other ways to give a board", () => {
    expect(["8x8", "d5", "pz1", "3,3", "8/8/8/8/8/8/1p6/N7", "kp-", "pz1_a.txt", ""].filter(isPuzzleId)).toEqual([]);
    expect(() => boardFromId("8x8")).toThrow(/not a puzzle's id/);
    expect(() => boardFromId("pz4_abc")).toThrow(/later release/);
  });
});
