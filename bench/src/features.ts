// Each feature through the library, the command, HTTP and the app, at a usual size and at ten times that.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as knight from "@knight/core";
import { renderPdf, renderPng, renderWorksheet } from "@knight/print";
import { chromium, LAUNCH } from "@knight/web/chromium";
import { KNIGHT, timeKnight } from "./cli-process.js";
import { duration, type Row } from "./report.js";
import { downloading, type Errand, showing, timeErrand } from "./web/errands.js";
import { withServer } from "./with-server.js";

/** One request, in the words of each interface. The command writes to `file`, if there is one. */
interface Request {
  readonly call: () => unknown;
  readonly command: string;
  readonly file?: string;
  readonly route: string;
  readonly body: object;
  /** Missing where the app has no such feature. */
  readonly errand?: Errand;
}

const flagsOf = (options: object): string =>
  Object.entries(options)
    .map(([name, value]) => (value === true ? `--${name}` : `--${name} ${value}`))
    .join(" ");

const puzzleOf = (options: knight.Named<knight.GenerateOptions>): string =>
  knight.generate({ ...options, seed: 77 })[0].id;

function asking<Options extends object>(
  name: string,
  ask: (board: string, options: Options) => unknown,
  board: string,
  options: Options,
  errand?: Errand,
): Request {
  const body = { board, ...options };
  return {
    call: () => ask(board, options),
    command: `${name} ${board} ${flagsOf(options)}`,
    route: name,
    body,
    errand,
  };
}

function generating(options: knight.Named<knight.GenerateOptions>): Request {
  const seeded = { ...options, seed: 77 };
  const query = Object.entries(seeded).map(([name, value]) => `${name === "difficulty" ? "level" : name}=${value}`);
  return {
    call: () => knight.generate(seeded),
    command: `generate ${flagsOf(seeded)}`,
    route: "generate",
    body: seeded,
    errand: showing(`print?${query.join("&")}`, /Ready to print/),
  };
}

function sheet(count: number): Request {
  const request = generating({ pawns: 10, count });
  const call = (): unknown => renderWorksheet(knight.generate({ pawns: 10, count, seed: 77 }));
  return { ...request, call, file: "sheet.pdf", body: { ...request.body, format: "pdf" } };
}

function picture(board: string, format: "png" | "pdf"): Request {
  const call = (): unknown => {
    const answer = knight.solve(board);
    return answer.status === "solved" && (format === "png" ? renderPng : renderPdf)({ board, path: answer.path });
  };
  return {
    call,
    command: `tour ${board}`,
    file: `tour.${format}`,
    route: "solve",
    body: { board, format },
    errand: downloading(`tours?size=${board}`, format),
  };
}

const list = (board: string, options: object): unknown => [...knight.solutions(board, options)];

const listing = (limit: number): Request => ({
  ...asking("tour", list, "8x8", { closed: true, distinct: true, limit }),
  route: "solutions",
});

const captures = (isLarge: boolean): string => puzzleOf(isLarge ? { pawns: 120, size: "26x26" } : { pawns: 12 });

