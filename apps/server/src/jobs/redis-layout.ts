// A job is a BullMQ flow: a "merge" with the job's id, whose children are the "part"s. Each one's data is a Work and
// its return value an Ending. Only a crash is a failure to BullMQ, which then retries. These names are stored data.
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "../log.js";

export const PREFIX = "knight";
export const QUEUE = "jobs";

export const partId = (jobId: string, index: number): string => `${jobId}_${index}`;
export const partIndex = (partKey: string): number => Number(partKey.slice(partKey.lastIndexOf("_") + 1));

/** Holds the time at which the job was cancelled. Workers watch it, since BullMQ cannot remove work that is running. */
export const cancelledKey = (jobId: string): string => `${PREFIX}:cancelled:${jobId}`;

/** A connection that keeps trying, and logs each outage once. The URL may hold a password, so it is never logged. */
export function connect(url: string, log: Logger, options: Omit<RedisOptions, "replyMapping">): Redis {
  const redis = new Redis(url, { ...options, retryStrategy: (attempt) => Math.min(attempt * 100, 1000) });
  let reported = false;
  redis.on("error", (error: NodeJS.ErrnoException) => {
    if (!reported) log.warn({ cause: error.code ?? error.message }, "Redis is unavailable; trying again");
    reported = true;
  });
  redis.on("ready", () => {
    reported = false;
    log.info("Connected to Redis");
  });
  return redis;
}
