import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { generate } from "../puzzle/generate/generate.js";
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

const CAPTURES = "valid_moves(k) & pawns";

/** Each solution, the one test that it must fail, and what that must say. */
const MISTAKES = {
  "never backtracking": [greedy("min(moves)"), "backtracks", /does not backtrack/],
  "never backtracking, in a set's order": [greedy("next(iter(moves))"), "backtracks", /does not backtrack/],
  "never backtracking, by Warnsdorff's rule": [
    greedy("min(moves, key=lambda m: len(valid_moves(m) & pawns))"),
    "backtracks",
    /does not backtrack/,
  ],
  "trying three captures": [CORRECT.replace(CAPTURES, `sorted(${CAPTURES})[:3]`), "tries_every_capture", /every/],
  "trying seven, in a set's order": [
    CORRECT.replace(CAPTURES, `list(${CAPTURES})[:7]`),
    "tries_every_capture",
    /every/,
  ],
  "not restoring a pawn": [CORRECT.replace("pawns.add(move)", "pass"), "puts_pawns_back", /Put it back/],
  "changing the caller's set": [
    CORRECT.replace("pawns.add(move)", "if not solved: pawns.add(move)"),
    "leaves_the_set_alone",
    /left as it was/,
  ],
  "moves that capture nothing": [
    solving(`def go(left, k, spare):
    return not left or any(go(left - {m}, m, spare - (m not in left)) for m in valid_moves(k) if spare or m in left)
return go(pawns, k, 1)`),
    "every_move_captures",
    /empty square/,
  ],
  "stopping a pawn short": [CORRECT.replace("not pawns", "len(pawns) <= 1"), "captures_the_last_pawn", /last pawn/],
  "ignoring the recursive call": [
    solving(`return not pawns or bool(${CAPTURES})`),
    "captures_every_pawn",
    /still standing/,
  ],
  "ruling out a square for good": [
    solving(`dead = set()
def go(left, k):
    if not left or ((k, len(left)) not in dead and any(go(left - {m}, m) for m in valid_moves(k) & left)): return True
    dead.add((k, len(left)))
    return False
return go(pawns, k)`),
    "backtracks",
    /back for later/,
  ],
  "a default argument that remembers": [
    `${CORRECT.replaceAll("solveable", "solve")}
def solveable(pawns, k, seen={}): return seen.setdefault(k, solve(pawns, k))`,
    "forgets_earlier_boards",
    /default argument/,
  ],
  "no `return False`": [
    CORRECT.replace("    return False\n", ""),
    "returns_true_or_false",
    /`return False` is missing/,
  ],
  "no return of the recursive call": [
    solving(`if not pawns: return True\nfor m in ${CAPTURES}: solveable(pawns - {m}, m)`),
    "one_capture",
    /A return is missing/,
  ],
  "never removing a pawn": [
    solving(`return not pawns or any(solveable(pawns - {k}, m) for m in ${CAPTURES}) or solveable(pawns, k)`),
    "one_capture",
    /recursed without end/,
  ],
  "moves in a list": [
    CORRECT.replace(/\{(\(k.*)\}/, "[$1]").replace(CAPTURES, "pawns & set(valid_moves(k))"),
    "returns_a_set",
    /must return a set.*returned a list/,
  ],
  "a missing leap": [CORRECT.replace("in LEAPS", "in LEAPS[1:]"), "every_square", /missing the move.*eight moves/],
  "no row 0": [CORRECT.replace("0 <= k[0]", "0 < k[0]"), "every_square", /0 and 7 are on the board/],
  "leaving the board": [CORRECT.replace(/ if 0 <= .*\}/, "}"), "every_square", /stay on the board/],
  "leaving the board by one": [CORRECT.replace("c < 8", "c <= 8"), "every_square", /stay on the board/],
  "an endless loop in valid_moves": [
    `${CORRECT}\ndef valid_moves(k):\n    while True: print(k)`,
    "every_square",
    /endless loop/,
  ],
  "an endless loop, where no timer can be set": [
    `${solving("while pawns:\n    k = k\nreturn True")}\nimport threading\nthreading.main_thread = lambda: None`,
    "one_capture",
    /endless loop/,
  ],
  "endless recursion, with Python's limit raised": [
    `${solving("return solveable(pawns, k)")}\nimport sys\nsys.setrecursionlimit(10**8)`,
    "no_pawns",
    /recursed without end/,
  ],
  "arguments in the wrong order": [
    CORRECT.replace("(pawns, k)", "(k, pawns)").replace("(pawns, move)", "(move, pawns)"),
    "no_pawns",
    /wrong order/,
  ],
  "input() at the top": [`${CORRECT}\ninput()`, "imports", /waits for input\(\) on line 18/],
  "a misspelt name": [CORRECT.replaceAll("solveable", "solvable"), "no_pawns", /named solveable, only solvable/],
};

function run(tests, solution) {
  const folder = mkdtempSync(join(tmpdir(), "knight-"));
  try {
    writeFileSync(join(folder, "test_hw5.py"), tests.replace("SMALL_BOARD_LIMIT = 1", "SMALL_BOARD_LIMIT = 0.2"));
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
    expect([status, stderr]).toEqual([0, expect.stringContaining("Ran 19 tests")]);
  });

  const tests = writeUnittest(generate({ pawns: 8, count: 20, seed: 1 }));
  const failures = (stderr) => Array.from(stderr.matchAll(/^(?:FAIL|ERROR): test_(\w+)/gm), ([, name]) => name);

  it.each(Object.entries(MISTAKES))("fails one test for %s, and names it", (_, [solution, test, advice]) => {
    const { stderr } = run(tests, solution);
    expect(failures(stderr), stderr).toEqual([test]);
    expect(/^AssertionError: (.*)/m.exec(stderr)[1]).toMatch(advice);
  });

  it("does not say that a result is dropped by a loop that returns its first", () => {
    const solution = solving(`if not pawns: return True\nfor m in ${CAPTURES}: return solveable(pawns - {m}, m)`);
    const { stderr } = run(tests, solution);
    expect(stderr).toContain("It does not backtrack");
    expect(stderr).not.toContain("A return is missing");
  });

  it.each(["True", "False"])("passes no puzzle for a solveable that returns %s", (answer) => {
    const unsolvable = generate({ pawns: 8, count: 10, kind: "unsolvable" });
    const both = writeUnittest([...generate({ pawns: 20, count: 10 }), ...unsolvable]);
    expect(run(both, CORRECT).stderr).toMatch(/\nOK\n/);
    const failed = failures(run(both, solving(`return ${answer}`)).stderr);
    expect(failed.filter((name) => name.startsWith("puzzle"))).toHaveLength(20);
  });
});

describe("writeUnittest", () => {
  it("reads back as its puzzles, on a chessboard", () => {
    const onNote = expect.unreachable;
    const read = parseBoards(writeUnittest(PUZZLES, { title: "Week 2" }), { onNote });
    expect(read.map(({ title }) => title)).toEqual(["Week 2", undefined]);
    expect(read.map(({ board }) => board)).toEqual(["Na8 Pc7", "Na8 Pb7"].map((pieces) => parseBoard(pieces)));
  });

  it("refuses a board that the functions cannot take", () => {
    expect(() => writeUnittest([{ board: "k--------", solution: null }])).toThrow(/puzzle 1 is 1x9/);
  });
});
