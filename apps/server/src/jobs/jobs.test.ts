import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { generate } from "@knight/core";
import { FlowProducer } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ENDLESS, PUZZLE, SOLUTION, UNSOLVABLE } from "../../test/boards.js";
import { until } from "../../test/client.js";
import {
  createRedis,
  FAULTY,
  hasRedis,
  type Process,
  type Service,
  startService,
  startWorker,
  stopAll,
} from "../../test/processes.js";

if (!hasRedis) process.stderr.write("Skipping the Redis tests: redis-server is not installed.\n");

/** What holds wherever jobs are kept. The service allows two unfinished jobs. */
function testJobs(current) {
  test("a job is accepted, runs, and has the answer that its route gives", async () => {
    const service = current();
    const input = { board: "5x6", closed: true };
    const { status, headers, body } = await service.post("/v1/jobs", { operation: "count", input });
    expect([status, headers.get("location")]).toEqual([202, `/v1/jobs/${body.id}`]);
    const result = { status: "counted", count: "8", directed: "16" };
    expect(await service.job(body.id)).toEqual({ id: body.id, state: "done", progress: { fraction: 1 }, result });
    expect((await service.request("delete", `/v1/jobs/${body.id}`)).body.state).toBe("done");
  });

  test("a batch keeps its order across parts, and a bad board spoils only its own answer", async () => {
    const texts = [PUZZLE, UNSOLVABLE, "not a board"];
    const boards = Array.from({ length: 150 }, (_, id) => ({ id, board: texts[id % 3] }));
    const { result } = await current().job(await current().submit("batch", { boards }));
    const statuses = ["solved", "unsolvable", "error"];
    expect(result.map(({ id, status }) => [id, status])).toEqual(boards.map(({ id }) => [id, statuses[id % 3]]));
    expect(result[147].path).toEqual(SOLUTION);
    expect(result[149].error).toMatchObject({ code: "syntax", field: "board" });
  });

  test("a batch takes boards without ids", async () => {
    const { result } = await current().job(await current().submit("batch", { boards: [PUZZLE, { board: "4x4" }] }));
    expect(result).toMatchObject([{ path: SOLUTION }, { status: "unsolvable" }]);
  });

  test("a batch's board may have its rules together, and a null is left out", async () => {
    const boards = [
      { board: "5x5", rules: { closed: true } },
      { board: "5x5", closed: null },
    ];
    const { result } = await current().job(await current().submit("batch", { boards, start: null }));
    expect(result).toMatchObject([{ status: "unsolvable" }, { status: "solved" }]);
  });

  test("a pack without its key has no solutions", async () => {
    const { result } = await current().job(await current().submit("generate", { pawns: 4, key: false, size: null }));
    expect(Object.keys(result[0])).toEqual(["id", "board", "difficulty"]);
  });

  test("a pack made in parts is the one that a single process makes", async () => {
    const input = { pawns: 4, count: 150, seed: "club", size: { rows: 6, cols: 6 } };
    expect((await current().job(await current().submit("generate", input))).result).toEqual(generate(input));
  });

  test("a pack that runs out of time fails with the reason", async () => {
    const input = { pawns: 45, seed: 1, timeoutMs: 0 };
    const { status, body } = await current().post("/v1/jobs", { operation: "generate", input });
    expect(status).toBe(202);
    expect(await current().job(body.id)).toMatchObject({ state: "failed", result: null, error: { code: "gave-up" } });
  });

  test("progress is streamed, the queue is bounded, and cancelling frees the thread", async () => {
    const service = current();
    const ids = [await service.submit("count", ENDLESS), await service.submit("count", ENDLESS)];
    const refused = await service.post("/v1/jobs", { operation: "count", input: ENDLESS });
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "2"]);

    let text = "";
    for await (const chunk of (await fetch(`${service.url}/v1/jobs/${ids[0]}/events`)).body) {
      text += Buffer.from(chunk);
      if (!text.includes('"steps"')) continue;
      for (const id of ids) expect((await service.request("delete", `/v1/jobs/${id}`)).body.state).toBe("cancelled");
    }
    const events = [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
    expect(events.at(-2)).toMatchObject({ id: ids[0], state: "running", result: null });
    expect(events.at(-1).state).toBe("cancelled");
    expect((await service.get(`/v1/jobs/${ids[0]}/events`, { "last-event-id": "last" })).status).toBe(204);
    expect((await service.job(await service.submit("solve", { board: PUZZLE }))).result.path).toEqual(SOLUTION);
  });

  test("an id that names no job is not found", async () => {
    for (const id of [randomUUID(), "meta"]) {
      expect((await current().get(`/v1/jobs/${id}`)).status).toBe(404);
      expect((await current().get(`/v1/jobs/${id}/events`)).status).toBe(404);
      expect((await current().request("delete", `/v1/jobs/${id}`)).status).toBe(404);
    }
  });
}

