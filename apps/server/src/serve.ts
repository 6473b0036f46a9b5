import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { InputError } from "@knight/core";
import { type Config, readConfig } from "./config.js";
import { createApp } from "./http/app.js";
import type { Jobs } from "./jobs/job.js";
import { LocalJobs } from "./jobs/local-jobs.js";
import { createLog, type Logger } from "./log.js";
import type { Flags } from "./settings.js";
import { stopSignal } from "./stop-signal.js";
import { Lanes } from "./work/lanes.js";

const MAX_CONNECTIONS = 10_000;
const HEADERS_TIMEOUT_MS = 10_000;
const SWEEP_MS = 100;

/** Runs the service until SIGTERM or SIGINT, and then until the requests in flight have their answers. */
export async function serve(flags: Flags = {}): Promise<void> {
  const config = readConfig(flags);
  const log = createLog(config.logLevel);
  const lanes = new Lanes(config);
  const jobs = await openJobs(config, log);
  const stopping = new AbortController();
  try {
    const server = createHttpServer(config);
    server.on("request", createApp({ config, log, lanes, jobs, stopping: stopping.signal }));
    await lanes.warmUp();
    const url = await listen(server, config);
    const stopped = stopSignal();
    server.on("error", (error) => log.error({ err: error }, "Could not accept a connection"));
    log.info({ url }, `Listening on ${url}; the API is described at ${url}/docs`);

    log.info({ signal: await stopped }, "Finishing the requests in flight");
    stopping.abort();
    await drain(server);
  } finally {
    await Promise.all([lanes.close(), jobs.close()]);
  }
  log.info("Stopped");
}

async function openJobs(config: Config, log: Logger): Promise<Jobs> {
  if (config.redis === undefined) return new LocalJobs(config, log);
  const { RedisJobs } = await import("./jobs/redis-jobs.js");
  return RedisJobs.open(config.redis, config, log);
}

function createHttpServer({ clientTimeout, maxTimeout }: Config): Server {
  const server = createServer({
    requestTimeout: clientTimeout,
    headersTimeout: Math.min(clientTimeout, HEADERS_TIMEOUT_MS),
    connectionsCheckingInterval: Math.min(clientTimeout, 1000),
  });
  // Ends a connection whose client has stopped reading: no honest one is silent for this long.
  server.timeout = maxTimeout + clientTimeout;
  server.maxConnections = MAX_CONNECTIONS;
  return server;
}

async function listen(server: Server, { host, port }: Config): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    const message =
      error.code === "EADDRINUSE"
        ? `Port ${port} on ${host} is already in use; choose another with --port.`
        : `Cannot listen on port ${port} of ${host} (${error.code}); check --port and --host.`;
    throw new InputError("conflict", message);
  }
  const address = server.address();
  return `http://${host.includes(":") ? `[${host}]` : host}:${typeof address === "object" ? address?.port : port}`;
}

/** Takes no new connection, and closes each old one as soon as it is idle. */
async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), server.timeout);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}
