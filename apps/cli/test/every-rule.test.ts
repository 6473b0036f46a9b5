// Every rule of the table, through every public function, command and route: it is obeyed, or refused by name.
// The judges share no code with the product. A new rule needs a sample here, and a new way in needs a line.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as core from "@knight/core";
import { ALL_RULES, spellingOf } from "@knight/core/internal";
import * as print from "@knight/print";
import { beforeAll, describe, expect, test } from "vitest";
import { everyWalk, moveTest } from "../../../packages/core/test/any-rules.js";
import { bestWalks } from "../../../packages/core/test/best-oracle.js";
import { allSquares } from "../../../packages/core/test/oracle.js";
import { jsonLines, KNIGHT, knight, ROOT } from "./knight.js";

const SIZE = { rows: 3, cols: 4 };
const BLANK = ". . . .\n. . . .\n. . . .\n";
const TOUR = core.solve(SIZE).path;
const TOUR_TEXT = core.write({ board: SIZE, path: TOUR }, "grid");
/** On 3x4, so that every sample's squares are on it. Its shortest route is not safe. */
const PIECES = {
  ...SIZE,
  knight: [2, 0],
  pawns: [
    [0, 1],
    [1, 2],
    [1, 0],
  ],
};
const PUZZLE = core.puzzleId(PIECES);
const ROUTE = core.puzzleId({ ...PIECES, kind: "route" });
const PLAYED = core.route(PIECES).path;

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const movesIn = (path) => path.slice(1).map((square, step) => [path[step], square]);
const isMade = ([a, b]) => movesIn(TOUR).some((move) => same(move, [a, b]) || same(move, [b, a]));

/** Each is one that `TOUR` breaks. */
const SAMPLES = {
  start: { start: TOUR.at(-1) },
  end: { end: TOUR[0] },
  closed: { closed: true },
  symmetry: { symmetry: "half-turn" },
  open: { symmetry: "mirror", open: true },
  indian: { indian: "columns" },
  halves: { halves: { top: 1 } },
  leaper: { leaper: [[0, 1]] },
  wrap: { wrap: "columns" },
  require: {
    require: [
      everyWalk(SIZE, {})
        .flatMap(movesIn)
        .find((move) => !isMade(move)),
    ],
  },
  forbid: { forbid: [movesIn(TOUR)[0]] },
  magic: { magic: "rows" },
  distinct: { distinct: true },
  fewest: { fewest: "crossings" },
  most: { most: 180, leaper: [[0, 1]] },
  longest: { longest: true, start: [0, 1] },
  uncrossed: { uncrossed: true },
  safe: { safe: true },
};

const known = new Map();
function toursUnder(rules) {
  const key = JSON.stringify(rules);
  if (!known.has(key)) known.set(key, bestWalks(SIZE, rules).walks);
  return known.get(key);
}
const isTour = (path, rules) => toursUnder(rules).some((tour) => same(tour, path));

/** How many there are, when a path, its reverse and their turns and reflections are one. */
function distinctTours() {
  const flips = [(r, c) => [r, c], (r, c) => [2 - r, c], (r, c) => [r, 3 - c], (r, c) => [2 - r, 3 - c]];
  const imagesOf = (tour) => flips.map((flip) => tour.map((square) => flip(...square)));
  return new Set(toursUnder({}).map((tour) => [tour, tour.toReversed()].flatMap(imagesOf).map(String).sort()[0])).size;
}

function isRoute(path, { start, end, safe }) {
  const standing = (step) => PIECES.pawns.filter((pawn) => !path.slice(0, step + 1).some((at) => same(at, pawn)));
  const isAttacked = ([row, col], step) => standing(step).some(([r, c]) => row === r + 1 && Math.abs(col - c) === 1);
  return (
    (!start || same(path[0], start)) &&
    (!end || same(path.at(-1), end)) &&
    !(safe && path.some((square, step) => step > 0 && isAttacked(square, step)))
  );
}

// A judge says whether an answer obeys the rules. `ask` puts the same question under others.
const found = (answer, rules) =>
  answer.status === "solved" ? isTour(answer.path, rules) : toursUnder(rules).length === 0;
