import { setTimeout as sleep } from "node:timers/promises";
import { DelayedError, type Job, Queue, UnrecoverableError, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Config } from "../config.js";
import type { Logger } from "../log.js";
import { type Ending, type JobProgress, WORK_FORMAT, type Work } from "./job.js";
import { JobRunner } from "./job-runner.js";
import { cancelledKey, connect, PREFIX, partIndex, QUEUE } from "./redis-layout.js";

const WATCH_MS = 250;
const RETRY_MS = 1000;
const NEWER_FORMAT_DELAY_MS = 10_000;
const CLOSE_MS = 3000;
/** Work that outlives this many workers is taken to be what kills them. */
const MAX_STALLS = 5;

/** Takes the parts and merges of jobs from Redis, one for each thread. */
export class RedisWorker {
  private readonly redis: Redis;
  private readonly queue: Queue<Work, Ending>;
  private readonly worker: Worker<Work, Ending>;
  private readonly runner: JobRunner;
  private readonly log: Logger;

  constructor(url: string, { threads, jobMemory, jobLease }: Config, log: Logger) {
    this.log = log;
    this.runner = new JobRunner(threads, jobMemory);
    // Commands wait out an outage, so that work finished meanwhile is delivered after it.
    this.redis = connect(url, log, { maxRetriesPerRequest: null });
    const options = { connection: this.redis, prefix: PREFIX };
    const logError = (error: Error): void => log.debug({ cause: error.message }, "BullMQ reported an error");
    this.queue = new Queue<Work, Ending>(QUEUE, options).on("error", logError);
    this.worker = new Worker<Work, Ending>(QUEUE, (piece, token, signal) => this.process(piece, token, signal), {
      ...options,
      concurrency: threads,
      lockDuration: jobLease,
      stalledInterval: Math.ceil(jobLease / 2),
      maxStalledCount: MAX_STALLS,
      runRetryDelay: RETRY_MS,
    });
    this.worker
      .on("error", logError)
      .on("active", ({ id, name }) => log.info({ job: id }, `Started a ${name}`))
      .on("completed", ({ id, name }) => log.info({ job: id }, `Finished a ${name}`))
      .on("stalled", (id) => log.warn({ job: id }, "Put back work whose worker went silent"))
      .on("failed", (piece, error) => log.warn({ job: piece?.id, cause: error.message }, "Work ended with no result"));
  }

  async close(): Promise<void> {
    // Without Redis nothing can be handed back, and the work moves on when its lease runs out.
    const closed = this.worker.close(this.redis.status !== "ready");
    this.worker.cancelAllJobs();
    await Promise.race([closed, sleep(CLOSE_MS, undefined, { ref: false })]);
    this.redis.disconnect();
    await this.runner.close();
  }

  private async process(piece: Job<Work, Ending>, token?: string, closing?: AbortSignal): Promise<Ending> {
    if (piece.data.format > WORK_FORMAT) {
      this.log.warn({ job: piece.id }, "Left work from a newer release for a newer worker");
      await piece.moveToDelayed(Date.now() + NEWER_FORMAT_DELAY_MS, token);
      throw new DelayedError();
    }
    const stop = new AbortController();
    closing?.addEventListener("abort", () => stop.abort());
    try {
      return await (piece.parent?.id
        ? this.runPart(piece.data, piece.parent.id, stop)
        : this.merge(piece, stop.signal));
    } catch (error) {
      if (closing?.aborted) {
        await piece.moveToWait(token);
        throw new WaitingError();
      }
      throw stop.signal.aborted ? new UnrecoverableError("The job was cancelled.") : error;
    }
  }

  /** While the part runs, its progress goes to the job, and a cancelled job stops it. */
  private async runPart(work: Work, jobId: string, stop: AbortController): Promise<Ending> {
    let progress: JobProgress = { fraction: 0 };
    const exchange = async (): Promise<void> => {
      if (await this.redis.exists(cancelledKey(jobId))) stop.abort();
      else await this.queue.updateJobProgress(jobId, progress);
    };
    await exchange();
    const watch = setInterval(() => {
      // A report that is lost is made good by the next.
      if (this.redis.status === "ready") exchange().catch(() => undefined);
    }, WATCH_MS);
    try {
      return await this.runner.part(work, { signal: stop.signal, onProgress: (latest) => (progress = latest) });
    } finally {
      clearInterval(watch);
    }
  }

  private async merge(piece: Job<Work, Ending>, signal: AbortSignal): Promise<Ending> {
    const endings = Object.entries(await piece.getChildrenValues<Ending>())
      .sort(([a], [b]) => partIndex(a) - partIndex(b))
      .map(([, ending]) => ending);
    return this.runner.merge(piece.data, endings, signal);
  }
}
