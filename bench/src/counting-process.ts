import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { timed } from "./report.js";

const GNU_TIME = "/usr/bin/time";

export interface Run {
  readonly output: string;
  /** The whole process, start-up included. */
  readonly ms: number;
  /** The peak resident memory, where GNU time is there to tell it. */
  readonly peakMb: number | null;
}

export function runProcess(command: readonly string[]): Run {
  const isMeasured = process.platform === "linux" && existsSync(GNU_TIME);
  const [program, ...args] = isMeasured ? [GNU_TIME, "-f", "%M", ...command] : command;
  const { result, ms } = timed(() => spawnSync(program, args, { encoding: "utf8" }));
  if (result.status !== 0) throw new Error(`${command.join(" ")} failed: ${result.error ?? result.stderr}`);
  const peakMb = isMeasured ? Number(result.stderr.trim().split("\n").at(-1)) / 1024 : null;
  return { output: result.stdout.trim(), ms, peakMb };
}