const proved = (answer, rules) =>
  found(answer, rules) && (answer.status === "solved" || same(core.verify(answer.proof).rules, rules));
const counted = ({ count, directed }, rules) =>
  rules.distinct ? Number(count) === distinctTours() : Number(directed) === toursUnder(rules).length;
const drawn = (paths, rules) =>
  paths.every((path) => isTour(path, rules)) && paths.length > 0 === toursUnder(rules).length > 0;
function listed(paths, rules) {
  if (rules.distinct) return drawn(paths, rules) && paths.length === distinctTours();
  const given = new Set(paths.flatMap((path) => [String(path), String(path.toReversed())]));
  return drawn(paths, rules) && toursUnder(rules).every((tour) => given.has(String(tour)));
}
const checked = ({ valid }, rules) => valid === isTour(TOUR, rules);
const started = (squares, rules) =>
  same(
    squares,
    allSquares(SIZE).filter((square) => toursUnder(rules).some(([first]) => same(first, square))),
  );
const moved = (squares, rules) =>
  same(
    squares,
    allSquares(SIZE).filter((square) => moveTest(SIZE, rules)(TOUR[0], square)),
  );
const routed = (answer, rules) => answer.status === "unsolvable" || isRoute(answer.path, rules);
const routeChecked = ({ valid }, rules) => valid === isRoute(PLAYED, rules);
const madeSafe = (puzzles) => puzzles.every(({ safe }) => safe);
/** For a picture, and the like. The tests of each say what must show. */
const changed = async (answer, _, ask) => !same(answer, await ask({}));
/** A reader judges a text by the rule, so it must at least object to nonsense. */
const consulted = async (_, rules, ask) => {
  const [name] = Object.keys(rules);
  return (await ask({ [name]: "nonsense" })).refusal?.includes(name) ?? false;
};
/** What is written reads back with the rule. */
const kept = (text, rules) => Object.keys(rules).every((name) => name in core.parseTour(text).rules);
const never = () => false;

/** Where a rule leaves no mark: a picture of an open tour cannot close it. */
const unless = (name, judge) => (answer, rules, ask) => name in rules || judge(answer, rules, ask);

function holdsToRules(asks, { spell = (name) => `\`${name}\`` } = {}) {
  describe.each(Object.keys(asks))("%s", (name) => {
    const [ask, judge] = asks[name];
    test("obeys each rule, or refuses it by name", async () => {
      expect((await ask({})).refusal).toBeUndefined();
      const breaches = [];
      for (const rule of ALL_RULES) {
        const answer = await ask(SAMPLES[rule]);
        const isNamed = (each) => answer.refusal.includes(spell(each));
        const isSound = answer.refusal
          ? Object.keys(SAMPLES[rule]).some(isNamed)
          : await judge(answer, SAMPLES[rule], ask);
        if (!isSound) breaches.push({ rule, answer });
      }
      expect(breaches).toEqual([]);
    });
  });
}

test("each rule has a sample, which the answers without it do not meet", () => {
  expect(Object.keys(SAMPLES)).toEqual([...ALL_RULES]);
  const { distinct, safe, wrap, ...broken } = SAMPLES;
  for (const rules of Object.values(broken)) expect(isTour(TOUR, rules), JSON.stringify(rules)).toBe(false);
  for (const rules of [distinct, wrap]) expect(counted(core.count(SIZE), rules)).toBe(false);
  for (const rules of [safe, SAMPLES.end]) expect(isRoute(PLAYED, rules)).toBe(false);
});

