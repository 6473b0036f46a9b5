import { describe, expect, test } from "vitest";
import { CUT_OFF, ENDLESS, FOUR_PAWNS } from "../test/boards.js";
import { KNIGHT, knightProcess, start, startProcess } from "../test/knight.js";
import { scratch } from "../test/scratch.js";

describe("help", () => {
  test("with no terminal, the editor's place is taken by the help", async () => {
    for (const args of [[], ["edit"], ["play", FOUR_PAWNS]]) {
      expect(await knightProcess(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: knight/) });
    }
  });

  test("every command has examples", async () => {
    const listed = (await knightProcess("--help")).stdout.split("Commands:")[1].split("\n\n")[0];
    const commands = listed.match(/(?<=^ {2})\w+/gm).filter((name) => name !== "help");
    expect(commands).toHaveLength(18);
    for (const name of commands) expect((await knightProcess([name, "--help"])).stdout).toContain(`\n  knight ${name}`);
  });
});

test.each([
  ["slove x", /Did you mean solve/],
  ["solve", /missing required argument 'board'/],
  ["solve 8x8 --close", /Did you mean --closed/],
  ["solve nowhere.txt", /no such file/],
  ["solve .", /it is a folder/],
  ["solve empty.txt", /^knight: empty.txt: /],
  ["solve off.py", /off.py: .*\(8, 2\).*--size/],
  ["solve 8x8 --start i9", /--start: /],
  ["solve 8x8 --timeout soon", /seconds/],
  ["solve 8x8 --json --format fen", /give one/],
  ["solve 8x8 -o a.jpg", /names no format/],
  ["solve 8x8 -o nowhere/a.txt", /Cannot write/],
  ["solve 8x8 --size big", /^knight: --size must be/],
  [`${ENDLESS.join(" ")} -o .`, /it is a folder/],
  ["solve 8x8 --suggest", /capture puzzles/],
  ["tour 99999x99999", /up to/],
  ["tour 8x8 --halves top=1,top=2", /Expected top=N or left=N/],
  ["count 5x5 --limit 0", /at least 1/],
  ["moves 1.5,2", /1\.5/],
  ["moves -1,3", /off the 8x8 board/],
  ["moves d5 --jsno", /Did you mean --json/],
  [`hint ${FOUR_PAWNS} d4`, /^knight: Capture 1 is d4, which/],
  ["generate --pawns 2.5", /whole number/],
])("knight %s is refused", async (args, message) => {
  const cwd = scratch({ "empty.txt": "", "off.py": "k_idx = (0, 0)\np_idxs = {(8, 2)}\n" });
  const { status, stdout, stderr } = await knightProcess(args, { cwd });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("flags may come before the command", async () => {
  expect((await knightProcess("--json --size 2x3 moves 0,0")).stdout).toBe("[[1,2]]\n");
  expect((await knightProcess("--help count")).stdout).toMatch(/^Usage: knight count/);
});

test("a long search reports progress, and Ctrl-C ends it", async () => {
  const { child, sees, ended } = start(ENDLESS);
  await sees("stderr", /^Counting\.\.\. \d+ s, .*\n/);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT", stdout: "" });
});

test.each(["tour 8x8 --all", "tour 500x500", "generate --pawns 12 --count 1000000 --seed 1 --json"])(
  "knight %s ends quietly when its reader leaves",
  async (args) => {
    const { child, sees, ended } = start(args.split(" "));
    await sees("stdout", /./);
    child.stdout.destroy();
    const { status, stderr } = await ended;
    expect([status, stderr.replace(/^\w+\.\.\. .*\n/gm, "")]).toEqual([0, ""]);
  },
);

test("a closed pipe does not turn a no into a yes", async () => {
  const { child, ended } = start(["solve", CUT_OFF]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 1, stderr: "" });
});

test("text from outside cannot command the terminal", async () => {
  const nasty = "\x1b]0;x\x07\x9b2J";
  const runs = await Promise.all([
    knightProcess(["solve", nasty]),
    knightProcess([nasty]),
    knightProcess("solve -", { input: `k${nasty}` }),
    knightProcess("solve --batch", { input: JSON.stringify({ id: nasty, board: "1x1" }) }),
    knightProcess(["generate", "--pawns", "3", "--title", nasty]),
    ...["diagram", "json", "csv", "python", "pgn", "svg"].map((format) =>
      knightProcess(["convert", FOUR_PAWNS, "--format", format, "--title", nasty]),
    ),
  ]);
  for (const { stdout, stderr } of runs) expect(stdout + stderr).toMatch(/^(\P{Cc}|\n)+$/u);
});

test.runIf(process.platform === "linux")("colour is for terminals only, and NO_COLOR turns it off", async () => {
  const onTerminal = async (env) => {
    const command = `'${process.execPath}' '${KNIGHT}' solve ${FOUR_PAWNS}`;
    return (await startProcess("script", ["-qec", command, "/dev/null"], { env: { TERM: "xterm", ...env } }).ended)
      .stdout;
  };
  expect(await onTerminal({ NO_COLOR: undefined })).toContain("\x1b[");
  const uncoloured = await onTerminal({ NO_COLOR: "1" });
  expect(uncoloured.replaceAll("\r", "")).toBe((await knightProcess(["solve", FOUR_PAWNS])).stdout);
  expect(uncoloured).not.toContain("\x1b");
});

test("solving a small board loads no threads, streams or ES modules", async () => {
  const cwd = scratch({
    "spy.cjs": 'process.on("exit", () => process._rawDebug(process.moduleLoadList.join("\\n")));',
  });
  const { stderr } = await knightProcess(["solve", FOUR_PAWNS], { env: { NODE_OPTIONS: `--require ${cwd}/spy.cjs` } });
  expect(stderr).toContain("NativeModule fs\n");
  expect(stderr).not.toMatch(
    /NativeModule (worker_threads|net|stream|child_process|internal\/modules\/esm\/translators)$/m,
  );
});