async function expectToExpire(flags) {
  const service = await startService({ ...flags, jobTtl: "0.2" });
  const id = await service.submit("solve", { board: PUZZLE });
  expect(id).toBeDefined();
  await until(async () => (await service.get(`/v1/jobs/${id}`)).status === 404);
  return { service, id };
}

describe("in the server's own threads", () => {
  let service: Service;
  beforeAll(async () => {
    service = await startService({ maxJobs: "2", threads: "2" });
  });
  afterAll(stopAll);
  testJobs(() => service);

  test.each([
    [{ operation: "cuont", input: {} }, 400, "operation"],
    [{ operation: "count" }, 400, "input"],
    [{ operation: "count", input: { board: "5x5" }, when: "now" }, 400, "when"],
    [{ operation: "count", input: { board: "5x5", closd: true } }, 400, "input.closd"],
    [{ operation: "count", input: { board: "5x5", start: [9, 9] } }, 400, "input.start"],
    [{ operation: "count", input: { board: "5x5", timeoutMs: 1e10 } }, 400, "input.timeoutMs"],
    [{ operation: "solve", input: { board: "5x5", format: "svg" } }, 400, "input.format"],
    [{ operation: "solve", input: { board: "2000x2000" } }, 413, "input.board"],
    [{ operation: "generate", input: { pawns: 64 } }, 422, "input.pawns"],
    [{ operation: "generate", input: { pawns: 3, count: 100, size: "3x3" } }, 422, "input.count"],
    [{ operation: "generate", input: { pawns: 12, count: 1e6 } }, 413, "input.count"],
    [{ operation: "batch", input: { boards: Array(5).fill({ board: "1000x1000" }) } }, 413, "input.boards"],
  ])("a bad job is refused when it is sent: %j", async (job, status, field) => {
    expect((await service.post("/v1/jobs", job)).body).toMatchObject({ status, field });
  });

  test("results expire", () => expectToExpire({}));
});