describe("the library", () => {
  const figure = { board: SIZE, path: TOUR };
  const cells = Uint32Array.from(TOUR, ([row, col]) => row * SIZE.cols + col);
  const unpacked = ({ status, cells = [] }) => ({ status, path: Array.from(cells, (cell) => [cell >> 2, cell & 3]) });
  const pictured = unless("closed", changed);
  const GRID = core.generate({ kind: "grid", size: "5x5" })[0].grid;
  const CALLS = {
    solve: [(rules) => core.solve(SIZE, rules), found],
    solvePacked: [(rules) => unpacked(core.solvePacked(SIZE, rules)), found],
    prove: [(rules) => core.prove(SIZE, rules), proved],
    verify: [(rules) => core.verify(core.prove("4x4").proof, rules), never],
    complete: [(rules) => core.complete(SIZE, rules), found],
    count: [(rules) => core.count(SIZE, rules), counted],
    solutions: [(rules) => [...core.solutions(SIZE, rules)], listed],
    sample: [(rules) => [...core.sample(SIZE, { ...rules, count: 20, seed: 1 })], drawn],
    check: [(rules) => core.check(TOUR, SIZE, rules), checked],
    startSquares: [(rules) => core.startSquares(SIZE, rules), started],
    validMoves: [(rules) => core.validMoves(TOUR[0], SIZE, rules), moved],
    solveCaptures: [(rules) => core.solveCaptures(PUZZLE, rules), never],
    hint: [(rules) => core.hint(PUZZLE, rules), never],
    grade: [(rules) => core.grade(PUZZLE, rules), never],
    suggest: [(rules) => core.suggest(PUZZLE, rules), never],
    route: [(rules) => core.route(PUZZLE, rules), routed],
    checkRoute: [(rules) => core.checkRoute(PUZZLE, PLAYED, rules), routeChecked],
    checkMove: [(rules) => [core.checkMove(PUZZLE, [0, 0], rules)], never],
    routeHint: [(rules) => core.routeHint(PUZZLE, rules), changed],
    gridHint: [(rules) => core.gridHint(GRID, rules), changed],
    gradeGrid: [(rules) => core.gradeGrid(GRID, rules), changed],
    routePosition: [
      (rules) => core.routePosition(PUZZLE, { ...rules, played: rules.safe || rules.start ? [] : PLAYED }),
      changed,
    ],
    generate: [(rules) => core.generate({ ...rules, kind: "route", pawns: 2 }), madeSafe],
    generateEach: [(rules) => [...core.generateEach({ ...rules, kind: "route", pawns: 2 })], madeSafe],
    parseBoard: [(rules) => core.parseBoard(TOUR_TEXT, rules), consulted],
    parseBoards: [(rules) => core.parseBoards(TOUR_TEXT, rules), consulted],
    parseTour: [(rules) => core.parseTour(TOUR_TEXT, rules), consulted],
    parseTours: [(rules) => core.parseTours(TOUR_TEXT, rules), consulted],
    parseGrid: [(rules) => core.parseGrid(TOUR_TEXT, rules), consulted],
    write: [(rules) => core.write(figure, "grid", rules), kept],
    writePacked: [
      (rules) => [...core.writePacked(SIZE, cells, "grid", rules)].map((piece) => Buffer.from(piece)).join(""),
      kept,
    ],
    writeUnittest: [(rules) => core.writeUnittest(core.generate({ pawns: 3 }), rules), never],
    drawSvg: [(rules) => core.drawSvg({ ...figure, board: { ...SIZE, knight: TOUR[0] } }, rules), pictured],
    drawTikz: [(rules) => core.drawTikz({ ...figure, board: { ...SIZE, knight: TOUR[0] } }, rules), pictured],
    renderPng: [
      (rules) => print.renderPng({ ...figure, board: { ...SIZE, knight: TOUR[0] } }, { ...rules, width: 99 }),
      pictured,
    ],
    renderPdf: [
      async (rules) => (await print.renderPdf({ board: { ...SIZE, knight: TOUR[0] }, path: TOUR }, rules)).length,
      pictured,
    ],
    renderWorksheet: [(rules) => print.renderWorksheet([{ board: PUZZLE }], rules), never],
  };
  /** These have no options. The first few take a puzzle, which might bring a rule along. */
  const TAKE_A_PUZZLE = ["createBoard", "legalCaptures", "solveByRecursion", "traceRecursion"];
  const ANSWER_NO_QUESTION = `GaveUpError InputError boardFromId copyPrintAssets fileName hasSquare isDark isKnightMove
    isPuzzleId loadLanguage onlySteps parseLeaper parseSize parseSquare pawnsOf puzzleId sameSquare solvable solveable squareCount squareName
    transformBoard transformSquare`.split(/\s+/);
  for (const [name, take] of Object.entries(core).filter(([name]) => TAKE_A_PUZZLE.includes(name))) {
    CALLS[name] = [({ end, safe, ...rules }) => [take({ ...PIECES, ...rules })], unless("end", unless("safe", never))];
  }

  test("has no other function", () => {
    const functions = Object.entries({ ...core, ...print }).filter(([, value]) => typeof value === "function");
    expect(functions.map(([name]) => name).sort()).toEqual([...Object.keys(CALLS), ...ANSWER_NO_QUESTION].sort());
  });

  test("has each in the manual's reference", () => {
    const reference = readFileSync(join(ROOT, "docs/reference.md"), "utf8");
    const names = Object.keys({ ...core, ...print }).filter((name) => !name.endsWith("Error"));
    expect(names.filter((name) => !new RegExp(`\`${name}[(\`]`).test(reference))).toEqual([]);
  });

  const asked = (call) => async (rules) => {
    try {
      return await call(rules);
    } catch (error) {
      if (error.name !== "InputError") throw error;
      return { refusal: error.message };
    }
  };
  holdsToRules(Object.fromEntries(Object.entries(CALLS).map(([name, [call, judge]]) => [name, [asked(call), judge]])));
});

