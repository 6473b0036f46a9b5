import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseBoard, parseBoards } from "./parse.js";
import { writeUnittest } from "./unittest.js";

const hasPython = !spawnSync("python3", ["--version"]).error;

const CORRECT = `
LEAPS = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]

def valid_moves(k):
    return {(k[0] + r, k[1] + c) for r, c in LEAPS if 0 <= k[0] + r < 8 and 0 <= k[1] + c < 8}

def solveable(pawns, k):
    if not pawns:
        return True
    for move in valid_moves(k) & pawns:
        pawns.remove(move)
        solved = solveable(pawns, move)
        pawns.add(move)
        if solved:
            return True
    return False
`;

/** The correct solution, with another `solveable` in its place. */
const solving = (body) => `${CORRECT}\ndef solveable(pawns, k):\n${body.replace(/^/gm, "    ")}\n`;
const greedy = (choice) =>
  solving(`if not pawns: return True
moves = valid_moves(k) & pawns
if not moves: return False
move = ${choice}
return solveable(pawns - {move}, move)`);

const MISTAKES = {
  "never backtracking": [greedy("min(moves)"), "test_backtracks"],
  "never backtracking, in a set's order": [greedy("next(iter(moves))"), "test_backtracks"],
  "never backtracking, by Warnsdorff's rule": [
    greedy("min(moves, key=lambda m: len(valid_moves(m) & pawns))"),
    "test_backtracks",
  ],
  "not restoring a pawn": [
    solving(`def go(left, k):
    if not left: return True
    for move in valid_moves(k):
        if move in left:
            left.remove(move)
            if go(left, move): return True
    return False
return go(set(pawns), k)`),
    "test_puts_pawns_back",
  ],
  "changing the caller's set": [CORRECT.replace("pawns.add(move)", "if not solved: pawns.add(move)"), "left as it was"],
  "moves that capture nothing": [
    solving(`def go(left, k, seen):
    return not left or any(go(left - {m}, m, seen | {m}) for m in valid_moves(k) - seen)
return go(pawns, k, {k})`),
    "test_every_move_captures|No answer after",
  ],
  "leaving the board": [CORRECT.replace(/ if 0 <= .*\}/, "}"), "test_every_square"],
  "leaving the board by one": [CORRECT.replace("c < 8", "c <= 8"), "test_every_square"],
};

function run(tests, solution) {
  const folder = mkdtempSync(join(tmpdir(), "knight-"));
  try {
    writeFileSync(join(folder, "test_hw5.py"), tests);
    writeFileSync(join(folder, "hw5.py"), solution);
    return spawnSync("python3", ["-B", "test_hw5.py"], { cwd: folder, encoding: "utf8" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const PUZZLES = [
  { board: "k--\n--p", solution: JSON.parse("[[0,0],[1,2]]") },
  { board: "k--\n-p-", solution: null },
];

describe.skipIf(!hasPython)("the unittest file (skipped where python3 is not installed)", () => {
  it("passes a correct solution, whatever its title", () => {
    const { status, stderr } = run(writeUnittest(PUZZLES, { title: '"""\nraise SystemExit(3) # Ход \\' }), CORRECT);
    expect([status, stderr]).toEqual([0, expect.stringContaining("Ran 10 tests")]);
  });

  it.each(Object.entries(MISTAKES))("catches %s with no puzzles at all", (_, [solution, failure]) => {
    const { status, stderr } = run(writeUnittest([]), solution);
    expect([status, stderr]).toEqual([1, expect.stringMatching(failure)]);
  });
});

describe("writeUnittest", () => {
  it("reads back as its puzzles, on a chessboard", () => {
    const boards = parseBoards(writeUnittest(PUZZLES, { title: "Week 2" })).map(({ board }) => board);
    expect(boards).toEqual(["Na8 Pc7", "Na8 Pb7"].map((pieces) => parseBoard(pieces)));
  });

  it("refuses a board that the functions cannot take", () => {
    expect(() => writeUnittest([{ board: "k--------", solution: null }])).toThrow(/puzzle 1 is 1x9/);
  });
});
