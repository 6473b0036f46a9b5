// WebKit runs a worker's entry again if a task imports from it, so the entry must hold nothing that a task needs.
import type { Reply, Request } from "./respond.js";

addEventListener("message", async (event: MessageEvent<Request>) => {
  const tasks = await import("./tasks.js").catch(() => null);
  if (tasks) await tasks.respond(event);
  else postMessage({ failure: null } satisfies Reply<never>);
});
