import { once } from "node:events";
import { FlowProducer, type Job, Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Config } from "../config.js";
import type { Logger } from "../log.js";
import { INTERNAL_PROBLEM, Refusal, refusal } from "../problem.js";
import {
  cancelledView,
  type Ending,
  endedView,
  isFinished,
  type Jobs,
  type JobView,
  type Plan,
  queuedView,
  type Work,
} from "./job.js";
import { cancelledKey, connect, PREFIX, partId, QUEUE } from "./redis-layout.js";

const RETRIES = { attempts: 3, backoff: { type: "exponential", delay: 1000 } };
const COMMAND_TIMEOUT_MS = 3000;
const SWEEP_MS = 60_000;
/** A cancelled job's mark outlives the job by this long, for a worker that was away. */
const MARK_MARGIN_MS = 86_400_000;

/** Jobs in Redis, run by `knight worker`. The server keeps nothing of them, so any server can answer for any job. */
export class RedisJobs implements Jobs {
  private readonly redis: Redis;
  private readonly queue: Queue<Work, Ending>;
  private readonly flows: FlowProducer;
  private readonly sweep: NodeJS.Timeout;
  private readonly config: Config;
  private readonly log: Logger;

  /** Waits a moment for Redis, but opens without it. */
  static async open(url: string, config: Config, log: Logger): Promise<RedisJobs> {
    const jobs = new RedisJobs(url, config, log);
    await once(jobs.redis, "ready", { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) }).catch(() => undefined);
    return jobs;
  }

  private constructor(url: string, config: Config, log: Logger) {
    this.config = config;
    this.log = log;
    // A request must hear at once that Redis is down, and a command that was refused must not be sent later.
    this.redis = connect(url, log, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
    });
    // BullMQ never repeats a version check that an outage interrupts.
    const options = { connection: this.redis, prefix: PREFIX, skipVersionCheck: true };
    const logError = (error: Error): void => log.debug({ cause: error.message }, "BullMQ reported an error");
    this.queue = new Queue<Work, Ending>(QUEUE, options).on("error", logError);
    this.flows = new FlowProducer(options).on("error", logError);
    this.sweep = setInterval(() => this.removeExpired().catch(logError), Math.min(config.jobTtl, SWEEP_MS));
  }

  get available(): boolean {
    return this.redis.status === "ready";
  }

  submit(id: string, { parts, merge }: Plan): Promise<void> {
    return this.reach(async () => {
      if ((await this.queue.getWaitingChildrenCount()) >= this.config.maxJobs) {
        throw refusal(503, "busy", "Too many jobs are unfinished.");
      }
      const children = parts.map((data, index) => ({
        name: "part",
        queueName: QUEUE,
        data,
        opts: { ...RETRIES, jobId: partId(id, index), removeOnComplete: true, failParentOnFailure: true },
      }));
      await this.flows.add({ name: "merge", queueName: QUEUE, data: merge, opts: { ...RETRIES, jobId: id }, children });
    });
  }

  get(id: string): Promise<JobView | undefined> {
    return this.reach(async () => {
      const cancelledAt = await this.redis.get(cancelledKey(id));
      if (cancelledAt !== null) return this.hasExpired(Number(cancelledAt)) ? undefined : cancelledView(id);
      const job = await this.queue.getJob(id);
      if (job === undefined) return undefined;
      if (job.finishedOn === undefined) return unfinishedView(id, job);
      return this.hasExpired(job.finishedOn)
        ? undefined
        : endedView(id, job.returnvalue ?? { error: INTERNAL_PROBLEM });
    });
  }

  cancel(id: string): Promise<JobView | undefined> {
    return this.reach(async () => {
      const view = await this.get(id);
      if (view === undefined || isFinished(view)) return view;
      await this.redis.set(cancelledKey(id), Date.now(), "PX", this.config.jobTtl + MARK_MARGIN_MS);
      await this.queue.remove(id, { removeChildren: true });
      return cancelledView(id);
    });
  }

  async close(): Promise<void> {
    clearInterval(this.sweep);
    await Promise.all([this.queue.close(), this.flows.close()]);
    this.redis.disconnect();
  }

  private hasExpired(finishedAt: number): boolean {
    return Date.now() >= finishedAt + this.config.jobTtl;
  }

  private async removeExpired(): Promise<void> {
    if (!this.available) return;
    for (const state of ["completed", "failed"] as const) await this.queue.clean(this.config.jobTtl, 0, state);
  }

  private async reach<T>(work: () => Promise<T>): Promise<T> {
    try {
      if (this.available) return await work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.log.warn({ cause: error instanceof Error ? error.message : error }, "A Redis command failed");
    }
    throw refusal(503, "unavailable", "The job store is unavailable. Accepted jobs resume when it is back.");
  }
}

async function unfinishedView(id: string, job: Job<Work, Ending>): Promise<JobView> {
  const { processed = 0, unprocessed = 0 } = await job.getDependenciesCount({ processed: true, unprocessed: true });
  // BullMQ starts progress at 0, and a part replaces it with an object when it starts.
  if (typeof job.progress !== "object") return queuedView(id);
  const parts = processed + unprocessed;
  return { id, state: "running", progress: parts > 1 ? { fraction: processed / parts } : job.progress };
}
