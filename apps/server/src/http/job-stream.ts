import { setTimeout as sleep } from "node:timers/promises";
import type { Response } from "express";
import { isFinished, type JobView, jobJson } from "../jobs/job.js";
import { Refusal } from "../problem.js";
import { EVENT_STREAM, RETRY_STREAM } from "./send.js";

/** The pauses between looks double, so that a short job's answer is not held back. */
const PAUSE_MS = { first: 8, longest: 250 };
const HEARTBEAT_MS = 10_000;
/** Through a longer outage the stream ends, so that the client may come back by another server. */
const OUTAGE_MS = 5000;
/** The id of a stream's last event. EventSource sends it back when it reconnects, and a 204 tells it to stop. */
export const LAST_EVENT = "last";

type Sighting = JobView | "down";

export const unlessDown = (view: Promise<JobView>): Promise<Sighting> =>
  view.catch((error: unknown) => {
    if (error instanceof Refusal && error.problem.status === 503) return "down";
    throw error;
  });

/** Sends the job whenever it changes. A stream that ends before the job does is for the client to open again. */
export async function streamJob(
  response: Response,
  first: Sighting,
  look: () => Promise<Sighting>,
  stopping: AbortSignal,
): Promise<void> {
  response.writeHead(200, { "Content-Type": EVENT_STREAM, "Cache-Control": "no-store", "X-Accel-Buffering": "no" });
  let view: Sighting | undefined = first;
  let seenAt = Date.now();
  let sent = "";
  let sentAt = 0;
  let pauseMs = PAUSE_MS.first;
  while (view && !response.destroyed && !stopping.aborted) {
    if (view === "down") {
      if (Date.now() - seenAt > OUTAGE_MS) break;
    } else if (isFinished(view)) {
      response.end(`id: ${LAST_EVENT}\ndata: ${jobJson(view)}\n\n`);
      return;
    } else seenAt = Date.now();

    const event = view === "down" ? ": the job store is unavailable\n\n" : `data: ${jobJson(view)}\n\n`;
    if (!response.writableNeedDrain && (event !== sent || Date.now() - sentAt >= HEARTBEAT_MS)) {
      response.write(event === sent ? ": waiting\n\n" : event);
      sent = event;
      sentAt = Date.now();
    }
    await sleep(pauseMs);
    pauseMs = Math.min(2 * pauseMs, PAUSE_MS.longest);
    view = await look().catch(() => undefined);
  }
  response.end(RETRY_STREAM);
}