describe("the command", () => {
  const flagsOf = (rules) =>
    Object.entries(rules).flatMap(([name, value]) => {
      const { form } = spellingOf(name);
      if (form.kind === "switch") return [`--${name}`];
      if (form.hasFlags) return [value === form.choices[0] ? `--${name}` : `--${name}-${value}`];
      if (form.kind === "counts")
        return [
          `--${name}`,
          Object.entries(value)
            .map((pair) => pair.join("="))
            .join(),
        ];
      return [`--${name}`, form.kind === "moves" ? value.map((move) => move.join("-")).join() : String(value)];
    });
  const run =
    (words, { input, read = JSON.parse } = {}) =>
    async (rules) => {
      const { status, stdout, stderr } = await knight([...words.split(" "), ...flagsOf(rules)], { input });
      return status === 2 ? { refusal: stderr } : read(stdout);
    };
  const paths = (text) => jsonLines(text).flatMap(({ path }) => (path ? [path] : []));
  const RUNS = {
    solve: [run("solve 3x4 --json"), found],
    "solve --all": [run("solve 3x4 --all --json", { read: paths }), listed],
    "solve --batch": [run("solve --batch", { input: '{"board":"3x4"}' }), found],
    tour: [run("tour 3x4 --json"), found],
    "tour --sample": [run("tour 3x4 --sample 20 --json", { read: paths }), drawn],
    complete: [run("complete - --json", { input: BLANK }), found],
    count: [run("count 3x4 --json"), counted],
    check: [run("check - --json", { input: TOUR_TEXT }), checked],
    moves: [run(`moves ${TOUR[0]} --size 3x4 --json`), moved],
    hint: [run(`hint ${PUZZLE} --json`), never],
    route: [run(`route ${PUZZLE} --json`), routed],
    "check of a route": [run(`check ${ROUTE} ${PLAYED.join(" ")} --json`), routeChecked],
    generate: [run("generate --kind route --pawns 2 --json", { read: jsonLines }), madeSafe],
    convert: [run(`convert ${JSON.stringify({ ...SIZE, path: TOUR })} --format grid`, { read: String }), kept],
    edit: [run("edit", { read: String }), never],
    play: [run("play", { read: String }), never],
  };
  const TAKE_NO_BOARD = ["class", "help", "homework", "serve", "verify", "web", "worker"];

  test("has no other", async () => {
    const commands = /^Commands:\n([\s\S]*?)\n\n/m.exec((await knight("--help")).stdout)[1].match(/(?<=^ {2})\w+/gm);
    expect(commands.sort()).toEqual([...Object.keys(RUNS).filter((name) => !/ /.test(name)), ...TAKE_NO_BOARD].sort());
  });
  holdsToRules(RUNS, { spell: (name) => `--${name}` });

  const ofItem = (place) => async (rules) => {
    const { stdout } = await knight("solve --batch", { input: JSON.stringify({ board: "3x4", ...place(rules) }) });
    const answer = JSON.parse(stdout);
    return answer.error ? { refusal: answer.error.message } : answer;
  };
  holdsToRules({
    "a batch's item": [ofItem((rules) => rules), found],
    "a batch's item, with its rules together": [ofItem((rules) => ({ rules })), found],
  });
});

