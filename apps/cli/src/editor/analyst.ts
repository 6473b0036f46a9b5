import type { Asking, Question } from "@knight/editor";
import type { Pool } from "@knight/threads";
import type { EditorOperations } from "./operations.js";
import type { Export } from "./state/state.js";

/** How long cancelled work may hold up the next question before its thread is replaced. */
const GRACE_MS = 300;

/** Works on one thread of low priority, which starts at the first question or at `warmUp`. */
export class Analyst {
  private readonly workerFile: URL;
  private pool: Promise<Pool<EditorOperations>> | undefined;

  constructor(workerFile: URL) {
    this.workerFile = workerFile;
  }

  warmUp(): Promise<Pool<EditorOperations>> {
    const options = { threads: 1, background: true, graceMs: GRACE_MS };
    this.pool ??= import("@knight/threads").then(({ Pool }) => new Pool<EditorOperations>(this.workerFile, options));
    return this.pool;
  }

  ask(question: Question): Asking {
    const stopper = new AbortController();
    const findings = this.warmUp().then((pool) => pool.run("answer", question, { signal: stopper.signal }));
    return { findings, cancel: () => stopper.abort() };
  }

  async writeExport(job: Export): Promise<string[]> {
    return (await this.warmUp()).run("writeExport", job);
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }
}
