import type { Writable } from "node:stream";
import { type Logger, pino, stdTimeFunctions } from "pino";
import type { Config } from "./config.js";

export type { Logger };

const BATCH_MS = 100;
const MAX_UNREAD = 8 * 2 ** 20;
const LAST_READ_MS = 2000;

/**
 * JSON Lines, in batches. If the reader falls far behind or goes away, lines are lost rather than requests.
 * Pino's own destination would wait for ever on a full pipe when the process exits.
 */
export function createLog(level: Config["logLevel"], output: Writable = process.stdout): Logger {
  let batch = "";
  let lost = 0;
  const flush = (): void => {
    output.write(batch);
    batch = "";
  };
  const write = (line: string): void => {
    if (batch.length + output.writableLength > MAX_UNREAD) {
      lost++;
      return;
    }
    if (lost > 0) {
      const report = { lost };
      lost = 0;
      log.warn(report, "The log was not read in time, and lost lines");
    }
    if (batch === "") setTimeout(flush, BATCH_MS);
    batch += line;
  };
  output.on("error", () => {});
  process.once("exit", () => batch && flush());
  const log = pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    { write },
  );
  return log;
}

/** Writes the last line. Lines that nobody reads would keep the process alive, so it then waits only a moment. */
export function logStopped(log: Logger): void {
  log.info("Stopped");
  setTimeout(() => process.stdout.writableLength > 0 && process.exit(), LAST_READ_MS).unref();
}
