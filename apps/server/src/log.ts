import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Config } from "./config.js";

export type { Logger };

/** JSON Lines on standard output, in batches. If the reader falls far behind, lines are lost rather than requests. */
export function createLog(level: Config["logLevel"]): Logger {
  const output = destination({ sync: false, minLength: 4096, maxLength: 2 ** 23, periodicFlush: 100 });
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    output,
  );
}