describe.skipIf(!hasRedis)("in Redis", () => {
  let redis: Awaited<ReturnType<typeof createRedis>>;
  let redisProcess: Process;
  let service: Service;
  let worker: Process;
  const newService = () => startService({ redis: redis.url, maxJobs: "2" });
  const newWorker = (jobLease = "2", variables = {}) => startWorker({ redis: redis.url, jobLease }, variables);
  const parts = (process, id) => process.lines.filter((line) => line.includes(id) && line.includes("Started a part"));
  const connect = () => {
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    return client;
  };

  beforeAll(async () => {
    redis = await createRedis();
    // The service and the worker start first: each must wait for Redis.
    [service, worker] = await Promise.all([newService(), newWorker()]);
    redisProcess = await redis.start();
    await until(async () => (await service.get("/readyz")).body.jobs === "ready");
  });
  afterAll(async () => {
    await stopAll();
    redis.remove();
  });
  testJobs(() => service);

  test("jobs stored in format 1 still run, and are still read", async () => {
    const flows = new FlowProducer({ connection: connect(), prefix: "knight" });
    const stored = JSON.parse(readFileSync(new URL("./fixtures/format-1.json", import.meta.url), "utf8"));
    expect(stored).toHaveLength(3);
    for (const { flow, result } of stored) {
      await flows.add(flow);
      expect(await service.job(flow.opts.jobId)).toMatchObject({ state: "done", result });
    }
  });

  test("work from a newer release is left for a newer worker", async () => {
    const id = randomUUID();
    const piece = { queueName: "jobs", data: { format: 1000 } };
    const flows = new FlowProducer({ connection: connect(), prefix: "knight" });
    await flows.add({ ...piece, name: "merge", opts: { jobId: id }, children: [{ ...piece, name: "part" }] });
    await until(() => worker.lines.some((line) => line.includes("newer release")));
    expect((await service.get(`/v1/jobs/${id}`)).body.state).toBe("queued");
    expect((await service.request("delete", `/v1/jobs/${id}`)).body.state).toBe("cancelled");
  });

  test("results expire, and leave Redis", async () => {
    const client = connect();
    const { service: brief, id } = await expectToExpire({ redis: redis.url });
    await until(async () => (await client.keys(`*${id}*`)).length === 0);
    await brief.stop();
  });

  test("a part whose thread crashes is tried again, up to three times", async () => {
    await worker.stop("SIGTERM");
    worker = await newWorker("2", FAULTY);
    const lucky = await service.submit("solve", { board: PUZZLE, seed: "crash-first-thread" });
    const doomed = await service.submit("solve", { board: PUZZLE, seed: "crash-always" });
    expect((await service.job(lucky)).result.path).toEqual(SOLUTION);
    expect(await service.job(doomed)).toMatchObject({ state: "failed", error: { code: "internal" } });
    await until(() => parts(worker, lucky).length >= 2 && parts(worker, doomed).length >= 3);
  });

  test("a job survives SIGKILL of its worker and of the server", async () => {
    const id = await service.submit("solve", { board: PUZZLE, seed: "hang" });
    await service.job(id, ["running"]);
    await Promise.all([worker.stop("SIGKILL"), service.stop("SIGKILL")]);
    [service, worker] = await Promise.all([newService(), newWorker()]);
    expect(await service.job(id)).toMatchObject({ state: "done", result: { path: SOLUTION } });
  });

  test("while Redis is down only the job routes refuse, and jobs resume when it is back", async () => {
    const running = await service.submit("count", { ...ENDLESS, timeoutMs: 500 });
    const queued = await service.submit("solve", { board: PUZZLE });
    await redisProcess.stop("SIGTERM");
    const refusals = [
      await service.get(`/v1/jobs/${queued}`),
      await service.request("delete", `/v1/jobs/${queued}`),
      await service.post("/v1/jobs", { operation: "solve", input: { board: PUZZLE } }),
    ];
    for (const { body, headers } of refusals)
      expect([body.code, headers.get("retry-after")]).toEqual(["unavailable", "2"]);
    expect((await service.post("/v1/solve", PUZZLE)).body.path).toEqual(SOLUTION);
    expect((await service.get("/readyz")).body).toEqual({ status: "ready", jobs: "unavailable" });

    redisProcess = await redis.start();
    expect((await service.job(running)).state).toBe("done");
    expect((await service.job(queued)).result.path).toEqual(SOLUTION);
  });

  test("workers share the parts of a job, and SIGTERM hands a part back", async () => {
    await worker.stop("SIGTERM");
    // A lease that a slow machine cannot outlast, so that each part starts once.
    const [first, second] = await Promise.all([newWorker("600"), newWorker("600")]);
    const { board, ...options } = ENDLESS;
    const id = await service.submit("batch", { operation: "count", boards: [{ board }, { board }], ...options });
    await until(() => parts(first, id).length === 1 && parts(second, id).length === 1);

    expect(await second.stop("SIGTERM")).toBe(0);
    expect(await connect().llen("knight:jobs:wait")).toBe(1);
    expect(await first.stop("SIGTERM")).toBe(0);
    expect(await service.stop("SIGTERM")).toBe(0);
  });

  test("a worker that has never reached Redis still stops", async () => {
    await redisProcess.stop();
    expect(await (await newWorker()).stop("SIGTERM")).toBe(0);
  });
});
