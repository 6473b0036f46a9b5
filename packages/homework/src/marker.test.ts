import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeUnittest } from "@knight/core";
import { beforeAll, expect, test } from "vitest";
import { cellsOf, desk, KIT, PYTEST, RIGHT, STRONG, work } from "../test/marking.js";

const solving = (body) => `${RIGHT}\ndef solveable(p, k):\n${body.replace(/^/gm, "    ")}\n`;
const testing = (body) => `from hw5 import *\ndef test_it():\n${body.replace(/^/gm, "    ")}\n`;
const windows = (text) => `\ufeff# ♞\n${text}`.replaceAll("\n", "\r\n");
const SCRIPT = `${STRONG.replace(/^class .*|^ +def .*|^import .*/gm, "")
  .replace(/^ +self\./gm, "case.")
  .replace(/^ +pawns/m, "pawns")
  .replace("from hw5", "import unittest; case = unittest.TestCase()\nfrom hw5")}`;
const EXAMPLE = /```python\n([^`]*)solveable/.exec(KIT["handout.md"])[1];

const method = (body) =>
  STRONG.replace("\n\nif __name__", `\n    def test_more(self):\n${body.replace(/^/gm, "        ")}\n$&`);
const OWN_TESTS = STRONG.replace(/^from hw5.*/m, "");
const misspelt = (text, name = "solvable") => text.replaceAll("solveable", name);
const LISTING = RIGHT.replace(/\{(\(row.*)\}/, "[$1]");
const REMEMBERING = `${RIGHT}
def solveable(p, k, visited=set()):
    if p <= visited: return True
    for move in valid_moves(k) & p - visited:
        visited.add(move)
        if solveable(p, move, visited): return True
        visited.remove(move)
    return False
`;
const WATCHING = `from unittest.mock import patch
import hw5
with patch("hw5.solveable", wraps=hw5.solveable) as spy:
    self.assertTrue(hw5.solveable({(1, 2), (2, 4)}, (0, 0)))
self.assertGreater(spy.call_count, 2)
with patch.object(hw5, "valid_moves", return_value=set()) as moves:
    self.assertFalse(solveable({(1, 2)}, (0, 0)))
moves.assert_called_once_with((0, 0))`;

const BELOW_50 = [1, 49];
/** A solution with every answer right gets 85 or more. */
const WRONG = [21, 79];
const EMPTY = "";

/** Each student's files, marks (a number, or the least and the most) and notes. A file left undefined is missing. */
const CLASS = {
  right: [work(RIGHT, STRONG), 100, 100, /^$/],
  "right, with pytest": [work(RIGHT, PYTEST), 100, 100, /^$/],
  "right, with a script of asserts": [work(RIGHT, SCRIPT), 100, 100, /^$/],
  "right, with Knight's own tests": [work(RIGHT, writeUnittest([])), 100, 100, /^$/],
  "right, from Notepad": [work(windows(RIGHT), Buffer.from(windows(STRONG), "utf16le")), 100, 100, /^$/],
  "right, and tests a helper": [
    work(RIGHT, `${STRONG}\nfrom hw5 import on_board\ndef test_helper(): assert not on_board(8, 0)\nunittest.main()`),
    100,
    100,
    /^$/,
  ],
  "misnamed and nested": [
    { "hw/Homework5.py": RIGHT, "hw/test_hw5 (1).py": STRONG.replace("from hw5", "from Homework5") },
    100,
    100,
    /^hw5.py is misnamed: Homework5.py.* TestHw5.py is misnamed/,
  ],
  "no recursion, and the handout's board": [
    work(
      solving(`stack = [(frozenset(p), k)]
while stack:
    left, k = stack.pop()
    if not left: return True
    stack += [(left - {m}, m) for m in valid_moves(k) & left]
return False`),
      `${STRONG}\n${EXAMPLE}assert solveable(p_idxs, k_idx)`,
    ),
    100,
    100,
    /^solveable uses no recursion.* reuse a board of the handout/,
  ],
  "tries every order": [
    work(
      solving(`from itertools import permutations
return any(all(b in valid_moves(a) for a, b in zip((k, *order), order)) for order in permutations(p))`),
    ),
    85,
    0,
    /^solveable ran out of time.*far too slow.* uses no recursion/,
  ],
  "prints, and asserts nothing": [
    work(RIGHT.replace("    if not p", "    print(p_idxs)\n    if not p"), testing("valid_moves((0, 0)).add(1)")),
    100,
    0,
    /^hw5.py prints.* assert nothing/,
  ],
  "always True, and weak tests": [
    work(solving("return True"), testing("assert solveable({(1, 2)}, (0, 0))")),
    BELOW_50,
    BELOW_50,
    /^solveable always says True.* catch 1 of 14.*; solveable always says True; .*never backtracks/,
  ],
  "never backtracks, and a wrong test": [
    work(RIGHT.replace(")):\n        if", "))[:1]:\n        if"), STRONG.replace("(0, 0)), False", "(0, 0)), True")),
    WRONG,
    WRONG,
    /^It does not backtrack.* must pass a right solution, but test_a_fork fails.* set aside/,
  ],
  "tries three captures": [
    work(RIGHT.replace(")):\n        if", "))[:3]:\n        if")),
    WRONG,
    0,
    /^It gives up before it has tried every capture.* TestHw5.py is missing/,
  ],
  "does not put pawns back": [
    work(RIGHT.replace("if solveable(p_idxs - {move}", "p_idxs = p_idxs - {move}\n        if solveable(p_idxs")),
    WRONG,
    0,
    /^A pawn captured on a failed try/,
  ],
  "empties the set": [
    work(`${RIGHT.replaceAll("solveable", "go")}
def solveable(p, k): return (go(p, k), p.clear())[0]`),
    95,
    0,
    /^It changes the caller's set/,
  ],
  "returns None, and misses that": [
    work(RIGHT.replace("    return False\n", ""), STRONG.replace(/assertIs(.*), False/, "assertFalse$1")),
    95,
    92,
    /^A `return False` is missing.* miss: solveable returns None for False\.$/,
  ],
  "returns a list": [work(LISTING), 95, 0, /^valid_moves must return a set.* a list/],
  "leaves the board": [work(RIGHT.replace("col < 8", "col <= 8")), 80, 0, /^valid_moves.* off the board/],
  "misspells the name": [work(misspelt(RIGHT)), 95, 0, /^hw5.py has no .* only solvable/],
  "misspells the name in the tests too": [
    work(misspelt(RIGHT), misspelt(method(WATCHING))),
    95,
    100,
    /only solvable, which was marked\.$/,
  ],
  "returns strings, and forgets TestCase": [
    work(
      RIGHT.replace(/return (True|False)/g, 'return "$1"'),
      STRONG.replaceAll("(unittest.TestCase)", "").replace(/class \w+/, "class Mine"),
    ),
    20,
    90,
    /^solveable returns a string.* must inherit from unittest.TestCase\.$/,
  ],
  "changes the set that it loops over": [
    work(
      solving(`for pawn in p:
    if pawn in valid_moves(k):
        p.remove(pawn)
        won = solveable(p, pawn)
        p.add(pawn)
        if won: return True
return not p`),
    ),
    WRONG,
    0,
    /^It changes a set while looping over it/,
  ],
  "only reaches each pawn": [
    work(
      solving(`seen, todo = set(), [k]
while todo:
    new = valid_moves(todo.pop()) & p - seen
    seen |= new
    todo += new
return seen == p`),
    ),
    WRONG,
    0,
    /Reaching each pawn is not enough/,
  ],
  "tests a pasted copy": [work(RIGHT, STRONG.replace(/^from hw5.*/m, RIGHT)), 100, 100, /^$/],
  "a syntax error in the code": [work(`${RIGHT}def (`, STRONG), 0, 100, /^hw5.py cannot .* syntax error on line 18/],
  "a syntax error in the tests": [work(RIGHT, "def test(:"), 100, 0, /^TestHw5.py has a syntax error on line 1/],
  "asks for input": [work(`${RIGHT}input()`), 95, 0, /waits for input\(\) on line 18/],
  exits: [work(solving("import sys; sys.exit()")), 20, 0, /^solveable calls sys.exit\(\)/],
  "ends Python": [work(solving("import os; os._exit(0)")), EMPTY, 0, /^hw5.py was not marked: it made Python exit/],
  "prints for ever": [work(solving("while True: print('x' * 999)")), 20, 0, /^solveable ran out of time.*endless loop/],
  "tests for ever": [
    work(undefined, testing("while True: pass")),
    0,
    0,
    /^hw5.py is missing.* test_it ran out of time/,
  ],
  "hangs on one wrong solution, and asserts nothing about it": [
    work(undefined, testing("assert (2, 5) in valid_moves((3, 3))\nwhile isinstance(valid_moves((3, 3)), list): pass")),
    0,
    7,
    /catch 1 of 14 wrong solutions, and miss: .*valid_moves returns a list/,
  ],
  "fills the memory": [work(solving("return bytearray(2**31)")), 20, 0, /^solveable ran out of memory/],
  "fills the disk": [work(`with open("log", "w") as log: log.write("x" * 2**24)\n${RIGHT}`), 95, 0, /File too large/],
  "the whole kit, with its marker": [KIT, 0, 0, /NotImplementedError.* No test calls/],
  "the starter files": [work(KIT["hw5.py"], KIT["TestHw5.py"]), 0, 0, /NotImplementedError.* No test calls/],
  "has a menu that catches everything": [
    work(`${RIGHT}while True:\n    try: print(solveable(eval(input()), (0, 0)))\n    except: print("Again")`),
    95,
    0,
    /^When hw5.py is imported it ran out of time/,
  ],
  "keeps an answer under the function's name": [
    work(`${RIGHT}valid_moves = valid_moves((2, 2))`),
    95,
    0,
    /in place of the function valid_moves/,
  ],
  "has a helper that asks for input, and an import that nothing uses": [
    {
      "hw5.py": `from absent import thing\nfrom moves import *\n${RIGHT.slice(RIGHT.indexOf("def solveable"))}`,
      "moves.py": `name = input()\n${RIGHT.slice(0, RIGHT.indexOf("def solveable"))}`,
    },
    95,
    0,
    /^When moves.py is imported it waits for input/,
  ],
  "needs a module that is not here": [
    work(
      `import absent\n${RIGHT.replace("0 <= row < 8", "absent.fits(row)")}`,
      `import absent\n${method("absent.go()")}`,
    ),
    EMPTY,
    EMPTY,
    /^hw5.py was not marked: it needs the module absent.* TestHw5.py was not marked/,
  ],
  "has its tests in hw5.py": [work(RIGHT + OWN_TESTS), 100, 100, /^The code and the tests are both in hw5.py[^.]*\.$/],
  "has its code in TestHw5.py": [work(undefined, RIGHT + OWN_TESTS), 100, 100, /both in TestHw5.py/],
  "has everything in one file, and runs it": [
    work(`${RIGHT + OWN_TESTS}unittest.main()\nprint(solveable(set(), eval(input())))`),
    95,
    100,
    /it calls unittest.main\(\)/,
  ],
  "has names of its own": [
    work(...[RIGHT, STRONG].map((text) => misspelt(text, "can_win").replaceAll("valid_moves", "getValidMoves"))),
    90,
    100,
    /only getValidMoves.* only can_win/,
  ],
  "takes the knight first": [
    work(
      ...[
        RIGHT.replace("(p_idxs, k_idx)", "(k_idx, p_idxs)").replace("p_idxs - {move}, move", "move, p_idxs - {move}"),
      ],
      STRONG.replace(/solveable\((set\(\)|\{.*\}), (\(\d, \d\))/g, "solveable($2, $1"),
    ),
    95,
    100,
    /^solveable takes its arguments in the wrong order/,
  ],
  "has every slip, and every answer right": [
    work(`${misspelt(LISTING).replace("    return False\n", "")}input()`),
    85,
    0,
    /input.* only solvable.* a list.* `return False`/,
  ],
  "is inside a class": [work(`class Knight:\n${RIGHT.replace(/^/gm, "    ")}`), EMPTY, 0, /inside a class/],
  "remembers in a default argument": [work(REMEMBERING), 80, 0, /^It remembers earlier boards/],
  "remembers, and tries itself out": [work(`${REMEMBERING}solveable({(1, 2)}, (0, 0))`), 80, 0, /^It remembers/],
  "lacks a leap": [work(RIGHT.replace("(2, 1), ", "")), 80, 0, /^valid_moves.* missing the move.* lost nothing/],
  "lacks row 0, in a list that solveable sorts": [
    work(LISTING.replace("0 <= row", "0 < row").replace("    for move", "    valid_moves(k_idx).sort()\n$&")),
    80,
    0,
    /^valid_moves must return a set.* missing the move/,
  ],
  "returns a list that solveable takes for a set": [
    work(LISTING.replace("p_idxs.intersection(valid_moves(k_idx))", "p_idxs & valid_moves(k_idx)")),
    95,
    0,
    /^valid_moves must return a set/,
  ],
  "expects its own ValueError, twice": [
    work(
      RIGHT,
      method(
        "for square in (8, 8), (-1, 0):\n    with self.subTest(square), self.assertRaises(ValueError): valid_moves(square)",
      ),
    ),
    100,
    90,
    /test_more fails.*ValueError not raised.* set aside, with 1 more/,
  ],
  "expects its own list": [
    work(LISTING, method("self.assertEqual(valid_moves((0, 0)), [(1, 2), (2, 1)])")),
    95,
    90,
    /test_more fails.* set aside/,
  ],
  "has one wrong assert in a script": [
    work(undefined, `${SCRIPT}\n    assert solveable({(7, 7)}, (0, 0))`),
    0,
    90,
    /the statement on line \d+ fails/,
  ],
  "has one endless test": [work(undefined, method("while True: pass")), 0, 90, /test_more ran out of time/],
  "watches the recursion": [work(RIGHT, method(WATCHING)), 100, 100, /^$/],
  "times a call": [
    work(
      undefined,
      method("import threading, time\nt = time.time()\nthreading.Event().wait(0.06)\nassert time.time() - t < 0.05"),
    ),
    0,
    100,
    /^hw5.py is missing.$/,
  ],
  "imports from a package of its own": [work(RIGHT, STRONG.replace("from hw5", "from week5.mine")), 100, 100, /^$/],
  "expects its own ValueError, with pytest": [
    work(
      undefined,
      `${STRONG}\nimport pytest\ndef test_off():\n    with pytest.raises(ValueError): valid_moves((8, 8))`,
    ),
    0,
    90,
    /test_off .*DID NOT RAISE.* set aside/,
  ],
  "misspells the name in the tests alone": [work(RIGHT, misspelt(STRONG)), 100, 90, /^The tests call solvable/],
  "forgets to import": [work(undefined, OWN_TESTS), 0, 90, /must import the functions/],
  "imports all of a draft": [
    { ...work(RIGHT, STRONG.replace(/^from hw5.*/m, "from draft import *")), "draft.py": RIGHT },
    100,
    100,
    /^$/,
  ],
  "leaves the starter code beside the work": [work(KIT["hw5.py"], RIGHT + OWN_TESTS), 100, 100, /both in TestHw5.py/],
  "leaves the starter tests beside the work": [work(RIGHT + OWN_TESTS, KIT["TestHw5.py"]), 100, 100, /both in hw5.py/],
  "expects lists throughout": [
    work(LISTING, STRONG.replace(/(valid_moves.*, )\{(.*)\}/g, "$1[$2]")),
    95,
    82,
    /set aside.* as lists in any order.* miss: valid_moves returns a list\.$/,
  ],
  "lacks a leap in a table that both functions use": [
    work(`LEAPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (2, 1)]
def leaps(k): return {(k[0] + r, k[1] + c) for r, c in LEAPS}
def valid_moves(k): return {move for move in leaps(k) if 0 <= min(move) and max(move) < 8}
def solveable(p, k): return not p or any(solveable(p - {move}, move) for move in leaps(k) & p)`),
    80,
    0,
    /^valid_moves.* missing the move/,
  ],
  "lacks a leap, and tabulates valid_moves": [
    work(`${RIGHT.replace("(2, 1), ", "").replace("(valid_moves(k_idx))", "(MOVES[k_idx])")}
MOVES = {(r, c): valid_moves((r, c)) for r in range(8) for c in range(8)}`),
    80,
    0,
    /^valid_moves.* missing the move/,
  ],
  "leaves the starter code beside a notebook": [
    { ...work(KIT["hw5.py"], STRONG), "hw5.ipynb": '{"cells": []}' },
    EMPTY,
    100,
    /^hw5.py was not marked: it holds no work, which may be in hw5.ipynb/,
  ],
  "leaves both starters beside an archive": [
    { ...work(KIT["hw5.py"], KIT["TestHw5.py"]), "mine.rar": "Rar!" },
    EMPTY,
    EMPTY,
    /mine.rar is an archive/,
  ],
  "leaves an empty file beside the work": [
    { ...work("", STRONG), "knight.py": RIGHT },
    100,
    100,
    /knight.py was marked/,
  ],
  "swaps the two files": [work(STRONG, RIGHT), 100, 100, /TestHw5.py was marked in its place.* hw5.py was marked in/],
  "mends the work under another name": [
    { ...work(LISTING, STRONG), "hw5_fixed.py": RIGHT },
    95,
    100,
    /The code in hw5_fixed.py was not marked/,
  ],
  "declares an encoding": [
    work(Buffer.from(`# coding: shift_jis\n${RIGHT}\nWORD = "\x95\x5c"\n`, "latin1"), STRONG),
    100,
    100,
    /^$/,
  ],
  "tries only the three captures that lead to fewest": [
    work(
      solving(`moves = sorted(valid_moves(k) & p, key=lambda move: len(valid_moves(move) & p))
return not p or any(solveable(p - {move}, move) for move in moves[:3])`),
    ),
    [21, 80],
    0,
    /before it has tried every capture/,
  ],
  "is a picture": [work("\x89PNG\r\n\0\0", STRONG), EMPTY, 100, /^hw5.py was not marked: hw5.py is not plain text/],
  "has written one function": [
    work(RIGHT.split("def solveable")[0]),
    20,
    0,
    /^hw5.py has no function named solveable\. Test/,
  ],
  "=1+1": [work(`raise ValueError("a;=1+1\\n@x")`), 0, 0, /\(a;'=1\+1 @x\)/],
};

const { folder, put, python, grade } = desk();
const filesOfClass = () => readdirSync(join(folder, "class"), { recursive: true });
let marked = { stdout: "" };
let filesBefore = [];

beforeAll(async () => {
  for (const [student, [files]] of Object.entries(CLASS)) put(files, `class/${student}`);
  put({ "class/loose.py": RIGHT });
  filesBefore = filesOfClass();
  marked = await grade("class", "--seconds", "0.2");
}, 600_000);

const rows = () => cellsOf(marked.stdout);

test("each student gets a row, a loose file is reported, and their folders are untouched", () => {
  expect(marked).toMatchObject({ status: 0, stderr: expect.stringMatching(/^grade.py: loose.py is in no student/) });
  expect(rows()[0]).toEqual(["student", "code", "tests", "notes", "total", "late"]);
  expect(rows()).toHaveLength(1 + Object.keys(CLASS).length);
  expect(filesOfClass()).toEqual(filesBefore);
});

test.each(Object.entries(CLASS))("marks %s", (student, [, code, tests, notes]) => {
  const row = rows().find(([name]) => name === student.replace(/^=/, "'="));
  const within = (mark) =>
    Array.isArray(mark) ? expect.toSatisfy((given) => given >= mark[0] && given <= mark[1]) : String(mark);
  expect(row.slice(1, 4), row.join()).toEqual([within(code), within(tests), expect.stringMatching(notes)]);
});

test("gives the same marks with no timer, as on Windows, and charges nothing for keeping time", async () => {
  const noTimer = KIT["grade.py"].replace(/^import signal$/m, "$&\ndel signal.setitimer");
  // It counts for a quarter of the time allowed, however fast the machine, unless each line of it is traced.
  const busy = `${RIGHT.replaceAll("solveable", "go")}
import sys, time
def solveable(p, k):
    end = time.process_time() + (0.05 * (20 if sys.gettrace() else 1) if len(p) == 16 else 0)
    while time.process_time() < end: pass
    return go(p, k)`;
  put({ "no-timer.py": noTimer, "few/busy/hw5.py": busy, "few/endless/hw5.py": solving("while True: pass") });
  const { stdout } = await python("no-timer.py", "few", "--seconds", "0.2");
  expect(stdout).toMatch(/^busy,100,.*\nendless,20,.*no answer after 0.2 s/m);
});

test("where pytest is not installed, leaves its tests unmarked and says what to install", async () => {
  const { stdout } = await python("-S", "grade.py", "class/right, with pytest");
  expect(cellsOf(stdout)[1].slice(1, 5)).toEqual(["100", "", expect.stringContaining("pip install pytest"), ""]);
});

test("writes Gradescope's results.json, with no score for what was not marked", async () => {
  const results = async (student) => {
    expect((await grade(`class/${student}`, "--gradescope", "results.json")).status).toBe(0);
    return JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  };
  const failed = (words) => ({ max_score: 50, status: "failed", output: expect.stringContaining(words) });
  expect(await results("returns a list")).toEqual({
    score: 47.5,
    visibility: "after_published",
    tests: [
      { name: "code: hw5.py", score: 47.5, ...failed("a list") },
      { name: "tests: TestHw5.py", score: 0, ...failed("missing") },
    ],
  });
  const unmarked = await results("ends Python");
  expect([unmarked.score, unmarked.tests[0].score]).toEqual([undefined, undefined]);
});
