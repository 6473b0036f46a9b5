import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { timed } from "./report.js";

export const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const KNIGHT = inRepository("apps/cli/dist/knight.js");

export interface Run {
  readonly ms: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Extra certificates double Node's own start-up, which would flatter every ratio to it. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

/** Times a whole process, which must succeed, or else answer "Unsolvable". */
export function timeProcess([command, ...args]: readonly string[]): Run {
  const { result, ms } = timed(() => spawnSync(command, args, { env, maxBuffer: 2 ** 30 }));
  const isAnswered = result.status === 0 || (result.status === 1 && String(result.stdout).startsWith("Unsolvable"));
  if (!isAnswered) throw new Error(`${[command, ...args].join(" ")} failed: ${result.error ?? result.stderr}`);
  return { ms, stdout: String(result.stdout), stderr: String(result.stderr) };
}

export const timeKnight = (args: readonly string[]): Run => timeProcess([process.execPath, KNIGHT, ...args]);

/** Confines the whole process, V8's compiler and collector included, where the system can. */
export function timeOnCores(cores: number, args: readonly string[]): Run {
  const confined = spawnSync("taskset", ["-c", "0,1", "true"]).status === 0 ? ["taskset", "-c", `0-${cores - 1}`] : [];
  return timeProcess([...confined, process.execPath, KNIGHT, ...args, "--threads", String(cores)]);
}

const REPORT_PEAK = "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))";

/** Options of Node that make it end by writing its peak memory, in kB, to standard error. */
export const PEAK_REPORTER = ["--import", `data:text/javascript,${REPORT_PEAK}`];

export function timeWithPeak(args: readonly string[]): Run & { readonly peakMb: number } {
  const run = timeProcess([process.execPath, ...PEAK_REPORTER, KNIGHT, ...args]);
  return { ...run, peakMb: Number(/peak (\d+)/.exec(run.stderr)?.[1]) / 1024 };
}