const FEATURES: Readonly<Record<string, (isLarge: boolean) => Request>> = {
  "solve 12 pawns; 120": (isLarge) => {
    const id = captures(isLarge);
    return asking("solve", knight.solve, id, {}, showing(`make/${id}`, /Solvable/));
  },
  "a hint at 12 pawns; 120": (isLarge) => {
    const id = captures(isLarge);
    return asking("hint", knight.hint, id, {}, showing(`play/${id}`, /Hint 1/, "Hint"));
  },
  "the route to 6 pawns; 60": (isLarge) => {
    const pieces = puzzleOf({ kind: "unsolvable", pawns: isLarge ? 60 : 6, size: isLarge ? "26x26" : "8x8" });
    const id = knight.puzzleId({ ...knight.boardFromId(pieces), kind: "route" });
    return asking("route", knight.route, id, {}, showing(`make/${id}`, /\d+ moves/));
  },
  "a closed tour of 8×8; 26×26": (isLarge) => {
    const size = isLarge ? "26x26" : "8x8";
    return asking(
      "solve",
      knight.solve,
      size,
      { closed: true },
      showing(`tours?size=${size}&closed=1`, /valid closed/),
    );
  },
  "count the closed tours of 5×6; 5×60": (isLarge) => {
    const size = isLarge ? "5x60" : "5x6";
    const errand = showing(`tours?size=${size}&closed=1`, /\d closed tours/, "Count");
    return asking("count", knight.count, size, { closed: true }, errand);
  },
  "list 100 distinct closed tours; 1,000": (isLarge) => listing(isLarge ? 1000 : 100),
  "make 12 hard puzzles; 120": (isLarge) => generating({ pawns: 14, difficulty: "hard", count: isLarge ? 120 : 12 }),
  "make 6 routes; 60": (isLarge) => generating({ kind: "route", pawns: 4, blocked: 6, count: isLarge ? 60 : 6 }),
  "make a hard 9×9 grid; 10": (isLarge) =>
    generating({ kind: "grid", size: "9x9", difficulty: "hard", count: isLarge ? 10 : 1 }),
  "a worksheet of 12; 120": (isLarge) => sheet(isLarge ? 120 : 12),
  "a PNG of an 8×8 tour; 26×26": (isLarge) => picture(isLarge ? "26x26" : "8x8", "png"),
  "a PDF of an 8×8 tour; 26×26": (isLarge) => picture(isLarge ? "26x26" : "8x8", "pdf"),
};

/** Requests that are out of the way, and must still take under a second. */
const AWKWARD: Readonly<Record<string, string>> = {
  "`tour 4x8 --wrap columns --halves left=11`": "tour 4x8 --wrap columns --halves left=11",
  "a worksheet whose title is one word of 5,000 letters": `generate --pawns 6 --seed 1 --title ${"w".repeat(5000)} -o a.pdf`,
  "six mazes of 20 moves on 20×20":
    "generate --kind route --pawns 0 --size 20x20 --blocked 150 --moves 20 --count 6 --seed 77",
  "`tour 80x80 --style both -o a.pdf`": "tour 80x80 --style both -o a.pdf",
};

const WAYS = ["library", "command", "HTTP", "app"];

export async function features(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "knight-bench-"));
  const browser = await (LAUNCH && chromium.launch(LAUNCH));
  try {
    const rows = await withServer([KNIGHT, "serve", "--port", "0", "--rate-limit", "0"], async (url) => {
      const everyTimeOf = async (request: Request): Promise<number[]> => [
        ...(await timesOf(request, url, folder)),
        ...(browser && request.errand ? [await timeErrand(browser, url, request.errand)] : []),
      ];
      const all: Row[] = [];
      for (const [work, request] of Object.entries(FEATURES)) {
        const [usual, large] = [await everyTimeOf(request(false)), await everyTimeOf(request(true))];
        const cells = usual.map((ms, at) => `${WAYS[at]} ${duration(ms)}; ${duration(large[at])}`);
        all.push({ work, knight: cells.join(". ") });
      }
      return all;
    });
    return [...rows, ...Object.entries(AWKWARD).map(([work, command]) => awkwardRow(work, command, folder))];
  } finally {
    await browser?.close();
    rmSync(folder, { recursive: true });
  }
}

/** The library and the service are timed at their second go, as a program that stays running would find them. */
async function timesOf({ call, command, file, route, body }: Request, url: string, folder: string): Promise<number[]> {
  const post = async (): Promise<void> => {
    const response = await fetch(`${url}/v1/${route}`, { method: "POST", body: JSON.stringify(body) });
    const answer = await response.text();
    assert(response.ok && response.headers.get("Knight-Status") !== "unknown", answer.slice(0, 200));
  };
  const again = async (work: () => unknown): Promise<number> => {
    await work();
    const startedAt = performance.now();
    await work();
    return performance.now() - startedAt;
  };
  const output = file ? ["-o", join(folder, file)] : ["--json"];
  return [await again(call), timeKnight([...command.trim().split(" "), ...output]).ms, await again(post)];
}

function awkwardRow(work: string, command: string, folder: string): Row {
  const pdf = join(folder, "a.pdf");
  const { ms, stdout } = timeKnight(command.split(" ").map((word) => (word === "a.pdf" ? pdf : word)));
  assert(stdout !== "" || statSync(pdf).size > 0);
  return { work, knight: duration(ms), target: "1 s", met: ms < 1000 };
}