describe("the service", () => {
  let url = "";
  beforeAll(async () => {
    const server = spawn(process.execPath, [KNIGHT, "serve", "--port", "0", "--threads", "1"]);
    url = await new Promise((resolve) =>
      createInterface(server.stdout).on("line", (line) => /Listening/.test(line) && resolve(JSON.parse(line).url)),
    );
    return () => server.kill("SIGKILL");
  });

  async function send(path, body) {
    const response = await fetch(`${url}/v1/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const answer = await (/json/.test(response.headers.get("content-type")) ? response.json() : response.text());
    return response.ok ? answer : { refusal: answer.detail };
  }
  const post =
    (path, fields, pick = (answer) => answer) =>
    async (rules) => {
      const answer = await send(path, { ...fields, ...rules });
      return answer.refusal ? answer : pick(answer);
    };
  const batch = (place) => async (rules) => {
    const job = await send("jobs", { operation: "batch", input: place(rules) });
    if (job.refusal) return job;
    await send(`jobs/${job.id}/events`);
    const [answer] = (await send(`jobs/${job.id}`)).result;
    return answer.error ? { refusal: answer.error.detail } : answer;
  };
  const inQuery = ([name, value]) => [name, name === "forbid" ? value[0].join("-") : String(value)];
  const ROUTES = {
    solve: [post("solve", { board: SIZE }), found],
    complete: [post("complete", { grid: BLANK }), found],
    count: [post("count", { board: SIZE }), counted],
    solutions: [post("solutions", { board: SIZE, limit: 999 }, ({ solutions }) => solutions), listed],
    sample: [post("sample", { board: SIZE, count: 20 }, ({ solutions }) => solutions), drawn],
    check: [post("check", { path: TOUR }), checked],
    starts: [post("starts", { board: SIZE }), started],
    moves: [
      (rules) => send(`moves?square=${TOUR[0]}&size=3x4&${new URLSearchParams(Object.entries(rules).map(inQuery))}`),
      moved,
    ],
    hint: [post("hint", { board: PUZZLE }), never],
    captures: [post("captures", { board: PUZZLE }), never],
    grade: [post("grade", { board: PUZZLE }), never],
    suggest: [post("suggest", { board: PUZZLE }), never],
    route: [post("route", { board: PUZZLE }), routed],
    "route-hint": [post("route-hint", { board: PUZZLE }), changed],
    "route-check": [post("route-check", { board: PUZZLE, path: PLAYED }), routeChecked],
    generate: [post("generate", { kind: "route", pawns: 2 }), madeSafe],
    worksheet: [post("worksheet", { puzzles: [{ board: PUZZLE }] }), never],
    convert: [post("convert", { board: TOUR_TEXT }, JSON.stringify), kept],
    jobs: [batch((rules) => ({ boards: ["3x4"], ...rules })), found],
    "jobs, for one board of a batch": [batch((rules) => ({ boards: [{ board: "3x4", ...rules }] })), found],
  };

  test("has no other route", async () => {
    const { paths } = await (await fetch(`${url}/openapi.json`)).json();
    const names = Object.keys(paths).flatMap((path) => /^\/v1\/([\w-]+)$/.exec(path)?.[1] ?? []);
    expect(names.sort()).toEqual(
      Object.keys(ROUTES)
        .filter((name) => !/ /.test(name))
        .sort(),
    );
  });
  holdsToRules(ROUTES);
});
