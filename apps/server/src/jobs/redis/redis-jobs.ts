import { setTimeout as sleep } from "node:timers/promises";
import { type FlowJob, FlowProducer, type Job, Queue } from "bullmq";
import type { Config } from "../../config.js";
import type { Logger } from "../../log.js";
import { INTERNAL_PROBLEM, Refusal, refusal } from "../../problem.js";
import {
  cancelledView,
  type Ending,
  endedView,
  inputBytes,
  type Jobs,
  type JobsStatus,
  type JobView,
  type Plan,
  queuedView,
  tooManyJobs,
} from "../job.js";
import { Connection, isFullError } from "./connection.js";
import { cancelledKey, partOptions, QUEUE, RETRIES, type StoredWork } from "./layout.js";
import { type Memory, Store } from "./store.js";

const COMMAND_TIMEOUT_MS = 3000;
const TIDY_MS = 1000;
/** A readiness probe is soon given up, so it waits no longer than this for news of Redis. */
const STATUS_MS = 500;
/** New jobs stop at this share of Redis's memory. The rest is for results in transit, which Redis holds several times. */
const HIGH_WATER = 0.75;

const roomIn = ({ used, capacity }: Memory): number => Math.floor(capacity * HIGH_WATER) - used;
const storeFull = (): Refusal => refusal(503, "full", "The job store has no room until some results have expired.");

/** Jobs in Redis, run by `knight worker`. The server keeps nothing of them, so any server can answer for any job. */
export class RedisJobs implements Jobs {
  private readonly connection: Connection;
  private readonly store: Store;
  private readonly queue: Queue<StoredWork, Ending>;
  private readonly flows: FlowProducer;
  private readonly timer = setInterval(() => this.inspect(), TIDY_MS);
  private readonly config: Config;
  private inspection: Promise<JobsStatus> | undefined;
  private lastStatus: JobsStatus = "unavailable";

  static async open(url: string, config: Config, log: Logger): Promise<RedisJobs> {
    // A request must hear at once that Redis is down, and a command that was refused must not be sent later.
    const options = {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
    };
    return new RedisJobs(await Connection.open(url, log, options), config);
  }

  private constructor(connection: Connection, config: Config) {
    this.connection = connection;
    this.config = config;
    this.queue = new Queue<StoredWork, Ending>(QUEUE, connection.queueOptions).on("error", connection.report);
    this.flows = new FlowProducer(connection.queueOptions).on("error", connection.report);
    this.store = new Store(connection.redis, this.queue);
  }

  async status(): Promise<JobsStatus> {
    // An inspection that lost its connection waits out its timeout, and the last status is from before that.
    if (!this.connection.isReady) return "unavailable";
    return Promise.race([this.inspect(), sleep(STATUS_MS, undefined, { ref: false }).then(() => this.lastStatus)]);
  }

  submit(id: string, plan: Plan): Promise<void> {
    return this.reach(async () => {
      const memory = await this.store.memory();
      const bytes = inputBytes(plan);
      if (memory.used < memory.capacity && bytes > memory.capacity * HIGH_WATER) {
        throw refusal(413, "too-large", "This job is larger than the job store; send it as several.");
      }
      // An answer's size is only a bound, so it keeps out later jobs, but never its own.
      const outcome = await this.store.reserve(
        id,
        bytes + plan.answerBytes,
        roomIn(memory) - bytes,
        this.config.maxJobs,
      );
      if (outcome !== "reserved") throw outcome === "busy" ? tooManyJobs() : storeFull();
      await this.flows.add(flowOf(id, plan, this.config.jobTtl));
    });
  }

  get(id: string): Promise<JobView | undefined> {
    return this.reach(async () => {
      // In this order, a job that is cancelled meanwhile is still found.
      const job = await this.queue.getJob(id);
      if (await this.connection.redis.exists(cancelledKey(id))) return cancelledView(id);
      if (job === undefined) return undefined;
      if (job.finishedOn === undefined) return unfinishedView(id, job, this.store);
      return endedView(id, job.returnvalue ?? { error: INTERNAL_PROBLEM });
    });
  }

  cancel(id: string): Promise<JobView | undefined> {
    return this.reach(async () =>
      (await this.store.cancel(id, this.config.jobTtl)) ? cancelledView(id) : this.get(id),
    );
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([this.queue.close(), this.flows.close()]);
    this.connection.redis.disconnect();
  }

  /** Tidying is a write, so it also shows whether Redis takes writes. Callers share the one that is under way. */
  private inspect(): Promise<JobsStatus> {
    this.inspection ??= this.reach(async (): Promise<JobsStatus> => {
      const [reserved, memory] = await Promise.all([this.store.tidy(this.config.jobTtl), this.store.memory()]);
      if (reserved < roomIn(memory)) return "ready";
      this.connection.warn("Redis is full, or will be; refusing new jobs", { ...memory, reserved });
      return "full";
    })
      .catch((): JobsStatus => "unavailable")
      .then((status) => {
        this.inspection = undefined;
        this.lastStatus = status;
        return status;
      });
    return this.inspection;
  }

  private async reach<T>(work: () => Promise<T>): Promise<T> {
    try {
      if (this.connection.isReady) return await work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.connection.report(error);
      if (isFullError(error)) throw storeFull();
    }
    throw refusal(503, "unavailable", "The job store is unavailable. Accepted jobs resume when it is back.");
  }
}

function flowOf(id: string, { parts, merge }: Plan, keepMs: number): FlowJob {
  const children = parts.map((data, index) => ({
    name: "part",
    queueName: QUEUE,
    data,
    opts: partOptions(id, index),
  }));
  const data: StoredWork = { ...merge, keepMs };
  return { name: "merge", queueName: QUEUE, data, opts: { ...RETRIES, jobId: id }, children };
}

async function unfinishedView(id: string, job: Job<StoredWork, Ending>, store: Store): Promise<JobView> {
  // BullMQ starts progress at 0, and a part replaces it with an object when it starts.
  if (typeof job.progress !== "object") return queuedView(id);
  if (job.data.grows) return { id, state: "running", progress: (await store.sharedProgress(id)) ?? job.progress };
  const { processed = 0, unprocessed = 0 } = await job.getDependenciesCount({ processed: true, unprocessed: true });
  const parts = processed + unprocessed;
  return { id, state: "running", progress: parts > 1 ? { fraction: processed / parts } : job.progress };
}
