// Types at the built editor in a pseudo-terminal, and times each key until its frame comes back.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseBoard, pawnsOf } from "@knight/core";
import { duration, median, type Row } from "./report.js";

const KNIGHT = fileURLToPath(new URL("../../apps/cli/dist/knight.js", import.meta.url));
const TARGET_MS = 50;
const KEYS = 80;
/** The pace of a key that is held down. */
const PAUSE_MS = 33;
const HANG_MS = 60_000;
const HOME = "\x1b[H";
const END = "\x1b[F";
const FRAME_END = "\x1b[?2026l";

/** The editor in a window of 160 by 50, behind util-linux's `script`. */
class Terminal {
  private readonly child: ChildProcessWithoutNullStreams;
  /** All that was drawn since the last keys. */
  drawn = "";

  constructor(board: string) {
    const command = 'stty rows 50 cols 160; exec "$NODE" "$KNIGHT" edit "$BOARD"';
    const terminal = { SHELL: "/bin/sh", TERM: "xterm-256color", LC_ALL: "C.UTF-8", NO_COLOR: "" };
    const env = { ...process.env, ...terminal, NODE: process.execPath, KNIGHT, BOARD: board };
    this.child = spawn("script", ["-qfec", command, "/dev/null"], { env });
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.drawn += text;
    });
  }

  /** The milliseconds from sending the keys to the end of a frame that has the text. */
  async press(keys: string, text: string): Promise<number> {
    this.drawn = "";
    const startedAt = performance.now();
    this.child.stdin.write(keys);
    const signal = AbortSignal.timeout(HANG_MS);
    while (!this.drawn.includes(text) || !this.drawn.includes(FRAME_END, this.drawn.indexOf(text))) {
      await once(this.child.stdout, "data", { signal });
    }
    return performance.now() - startedAt;
  }

  async quit(): Promise<void> {
    this.child.stdin.write("qn");
    try {
      await once(this.child, "close", { signal: AbortSignal.timeout(HANG_MS) });
    } finally {
      this.child.kill();
    }
  }
}

async function withEditor<T>(board: string, work: (terminal: Terminal) => Promise<T>): Promise<T> {
  const terminal = new Terminal(board);
  try {
    await terminal.press("", " quit");
    return await work(terminal);
  } finally {
    await terminal.quit();
  }
}

async function timeKeys(work: string, press: (index: number) => Promise<number>): Promise<Row> {
  const times: number[] = [];
  for (let index = 0; index < KEYS; index++) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    times.push(await press(index));
  }
  const slowest = Math.max(...times);
  const knight = `${duration(median(times))} median, ${duration(slowest)} slowest of ${KEYS}`;
  return { work, knight, target: `every key within ${TARGET_MS} ms`, met: slowest <= TARGET_MS };
}

/** Takes a pawn off a full board and puts it back, again and again. Each edit cancels the last one's analysis. */
function editing(side: number): Promise<Row> {
  const pawns = (index: number): string => `${(side * side - 2 + (index % 2)).toLocaleString("en")} pawns`;
  return withEditor(`${side}x${side}`, async (terminal) => {
    await terminal.press("nl", "at least 1,000");
    return timeKeys(`Editor: an edit is drawn, ${side}x${side}`, (index) => terminal.press(" ", pawns(index)));
  });
}

/** The tours of a full 100x100 board are refused at once as too many to count. Those of six full ranks take minutes. */
function scrollingWhileCounting(): Promise<Row> {
  const ranks = Array.from({ length: 100 }, (_, row) => (row < 6 ? "p" : "-").repeat(100));
  return withEditor(ranks.join("\n"), async (terminal) => {
    await terminal.press("n#", "counting them all");
    const row = await timeKeys("Editor: a scroll is drawn, 100x100, during a hard count", (index) =>
      index % 2 === 0 ? terminal.press(END, "(0,99)") : terminal.press(HOME, "(0,0)"),
    );
    // Closing the help page draws the panel afresh.
    await terminal.press("?", "Everywhere");
    await terminal.press("?", "Solvable");
    if (!terminal.drawn.includes("counting them all")) throw new Error("The count ended before the keys did.");
    return row;
  });
}

async function burst(): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), "knight-"));
  const file = join(folder, "burst.txt");
  try {
    const ms = await withEditor("100x100", async (terminal) => {
      await terminal.press("c", "Cleared");
      const drawnAfter = await terminal.press(" l".repeat(50) + " j".repeat(50), "(50,50)");
      await terminal.press(`s${file}\r`, "Saved");
      return drawnAfter;
    });
    const expected = Array.from({ length: 100 }, (_, index) => (index < 50 ? [0, index] : [index - 50, 50]));
    const met = String(pawnsOf(parseBoard(readFileSync(file)))) === String(expected);
    const knight = `${met ? "none lost" : "some lost"}, drawn in ${duration(ms)}`;
    return { work: "Editor: a burst of 200 keys, 100x100", knight, target: "none lost", met };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function editor(): Promise<Row[]> {
  if (!spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux")) {
    return [{ work: "Editor", knight: "not measured: needs util-linux's script" }];
  }
  return [await editing(8), await editing(100), await scrollingWhileCounting(), await burst()];
}
