import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Express, Request, Response } from "express";
import { isFinished, type JobView, jobJson, jobSchema, queuedView } from "../jobs/job.js";
import { refusal } from "../problem.js";
import type { BodyReader } from "./body.js";
import { allowOnly, clientGone, send } from "./send.js";
import type { Service } from "./service.js";

const POLL_MS = 250;
const HEARTBEAT_MS = 10_000;
const MAX_STREAMS = 1000;
/** The id of a stream's last event. EventSource sends it back when it reconnects, and a 204 tells it to stop. */
const LAST_EVENT = "last";

export function addJobRoutes(app: Express, service: Service, bodies: BodyReader): void {
  const { lanes, jobs } = service;
  let streams = 0;
  const sendJob = (response: Response, status: number, view: JobView): void => {
    response.setHeader("Cache-Control", "no-store");
    send(response, status, "application/json", jobJson(view));
  };

  app
    .route("/v1/jobs")
    .post(async (request, response) => {
      const plan = await lanes.plan(await bodies.read(request, response), clientGone(response));
      const id = randomUUID();
      await jobs.submit(id, plan);
      sendJob(response.location(`/v1/jobs/${id}`), 202, queuedView(id));
    })
    .all(allowOnly("POST"));

  app
    .route("/v1/jobs/:id")
    .get(async (request, response) => sendJob(response, 200, await find(request, (id) => jobs.get(id))))
    .delete(async (request, response) => sendJob(response, 200, await find(request, (id) => jobs.cancel(id))))
    .all(allowOnly("GET, DELETE"));

  app
    .route("/v1/jobs/:id/events")
    .get(async (request, response) => {
      const view = await find(request, (id) => jobs.get(id));
      if (request.headers["last-event-id"] === LAST_EVENT) return void response.status(204).end();
      if (streams >= MAX_STREAMS) throw refusal(503, "busy", "Too many event streams are open; poll the job instead.");
      streams++;
      await stream(response, view, service).finally(() => streams--);
    })
    .all(allowOnly("GET"));
}

/** Only a UUID reaches the store, so that an id can never name one of its other keys. */
async function find(request: Request, look: (id: string) => Promise<JobView | undefined>): Promise<JobView> {
  const id = jobSchema.shape.id.safeParse(request.params.id);
  const view = id.success ? await look(id.data) : undefined;
  if (view) return view;
  throw refusal(404, "not-found", "There is no job with this `id`, or it has expired.");
}

/** Sends the job whenever it changes. If the store or the service goes down, the stream ends, for the client to reopen. */
async function stream(response: Response, first: JobView, { jobs, stopping }: Service): Promise<void> {
  response.writeHead(200, {
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",
  });
  let view: JobView | undefined = first;
  let sent = "";
  let sentAt = 0;
  while (view && !isFinished(view) && !response.destroyed && !stopping.aborted) {
    const event = `data: ${jobJson(view)}\n\n`;
    if (!response.writableNeedDrain && (event !== sent || Date.now() - sentAt >= HEARTBEAT_MS)) {
      response.write(event === sent ? ": waiting\n\n" : event);
      sent = event;
      sentAt = Date.now();
    }
    await sleep(POLL_MS);
    view = await jobs.get(first.id).catch(() => undefined);
  }
  response.end(view && isFinished(view) ? `id: ${LAST_EVENT}\ndata: ${jobJson(view)}\n\n` : "");
}
